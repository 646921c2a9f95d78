//! The 24 points, their lines, and the pieces on them.

use std::fmt;

use liget_engine::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const PIECES: u8 = 9;
/// The points lie on a grid of this size.
pub const SIZE: usize = 7;
/// Three nested squares from the outside in, each going round from its lower left corner.
const NAMES: [&str; 24] = [
    "a1", "d1", "g1", "g4", "g7", "d7", "a7", "a4", "b2", "d2", "f2", "f4", "f6", "d6", "b6", "b4", "c3", "d3", "e3",
    "e4", "e5", "d5", "c5", "c4",
];
const EVERYWHERE: u32 = (1 << NAMES.len()) - 1;
/// The sides of the squares, and the four lines that join them.
pub const LINES: [Points; 16] = {
    let mut lines = [Points(0); 16];
    let mut index = 0;
    while index < 12 {
        lines[index] = Points((0b111_u8.rotate_left(index as u32 % 4 * 2) as u32) << (index / 4 * 8));
        lines[12 + index % 4] = Points(0x02_02_02 << (index % 4 * 2));
        index += 1;
    }
    lines
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Point(u8);

impl Point {
    fn find(is_it: impl Fn(&Self) -> bool) -> Option<Self> {
        Points::ALL.into_iter().find(is_it)
    }

    pub fn at(place: (usize, usize)) -> Option<Self> {
        Self::find(|point| point.place() == place)
    }

    /// Its position in [`Points::ALL`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The column and the row, from 0 at the lower left.
    pub fn place(self) -> (usize, usize) {
        let name = NAMES[self.index()].as_bytes();
        ((name[0] - b'a').into(), (name[1] - b'1').into())
    }

    fn bit(self) -> u32 {
        1 << self.0
    }

    pub fn neighbours(self) -> Points {
        let (square, corner) = (self.0 / 8 * 8, self.0 % 8);
        let round = u32::from(0b1000_0010_u8.rotate_left(corner.into())) << square;
        let across = if corner % 2 == 1 { self.bit() << 8 | self.bit() >> 8 } else { 0 };
        Points((round | across) & EVERYWHERE)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(NAMES[self.index()])
    }
}

impl From<Point> for String {
    fn from(point: Point) -> Self {
        point.to_string()
    }
}

impl TryFrom<String> for Point {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::find(|point| NAMES[point.index()] == name).ok_or("no such point")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points(u32);

impl Points {
    pub const ALL: Self = Self(EVERYWHERE);

    pub fn has(self, point: Point) -> bool {
        self.0 & point.bit() != 0
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    /// Those that fill a line.
    pub fn in_mills(self) -> Self {
        Self(LINES.iter().filter(|line| line.without(self).is_empty()).fold(0, |all, line| all | line.0))
    }

    fn toggle(&mut self, point: Point) {
        self.0 ^= point.bit();
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        Self(points.into_iter().fold(0, |all, point| all | point.bit()))
    }
}

impl IntoIterator for Points {
    type Item = Point;
    type IntoIter = Remaining;

    fn into_iter(self) -> Remaining {
        Remaining(self)
    }
}

pub struct Remaining(Points);

impl Iterator for Remaining {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        (!self.0.is_empty()).then(|| Point(self.0.0.trailing_zeros() as u8)).inspect(|&point| self.0.toggle(point))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rules {
    /// The game ends once the pieces are placed, and no piece is safe.
    Simple,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Point),
    /// From the first point to the second, along a line or by flying.
    Slide(Point, Point),
    Take(Point),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Slide(from, to) => write!(f, "{from}-{to}"),
            Self::Take(point) => write!(f, "x{point}"),
        }
    }
}

/// How a position can decide the game.
#[derive(Clone, Copy)]
pub enum End {
    /// All the pieces are placed under the simple rules.
    Count,
    /// The mover has two pieces.
    TooFew,
    /// The mover has no move.
    Blocked,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    pub rules: Rules,
    pub pieces: [Points; 2],
    pub in_hand: [u8; 2],
    pub turn: Seat,
    /// Whether the mover has just made a mill.
    pub must_take: bool,
}

impl Board {
    pub fn empty_points(&self) -> Points {
        Points::ALL.without(self.pieces[0]).without(self.pieces[1])
    }

    pub fn is_placing(&self) -> bool {
        self.in_hand[self.turn] > 0
    }

    pub fn flies(&self, seat: Seat) -> bool {
        self.rules == Rules::Full && self.in_hand[seat] == 0 && self.pieces[seat].len() == 3
    }

    /// Where the mover's piece may go.
    pub fn goals(&self, from: Point) -> Points {
        self.empty_points().among(if self.flies(self.turn) { Points::ALL } else { from.neighbours() })
    }

    /// The pieces that a mill may take.
    pub fn capturable(&self) -> Points {
        let theirs = self.pieces[self.turn.other()];
        let loose = theirs.without(theirs.in_mills());
        if self.rules == Rules::Simple || loose.is_empty() { theirs } else { loose }
    }

    pub fn end(&self) -> Option<End> {
        let own = self.pieces[self.turn];
        match self.rules {
            _ if self.must_take => None,
            Rules::Simple => (!self.is_placing()).then_some(End::Count),
            Rules::Full if own.len() + self.in_hand[self.turn] < 3 => Some(End::TooFew),
            Rules::Full if self.is_placing() => None,
            Rules::Full => own.into_iter().all(|from| self.goals(from).is_empty()).then_some(End::Blocked),
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        let slides = |from| self.goals(from).into_iter().map(move |to| Move::Slide(from, to));
        match self.end() {
            Some(_) => Vec::new(),
            None if self.must_take => self.capturable().into_iter().map(Move::Take).collect(),
            None if self.is_placing() => self.empty_points().into_iter().map(Move::Place).collect(),
            None => self.pieces[self.turn].into_iter().flat_map(slides).collect(),
        }
    }

    pub fn after(mut self, mv: Move) -> Self {
        let mover = self.turn;
        match mv {
            Move::Place(_) => self.in_hand[mover] -= 1,
            Move::Slide(from, _) => self.pieces[mover].toggle(from),
            Move::Take(point) => self.pieces[mover.other()].toggle(point),
        }
        self.must_take = false;
        if let Move::Place(to) | Move::Slide(_, to) = mv {
            self.pieces[mover].toggle(to);
            self.must_take = self.pieces[mover].in_mills().has(to);
        }
        Self { turn: if self.must_take { mover } else { mover.other() }, ..self }
    }

    /// All but the rules, in one number.
    pub fn packed(&self) -> u64 {
        let side = |seat: Seat| u64::from(self.pieces[seat].0) << 4 | u64::from(self.in_hand[seat]);
        side(Seat::FIRST) << 30 | side(Seat::SECOND) << 2 | (self.turn.index() as u64) << 1 | u64::from(self.must_take)
    }

    /// Takes back a slide that made no mill.
    pub fn before(mut self, slide: [Point; 2]) -> Self {
        self.turn = self.turn.other();
        slide.into_iter().for_each(|point| self.pieces[self.turn].toggle(point));
        self
    }
}
