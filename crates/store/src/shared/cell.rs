//! Values as they come from either database.

use liget_engine::Name;
use liget_engine::room::PersonId;

/// A truth value is an integer. An unsigned one keeps its bits, as the databases' integers are signed.
#[derive(Clone, Debug)]
pub enum Cell {
    Null,
    Integer(i64),
    Real(f64),
    Text(String),
    Blob(Vec<u8>),
    List(Vec<Cell>),
}

#[derive(Debug, thiserror::Error)]
#[error("column {0} holds a value that does not belong there")]
pub struct BadColumn(pub usize);

pub trait Row {
    type Error: From<BadColumn>;

    fn cell(&self, column: usize) -> Result<Cell, Self::Error>;

    fn names(&self) -> impl Iterator<Item = &str>;

    fn at<T: FromCell>(&self, column: usize) -> Result<T, Self::Error> {
        Ok(T::from_cell(self.cell(column)?).ok_or(BadColumn(column))?)
    }
}

pub trait FromCell: Sized {
    fn from_cell(cell: Cell) -> Option<Self>;
}

macro_rules! from_cell {
    ($($type:ty: $variant:ident($value:ident) => $result:expr;)*) => {$(
        impl FromCell for $type {
            fn from_cell(cell: Cell) -> Option<Self> {
                if let Cell::$variant($value) = cell { $result } else { None }
            }
        }
    )*};
}

from_cell! {
    i64: Integer(it) => Some(it);
    u64: Integer(it) => Some(it.cast_unsigned());
    i32: Integer(it) => it.try_into().ok();
    u32: Integer(it) => it.try_into().ok();
    bool: Integer(it) => Some(it != 0);
    PersonId: Integer(it) => Some(PersonId(it.cast_unsigned()));
    f64: Real(it) => Some(it);
    String: Text(it) => Some(it);
    Name: Text(it) => Name::new(&it).ok();
    [u8; 32]: Blob(it) => it.try_into().ok();
}

impl<T: FromCell> FromCell for Option<T> {
    fn from_cell(cell: Cell) -> Option<Self> {
        if let Cell::Null = cell { Some(None) } else { T::from_cell(cell).map(Some) }
    }
}

impl<T: FromCell> FromCell for Vec<T> {
    fn from_cell(cell: Cell) -> Option<Self> {
        if let Cell::List(cells) = cell { cells.into_iter().map(T::from_cell).collect() } else { None }
    }
}
