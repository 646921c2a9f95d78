//! Cutoffs that come before a position's moves are searched. Each gives `Some(None)` if it has found none.

use cozy_chess::{Board, Move};
use liget_engine::search::TableEntry;

use super::{MATE_THRESHOLD, Search, from_here, is_sparse, may_be_stored};
use crate::sakk::bot::boards::after;
use crate::sakk::bot::evaluation::non_pawn_pieces;
use crate::sakk::bot::exchange::gains_at_least;
use crate::sakk::bot::history::Arrival;
use crate::sakk::bot::ordering::Picker;
use crate::sakk::bot::pruning::Node;

const PROBCUT_REDUCTION: i32 = 3;

impl Search {
    /// The value of a position that is so far from a null window that its moves need no search.
    pub(super) fn cut_early(
        &mut self,
        board: &Board,
        node: &Node,
        ply: usize,
        estimate: i32,
        beta: i32,
    ) -> Option<Option<i32>> {
        if beta.abs().max(estimate.abs()) >= MATE_THRESHOLD || is_sparse(board) {
            return Some(None);
        }
        let lead = estimate - beta;
        if node.safe_lead().is_some_and(|safe| lead >= safe) {
            return Some(Some(estimate.midpoint(beta)));
        }
        if node.hopeless_deficit().is_some_and(|hopeless| -lead >= hopeless) {
            return Some(Some(self.quiesce(board, ply, [beta - 1, beta])?).filter(|&value| value < beta));
        }
        // With few pieces zugzwang makes the null move unsound, so one piece is trusted only near the horizon.
        let has_pieces = non_pawn_pieces(board, board.side_to_move()).len() > u32::from(node.depth > 7);
        let may_pass = lead >= 0 && node.depth >= 3 && has_pieces && self.frames[ply - 1].tried.is_some();
        let Some(passed) = may_pass.then(|| board.null_move()).flatten() else { return Some(None) };
        (self.frames[ply].tried, self.frames[ply].is_quiet) = (None, false);
        self.line.push(board.hash());
        let depth = node.depth - node.null_move_reduction(lead);
        let value = -self.value(&passed, depth, ply + 1, [-beta, 1 - beta], !node.expects_cutoff)?;
        self.line.pop();
        Some((value >= beta).then_some(if value >= MATE_THRESHOLD { beta } else { value }))
    }

    /// ProbCut: a capture that beats beta by a margin in a shallow search would probably beat it in a deep one.
    pub(super) fn cut_by_capture(
        &mut self,
        board: &Board,
        node: &Node,
        known: Option<TableEntry<Move>>,
        ply: usize,
        beta: i32,
    ) -> Option<Option<i32>> {
        let bar = node.probcut_bar(beta).filter(|&bar| known.is_none_or(|it| it.bound(bar) >= bar));
        let Some((bar, standing)) = bar.zip(node.standing) else { return Some(None) };
        let (depth, window) = (node.depth - PROBCUT_REDUCTION, [-bar, 1 - bar]);
        let (mut picker, mut cutoff) = (Picker::good_captures(&self.waiting), None);
        self.line.push(board.hash());
        while let Some(mv) = picker.next(board, &self.history, &mut self.waiting) {
            if !gains_at_least(board, mv, bar - standing) {
                continue;
            }
            let next = after(board, mv);
            (self.frames[ply].tried, self.frames[ply].is_quiet) = (Some(Arrival::by(board, mv)), false);
            if -self.quiesce(&next, ply + 1, window)? < bar {
                continue;
            }
            let value = -self.value(&next, depth - 1, ply + 1, window, !node.expects_cutoff)?;
            if value >= bar {
                if may_be_stored(board) {
                    let entry = TableEntry::new(Some(mv), depth, from_here(value, ply), [bar - 1, bar]);
                    self.table.insert(board.hash(), entry);
                }
                cutoff = Some(value);
                break;
            }
        }
        self.line.pop();
        picker.finish(&mut self.waiting);
        Some(cutoff)
    }
}
