//! Sets of cells, as bitboards.
//!
//! Each column is a byte, from the bottom up. Its two highest bits stay empty, so no line runs on into the next column.

use std::iter;

pub type Cells = u64;

pub const COLUMNS: usize = 7;
pub const ROWS: usize = 6;
const STRIDE: usize = 8;
const FIRST_COLUMN: Cells = (1 << ROWS) - 1;
pub const BOTTOM: Cells = 0x01_01_01_01_01_01_01;
pub const ALL: Cells = BOTTOM * FIRST_COLUMN;
/// The first, third and fifth from the bottom.
pub const ODD_ROWS: Cells = BOTTOM * 0b01_0101;
pub const EVEN_ROWS: Cells = ALL ^ ODD_ROWS;
/// The steps across, along both diagonals, and up.
const DIRECTIONS: [usize; 4] = [STRIDE, STRIDE - 1, STRIDE + 1, 1];

/// Both count from 0, and rows from the top.
pub fn cell(row: usize, column: usize) -> Cells {
    1 << (column * STRIDE + ROWS - 1 - row)
}

/// Each column's byte.
pub fn to_row(cells: Cells) -> [u8; COLUMNS] {
    let [row @ .., _] = cells.to_le_bytes();
    row
}

pub fn from_row([a, b, c, d, e, f, g]: [u8; COLUMNS]) -> Cells {
    Cells::from_le_bytes([a, b, c, d, e, f, g, 0])
}

pub fn column(index: usize) -> Cells {
    FIRST_COLUMN << (index * STRIDE)
}

pub fn column_index(cell: Cells) -> usize {
    cell.trailing_zeros() as usize / STRIDE
}

/// The cells, one at a time.
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}

pub fn are_several(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

pub fn mirrored(cells: Cells) -> Cells {
    cells.swap_bytes() >> STRIDE
}

/// All that lies over any of the cells.
pub fn above(cells: Cells) -> Cells {
    // Subtracting flips each column up to its lowest cell, or up to the sentinel bit if it has none.
    let lidded = cells | BOTTOM << ROWS;
    ALL & !(lidded ^ (lidded - BOTTOM))
}

/// All that lies under any of the cells.
pub fn below(cells: Cells) -> Cells {
    [1, 2, 2].iter().fold(cells >> 1 & ALL, |under, rows| under | under >> rows & ALL)
}

/// The first cell of each four in a row that goes in this direction.
const fn starts(cells: Cells, step: usize) -> Cells {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

fn fours_from(starts: Cells, step: usize) -> Cells {
    let pairs = starts | starts << step;
    pairs | pairs << (2 * step)
}

pub fn has_four(cells: Cells) -> bool {
    DIRECTIONS.iter().fold(0, |found, &step| found | starts(cells, step)) != 0
}

/// A level or an upright one.
pub fn has_straight_four(cells: Cells) -> bool {
    starts(cells, STRIDE) | starts(cells, 1) != 0
}

/// Whether every four in a row among the cells passes the test.
pub fn all_fours(cells: Cells, mut test: impl FnMut(Cells) -> bool) -> bool {
    DIRECTIONS.iter().all(|&step| each(starts(cells, step)).all(|start| test(fours_from(start, step))))
}

/// Those of the cells that are part of a four in a row.
pub fn in_fours(cells: Cells) -> Cells {
    DIRECTIONS.iter().fold(0, |found, &step| found | fours_from(starts(cells, step), step))
}

/// The cells, empty or not, that would make four in a row with three of these.
pub fn completing(cells: Cells) -> Cells {
    let in_direction = |step: usize| {
        let (behind, ahead) = (cells << step & cells << (2 * step), cells >> step & cells >> (2 * step));
        behind & (cells << (3 * step) | cells >> step) | ahead & (cells >> (3 * step) | cells << step)
    };
    let on_top = cells << 1 & cells << 2 & cells << 3;
    DIRECTIONS[..3].iter().fold(on_top, |found, &step| found | in_direction(step)) & ALL
}

/// How many fours through the cell, other than upright ones, have one of `discs` and none of `others`.
#[inline(always)]
pub fn fours_begun(cell: Cells, discs: Cells, others: Cells) -> u32 {
    let in_direction = |&step: &usize| {
        let touching = |cells: Cells| {
            let pairs = cells | cells >> step;
            pairs | pairs >> (2 * step)
        };
        (starts(ALL ^ others, step) & touching(discs) & touching(cell)).count_ones()
    };
    DIRECTIONS[..3].iter().map(in_direction).sum()
}

/// How many of the rack's possible fours the cell is part of.
pub fn fours_through(cell: Cells) -> u8 {
    const COUNTS: [u8; 64] = {
        let (mut counts, mut index) = ([0; 64], 0);
        while index < DIRECTIONS.len() * COLUMNS * STRIDE {
            let (start, step) = (index / DIRECTIONS.len(), DIRECTIONS[index % DIRECTIONS.len()]);
            if starts(ALL, step) >> start & 1 == 1 {
                counts[start] += 1;
                counts[start + step] += 1;
                counts[start + 2 * step] += 1;
                counts[start + 3 * step] += 1;
            }
            index += 1;
        }
        counts
    };
    COUNTS[cell.trailing_zeros() as usize]
}
