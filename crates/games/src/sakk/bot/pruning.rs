//! Which moves the search leaves out, or looks at less deeply. Margins are in centipawns.

use cozy_chess::{Board, Move};

use super::boards::{after, is_in_check};
use super::exchange::gains_at_least;

/// With such a lead only a mate is news, so every check is searched in full.
pub const DECIDED: i32 = 1500;
/// With more depth than this left, a check is tried however poor it looks, as it may lead to mate.
const CHECKS_MATTER_ABOVE: i32 = 3;

/// What a search knows of a position when it comes to the moves.
pub struct Node {
    pub depth: i32,
    /// `None` in check.
    pub standing: Option<i32>,
    /// Whether the mover stands better than a move ago.
    pub is_improving: bool,
    /// Whether it is on the principal variation, where the window is open.
    pub is_principal: bool,
    /// Whether one of its moves is expected to cause a cutoff.
    pub expects_cutoff: bool,
    /// Whether its hash move is a capture, which a quiet move seldom betters.
    pub hash_move_captures: bool,
}

/// A move, and its place in the order from 0.
pub struct Candidate {
    pub mv: Move,
    pub index: usize,
    /// The history score of a quiet move, and `None` for a capture.
    pub history: Option<i32>,
}

impl Node {
    /// Reverse futility: the lead over beta from which no search is needed.
    pub fn safe_lead(&self) -> Option<i32> {
        (self.depth <= 7).then_some(65 * self.depth - 55 * i32::from(self.is_improving))
    }

    /// Razoring: the deficit from which only a capture could help.
    pub fn hopeless_deficit(&self) -> Option<i32> {
        (self.depth <= 3).then_some(100 + 200 * self.depth)
    }

    /// What a capture must reach in a shallow search, to spare the deep one.
    pub fn probcut_bar(&self, beta: i32) -> Option<i32> {
        (self.depth >= 5 && beta.abs() < DECIDED).then_some(beta + 170 - 50 * i32::from(self.is_improving))
    }

    pub fn null_move_reduction(&self, lead: i32) -> i32 {
        4 + self.depth / 4 + (lead / 180).min(3)
    }

    /// Whether the quiet moves from this place in the order on come too late, or are futile even as checks.
    pub fn is_done_with_quiet_moves(&self, index: usize, alpha: i32) -> bool {
        let late = (4 + self.depth * self.depth) / (2 - i32::from(self.is_improving));
        let is_late = self.standing.is_some() && index as i32 > late;
        if self.depth > CHECKS_MATTER_ABOVE {
            is_late && alpha <= DECIDED
        } else {
            is_late || self.is_futile(index, alpha)
        }
    }

    /// Whether a quiet move could not reach alpha.
    fn is_futile(&self, index: usize, alpha: i32) -> bool {
        let depth = self.reduced_depth(index);
        depth <= 6 && self.standing.is_some_and(|standing| standing + 90 + 80 * depth <= alpha)
    }

    /// Whether it is futile, has often failed, or gives away more than the depth left could win back.
    pub fn is_bad(&self, board: &Board, &Candidate { mv, index, history }: &Candidate, alpha: i32) -> bool {
        let is_poor = match history {
            Some(history) if self.depth <= 3 && history < -2000 * self.depth => true,
            Some(_) if self.is_futile(index, alpha) => true,
            Some(_) => !gains_at_least(board, mv, -25 * self.reduced_depth(index).pow(2) - 10),
            None => self.depth <= 7 && !gains_at_least(board, mv, -95 * self.depth),
        };
        is_poor && !(self.depth > CHECKS_MATTER_ABOVE && is_in_check(&after(board, mv)))
    }

    /// Late move reduction: a late move is seldom the best, so it is first searched this much shallower, and more so
    /// where the opponent has had many `cutoffs`.
    pub fn reduction(&self, candidate: &Candidate, cutoffs: u32) -> i32 {
        if self.depth < 3 || candidate.index <= usize::from(self.is_principal) {
            return 0;
        }
        let usual = usual_reduction(self.depth, candidate.index);
        let by_kind = candidate.history.map_or(usual / 2, |history| usual - history / 5000);
        let more = i32::from(self.expects_cutoff) + i32::from(!self.is_improving) + i32::from(self.hash_move_captures);
        let reduction = by_kind + more - i32::from(self.is_principal);
        (reduction + i32::from(reduction > 0 && cutoffs > 2)).clamp(0, self.depth - 2)
    }

    fn reduced_depth(&self, index: usize) -> i32 {
        (self.depth - usual_reduction(self.depth, index)).max(0)
    }
}

/// The depth left after a move that was reduced, once it is known what that move has `gained` by static evaluation.
pub fn in_hindsight(depth: i32, reduction: i32, gained: i32, is_principal: bool) -> i32 {
    let is_underrated = reduction >= 3 && gained > 0;
    let is_overrated = reduction >= 1 && gained < -70 && depth >= 2 && !is_principal;
    depth + i32::from(is_underrated) - i32::from(is_overrated)
}

/// It grows with the logarithms of both.
fn usual_reduction(depth: i32, index: usize) -> i32 {
    /// In sixteenths of a doubling.
    const LOGARITHMS: [u32; 64] = {
        let (mut logarithms, mut number) = ([0; 64], 1);
        while number < 64 {
            logarithms[number] = (number as u128).pow(16).ilog2();
            number += 1;
        }
        logarithms
    };
    ((900 + LOGARITHMS[depth.min(63) as usize] * LOGARITHMS[(index + 1).min(63)]) / 1280) as i32
}
