//! SQLite's values as cells.

use rusqlite::types::{ToSqlOutput, ValueRef};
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
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Self::Null => rusqlite::types::Null.to_sql(),
            Self::Integer(number) => number.to_sql(),
            Self::Real(number) => number.to_sql(),
            Self::Text(text) => text.to_sql(),
            Self::Blob(bytes) => bytes.to_sql(),
            Self::List(_) => Err(Error::ToSqlConversionFailure("SQLite has no arrays".into())),
        }
    }
}
