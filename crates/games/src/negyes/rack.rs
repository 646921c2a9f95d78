//! The rack, and the columns that discs drop into.

use std::fmt;

use liget_engine::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::cells::{self, COLUMNS, Cells, ROWS, cell};

pub type Board = [[u8; COLUMNS]; ROWS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Column(usize);

impl Column {
    pub const fn numbered(number: usize) -> Self {
        Self(number)
    }

    pub fn of(cell: Cells) -> Self {
        Self(cells::column_index(cell) + 1)
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn cells(self) -> Cells {
        cells::column(self.0 - 1)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rack {
    /// The discs of the seat whose turn it is.
    pub mover: Cells,
    /// The discs of the seat that has just moved.
    pub waiter: Cells,
}

impl Rack {
    /// Rows from the top, with a seat's number for its disc.
    pub fn from_board(board: &Board) -> Self {
        let (mut first, mut second) = (0, 0);
        for (row, owners) in board.iter().enumerate() {
            let owners = cells::from_row(*owners);
            first |= (owners & cells::BOTTOM) << (ROWS - 1 - row);
            second |= (owners >> 1 & !owners & cells::BOTTOM) << (ROWS - 1 - row);
        }
        let rack = Self { mover: first, waiter: second };
        if rack.turn() == Seat::FIRST { rack } else { Self { mover: second, waiter: first } }
    }

    pub fn board(self) -> Board {
        let (first, second) =
            if self.turn() == Seat::FIRST { (self.mover, self.waiter) } else { (self.waiter, self.mover) };
        let in_row = |discs: Cells, row: usize| discs >> (ROWS - 1 - row) & cells::BOTTOM;
        std::array::from_fn(|row| cells::to_row(in_row(first, row) | in_row(second, row) << 1))
    }

    pub fn owner(self, row: usize, column: usize) -> Option<Seat> {
        let cell = cell(row, column);
        (self.filled() & cell != 0).then(|| if self.mover & cell != 0 { self.turn() } else { self.turn().other() })
    }

    pub fn filled(self) -> Cells {
        self.mover | self.waiter
    }

    pub fn empty(self) -> Cells {
        cells::ALL ^ self.filled()
    }

    pub fn turn(self) -> Seat {
        Seat::from_index(self.filled().count_ones() as usize % 2)
    }

    pub fn is_full(self) -> bool {
        self.empty() == 0
    }

    /// The cells where a disc would come to rest.
    pub fn landings(self) -> Cells {
        (self.filled() + cells::BOTTOM) & cells::ALL
    }

    pub fn has_room(self, column: Column) -> bool {
        self.landings() & column.cells() != 0
    }

    pub fn open_columns(self) -> impl Iterator<Item = Column> {
        cells::each(self.landings()).map(Column::of)
    }

    pub fn dropped(self, column: Column) -> Self {
        self.with(self.landings() & column.cells())
    }

    /// After a move to one of the landings.
    pub fn with(self, landing: Cells) -> Self {
        Self { mover: self.waiter, waiter: self.mover | landing }
    }

    /// Only whoever moved last can have four in a row.
    pub fn winner(self) -> Option<Seat> {
        cells::has_four(self.waiter).then(|| self.turn().other())
    }

    pub fn winning_cells(self) -> Cells {
        cells::in_fours(self.waiter)
    }

    /// The empty cells that would give these discs four in a row.
    pub fn threats(self, discs: Cells) -> Cells {
        cells::completing(discs) & self.empty()
    }

    /// The landings that win at once.
    pub fn wins(self) -> Cells {
        self.landings() & self.threats(self.mover)
    }

    /// The landings after which the waiter cannot win at once.
    pub fn safe_landings(self) -> Cells {
        let threats = self.threats(self.waiter);
        let choices = match self.landings() & threats {
            0 => self.landings(),
            urgent if cells::are_several(urgent) => 0,
            urgent => urgent,
        };
        choices & !(threats >> 1)
    }
}
