//! SQLite's values as cells.

use rusqlite::types::{Assign, ValueRef};
use rusqlite::{Error, ToSql};

use crate::shared::cell::{BadColumn, Cell, Row};

impl Row for rusqlite::Row<'_> {
    type Error = Error;

    fn cell(&self, column: usize) -> rusqlite::Result<Cell> {
        Ok(match self.get_ref(column)? {
            ValueRef::Null => Cell::Null,
            ValueRef::Integer(number) => Cell::Integer(number),
            ValueRef::Real(number) => Cell::Real(number),
            ValueRef::Text(_) => Cell::Text(self.get(column)?),
            ValueRef::Blob(bytes) => Cell::Blob(bytes.to_vec()),
        })
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.as_ref().column_names()
    }
}

impl From<BadColumn> for Error {
    fn from(error: BadColumn) -> Self {
        rusqlite::types::FromSqlError::Other(error.into()).into()
    }
}

impl ToSql for Cell {
    fn to_sql(&self, target: Assign) -> rusqlite::Result<()> {
        match self {
            Self::Null => rusqlite::types::Null.to_sql(target),
            Self::Integer(number) => number.to_sql(target),
            Self::Real(number) => number.to_sql(target),
            Self::Text(text) => text.to_sql(target),
            Self::Blob(bytes) => bytes.to_sql(target),
            Self::List(_) => Err(Error::ToSqlConversionFailure("SQLite has no arrays".into())),
        }
    }
}
