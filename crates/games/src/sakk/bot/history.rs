//! What a search has learnt of which moves cause cutoffs, and of how far off the static evaluation is.

use cozy_chess::{BitBoard, Board, Color, Move, Piece, Square, get_knight_moves};

use super::evaluation::{hash, pawn_attacks};
use super::exchange::gain;

/// The bound on each score's absolute value.
const MAX_SCORE: i32 = 1 << 13;
const ARRIVALS: usize = Color::NUM * Piece::NUM * Square::NUM;
const CORRECTION_BITS: u32 = 12;
/// A correction is kept in so many parts of a centipawn.
const CORRECTION_GRAIN: i32 = 128;

/// A move, as the side and the piece that made it and the square that it went to.
#[derive(Clone, Copy, Default)]
pub struct Arrival(usize);

impl Arrival {
    pub fn of(board: &Board, piece: Piece, to: Square) -> Self {
        Self((board.side_to_move() as usize * Piece::NUM + piece as usize) * Square::NUM + to as usize)
    }

    pub fn by(board: &Board, mv: Move) -> Self {
        Self::of(board, board.piece_on(mv.from).unwrap_or(Piece::King), mv.to)
    }
}

/// What quiet moves are judged by, besides themselves.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// The two moves before.
    pub earlier: [Arrival; 2],
    /// The squares that the opponent's pawns and knights attack. Those of the others take too long to find.
    pub threatened: BitBoard,
}

impl Context {
    pub fn new(board: &Board, earlier: [Arrival; 2]) -> Self {
        let opponent = !board.side_to_move();
        let by_pawns = pawn_attacks(board.colored_pieces(opponent, Piece::Pawn), opponent);
        let knights = board.colored_pieces(opponent, Piece::Knight).into_iter();
        Self { earlier, threatened: knights.fold(by_pawns, |all, knight| all | get_knight_moves(knight)) }
    }
}

pub struct History {
    /// Of quiet moves, by the mover's colour, the two squares, and which of them are threatened.
    plain: Vec<i16>,
    /// Of quiet moves, by one of the two moves before them.
    continuations: Vec<i16>,
    /// By the piece taken.
    captures: Vec<i16>,
    /// By the mover's colour and a hash of a part of the position: the pawns, or either side's pieces.
    corrections: Vec<i16>,
}

impl History {
    pub fn new() -> Self {
        Self {
            plain: vec![0; 4 * Color::NUM * Square::NUM * Square::NUM],
            continuations: vec![0; ARRIVALS * ARRIVALS],
            captures: vec![0; ARRIVALS * Piece::NUM],
            corrections: vec![0; (3 * Color::NUM) << CORRECTION_BITS],
        }
    }

    pub fn quiet_score(&self, board: &Board, mv: Move, arrival: Arrival, context: &Context) -> i32 {
        let [one, other] =
            context.earlier.map(|earlier| i32::from(self.continuations[earlier.0 * ARRIVALS + arrival.0]));
        i32::from(self.plain[plain_slot(board, mv, context)]) + one + other
    }

    pub fn capture_score(&self, board: &Board, mv: Move, arrival: Arrival) -> i32 {
        self.captures[capture_slot(board, mv, arrival)].into()
    }

    /// A move has caused a cutoff at this depth, after others have `failed` to.
    pub fn learn(&mut self, board: &Board, context: &Context, depth: i32, refutation: Move, failed: &[Move]) {
        let (bonus, is_quiet) = (bonus_at(depth), gain(board, refutation) == 0);
        for (mv, bonus) in failed.iter().map(|&mv| (mv, -bonus)).chain([(refutation, bonus)]) {
            let arrival = Arrival::by(board, mv);
            if gain(board, mv) > 0 {
                nudge(&mut self.captures[capture_slot(board, mv, arrival)], bonus);
            } else if is_quiet {
                nudge(&mut self.plain[plain_slot(board, mv, context)], bonus);
                for earlier in context.earlier {
                    nudge(&mut self.continuations[earlier.0 * ARRIVALS + arrival.0], bonus);
                }
            }
        }
    }

    /// Changes what the last move is worth after the one before it.
    pub fn credit(&mut self, [last, earlier]: [Arrival; 2], bonus: i32) {
        nudge(&mut self.continuations[earlier.0 * ARRIVALS + last.0], bonus);
    }

    /// What searches have lately added to the static evaluation of positions like this one.
    pub fn correction(&self, board: &Board) -> i32 {
        correction_slots(board).map(|slot| i32::from(self.corrections[slot])).iter().sum::<i32>() / CORRECTION_GRAIN
    }

    pub fn correct(&mut self, board: &Board, error: i32, depth: i32) {
        for slot in correction_slots(board) {
            nudge(&mut self.corrections[slot], (error * depth).clamp(-MAX_SCORE / 4, MAX_SCORE / 4));
        }
    }
}

/// For a move that a search of this depth has found no answer to.
pub fn bonus_at(depth: i32) -> i32 {
    (220 * depth - 100).min(1800)
}

/// For a move that has `gained` so much by static evaluation. Passing the turn alone loses a little.
pub fn bonus_for(gained: i32) -> i32 {
    (10 * gained + 200).clamp(-700, 900)
}

/// History gravity: the old score decays with each update, which also bounds it.
fn nudge(score: &mut i16, bonus: i32) {
    *score += (bonus - i32::from(*score) * bonus.abs() / MAX_SCORE) as i16;
}

fn plain_slot(board: &Board, mv: Move, context: &Context) -> usize {
    let threats = 2 * usize::from(context.threatened.has(mv.from)) + usize::from(context.threatened.has(mv.to));
    ((board.side_to_move() as usize * Square::NUM + mv.from as usize) * Square::NUM + mv.to as usize) * 4 + threats
}

fn capture_slot(board: &Board, mv: Move, arrival: Arrival) -> usize {
    arrival.0 * Piece::NUM + board.piece_on(mv.to).unwrap_or(Piece::King) as usize
}

fn correction_slots(board: &Board) -> [usize; 3] {
    let parts = [
        board.pieces(Piece::Pawn),
        board.colors(Color::White) - board.pieces(Piece::Pawn),
        board.colors(Color::Black) - board.pieces(Piece::Pawn),
    ];
    std::array::from_fn(|part| {
        let table = part * Color::NUM + board.side_to_move() as usize;
        table << CORRECTION_BITS | (hash([parts[part]]) >> (u64::BITS - CORRECTION_BITS)) as usize
    })
}
