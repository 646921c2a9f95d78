//! Static evaluation, in centipawns: the [`terms`] that a position has are counted, and a small [`network`] weighs them.
//!
//! It is tapered: the network has a value for the middle game and one for the ending, and the two are blended by how
//! much material is left.

mod endings;
mod geometry;
mod kings;
pub mod network;
mod pawns;
mod pieces;
pub mod terms;

use std::sync::Arc;

use cozy_chess::{BitBoard, Board, Color, Piece};
use multiversion::multiversion;

pub use endings::{FULL_SCALE, mop_up, scale};
pub use geometry::{hash, non_pawn_pieces, pawn_attacks};
pub use network::{Network, TUNED};

use network::Sum;
use pieces::Control;
use terms::{Tally, Term};

/// The phase of the starting position. That of kings and pawns is 0.
pub const MAX_PHASE: i32 = 24;
/// Far enough below a mate's value.
const MAX_VALUE: i32 = 20_000;
const STRUCTURE_BITS: u32 = 11;
const VALUE_SLOTS: usize = 1 << 15;

/// What the pawns and the kings alone decide. They seldom move, so it is worth remembering.
#[derive(Clone, Copy)]
struct Structure {
    key: u64,
    sum: Sum,
    passed: BitBoard,
}

pub struct Evaluator {
    network: Arc<Network>,
    tallies: [Tally; 2],
    structures: Vec<Structure>,
    /// Each is a position's hash, with its value in place of the lowest 16 bits.
    values: Vec<u64>,
}

impl Evaluator {
    pub fn new(network: &Arc<Network>) -> Self {
        Self {
            network: Arc::clone(network),
            tallies: [Tally::EMPTY; 2],
            structures: vec![Structure { key: 0, sum: Sum::ZERO, passed: BitBoard::EMPTY }; 1 << STRUCTURE_BITS],
            values: vec![0; VALUE_SLOTS],
        }
    }

    /// For the side to move.
    pub fn evaluate(&mut self, board: &Board) -> i32 {
        let slot = board.hash() as usize % VALUE_SLOTS;
        if (self.values[slot] ^ board.hash()) >> u16::BITS != 0 {
            let (leader, lead) = mop_up(board).unwrap_or_else(|| weigh(self, board));
            let lead = (lead * scale(board, leader) / FULL_SCALE).min(MAX_VALUE);
            let value = if leader == board.side_to_move() { lead } else { -lead };
            self.values[slot] = board.hash() >> u16::BITS << u16::BITS | u64::from(value as u16);
        }
        (self.values[slot] as i16).into()
    }
}

/// The side that leads, and by how much.
///
/// The work is mostly counting bits and adding vectors, for which the first x86-64 processors have poor instructions.
#[multiversion(targets("x86_64+popcnt+bmi1+bmi2+lzcnt+avx2"))]
fn weigh(evaluator: &mut Evaluator, board: &Board) -> (Color, i32) {
    let Evaluator { network, tallies, structures, .. } = evaluator;
    let (pawns, kings) = (board.pieces(Piece::Pawn), board.pieces(Piece::King));
    let key = hash([pawns, kings, (pawns | kings) & board.colors(Color::White)]);
    let structure = &mut structures[(key >> (u64::BITS - STRUCTURE_BITS)) as usize];
    if structure.key != key {
        tallies.iter_mut().for_each(Tally::clear);
        let passed = count_structure(board, tallies);
        *structure = Structure { key, sum: network.add(Sum::ZERO, tallies), passed };
    }
    tallies.iter_mut().for_each(Tally::clear);
    count_the_rest(board, structure.passed, tallies);
    let ([middle, ending], phase) =
        (network.leads(&network.add(structure.sum, tallies), board.side_to_move()), phase(board));
    let blended = (middle * phase + ending * (MAX_PHASE - phase)) / MAX_PHASE;
    (if blended > 0 { Color::White } else { Color::Black }, blended.abs())
}

/// The mover's inputs, and then the opponent's.
#[inline(always)]
pub fn count(board: &Board) -> [Tally; 2] {
    let mut tallies = [Tally::EMPTY; 2];
    count_the_rest(board, count_structure(board, &mut tallies), &mut tallies);
    tallies.swap(0, board.side_to_move() as usize);
    tallies
}

/// Returns the passed pawns. Here and below each side is spelt out, so that the compiler knows its colour.
#[inline(always)]
fn count_structure(board: &Board, [white, black]: &mut [Tally; 2]) -> BitBoard {
    kings::count_structure(board, Color::White, white);
    let passed = pawns::count_structure(board, Color::White, white);
    kings::count_structure(board, Color::Black, black);
    passed | pawns::count_structure(board, Color::Black, black)
}

#[inline(always)]
fn count_the_rest(board: &Board, passed: BitBoard, [white, black]: &mut [Tally; 2]) {
    let controls = [Control::count(board, Color::White, white), Control::count(board, Color::Black, black)];
    count_contests(board, Color::Black, passed, [&controls[1], &controls[0]], black);
    count_contests(board, Color::White, passed, [&controls[0], &controls[1]], white);
}

/// The terms that depend on what both sides attack.
#[inline(always)]
fn count_contests(board: &Board, color: Color, passed: BitBoard, [ours, theirs]: [&Control; 2], tally: &mut Tally) {
    tally.add(Term::Tempo, 0, (board.side_to_move() == color).into());
    pieces::count_threats(board, color, ours, theirs, tally);
    kings::count_attack(board, color, ours, theirs, tally);
    for pawn in passed & board.colors(color) {
        pawns::count_passed(board, color, pawn, theirs.all, tally);
    }
}

#[inline(always)]
pub fn phase(board: &Board) -> i32 {
    let minors = board.pieces(Piece::Knight) | board.pieces(Piece::Bishop);
    let phase = minors.len() + 2 * board.pieces(Piece::Rook).len() + 4 * board.pieces(Piece::Queen).len();
    (phase as i32).min(MAX_PHASE)
}
