//! Move ordering. The sooner the best move comes, the more alpha-beta prunes.

use std::iter::from_fn;

use cozy_chess::{BitBoard, Board, Color, Move, Square};

use super::exchange::{gain, loses_material, worth_on};
use super::search::MAX_PLY;

/// The bound on a history score's absolute value.
const MAX_HISTORY: i32 = 1 << 13;
/// Keeps the kinds of move apart, whatever decides within a kind.
const TIER: i32 = 1 << 16;

/// Killer moves and the history heuristic, for quiet moves.
pub struct MoveOrdering {
    /// For each ply, the last two moves that caused a beta cutoff.
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// By the mover's colour and the two squares.
    history: Vec<i16>,
}

impl MoveOrdering {
    pub fn new() -> Self {
        Self { killers: [[None; 2]; MAX_PLY], history: vec![0; Color::NUM * Square::NUM * Square::NUM] }
    }

    /// Records that a quiet move caused a beta cutoff, after others had `failed` to.
    pub fn record_cutoff(&mut self, board: &Board, ply: usize, depth: i32, refutation: Move, failed: &[Move]) {
        let [latest, _] = self.killers[ply];
        if latest != Some(refutation) {
            self.killers[ply] = [Some(refutation), latest];
        }
        let step = (16 * depth * depth).min(MAX_HISTORY / 4);
        for (mv, change) in failed.iter().map(|&mv| (mv, -step)).chain([(refutation, step)]) {
            let score = &mut self.history[slot(board, mv)];
            // History gravity: the old score decays with each update, which also bounds it.
            *score += (change - i32::from(*score) * step / MAX_HISTORY) as i16;
        }
    }

    /// The moves to `targets`: the hash move, good captures by MVV-LVA, killers, bad captures, and the rest by history.
    pub fn ordered(
        &self,
        board: &Board,
        ply: usize,
        best: Option<Move>,
        targets: BitBoard,
    ) -> impl Iterator<Item = Move> + use<> {
        let move_score = |mv| match gain(board, mv) {
            _ if Some(mv) == best => 4 * TIER,
            gain @ 1.. if !loses_material(board, mv) => 3 * TIER + 16 * gain - worth_on(board, mv.from),
            gain @ 1.. => TIER + gain,
            _ if self.killers[ply].contains(&Some(mv)) => 2 * TIER + i32::from(self.killers[ply][0] == Some(mv)),
            _ => self.history[slot(board, mv)].into(),
        };
        let mut moves = Vec::with_capacity(48);
        board.generate_moves(|mut of_piece| {
            of_piece.to &= targets;
            moves.extend(of_piece.into_iter().map(|mv| (move_score(mv), mv)));
            false
        });
        // Most positions need only their first move or two, so sorting them all would be wasted.
        from_fn(move || (0..moves.len()).max_by_key(|&index| moves[index].0).map(|index| moves.swap_remove(index).1))
    }
}

fn slot(board: &Board, mv: Move) -> usize {
    (board.side_to_move() as usize * Square::NUM + mv.from as usize) * Square::NUM + mv.to as usize
}
