//! What has gone wrong, in plain words, and what can be done about it.

use std::error::Error as _;
use std::io;

use tokio_postgres::error::{Severity, SqlState};

use crate::shared::cell::BadColumn;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Nothing was sent.
    #[error("cannot reach PostgreSQL: {0}")]
    Unreachable(String),
    /// What was sent may have been done.
    #[error("lost the connection to PostgreSQL: {0}")]
    Broken(String),
    /// Likewise.
    #[error("cannot reach PostgreSQL: it does not answer in time")]
    Silent,
    /// The transaction was rolled back.
    #[error("PostgreSQL says: {1}")]
    Refused(SqlState, String),
    #[error("{0}")]
    Other(String),
}

impl Failure {
    pub fn of_connecting(error: &tokio_postgres::Error) -> Self {
        Self::Unreachable(cause(error))
    }

    /// Another transaction was in the way, so trying again may help.
    pub fn is_conflict(&self) -> bool {
        let conflicts =
            [SqlState::T_R_SERIALIZATION_FAILURE, SqlState::T_R_DEADLOCK_DETECTED, SqlState::LOCK_NOT_AVAILABLE];
        matches!(self, Self::Refused(state, _) if conflicts.contains(state))
    }

    /// The data is at fault: it is malformed or too large, or breaks a constraint.
    pub fn is_bad_data(&self) -> bool {
        matches!(self, Self::Refused(state, _) if ["22", "23", "54"].iter().any(|class| state.code().starts_with(class)))
    }

    pub fn is_in_doubt(&self) -> bool {
        matches!(self, Self::Broken(_) | Self::Silent)
    }

    pub fn to_io(&self) -> io::Error {
        let kind = match self {
            Self::Unreachable(_) | Self::Broken(_) => io::ErrorKind::NotConnected,
            Self::Silent => io::ErrorKind::TimedOut,
            _ if self.is_bad_data() => io::ErrorKind::InvalidInput,
            _ => io::ErrorKind::Other,
        };
        io::Error::new(kind, self.to_string())
    }
}

impl From<tokio_postgres::Error> for Failure {
    fn from(error: tokio_postgres::Error) -> Self {
        match error.as_db_error() {
            // A worse one ends the session, perhaps after its commit.
            Some(refusal) if refusal.parsed_severity() == Some(Severity::Error) => {
                Self::Refused(refusal.code().clone(), cause(&error))
            }
            _ => Self::Broken(cause(&error)),
        }
    }
}

impl From<BadColumn> for Failure {
    fn from(error: BadColumn) -> Self {
        Self::Other(error.to_string())
    }
}

impl From<Failure> for io::Error {
    fn from(failure: Failure) -> Self {
        failure.to_io()
    }
}

/// Without the server's details, which can quote a row.
fn cause(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => refusal.message().to_owned(),
        (None, Some(source)) => match source.downcast_ref::<io::Error>() {
            Some(os) if os.kind() == io::ErrorKind::ConnectionRefused => os.kind().to_string(),
            _ => format!("{error}: {source}"),
        },
        (None, None) => error.to_string(),
    }
}
