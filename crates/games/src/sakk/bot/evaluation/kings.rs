//! The terms of king safety.

use cozy_chess::{
    BitBoard, Board, Color, File, Piece, Rank, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_rook_moves,
};

use super::geometry::{ahead, beside, forward, pawn_attacks, rank, size};
use super::pieces::{Control, place};
use super::terms::{Tally, Term};

/// A king further than this from a pawn is just far from it.
const MOST_STEPS: usize = 4;

/// The nine squares around a king, moved in from the edge.
pub fn zone(king: Square) -> BitBoard {
    let centre = Square::new(king.file().clamp(File::B, File::G), king.rank().clamp(Rank::Second, Rank::Seventh));
    get_king_moves(centre) | centre.bitboard()
}

#[inline(always)]
pub fn count_structure(board: &Board, color: Color, tally: &mut Tally) {
    place(Piece::King, board.king(color), color, tally);
    count_shelter(board, color, tally);
    count_steps_to_pawns(board, color, tally);
}

/// The nearest pawns of either side on the king's three files.
#[inline(always)]
fn count_shelter(board: &Board, color: Color, tally: &mut Tally) {
    let king = board.king(color);
    let front = king.rank().bitboard() | ahead(king.rank().bitboard(), color);
    let middle = Square::new(king.file().clamp(File::B, File::G), king.rank()).bitboard();
    for file in (middle | beside(middle)).into_iter().map(Square::file) {
        let nearest = |owner| {
            let pawns = board.colored_pieces(owner, Piece::Pawn) & file.bitboard() & front;
            let upright = if color == Color::White { pawns } else { pawns.flip_ranks() };
            upright.next_square().map_or(0, |pawn| rank(pawn, Color::White))
        };
        let (shield, storm) = (nearest(color), nearest(!color));
        tally.add(Term::Shelter, usize::from(file == king.file()) * 8 + shield, 1);
        tally.add(Term::Storm, usize::from(shield > 0 && storm == shield + 1) * 8 + storm, 1);
    }
}

#[inline(always)]
fn count_steps_to_pawns(board: &Board, color: Color, tally: &mut Tally) {
    let their_pawns = board.colored_pieces(!color, Piece::Pawn);
    let targets = [board.colored_pieces(color, Piece::Pawn), their_pawns - pawn_attacks(their_pawns, !color)];
    let (mut reached, mut steps) = (board.king(color).bitboard(), [0; 2]);
    for _ in 0..MOST_STEPS {
        reached |= beside(reached);
        reached |= forward(reached, Color::White) | forward(reached, Color::Black);
        steps = [0, 1].map(|index| steps[index] + i32::from(reached.is_disjoint(targets[index])));
    }
    tally.add(Term::KingToPawn, 0, steps[0]);
    tally.add(Term::KingToPawn, 1, steps[1]);
}

/// Of `color`, on the other king.
#[inline(always)]
pub fn count_attack(board: &Board, color: Color, ours: &Control, theirs: &Control, tally: &mut Tally) {
    let (king, occupied) = (board.king(!color), board.occupied());
    let weak = (ours.all - theirs.twice) & (!theirs.all | theirs.of(Piece::King) | theirs.of(Piece::Queen));
    let safe = !theirs.all | weak & ours.twice;
    let (diagonals, lines) = (get_bishop_moves(king, occupied), get_rook_moves(king, occupied));
    let checks = [
        (Piece::Knight, get_knight_moves(king)),
        (Piece::Bishop, diagonals),
        (Piece::Rook, lines),
        (Piece::Queen, diagonals | lines),
    ];
    for (piece, squares) in checks {
        let squares = (squares & ours.of(piece)) - board.colors(color);
        tally.add(Term::SafeCheck, piece as usize, (!squares.is_disjoint(safe)).into());
        tally.add(Term::UnsafeCheck, piece as usize, (!squares.is_subset(safe)).into());
    }
    tally.add(Term::WeakSquare, 0, size(weak & zone(king)));
    tally.add(Term::DefendedSquare, 0, size((theirs.of(Piece::Knight) | theirs.of(Piece::Bishop)) & zone(king)));
    tally.add(Term::FrontSquare, 0, size(ours.all & forward(forward(zone(king), !color), !color)));
    tally.add(Term::Exposure, 0, size(diagonals | lines));
    tally.add(Term::AttackBase, usize::from(!board.colored_pieces(color, Piece::Queen).is_empty()), 1);
}
