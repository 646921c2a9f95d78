//! Which moves to try first. The sooner the best one comes, the less alpha-beta has to read.

use std::iter::from_fn;

use cozy_chess::{BitBoard, Board, Color, Move, Square};

use super::exchange::{gain, loses_material, worth_on};
use super::search::MAX_PLY;

/// Merits stay within this, either way.
const MOST_MERIT: i32 = 1 << 13;
/// Keeps the kinds of move apart, whatever decides within a kind.
const TIER: i32 = 1 << 16;

/// How quiet moves have done so far in a search.
pub struct Experience {
    /// For each ply, the last two that refuted something.
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// By the mover's colour and the two squares.
    merits: Vec<i16>,
}

impl Experience {
    pub fn new() -> Self {
        Self { killers: [[None; 2]; MAX_PLY], merits: vec![0; Color::NUM * Square::NUM * Square::NUM] }
    }

    /// A quiet move refuted something, after others had `failed` to.
    pub fn learn(&mut self, board: &Board, ply: usize, depth: i32, refutation: Move, failed: &[Move]) {
        let [latest, _] = self.killers[ply];
        if latest != Some(refutation) {
            self.killers[ply] = [Some(refutation), latest];
        }
        let step = (16 * depth * depth).min(MOST_MERIT / 4);
        for (mv, change) in failed.iter().map(|&mv| (mv, -step)).chain([(refutation, step)]) {
            let merit = &mut self.merits[slot(board, mv)];
            // Old merit fades as new comes in, which also bounds it.
            *merit += (change - i32::from(*merit) * step / MOST_MERIT) as i16;
        }
    }

    /// The moves to `targets`: the known best, sound captures of much by little, killers, other captures, and the rest.
    pub fn ordered(
        &self,
        board: &Board,
        ply: usize,
        best: Option<Move>,
        targets: BitBoard,
    ) -> impl Iterator<Item = Move> + use<> {
        let promise = |mv| match gain(board, mv) {
            _ if Some(mv) == best => 4 * TIER,
            gain @ 1.. if !loses_material(board, mv) => 3 * TIER + 16 * gain - worth_on(board, mv.from),
            gain @ 1.. => TIER + gain,
            _ if self.killers[ply].contains(&Some(mv)) => 2 * TIER + i32::from(self.killers[ply][0] == Some(mv)),
            _ => self.merits[slot(board, mv)].into(),
        };
        let mut moves = Vec::with_capacity(48);
        board.generate_moves(|mut of_piece| {
            of_piece.to &= targets;
            moves.extend(of_piece.into_iter().map(|mv| (promise(mv), mv)));
            false
        });
        // Most positions need only their first move or two, so sorting them all would be wasted.
        from_fn(move || (0..moves.len()).max_by_key(|&index| moves[index].0).map(|index| moves.swap_remove(index).1))
    }
}

fn slot(board: &Board, mv: Move) -> usize {
    (board.side_to_move() as usize * Square::NUM + mv.from as usize) * Square::NUM + mv.to as usize
}
