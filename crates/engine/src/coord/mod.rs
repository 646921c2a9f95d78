//! A place on a square board.

use std::fmt;

use compact_str::ToCompactString;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Line, Refusal, Result, messages, text, within};

messages!();

/// A row and a column from the top left. They count from 0 in the code, and from 1 when typed, shown or serialised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(into = "[usize; 2]", try_from = "[usize; 2]")]
#[schemars(description = "A row and a column, from 1 at the top left.")]
pub struct Coord {
    pub row: usize,
    pub column: usize,
}

impl Coord {
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Every place on a square board, row by row.
    pub fn all(size: usize) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self { row, column }))
    }

    /// A line such as `3,4`, on a square board.
    pub fn parse(line: &Line, size: usize) -> Result<Self> {
        Self::from_numbers(line.numbers().ok_or_else(|| Refusal::syntax(text!("not-a-coord")))?, size)
    }

    /// A typed row and column, for moves that say more than one place.
    pub fn from_numbers(numbers: [i64; 2], size: usize) -> Result<Self> {
        match numbers.map(|number| within(number, 1..=size)) {
            [Some(row), Some(column)] => Ok(Self::new(row - 1, column - 1)),
            _ => Err(Refusal::illegal(text!("off-the-board", size))),
        }
    }

    /// Appends what [`Display`](fmt::Display) gives, several times as quickly.
    #[inline]
    pub fn write(self, out: &mut String) {
        match [self.row, self.column].map(u8::try_from) {
            [Ok(row @ ..9), Ok(column @ ..9)] => out.extend([b'1' + row, b',', b'1' + column].map(char::from)),
            _ => out.extend([&(self.row + 1).to_compact_string(), ",", &(self.column + 1).to_compact_string()]),
        }
    }

    /// An id for what stands here, such as `disc-3,4`.
    #[inline]
    pub fn id_after(self, prefix: &str) -> String {
        let mut id = String::with_capacity(prefix.len() + "10,10".len());
        id.push_str(prefix);
        self.write(&mut id);
        id
    }

    /// Its position among [`all`](Self::all).
    pub const fn index(self, size: usize) -> usize {
        self.row * size + self.column
    }

    /// The place so many rows down and columns to the right, if the board has it.
    pub fn shifted(self, [down, right]: [isize; 2], size: usize) -> Option<Self> {
        let (row, column) = (self.row.checked_add_signed(down)?, self.column.checked_add_signed(right)?);
        (row < size && column < size).then_some(Self { row, column })
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.row + 1, self.column + 1)
    }
}

impl From<Coord> for [usize; 2] {
    fn from(Coord { row, column }: Coord) -> Self {
        [row + 1, column + 1]
    }
}

impl TryFrom<[usize; 2]> for Coord {
    type Error = &'static str;

    fn try_from(numbers: [usize; 2]) -> Result<Self, Self::Error> {
        match numbers.map(|number| number.checked_sub(1)) {
            [Some(row), Some(column)] => Ok(Self { row, column }),
            _ => Err("rows and columns count from 1"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorCode::{BadSyntax, IllegalMove};

    #[test]
    fn it_counts_from_one_outside_the_code() {
        let coord = Coord::parse(&Line::new("(3, 10)"), 10).unwrap();
        assert_eq!((coord, coord.to_string()), (Coord::new(2, 9), "3,10".to_owned()));
        assert_eq!(serde_json::to_string(&coord).unwrap(), "[3,10]");
        assert_eq!(["[3,10]", "[0,1]"].map(|json| serde_json::from_str(json).ok()), [Some(coord), None]);
    }

    #[test]
    fn it_is_written_as_it_is_displayed() {
        Coord::all(12).chain([Coord::new(255, 1000)]).for_each(|at| assert_eq!(at.id_after("x-"), format!("x-{at}")));
    }

    #[test]
    fn the_malformed_is_told_from_the_out_of_range() {
        let code = |typed| Coord::parse(&Line::new(typed), 10).unwrap_err().code;
        assert_eq!(["3", "3,4,5", "a,1"].map(code), [BadSyntax; 3]);
        assert_eq!(["0,1", "1,11", "-1,1", "99999999999999999999,1"].map(code), [IllegalMove; 4]);
    }

    #[test]
    fn a_shift_stops_at_the_edges() {
        let shifted = [[1, -1], [-1, 0], [0, 1]].map(|by| Coord::new(0, 4).shifted(by, 5));
        assert_eq!(shifted, [Some(Coord::new(1, 3)), None, None]);
    }
}
