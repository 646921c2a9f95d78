//! The 81 cells, and the rows, columns and boxes that they form.

use liget_engine::Coord;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const SIZE: usize = 9;
pub const CELLS: usize = SIZE * SIZE;

/// A set of cells: a bit for each, row by row.
pub type Cells = u128;

/// The rows, then the columns, then the boxes.
pub const UNITS: [Cells; 3 * SIZE] = {
    let (mut units, mut cell) = ([0; 3 * SIZE], 0);
    while cell < CELLS {
        let [row, column, square] = units_of(cell);
        units[row] |= 1 << cell;
        units[column] |= 1 << cell;
        units[square] |= 1 << cell;
        cell += 1;
    }
    units
};
pub const BOXES: &[Cells] = UNITS.split_at(2 * SIZE).1;

const fn units_of(cell: usize) -> [usize; 3] {
    let (row, column) = (cell / SIZE, cell % SIZE);
    [row, SIZE + column, 2 * SIZE + row / 3 * 3 + column / 3]
}

/// The other cells of this one's row, column and box.
pub fn peers(cell: usize) -> Cells {
    let [row, column, square] = units_of(cell);
    (UNITS[row] | UNITS[column] | UNITS[square]) & !(1 << cell)
}

pub fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

pub const fn coord(cell: usize) -> Coord {
    Coord::new(cell / SIZE, cell % SIZE)
}

/// Rows from the top. An empty cell is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Grid(pub [[u8; SIZE]; SIZE]);

impl Grid {
    pub fn digit(&self, cell: usize) -> Option<u8> {
        Some(self.0.as_flattened()[cell]).filter(|&digit| digit != 0)
    }

    pub fn with(mut self, cell: usize, digit: Option<u8>) -> Self {
        self.0.as_flattened_mut()[cell] = digit.unwrap_or(0);
        self
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..CELLS).filter(|&cell| self.digit(cell).is_none())
    }

    pub fn is_full(&self) -> bool {
        self.empty_cells().next().is_none()
    }

    /// Whether the cell's digit is repeated in its row, column or box.
    pub fn clashes(&self, cell: usize) -> bool {
        self.digit(cell).is_some_and(|digit| members(peers(cell)).any(|peer| self.digit(peer) == Some(digit)))
    }

    pub fn is_solved(&self) -> bool {
        self.is_full() && !(0..CELLS).any(|cell| self.clashes(cell))
    }
}
