//! The search beyond the horizon.

use cozy_chess::{Board, Move, Piece, Rank};

use liget_engine::search::TableEntry;

use super::{MATE, MATE_THRESHOLD, MAX_PLY, Search, may_be_stored, settled};
use crate::sakk::bot::boards::{after, is_in_check};
use crate::sakk::bot::evaluation::non_pawn_pieces;
use crate::sakk::bot::exchange::{gain, gains_at_least};
use crate::sakk::bot::ordering::Picker;

/// How much a capture may bring besides the material, which is worth half as much again in an ending.
const CAPTURE_MARGIN: i32 = 150;
/// Deeper entries of the table took too much work to give way to these.
const EVICTED_DEPTH: i16 = 2;

impl Search {
    /// Searches captures, and ways out of check, until the position is quiet enough to evaluate.
    pub(super) fn quiesce(&mut self, board: &Board, ply: usize, [alpha, beta]: [i32; 2]) -> Option<i32> {
        self.budget.visit()?;
        // The entry is seldom in the cache, and arrives while the position is evaluated.
        self.table.prefetch(board.hash());
        let standing = (!is_in_check(board) || ply >= MAX_PLY).then(|| self.standing(board));
        let known = self.table.get(board.hash());
        if let Some(value) = known.and_then(|entry| settled(board, entry, ply, [alpha, beta])) {
            return Some(value);
        }
        let informed = standing.zip(known).map(|(it, entry)| entry.bound(it)).filter(|it| it.abs() < MATE_THRESHOLD);
        let (mut best, mut value) = (None, informed.or(standing).unwrap_or(ply as i32 - MATE));
        if value >= beta || ply >= MAX_PLY {
            return Some(value);
        }
        let mut picker = match standing {
            Some(_) => Picker::good_captures(&self.waiting),
            None => Picker::all(&self.waiting, None, None, Default::default()),
        };
        while value < beta
            && let Some(mv) = picker.next(board, &self.history, &mut self.waiting)
        {
            let (gain, alpha) = (gain(board, mv), alpha.max(value));
            let at_most = standing.map(|standing| standing + 3 * gain / 2 + CAPTURE_MARGIN);
            match at_most.map(|at_most| if may_turn_the_game(board, mv) { MATE } else { at_most }) {
                Some(at_most) if at_most <= alpha => value = value.max(at_most),
                // An even exchange makes up for nothing.
                Some(_) if standing < Some(alpha - CAPTURE_MARGIN) && !gains_at_least(board, mv, 1) => {}
                None if gain == 0 && value > -MATE_THRESHOLD => break,
                _ => value = value.max(-self.quiesce(&after(board, mv), ply + 1, [-beta, -alpha])?),
            }
            best = if value > alpha { Some(mv) } else { best };
        }
        picker.finish(&mut self.waiting);
        if known.is_none() && value.abs() < MATE_THRESHOLD && may_be_stored(board) {
            self.table.offer(board.hash(), TableEntry::new(best, 0, value, [alpha, beta]), EVICTED_DEPTH);
        }
        Some(value)
    }
}

/// Whether a capture can be worth far more than its material: that of a side's last piece, or of a pawn about to promote.
fn may_turn_the_game(board: &Board, capture: Move) -> bool {
    let opponent = !board.side_to_move();
    let is_advanced = capture.to.rank().relative_to(opponent) >= Rank::Sixth;
    is_advanced && board.pieces(Piece::Pawn).has(capture.to)
        || non_pawn_pieces(board, opponent).is_subset(capture.to.bitboard())
}
