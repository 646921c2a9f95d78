//! Move ordering. The sooner the best move comes, the more alpha-beta prunes.
//!
//! The order is: the hash move, good captures, the killer move, quiet moves by history, and bad captures. Most positions
//! need only their first move or two, so each kind is generated only when its turn comes, and none is sorted.

use cozy_chess::{
    BitBoard, Board, Move, Piece, Rank, Square, get_bishop_moves, get_knight_moves, get_pawn_attacks, get_rook_moves,
};

use super::exchange::{gain, gains_at_least};
use super::history::{Arrival, Context, History};

/// Keeps the kinds of move apart, whatever decides within a kind.
const TIER: i32 = 1 << 20;
/// In the units of history scores. The first is by piece.
const ESCAPE: [i32; Piece::NUM] = [0, 2000, 2000, 5000, 7000, 0];
const CHECK: i32 = 4000;

/// The moves that wait for their turn, with their scores, in all the positions of the line being searched.
pub type Waiting = Vec<(i32, Move)>;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Hash,
    ListCaptures,
    GoodCaptures,
    QuietMoves,
    BadCaptures,
}

/// Here a promotion counts as a capture.
pub struct Picker {
    stage: Stage,
    hash_move: Option<Move>,
    killer: Option<Move>,
    context: Context,
    /// Where its own moves begin among those that wait.
    start: usize,
    first_quiet: usize,
    skips_quiet_moves: bool,
    skips_bad_captures: bool,
}

impl Picker {
    pub fn all(waiting: &Waiting, hash_move: Option<Move>, killer: Option<Move>, context: Context) -> Self {
        Self {
            stage: Stage::Hash,
            hash_move,
            killer,
            context,
            start: waiting.len(),
            first_quiet: 0,
            skips_quiet_moves: false,
            skips_bad_captures: false,
        }
    }

    pub fn good_captures(waiting: &Waiting) -> Self {
        Self { skips_quiet_moves: true, skips_bad_captures: true, ..Self::all(waiting, None, None, Default::default()) }
    }

    pub fn next(&mut self, board: &Board, history: &History, waiting: &mut Waiting) -> Option<Move> {
        if self.stage == Stage::Hash {
            self.stage = Stage::ListCaptures;
            // Two positions may share a hash.
            if let Some(mv) = self.hash_move.filter(|&mv| board.is_legal(mv)) {
                return Some(mv);
            }
        }
        if self.stage == Stage::ListCaptures {
            self.stage = Stage::GoodCaptures;
            self.list(board, true, waiting, |mv, piece| match mv.promotion {
                None | Some(Piece::Queen) => {
                    TIER + 24 * gain(board, mv) + history.capture_score(board, mv, Arrival::of(board, piece, mv.to))
                }
                Some(_) => -2 * TIER,
            });
        }
        if self.stage == Stage::GoodCaptures {
            while let Some(index) = best(waiting, self.start).filter(|&index| waiting[index].0 > 0) {
                if gains_at_least(board, waiting[index].1, 0) {
                    return Some(waiting.swap_remove(index).1);
                }
                waiting[index].0 -= 2 * TIER;
            }
            (self.stage, self.first_quiet) = (Stage::QuietMoves, waiting.len());
            if !self.skips_quiet_moves {
                self.list_quiet_moves(board, history, waiting);
            }
        }
        if self.stage == Stage::QuietMoves {
            if !self.skips_quiet_moves
                && let Some(index) = best(waiting, self.first_quiet)
            {
                return Some(waiting.swap_remove(index).1);
            }
            self.stage = Stage::BadCaptures;
            waiting.truncate(if self.skips_bad_captures { self.start } else { self.first_quiet });
        }
        best(waiting, self.start).map(|index| waiting.swap_remove(index).1)
    }

    pub fn skip_quiet_moves(&mut self) {
        self.skips_quiet_moves = true;
    }

    pub fn finish(self, waiting: &mut Waiting) {
        waiting.truncate(self.start);
    }

    /// What history has yet to learn is guessed: a check is good, and so is leaving a threatened square for a safe one.
    fn list_quiet_moves(&self, board: &Board, history: &History, waiting: &mut Waiting) {
        let (opponent, threatened) = (!board.side_to_move(), self.context.threatened);
        let king = board.king(opponent);
        let (diagonals, lines) = (get_bishop_moves(king, board.occupied()), get_rook_moves(king, board.occupied()));
        let checks = [
            get_pawn_attacks(king, opponent),
            get_knight_moves(king),
            diagonals,
            lines,
            diagonals | lines,
            BitBoard::EMPTY,
        ];
        self.list(board, false, waiting, |mv, piece| {
            let escape = i32::from(threatened.has(mv.from)) - i32::from(threatened.has(mv.to));
            let guess =
                ESCAPE[piece as usize] * escape + CHECK * i32::from((checks[piece as usize] - threatened).has(mv.to));
            let killer = TIER * i32::from(self.killer == Some(mv));
            killer + guess + history.quiet_score(board, mv, Arrival::of(board, piece, mv.to), &self.context)
        });
    }

    fn list(&self, board: &Board, wants_captures: bool, waiting: &mut Waiting, score: impl Fn(Move, Piece) -> i32) {
        let mover = board.side_to_move();
        let passed_over = board.en_passant().map(|file| Square::new(file, Rank::Sixth.relative_to(mover)));
        let for_pawns =
            Rank::Eighth.relative_to(mover).bitboard() | passed_over.map_or(BitBoard::EMPTY, Square::bitboard);
        board.generate_moves(|mut moves| {
            let captures = board.colors(!mover) | if moves.piece == Piece::Pawn { for_pawns } else { BitBoard::EMPTY };
            moves.to &= if wants_captures { captures } else { !captures };
            for mv in moves.into_iter().filter(|&mv| Some(mv) != self.hash_move) {
                waiting.push((score(mv, moves.piece), mv));
            }
            false
        });
    }
}

/// The index of the best from `start` on. With each index inside its score, the loop needs no branch.
fn best(waiting: &Waiting, start: usize) -> Option<usize> {
    let keys = waiting[start..].iter().zip(0..).map(|(&(score, _), index)| score << u8::BITS | index);
    keys.max().map(|key| start + usize::from(key as u8))
}
