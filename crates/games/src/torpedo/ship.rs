//! Ships, and how a fleet of them is placed.

use std::fmt;

use liget_engine::{Coord, Line, Refusal, Result, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const SIZE: usize = 10;
pub const SHIPS: usize = 5;

/// `simple` is five ships of one cell; `classic` is ships of 5, 4, 3, 3 and 2 cells, placed in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fleet {
    Simple,
    Classic,
}

/// Which way a ship runs from its first cell: `h` to the right, `v` down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub enum Heading {
    #[serde(rename = "h")]
    Across,
    #[serde(rename = "v")]
    Down,
}

/// Where a player wants a ship. One of a single cell has no heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Berth {
    pub at: Coord,
    pub heading: Option<Heading>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Ship {
    /// Its top or left end.
    pub at: Coord,
    /// Null for a ship of one cell.
    pub heading: Option<Heading>,
    pub length: usize,
}

impl Heading {
    fn parse(word: &str) -> Option<Self> {
        match word {
            "h" | "vizszintes" | "horizontal" => Some(Self::Across),
            "v" | "f" | "fuggoleges" | "vertical" => Some(Self::Down),
            _ => None,
        }
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Across => "h",
            Self::Down => "v",
        })
    }
}

impl fmt::Display for Berth {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.heading {
            Some(heading) => write!(f, "{},{heading}", self.at),
            None => self.at.fmt(f),
        }
    }
}

impl Ship {
    /// Every way that a ship of this length can lie on an empty sea.
    pub fn all(length: usize) -> impl Iterator<Item = Self> {
        let headings: &[_] = if length == 1 { &[None] } else { &[Some(Heading::Across), Some(Heading::Down)] };
        let ships =
            Coord::all(SIZE).flat_map(move |at| headings.iter().map(move |&heading| Self { at, heading, length }));
        ships.filter(|ship| ship.fits())
    }

    /// Those of its cells that are on the sea.
    pub fn cells(self) -> impl Iterator<Item = Coord> {
        let is_down = self.heading == Some(Heading::Down);
        (0..)
            .take(self.length)
            .map_while(move |step| self.at.shifted(if is_down { [step, 0] } else { [0, step] }, SIZE))
    }

    pub fn covers(self, place: Coord) -> bool {
        self.cells().any(|cell| cell == place)
    }

    /// A cell that it would share with one of the others.
    pub fn clash(self, others: &[Self]) -> Option<Coord> {
        self.cells().find(|&cell| others.iter().any(|other| other.covers(cell)))
    }

    fn fits(self) -> bool {
        self.cells().count() == self.length
    }
}

impl Fleet {
    pub fn lengths(self) -> [usize; SHIPS] {
        match self {
            Self::Simple => [1; SHIPS],
            Self::Classic => [5, 4, 3, 3, 2],
        }
    }

    /// Where the ship that follows those `placed` can go.
    pub fn berths(self, placed: &[Ship]) -> Vec<Berth> {
        let ships = self.lengths().get(placed.len()).copied().into_iter().flat_map(Ship::all);
        ships
            .filter(|ship| ship.clash(placed).is_none())
            .map(|Ship { at, heading, .. }| Berth { at, heading })
            .collect()
    }

    /// Those `placed`, and then the next ships at these berths.
    pub fn place(self, placed: &[Ship], berths: &[Berth]) -> Result<Vec<Ship>> {
        let left = SHIPS.saturating_sub(placed.len());
        if berths.len() > left {
            return Err(Refusal::illegal(text!("too-many-ships", left)));
        }
        let mut ships = placed.to_vec();
        for (berth, length) in berths.iter().zip(self.lengths().into_iter().skip(placed.len())) {
            let ship = Ship { at: berth.at, heading: berth.heading, length };
            if !ship.fits() {
                return Err(Refusal::illegal(text!("sticks-out", length, berth = berth.to_string())));
            }
            if let Some(cell) = ship.clash(&ships) {
                return Err(Refusal::illegal(text!("cell-taken", cell = cell.to_string())));
            }
            ships.push(ship);
        }
        Ok(ships)
    }

    /// One berth or more. Between several, a semicolon may only stand where one ends.
    pub fn parse(self, line: &Line) -> Result<Vec<Berth>> {
        let (per_ship, advice) = match self {
            Self::Simple => (2, text!("not-simple-ships")),
            Self::Classic => (3, text!("not-classic-ships")),
        };
        let malformed = || Refusal::syntax(advice.clone());
        let words: Vec<&str> = line.words().collect();
        let is_whole = |part: &str| Line::new(part).words().count().is_multiple_of(per_ship);
        if words.is_empty() || words.len() != per_ship && !line.folded().split(';').all(is_whole) {
            return Err(malformed());
        }
        let read = |words: &[&str]| {
            let heading = match words.get(2) {
                Some(word) => Some(Heading::parse(word)?),
                None => None,
            };
            Some(([Line::number(words[0])?, Line::number(words[1])?], heading))
        };
        let typed: Vec<_> = words.chunks_exact(per_ship).map(read).collect::<Option<_>>().ok_or_else(malformed)?;
        typed
            .into_iter()
            .map(|(numbers, heading)| Ok(Berth { at: Coord::from_numbers(numbers, SIZE)?, heading }))
            .collect()
    }
}
