//! An action is a column. An observation is the viewer's discs, and then the opponent's.

use liget_engine::Seat;
use liget_engine::encoding::{Encode, Features};

use super::cells::{COLUMNS, ROWS};
use super::rack::Column;
use super::{Negyes, View};

impl Encode for Negyes {
    fn action_count(_: &View) -> usize {
        COLUMNS
    }

    fn action(_: &View, column: &Column) -> usize {
        column.number() - 1
    }

    fn shape(_: &View) -> Vec<usize> {
        vec![2, ROWS, COLUMNS]
    }

    fn observe(view: &View, viewer: Seat, out: &mut Features) {
        for seat in viewer.round(2) {
            let cells = out.take(ROWS * COLUMNS).iter_mut().zip(view.board.as_flattened());
            cells.for_each(|(value, owner)| *value = (*owner == seat.number()).into());
        }
    }
}
