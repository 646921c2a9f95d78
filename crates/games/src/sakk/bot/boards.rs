//! Shorthands for the library's board.

use cozy_chess::{Board, Move};

pub fn after(board: &Board, mv: Move) -> Board {
    let mut next = board.clone();
    next.play_unchecked(mv);
    next
}

pub fn is_in_check(board: &Board) -> bool {
    !board.checkers().is_empty()
}

pub fn legal_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    board.generate_moves(|of_piece| {
        moves.extend(of_piece);
        false
    });
    moves
}
