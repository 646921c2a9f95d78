//! The error type for rejected input.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Line, Text, portable, text};

pub type Result<T, E = Refusal> = std::result::Result<T, E>;

/// An older name of [`Result`], which programs may still use.
#[doc(hidden)]
pub type Ruling<T> = Result<T>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refusal {
    pub code: ErrorCode,
    /// One line that tells a person what to do differently.
    #[serde(with = "portable")]
    pub why: Text,
}

/// What a program needs to know about a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    /// The line was not understood.
    BadSyntax,
    /// It was understood, but the rules do not allow it.
    IllegalMove,
    NotYourTurn,
    /// It answers an earlier prompt.
    Stale,
    TooLong,
    TableFull,
    NotFound,
    Forbidden,
    NameTaken,
    /// A limit of the server has been reached.
    Busy,
    /// It could not be stored, and so has not happened.
    NotStored,
    /// A file is broken. Only the command line meets this.
    #[schemars(skip)]
    BadFile,
}

impl ErrorCode {
    pub fn because(self, why: Text) -> Refusal {
        Refusal { code: self, why }
    }
}

impl Refusal {
    pub fn syntax(why: Text) -> Self {
        ErrorCode::BadSyntax.because(why)
    }

    pub fn illegal(why: Text) -> Self {
        ErrorCode::IllegalMove.because(why)
    }

    pub fn stale() -> Self {
        ErrorCode::Stale.because(text!("stale"))
    }

    /// For a slash command that a room does not have.
    pub fn unknown_command(command: &str) -> Self {
        Self::syntax(text!("unknown-command", command = Line::new(command).excerpt()))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.why.fmt(f)
    }
}

impl std::error::Error for Refusal {}
