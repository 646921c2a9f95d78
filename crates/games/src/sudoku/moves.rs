//! Moves as they are typed. Unlike in the other games, the column comes before the row.

use std::fmt;

use liget_engine::{Coord, Line, Refusal, Result, text, within};

use super::grid::SIZE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Fill(Coord, u8),
    Erase(Coord),
    Pass,
}

impl Move {
    pub fn parse(line: &Line) -> Result<Self> {
        let keyword = line.words().next().filter(|word| Line::number(word).is_none());
        let numbers: Option<Vec<i64>> = line.words().skip(keyword.iter().len()).map(Line::number).collect();
        match (keyword, numbers.as_deref()) {
            (None | Some("kitolt" | "fill"), Some(&[x, y, digit])) => {
                let at = Coord::from_numbers([y, x], SIZE)?;
                Ok(Self::Fill(at, within(digit, 1..=9).ok_or_else(|| Refusal::illegal(text!("no-such-digit")))?))
            }
            (Some("torol" | "erase" | "delete" | "clear"), Some(&[x, y])) => {
                Coord::from_numbers([y, x], SIZE).map(Self::Erase)
            }
            (Some("passz" | "pass"), Some([])) => Ok(Self::Pass),
            _ => Err(Refusal::syntax(text!("not-a-move"))),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Fill(at, digit) => write!(f, "kitolt ({},{digit})", xy(at)),
            Self::Erase(at) => write!(f, "torol ({})", xy(at)),
            Self::Pass => f.write_str("passz"),
        }
    }
}

pub fn xy(at: Coord) -> String {
    format!("{},{}", at.column + 1, at.row + 1)
}
