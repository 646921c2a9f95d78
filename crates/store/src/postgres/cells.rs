//! Cells as PostgreSQL's values. All text passes through here, as PostgreSQL's cannot hold NUL.

use std::error::Error;

use bytes::BytesMut;
use liget_engine::Name;
use liget_engine::room::PersonId;
use tokio_postgres::types::{FromSql, IsNull, Kind, ToSql, Type, to_sql_checked};

use super::failure::Failure;
use crate::Credential;
use crate::shared::cell::{Cell, Row};

/// Followed by `0` it is NUL, and by `1` itself. No name or JSON has it, so those read the same in `psql`.
const ESCAPE: &str = "\u{1}";

type Converted<T> = Result<T, Box<dyn Error + Sync + Send>>;

impl ToSql for Cell {
    fn to_sql(&self, of: &Type, out: &mut BytesMut) -> Converted<IsNull> {
        match self {
            Self::Null => Ok(IsNull::Yes),
            Self::Integer(number) if *of == Type::BOOL => (*number != 0).to_sql(of, out),
            Self::Integer(number) => number.to_sql_checked(of, out),
            Self::Real(number) => number.to_sql_checked(of, out),
            Self::Text(text) if text.as_bytes().contains(&0) || text.as_bytes().contains(&1) => {
                text.replace(ESCAPE, "\u{1}1").replace('\0', "\u{1}0").to_sql_checked(of, out)
            }
            Self::Text(text) => text.to_sql_checked(of, out),
            Self::Blob(bytes) => bytes.to_sql_checked(of, out),
            Self::List(cells) => cells.to_sql_checked(of, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

impl FromSql<'_> for Cell {
    fn from_sql(of: &Type, raw: &[u8]) -> Converted<Self> {
        Ok(match *of {
            Type::BOOL => bool::from_sql(of, raw)?.into(),
            Type::INT8 => Self::Integer(FromSql::from_sql(of, raw)?),
            Type::FLOAT8 => Self::Real(FromSql::from_sql(of, raw)?),
            Type::BYTEA => Self::Blob(raw.to_vec()),
            Type::TEXT => match str::from_utf8(raw)? {
                text if text.contains(ESCAPE) => text.replace("\u{1}0", "\0").replace("\u{1}1", ESCAPE).into(),
                text => text.into(),
            },
            _ if matches!(of.kind(), Kind::Array(_)) => Self::List(FromSql::from_sql(of, raw)?),
            _ => return Err(format!("no column is expected to be of type {of}").into()),
        })
    }

    fn from_sql_null(_: &Type) -> Converted<Self> {
        Ok(Self::Null)
    }

    fn accepts(_: &Type) -> bool {
        true
    }
}

impl Row for tokio_postgres::Row {
    type Error = Failure;

    fn cell(&self, column: usize) -> Result<Cell, Failure> {
        self.try_get(column).map_err(|error| Failure::Other(error.to_string()))
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.columns().iter().map(|column| column.name())
    }
}

macro_rules! into_cell {
    ($($type:ty: $value:ident => $cell:expr;)*) => {$(
        impl From<$type> for Cell {
            fn from($value: $type) -> Self {
                $cell
            }
        }
    )*};
}

into_cell! {
    i64: it => Self::Integer(it);
    u64: it => Self::Integer(it.cast_signed());
    i32: it => Self::Integer(it.into());
    u32: it => Self::Integer(it.into());
    usize: it => Self::Integer(it.try_into().unwrap_or(i64::MAX));
    bool: it => Self::Integer(it.into());
    PersonId: it => it.0.into();
    f64: it => Self::Real(it);
    String: it => Self::Text(it);
    &str: it => Self::Text(it.to_owned());
    &Name: it => it.as_str().into();
    [u8; 32]: it => Self::Blob(it.to_vec());
    Credential: it => it.0.into();
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, T::into)
    }
}

impl<T: Into<Cell>> From<Vec<T>> for Cell {
    fn from(values: Vec<T>) -> Self {
        Self::List(values.into_iter().map(T::into).collect())
    }
}
