//! What is known of endings, and is not tuned.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square};

use super::geometry::{distance, edge_distance, gaps, non_pawn_pieces, shade, size};
use crate::sakk::bot::exchange::{worth, worth_on};

pub const FULL_SCALE: i32 = 64;

/// How much of its lead a side can hope to use, out of [`FULL_SCALE`].
pub fn scale(board: &Board, leader: Color) -> i32 {
    let (pawns, bishops) = (board.colored_pieces(leader, Piece::Pawn), board.pieces(Piece::Bishop));
    let (ours, theirs) = (non_pawn_pieces(board, leader), non_pawn_pieces(board, !leader));
    if pawns.is_empty() {
        // Without pawns, a minor piece more does not win, and neither do two knights, or bishops of one colour.
        let material = |pieces: BitBoard| pieces.into_iter().map(|square| worth_on(board, square)).sum::<i32>();
        let are_alike = ours.next_square().is_some_and(|one| ours.is_subset(bishops & shade(one)));
        if material(ours) < worth(Piece::Rook)
            || are_alike
            || ours.len() == 2 && ours.is_subset(board.pieces(Piece::Knight))
        {
            return 1;
        }
        return if material(ours) - material(theirs) <= worth(Piece::Bishop) { FULL_SCALE / 8 } else { FULL_SCALE };
    }
    if ours.is_subset(bishops) && is_held_in_the_corner(board, leader, pawns, ours) {
        return 1;
    }
    let are_opposite = (ours | theirs) == bishops
        && [ours, theirs, bishops & BitBoard::DARK_SQUARES].iter().all(|squares| squares.len() == 1);
    if are_opposite { 16 + 5 * size(pawns) } else { (42 + 5 * size(pawns)).min(FULL_SCALE) }
}

/// A rook's pawn cannot drive the king from its corner, unless a bishop attacks that square.
fn is_held_in_the_corner(board: &Board, leader: Color, pawns: BitBoard, bishops: BitBoard) -> bool {
    [File::A, File::H].into_iter().any(|file| {
        let corner = Square::new(file, Rank::Eighth.relative_to(leader));
        pawns.is_subset(file.bitboard())
            && bishops.is_disjoint(shade(corner))
            && distance(board.king(!leader), corner) <= 1
    })
}

/// A bonus against a lone king: it is driven to a corner, and the other king comes close.
pub fn mop_up(board: &Board, leader: Color) -> i32 {
    let (lone, bishops, pieces) = (board.king(!leader), board.pieces(Piece::Bishop), non_pawn_pieces(board, leader));
    if board.colors(!leader) != lone.bitboard() || pieces.is_empty() {
        return 0;
    }
    let steps = |to| gaps(lone, to).iter().sum::<i32>();
    let room = if pieces.is_subset(bishops | board.pieces(Piece::Knight)) && bishops.len() == 1 {
        // Bishop and knight mate only in a corner that the bishop can reach.
        let is_dark = bishops.is_subset(BitBoard::DARK_SQUARES);
        let corners = if is_dark { [Square::A1, Square::H8] } else { [Square::A8, Square::H1] };
        2 * steps(corners[0]).min(steps(corners[1]))
    } else {
        (edge_distance(lone.file() as usize) + edge_distance(lone.rank() as usize)) as i32
    };
    800 - 30 * room - 20 * steps(board.king(leader))
}
