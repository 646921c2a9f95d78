//! Static exchange evaluation: what a move wins or loses in material, without searching.

use cozy_chess::{BitBoard, Board, Color, Move, Piece, Square};

use super::evaluation::worth;
use crate::sakk::position::attacks;

pub fn worth_on(board: &Board, square: Square) -> i32 {
    board.piece_on(square).map_or(0, worth)
}

/// The material that a move wins at once. The library castles onto the rook, which is no capture.
pub fn gain(board: &Board, mv: Move) -> i32 {
    let taken = if board.colors(!board.side_to_move()).has(mv.to) {
        worth_on(board, mv.to)
    } else {
        let is_en_passant = board.pieces(Piece::Pawn).has(mv.from) && mv.from.file() != mv.to.file();
        if is_en_passant { worth(Piece::Pawn) } else { 0 }
    };
    taken + mv.promotion.map_or(0, |piece| worth(piece) - worth(Piece::Pawn))
}

/// Whether the mover is clearly behind once both sides have made all the captures on that square that pay.
pub fn loses_material(board: &Board, mv: Move) -> bool {
    let at_stake = mv.promotion.map_or_else(|| worth_on(board, mv.from), worth);
    let bearable = gain(board, mv) + worth(Piece::Pawn) / 2;
    let occupied = board.occupied() - mv.from.bitboard() - mv.to.bitboard();
    at_stake > bearable && recapture(board, mv.to, !board.side_to_move(), occupied, at_stake) > bearable
}

/// What `color` wins by taking `at_stake` with its least piece, or nothing if it had better not. Pins are ignored.
fn recapture(board: &Board, square: Square, color: Color, occupied: BitBoard, at_stake: i32) -> i32 {
    let least = Piece::ALL.into_iter().find_map(|piece| {
        let takers = attacks(!color, piece, square, occupied) & board.colored_pieces(color, piece) & occupied;
        takers.next_square().map(|from| (piece, from))
    });
    least.map_or(0, |(piece, from)| {
        let next_stake = if piece == Piece::King { 10 * worth(Piece::Queen) } else { worth(piece) };
        (at_stake - recapture(board, square, !color, occupied - from.bitboard(), next_stake)).max(0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_behind_one_another_join_an_exchange() {
        let loses = |fen: &str| loses_material(&fen.parse().unwrap(), "d2d5".parse().unwrap());
        assert!(loses("3r3k/8/8/3p4/8/8/3R4/K7 w - - 0 1"));
        assert!(!loses("3r3k/8/8/3p4/8/8/3R4/K2R4 w - - 0 1"));
        assert!(loses("8/8/4k3/3p4/8/8/3R4/K7 w - - 0 1"));
        assert!(!loses("8/8/4k3/3p4/8/8/3R4/K2R4 w - - 0 1"));
    }
}
