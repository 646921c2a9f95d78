//! The actions are the placements, then the captures, then the slides.

use liget_engine::Seat;
use liget_engine::encoding::{Encode, Features};

use super::board::{Move, PIECES, Point};
use super::{DRAWN_AFTER_HALF_MOVES, Malom, View};

const POINTS: usize = 24;

impl Encode for Malom {
    fn action_count(_: &View) -> usize {
        POINTS * (2 + POINTS)
    }

    fn action(_: &View, &mv: &Move) -> usize {
        match mv {
            Move::Place(point) => point.index(),
            Move::Take(point) => POINTS + point.index(),
            Move::Slide(from, to) => POINTS * (2 + from.index()) + to.index(),
        }
    }

    fn shape(_: &View) -> Vec<usize> {
        vec![2 * (POINTS + 1) + 3]
    }

    fn observe(view: &View, viewer: Seat, out: &mut Features) {
        let board = view.board();
        for seat in viewer.round(2) {
            out.flags(POINTS, board.pieces[seat].into_iter().map(Point::index));
            out.share(board.in_hand[seat].into(), PIECES.into());
        }
        out.flag(view.turn == viewer);
        out.flag(view.must_take);
        out.share(view.since_mill.into(), DRAWN_AFTER_HALF_MOVES.into());
    }
}
