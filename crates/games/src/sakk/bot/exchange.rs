//! Static exchange evaluation: what a move wins or loses in material, without searching.

use cozy_chess::{Board, Move, Piece, Square};

use crate::sakk::position::attacks;

pub fn worth(piece: Piece) -> i32 {
    [100, 330, 330, 520, 1000, 0][piece as usize]
}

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

/// Whether the mover gains at least so much, once both sides have made the captures on that square that pay.
/// Pins are ignored.
pub fn gains_at_least(board: &Board, mv: Move, wanted: i32) -> bool {
    // `margin` is what the side that has just taken can afford to lose, and `at_stake` what it has left there.
    let (mut margin, mut at_stake) =
        (gain(board, mv) - wanted, mv.promotion.map_or_else(|| worth_on(board, mv.from), worth));
    if margin < 0 {
        return false;
    }
    let (mut taker, mut occupied) = (board.side_to_move(), board.occupied() - mv.from.bitboard() - mv.to.bitboard());
    while at_stake > margin {
        let least = Piece::ALL.into_iter().find_map(|piece| {
            let candidates = board.colored_pieces(!taker, piece) & occupied;
            Some((piece, (attacks(taker, piece, mv.to, occupied) & candidates).next_square()?))
        });
        let Some((piece, from)) = least else { break };
        (taker, margin, occupied) = (!taker, at_stake - margin - 1, occupied - from.bitboard());
        at_stake = if piece == Piece::King { 100 * worth(Piece::Queen) } else { worth(piece) };
    }
    taker == board.side_to_move()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_behind_one_another_join_an_exchange() {
        let gained =
            |fen: &str| (-1000..1000).rfind(|&it| gains_at_least(&fen.parse().unwrap(), "d2d5".parse().unwrap(), it));
        assert_eq!(gained("3r3k/8/8/3p4/8/8/3R4/K7 w - - 0 1"), Some(-420));
        assert_eq!(gained("3r3k/8/8/3p4/8/8/3R4/K2R4 w - - 0 1"), Some(100));
        assert_eq!(gained("8/8/4k3/3p4/8/8/3R4/K7 w - - 0 1"), Some(-420));
        assert_eq!(gained("8/8/4k3/3p4/8/8/3R4/K2R4 w - - 0 1"), Some(100));
    }
}
