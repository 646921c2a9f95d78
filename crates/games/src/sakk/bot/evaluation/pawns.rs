//! The terms of the pawn structure, and of passed pawns.

use cozy_chess::{BitBoard, Board, Color, Piece, Rank, Square, get_rook_moves};

use super::geometry::{
    ahead, beside, distance, edge_distance, forward, non_pawn_pieces, pawn_attacks, rank, size, towards,
};
use super::terms::{Tally, Term};

/// Returns the passed pawns.
#[inline(always)]
pub fn count_structure(board: &Board, color: Color, tally: &mut Tally) -> BitBoard {
    let (pawns, their_pawns) = (board.colored_pieces(color, Piece::Pawn), board.colored_pieces(!color, Piece::Pawn));
    let (before, behind, opposed) = (ahead(pawns, color), ahead(pawns, !color), ahead(their_pawns, !color));
    let (doubled, isolated) = (pawns & behind, pawns - beside(pawns | before | behind));
    let backward =
        (pawns - isolated - beside(pawns | before)) & forward(pawn_attacks(their_pawns, !color) | their_pawns, !color);
    let (phalanx, supported) = (pawns & beside(pawns), pawns & pawn_attacks(pawns, color));
    let passed = pawns - doubled - opposed - beside(opposed);

    tally.add(Term::Material, Piece::Pawn as usize, size(pawns));
    for pawn in pawns {
        for (index, king) in [board.king(color), board.king(!color)].into_iter().enumerate() {
            tally.add(Term::PawnByKing, index * 48 + towards(king, pawn, color) - 8, 1);
        }
    }
    tally.add(
        Term::Ram,
        0,
        size(pawns & forward(their_pawns, !color) & ahead(Rank::Fourth.relative_to(color).bitboard(), color)),
    );
    tally.add(Term::Doubled, 0, size(doubled));
    for (term, weak) in [(Term::Isolated, isolated), (Term::Backward, backward)] {
        tally.add(term, 0, size(weak & opposed));
        tally.add(term, 1, size(weak - opposed));
    }
    let candidates = (phalanx | supported) - doubled - opposed - passed;
    for (term, strong) in [(Term::Phalanx, phalanx), (Term::Supported, supported), (Term::Candidate, candidates)] {
        for pawn in strong {
            tally.add(term, rank(pawn, color), 1);
        }
    }
    for pawn in passed {
        let (rank, stop) = (rank(pawn, color), forward(pawn.bitboard(), color).next_square().unwrap_or(pawn));
        tally.add(Term::Passed, rank, 1);
        tally.add(Term::PassedFile, edge_distance(pawn.file() as usize), 1);
        tally.add(Term::PassedSupported, rank, (phalanx | supported).has(pawn).into());
        tally.add(Term::PassedOwnKingDistance, rank, distance(stop, board.king(color)).min(5) - 3);
        tally.add(Term::PassedTheirKingDistance, rank, distance(stop, board.king(!color)).min(5) - 3);
    }
    passed
}

#[inline(always)]
pub fn count_passed(board: &Board, color: Color, pawn: Square, attacked: BitBoard, tally: &mut Tally) {
    let (rank, path, step) = (rank(pawn, color), ahead(pawn.bitboard(), color), forward(pawn.bitboard(), color));
    tally.add(Term::PassedBlocked, rank, (!step.is_disjoint(board.colors(!color))).into());
    tally.add(Term::PassedSafeStep, rank, step.is_disjoint(attacked | board.occupied()).into());
    tally.add(Term::PassedSafePath, rank, path.is_disjoint(attacked | board.colors(!color)).into());
    let behind = get_rook_moves(pawn, board.occupied()) & ahead(pawn.bitboard(), !color);
    tally.add(Term::PassedRookBehind, 0, (!behind.is_disjoint(board.colored_pieces(color, Piece::Rook))).into());

    // The rule of the square.
    if non_pawn_pieces(board, !color).is_empty() {
        let goal = Square::new(pawn.file(), Rank::Eighth.relative_to(color));
        let chase = distance(board.king(!color), goal) - i32::from(board.side_to_move() != color);
        tally.add(Term::Unstoppable, 0, (distance(pawn, goal).min(5) < chase).into());
    }
}
