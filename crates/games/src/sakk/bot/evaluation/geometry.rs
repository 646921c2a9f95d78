//! Sets of squares and distances, as one side sees them.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Square};

/// All but the king and the pawns.
pub fn non_pawn_pieces(board: &Board, color: Color) -> BitBoard {
    board.colors(color) - board.pieces(Piece::Pawn) - board.pieces(Piece::King)
}

pub fn size(squares: BitBoard) -> i32 {
    squares.len() as i32
}

/// One step on.
pub fn forward(squares: BitBoard, color: Color) -> BitBoard {
    BitBoard(if color == Color::White { squares.0 << 8 } else { squares.0 >> 8 })
}

pub fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::A.bitboard()).0 >> 1 | (squares - File::H.bitboard()).0 << 1)
}

pub fn pawn_attacks(pawns: BitBoard, color: Color) -> BitBoard {
    beside(forward(pawns, color))
}

/// All that lies before any of the squares, on its file.
pub fn ahead(squares: BitBoard, color: Color) -> BitBoard {
    let spread = |bits: u64, shift: &u32| bits | if color == Color::White { bits << shift } else { bits >> shift };
    BitBoard([8, 16, 32].iter().fold(forward(squares, color).0, spread))
}

/// From 0 on the side's own edge.
pub fn rank(square: Square, color: Color) -> usize {
    square.rank().relative_to(color) as usize
}

/// From 0 on the edge to 3 in the middle, for a file or a rank.
pub fn edge_distance(line: usize) -> usize {
    line.min(7 - line)
}

/// In files and in ranks.
pub fn gaps(one: Square, other: Square) -> [i32; 2] {
    [(one.file() as i32 - other.file() as i32).abs(), (one.rank() as i32 - other.rank() as i32).abs()]
}

/// In a king's moves.
pub fn distance(one: Square, other: Square) -> i32 {
    let [files, ranks] = gaps(one, other);
    files.max(ranks)
}

/// The squares of the same colour as this one.
pub fn shade(square: Square) -> BitBoard {
    if BitBoard::DARK_SQUARES.has(square) { BitBoard::DARK_SQUARES } else { BitBoard::LIGHT_SQUARES }
}

/// Its high bits are the best.
pub fn hash<const N: usize>(sets: [BitBoard; N]) -> u64 {
    sets.into_iter().fold(0, |hash, set| (hash ^ hash >> 29 ^ set.0 ^ set.0 >> 35).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

/// The index of a square in a table that is the same for both wings.
pub fn folded(square: Square, color: Color) -> usize {
    rank(square, color) * 4 + edge_distance(square.file() as usize)
}

/// The index of a square in a table whose files count towards the wing of this king.
pub fn towards(king: Square, square: Square, color: Color) -> usize {
    rank(square, color) * 8 + (if king.file() < File::E { square.file().flip() } else { square.file() }) as usize
}
