//! An action is a square, row by row. An observation is the viewer's marks, and then the opponent's.

use liget_engine::encoding::{Encode, Features};
use liget_engine::{Coord, Seat};

use super::{Amoba, View};

impl Encode for Amoba {
    fn action_count(view: &View) -> usize {
        view.size().pow(2)
    }

    fn action(view: &View, square: &Coord) -> usize {
        square.row * view.size() + square.column
    }

    fn shape(view: &View) -> Vec<usize> {
        vec![2, view.size(), view.size()]
    }

    fn observe(view: &View, viewer: Seat, out: &mut Features) {
        for seat in viewer.round(2) {
            let squares = out.take(view.size().pow(2)).iter_mut().zip(view.board.iter().flatten());
            squares.for_each(|(value, owner)| *value = (*owner == seat.number()).into());
        }
    }
}
