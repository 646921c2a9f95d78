//! Iterative deepening over the moves that the player may choose from.

use cozy_chess::{Board, Move};

use super::{Frame, MATE, MATE_THRESHOLD, MAX_PLY, Search, result};
use crate::sakk::bot::boards::after;
use crate::sakk::bot::exchange::gain;
use crate::sakk::bot::pruning::{Candidate, Node};

/// How far from the last depth's value the next is first looked for.
const ASPIRATION: i32 = 18;

/// A move to choose from, and what the player adds to its value out of whim.
#[derive(Clone, Copy)]
pub struct Choice {
    pub mv: Move,
    pub whim: i32,
}

impl Search {
    /// The best of the choices, and its value. With no budget at all, it is the best by static evaluation.
    ///
    /// `earlier` has the hashes of the positions whose return would be a draw, one for each half-move and the oldest first.
    pub fn best_move(&mut self, board: &Board, earlier: &[u64], mut choices: Vec<Choice>) -> Option<(Move, i32)> {
        self.line = [earlier, &[board.hash()]].concat();
        self.frames.fill(Frame::default());
        self.waiting.clear();
        self.failed.clear();
        choices.sort_by_cached_key(|&Choice { mv, whim }| {
            let next = after(board, mv);
            let is_over = !next.generate_moves(|_| true) || self.is_drawn(&next);
            (if is_over { result(&next, 1) } else { self.evaluator.evaluate(&next) }) - whim
        });
        let mut value = self.evaluator.evaluate(board);
        self.frames[0].standing = Some(value);
        for depth in 1..MAX_PLY as i32 {
            self.depth = depth as usize;
            let Some(found) = self.aspire(board, &mut choices, depth, value) else { break };
            value = found;
            // Reductions may hide a quicker mate from a search that is only just deep enough.
            if 2 * (MATE - value.abs()) + 4 <= depth || !self.budget.may_deepen() {
                break;
            }
        }
        Some((choices.first()?.mv, value))
    }

    /// Searches with a narrow window around the value that is expected, and widens it until it holds the true one.
    fn aspire(&mut self, board: &Board, choices: &mut [Choice], depth: i32, expected: i32) -> Option<i32> {
        let mut width = if depth < 4 || expected.abs() >= MATE_THRESHOLD { 2 * MATE } else { ASPIRATION };
        let (mut alpha, mut beta) = ((expected - width).max(-MATE), (expected + width).min(MATE));
        // A move that is better than expected is probably the best, so it is confirmed less deeply.
        let mut relief = 0;
        loop {
            let value = self.search_root(board, choices, (depth - relief).max(1), alpha, beta)?;
            width += width / 2;
            if value <= alpha && alpha > -MATE {
                (alpha, beta, relief) = ((value - width).max(-MATE), alpha.midpoint(beta) + 1, 0);
            } else if value >= beta && beta < MATE {
                (beta, relief) = ((value + width).min(MATE), (relief + i32::from(value < MATE_THRESHOLD)).min(2));
            } else {
                return Some(value);
            }
        }
    }

    /// Moves the best choice to the front as soon as it is found, so that an unfinished depth counts too.
    fn search_root(&mut self, board: &Board, choices: &mut [Choice], depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let node = Node {
            depth,
            standing: None,
            is_improving: true,
            is_principal: true,
            expects_cutoff: false,
            hash_move_captures: false,
        };
        let mut best = -MATE;
        for index in 0..choices.len() {
            let (Choice { mv, whim }, alpha) = (choices[index], alpha.max(best));
            let candidate = Candidate { mv, index, history: (gain(board, mv) == 0).then_some(0) };
            let window = [alpha, beta].map(|bound| shifted(bound, -whim));
            let value = shifted(self.try_move(board, &node, &candidate, 0, 0, window)?, whim);
            if value > alpha {
                choices[..=index].rotate_right(1);
            }
            best = best.max(value);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }
}

/// No whim changes a mate.
fn shifted(value: i32, whim: i32) -> i32 {
    if value.abs() >= MATE_THRESHOLD { value } else { value + whim }
}
