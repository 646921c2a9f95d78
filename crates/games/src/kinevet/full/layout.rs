//! Where the fields lie in a square of eleven by eleven. The first corner is at the bottom left, and play is clockwise.

use super::board::{RING, YARD, ring_field};
use crate::kinevet::Piece;

pub const SIDE: usize = 11;
pub const YARD_SIDE: usize = 4;

/// A column and a row, from 0 at the top left.
pub type Place = (usize, usize);

/// From the first corner's start field to the field before the second's.
const FIRST_QUARTER: [Place; 10] = [(4, 10), (4, 9), (4, 8), (4, 7), (4, 6), (3, 6), (2, 6), (1, 6), (0, 6), (0, 5)];
const FIRST_LANE: [Place; 4] = [(5, 9), (5, 8), (5, 7), (5, 6)];
/// The top left of each corner's yard.
pub const YARDS: [Place; 4] = [(0, 7), (0, 0), (7, 0), (7, 7)];

fn turned(place: Place, quarters: usize) -> Place {
    (0..quarters).fold(place, |(x, y), _| (SIDE - 1 - y, x))
}

pub fn on_ring(field: u8) -> Place {
    let field = usize::from(field);
    turned(FIRST_QUARTER[field % FIRST_QUARTER.len()], field / FIRST_QUARTER.len())
}

/// A step of the corner's route, from its start field to the end of its lane.
pub fn on_route(corner: usize, step: u8) -> Place {
    ring_field(corner, step).map_or_else(|| turned(FIRST_LANE[usize::from(step - RING - 1)], corner), on_ring)
}

pub fn of_piece(corner: usize, piece: Piece, step: u8) -> Place {
    if step != YARD {
        return on_route(corner, step);
    }
    let (x, y) = half_of_yard(corner, true);
    (x + piece.index() % 2, y + piece.index() / 2)
}

pub fn tray(corner: usize) -> Place {
    half_of_yard(corner, false)
}

/// A yard's middle rows hold two squares of two by two: the pieces' by the board's edge, and the die's.
fn half_of_yard(corner: usize, is_outer: bool) -> Place {
    let (x, y) = YARDS[corner];
    (if (x == 0) == is_outer { x } else { x + 2 }, y + 1)
}
