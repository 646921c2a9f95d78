//! Static evaluation, in centipawns: the sum of the [`terms`] that a position has, each times its tuned weight.
//!
//! It is tapered: each weight has a value for the middle game and one for the ending, and the two sums are blended by
//! how much material is left.

mod endings;
mod geometry;
mod kings;
mod pawns;
mod pieces;
pub mod terms;
mod weights;

use cozy_chess::{BitBoard, Board, Color, Piece};
use multiversion::multiversion;

pub use endings::{FULL_SCALE, mop_up, scale};
pub use geometry::{hash, non_pawn_pieces, pawn_attacks};
pub use weights::TUNED;

use pieces::Control;
use terms::{Tally, Term, WEIGHTS, Weights};

/// The phase of the starting position. That of kings and pawns is 0.
pub const MAX_PHASE: i32 = 24;
/// In the middle game an attack on the king is worth its square divided by this, as attackers help one another.
pub const ATTACK_DIVISOR: i32 = 256;
/// Far enough below a mate's value.
const MAX_VALUE: i32 = 20_000;
const STRUCTURE_BITS: u32 = 12;
const VALUE_SLOTS: usize = 1 << 15;

/// One side's terms.
#[derive(Default)]
pub struct Side<T> {
    pub general: T,
    pub attack: T,
}

/// A weight, or a sum of weights, with its ending's value above its middle game's, so that one addition does for both.
type Packed = i64;

fn unpack(packed: Packed) -> [i32; 2] {
    [packed as i32, ((packed + (1 << 31)) >> 32) as i32]
}

struct Sum<'a> {
    weights: &'a [Packed; WEIGHTS],
    total: Packed,
}

impl Tally for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, term: Term, index: usize, count: i32) {
        self.total += self.weights[term.range().start + index] * Packed::from(count);
    }
}

/// What the pawns and the kings alone decide. They seldom move, so it is worth remembering.
#[derive(Clone, Copy, Default)]
struct Structure {
    key: u64,
    /// White's less Black's.
    total: Packed,
    passed: BitBoard,
}

pub struct Evaluator {
    weights: Box<[Packed; WEIGHTS]>,
    structures: Vec<Structure>,
    /// Each is a position's hash, with its value in place of the lowest 16 bits.
    values: Vec<u64>,
}

impl Evaluator {
    pub fn new(weights: &Weights) -> Self {
        Self {
            weights: Box::new(weights.map(|[middle, ending]| Packed::from(middle) + (Packed::from(ending) << 32))),
            structures: vec![Structure::default(); 1 << STRUCTURE_BITS],
            values: vec![0; VALUE_SLOTS],
        }
    }

    /// For the side to move.
    pub fn evaluate(&mut self, board: &Board) -> i32 {
        let slot = board.hash() as usize % VALUE_SLOTS;
        if (self.values[slot] ^ board.hash()) >> u16::BITS != 0 {
            let structure = self.structure(board);
            let value = work_out(&self.weights, structure, board);
            self.values[slot] = board.hash() >> u16::BITS << u16::BITS | u64::from(value as u16);
        }
        (self.values[slot] as i16).into()
    }

    fn structure(&mut self, board: &Board) -> Structure {
        let (pawns, kings) = (board.pieces(Piece::Pawn), board.pieces(Piece::King));
        let key = hash([pawns, kings, (pawns | kings) & board.colors(Color::White)]);
        let known = &mut self.structures[(key >> (u64::BITS - STRUCTURE_BITS)) as usize];
        if known.key != key {
            let mut sums = [(); 2].map(|()| Sum { weights: &self.weights, total: 0 });
            let passed = count_structure(board, sums.each_mut());
            *known = Structure { key, total: sums[0].total - sums[1].total, passed };
        }
        *known
    }
}

/// Much of it is counting bits, for which the first x86-64 processors have no instruction.
#[multiversion(targets("x86_64+popcnt+bmi1+bmi2+lzcnt+avx2"))]
fn work_out(weights: &[Packed; WEIGHTS], structure: Structure, board: &Board) -> i32 {
    let sum = || Sum { weights, total: 0 };
    let mut sides = [(); 2].map(|()| Side { general: sum(), attack: sum() });
    count_the_rest(board, structure.passed, &mut sides);
    let [white, black] = sides.each_ref().map(|side| unpack(side.attack.total).map(|attack| attack.max(0)));
    let [middle, ending] = unpack(structure.total + sides[0].general.total - sides[1].general.total);
    let middle = middle + (white[0].pow(2) - black[0].pow(2)) / ATTACK_DIVISOR;
    let (ending, phase) = (ending + white[1] - black[1], phase(board));
    let blended = (middle * phase + ending * (MAX_PHASE - phase)) / MAX_PHASE;
    let leader = if blended > 0 { Color::White } else { Color::Black };
    let lead = ((blended.abs() + mop_up(board, leader)) * scale(board, leader) / FULL_SCALE).min(MAX_VALUE);
    if leader == board.side_to_move() { lead } else { -lead }
}

/// White's terms and Black's.
pub fn count<T: Tally + Default>(board: &Board) -> [Side<T>; 2] {
    let mut sides: [Side<T>; 2] = Default::default();
    let passed = count_structure(board, sides.each_mut().map(|side| &mut side.general));
    count_the_rest(board, passed, &mut sides);
    sides
}

/// Returns the passed pawns.
fn count_structure(board: &Board, tallies: [&mut impl Tally; 2]) -> BitBoard {
    Color::ALL.into_iter().zip(tallies).fold(BitBoard::EMPTY, |passed, (color, tally)| {
        kings::count_structure(board, color, tally);
        passed | pawns::count_structure(board, color, tally)
    })
}

/// Each side is spelt out, so that the compiler knows its colour.
#[inline(always)]
fn count_the_rest<T: Tally>(board: &Board, passed: BitBoard, [white, black]: &mut [Side<T>; 2]) {
    let controls = [Control::count(board, Color::White, white), Control::count(board, Color::Black, black)];
    count_contests(board, Color::White, passed, [&controls[0], &controls[1]], white);
    count_contests(board, Color::Black, passed, [&controls[1], &controls[0]], black);
}

/// The terms that depend on what both sides attack.
#[inline(always)]
fn count_contests<T: Tally>(
    board: &Board,
    color: Color,
    passed: BitBoard,
    [ours, theirs]: [&Control; 2],
    side: &mut Side<T>,
) {
    side.general.add(Term::Tempo, 0, (board.side_to_move() == color).into());
    pieces::count_threats(board, color, ours, theirs, &mut side.general);
    kings::count_attack(board, color, ours, theirs, &mut side.attack);
    for pawn in passed & board.colors(color) {
        pawns::count_passed(board, color, pawn, theirs.all, &mut side.general);
    }
}

pub fn phase(board: &Board) -> i32 {
    let minors = board.pieces(Piece::Knight) | board.pieces(Piece::Bishop);
    let phase = minors.len() + 2 * board.pieces(Piece::Rook).len() + 4 * board.pieces(Piece::Queen).len();
    (phase as i32).min(MAX_PHASE)
}
