//! What is known of endings, and is not tuned.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square};

use super::geometry::{distance, edge_distance, gaps, non_pawn_pieces, rank, shade, size};
use crate::sakk::bot::exchange::{worth, worth_on};

pub const FULL_SCALE: i32 = 64;

/// How much of its lead a side can hope to use, out of [`FULL_SCALE`].
pub fn scale(board: &Board, leader: Color) -> i32 {
    let (pawns, bishops) = (board.colored_pieces(leader, Piece::Pawn), board.pieces(Piece::Bishop));
    let (ours, theirs) = (non_pawn_pieces(board, leader), non_pawn_pieces(board, !leader));
    if pawns.is_empty() {
        // Without pawns, a minor piece more does not win, and neither do two knights, or bishops of one colour.
        let are_alike = ours.next_square().is_some_and(|one| ours.is_subset(bishops & shade(one)));
        if material(board, ours) < worth(Piece::Rook)
            || are_alike
            || ours.len() == 2 && ours.is_subset(board.pieces(Piece::Knight))
        {
            return 1;
        }
        return if material(board, ours) - material(board, theirs) <= worth(Piece::Bishop) {
            FULL_SCALE / 8
        } else {
            FULL_SCALE
        };
    }
    if ours.is_subset(bishops) && is_held_in_the_corner(board, leader, pawns, ours) {
        return 1;
    }
    let are_opposite = (ours | theirs) == bishops
        && [ours, theirs, bishops & BitBoard::DARK_SQUARES].iter().all(|squares| squares.len() == 1);
    if are_opposite { 16 + 5 * size(pawns) } else { (42 + 5 * size(pawns)).min(FULL_SCALE) }
}

fn material(board: &Board, men: BitBoard) -> i32 {
    men.into_iter().map(|square| worth_on(board, square)).sum()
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

/// The side that has a piece against a lone king, and its lead: that king is driven to a corner, the other comes close,
/// and pawns go on. The tuner leaves these positions out, so the network knows nothing of them.
pub fn mop_up(board: &Board) -> Option<(Color, i32)> {
    let leader = Color::ALL.into_iter().find(|&color| board.colors(!color) == board.king(!color).bitboard())?;
    let (lone, bishops, pieces) = (board.king(!leader), board.pieces(Piece::Bishop), non_pawn_pieces(board, leader));
    if pieces.is_empty() {
        return None;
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
    let advance: usize = board.pieces(Piece::Pawn).into_iter().map(|pawn| rank(pawn, leader)).sum();
    let assets = 3 * material(board, board.colors(leader)) / 2 + 30 * advance as i32;
    Some((leader, assets + 800 - 30 * room - 20 * steps(board.king(leader))))
}
