//! The rack, as a bitboard.
//!
//! Each column takes seven bits from the bottom up. The seventh is always empty, so no line runs on into the next.

use std::fmt;

use liget_engine::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const COLUMNS: usize = 7;
pub const ROWS: usize = 6;
const STRIDE: usize = ROWS + 1;
const BOTTOM: u64 = ((1 << (COLUMNS * STRIDE)) - 1) / ((1 << STRIDE) - 1);
const CELLS: u64 = BOTTOM * ((1 << ROWS) - 1);
/// Up, across, and along both diagonals.
const DIRECTIONS: [usize; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Column(usize);

impl Column {
    pub const fn numbered(number: usize) -> Self {
        Self(number)
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn cells(self) -> u64 {
        ((1 << ROWS) - 1) << ((self.0 - 1) * STRIDE)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The bit of a cell, with rows counted from the top.
pub fn cell(row: usize, column: usize) -> u64 {
    1 << (column * STRIDE + ROWS - 1 - row)
}

#[derive(Clone, Copy, Default)]
pub struct Rack {
    pub discs: [u64; 2],
}

impl Rack {
    pub fn from_fn(owner: impl Fn(usize, usize) -> Option<Seat>) -> Self {
        let discs_of = |seat| {
            let cells = (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column)));
            cells.filter(|&(row, column)| owner(row, column) == Some(seat)).map(|(row, column)| cell(row, column)).sum()
        };
        Self { discs: Seat::BOTH.map(discs_of) }
    }

    pub fn owner(self, row: usize, column: usize) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.discs[seat] & cell(row, column) != 0)
    }

    fn filled(self) -> u64 {
        self.discs[0] | self.discs[1]
    }

    pub fn turn(self) -> Seat {
        Seat::from_index(self.filled().count_ones() as usize % 2)
    }

    pub fn is_full(self) -> bool {
        self.filled() == CELLS
    }

    /// The cells where a disc would come to rest.
    fn landings(self) -> u64 {
        (self.filled() + BOTTOM) & CELLS
    }

    pub fn has_room(self, column: Column) -> bool {
        self.landings() & column.cells() != 0
    }

    pub fn open_columns(self) -> impl Iterator<Item = Column> {
        (1..=COLUMNS).map(Column).filter(move |&column| self.has_room(column))
    }

    pub fn dropped(mut self, column: Column) -> Self {
        let (seat, landing) = (self.turn(), self.landings() & column.cells());
        self.discs[seat] |= landing;
        self
    }

    /// Only whoever moved last can have four in a row.
    pub fn winner(self) -> Option<Seat> {
        (self.winning_cells() != 0).then(|| self.turn().other())
    }

    pub fn winning_cells(self) -> u64 {
        let discs = self.discs[self.turn().other()];
        DIRECTIONS.iter().fold(0, |cells, step| {
            let pairs = discs & discs >> step;
            let starts = pairs & pairs >> (2 * step);
            cells | starts | starts << step | starts << (2 * step) | starts << (3 * step)
        })
    }

    /// The empty cells that would give `seat` four in a row.
    pub fn threats(self, seat: Seat) -> u64 {
        let discs = self.discs[seat];
        let completing = DIRECTIONS.iter().fold(0, |cells, step| {
            let (below, above) = (discs << step & discs << (2 * step), discs >> step & discs >> (2 * step));
            cells | below & (discs << (3 * step) | discs >> step) | above & (discs >> (3 * step) | discs << step)
        });
        completing & CELLS & !self.filled()
    }
}
