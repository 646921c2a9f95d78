//! Static evaluation, in centipawns. It is tapered: each term has a value for the middle game and one for the
//! ending, and the two are blended by how much material is left.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Square, get_king_moves, get_pawn_attacks, get_pawn_quiets};

use crate::sakk::position::attacks;

/// Both sides' non-pawn material at the start.
const MAX_PHASE: i32 = 6500;
const TEMPO: i32 = 12;
const BISHOP_PAIR: i32 = 35;
/// The penalty for a piece that a pawn attacks.
const PAWN_THREAT: i32 = 30;
/// By the rank that the pawn has reached.
const PASSED_PAWN: [i32; 8] = [0, 5, 12, 25, 48, 85, 140, 0];
/// By file, for the middle game.
const KING_SHELTER: [i32; 8] = [20, 35, 20, -15, -5, -10, 38, 22];

pub fn worth(piece: Piece) -> i32 {
    [100, 325, 335, 500, 950, 0][piece as usize]
}

/// All but the king and the pawns.
pub fn non_pawn_pieces(board: &Board, color: Color) -> BitBoard {
    board.colors(color) - board.pieces(Piece::Pawn) - board.pieces(Piece::King)
}

/// For the side to move.
pub fn evaluate(board: &Board) -> i32 {
    let mover = board.side_to_move();
    let (ours, theirs) = (non_pawn_material(board, mover), non_pawn_material(board, !mover));
    let phase = (ours + theirs).min(MAX_PHASE);
    let blended = |color| {
        let (middle, ending) = placement(board, color);
        (middle * phase + ending * (MAX_PHASE - phase)) / MAX_PHASE
    };
    let value = ours - theirs + blended(mover) - blended(!mover);
    let leader = if value > 0 { mover } else { !mover };
    let pawns = |color| board.colored_pieces(color, Piece::Pawn);
    let has_only_knights = non_pawn_pieces(board, leader).is_subset(board.pieces(Piece::Knight));
    // Without pawns, a minor piece more does not win, and neither do two knights.
    if pawns(leader).is_empty() && ((ours - theirs).abs() <= worth(Piece::Bishop) || has_only_knights) {
        value / 16
    } else if (non_pawn_pieces(board, !leader) | pawns(!leader)).is_empty() {
        value + value.signum() * mop_up(board, leader)
    } else {
        value + TEMPO
    }
}

fn non_pawn_material(board: &Board, color: Color) -> i32 {
    let of = |piece| worth(piece) * board.colored_pieces(color, piece).len() as i32;
    of(Piece::Knight) + of(Piece::Bishop) + of(Piece::Rook) + of(Piece::Queen)
}

/// From 0 on the edge to 3 in the middle, for a file or a rank.
fn edge_distance(line: i32) -> i32 {
    line.min(7 - line)
}

/// From 0 in a corner to 6 in the middle.
fn centrality(square: Square) -> i32 {
    edge_distance(square.file() as i32) + edge_distance(square.rank() as i32)
}

fn distance(one: Square, other: Square) -> i32 {
    (one.file() as i32 - other.file() as i32).abs() + (one.rank() as i32 - other.rank() as i32).abs()
}

/// The squares of the ranks beyond this one, as `color` advances.
fn beyond(square: Square, color: Color) -> BitBoard {
    let above = BitBoard(u64::MAX << 8 << (8 * square.rank().relative_to(color) as u32));
    if color == Color::White { above } else { above.flip_ranks() }
}

/// The pawns, and how well everything stands: for the middle game and for the ending.
fn placement(board: &Board, color: Color) -> (i32, i32) {
    let (pawns, their_pawns) = (board.colored_pieces(color, Piece::Pawn), board.colored_pieces(!color, Piece::Pawn));
    let guarded = their_pawns.into_iter().fold(BitBoard::EMPTY, |all, pawn| all | get_pawn_attacks(pawn, !color));
    let their_kings_yard = get_king_moves(board.king(!color));
    let pair = if board.colored_pieces(color, Piece::Bishop).len() >= 2 { BISHOP_PAIR } else { 0 };
    let general = pair - PAWN_THREAT * (non_pawn_pieces(board, color) & guarded).len() as i32;
    let (mut middle, mut ending, mut pressure) = (general, general, 0);
    for piece in Piece::ALL {
        for square in board.colored_pieces(color, piece) {
            let (file, rank, centre) = (square.file(), square.rank().relative_to(color) as i32, centrality(square));
            let reach = attacks(color, piece, square, board.occupied()) - guarded;
            let mobility = (reach - board.colors(color)).len() as i32;
            let undeveloped = if rank == 0 { 14 } else { 0 };
            let (now, later) = match piece {
                Piece::Pawn => pawn(board, color, square),
                Piece::Knight => (6 * centre + 4 * mobility - 38 - undeveloped, 5 * centre + 3 * mobility - 40),
                Piece::Bishop => (2 * centre + 4 * mobility - 28 - undeveloped, 2 * centre + 4 * mobility - 30),
                Piece::Rook => {
                    let openness = |pawns: BitBoard| 13 * i32::from(pawns.is_disjoint(file.bitboard()));
                    let post = openness(pawns) + openness(pawns | their_pawns) + if rank == 6 { 18 } else { 0 };
                    (post + 3 * edge_distance(file as i32) + 2 * mobility - 25, post / 2 + 4 * mobility)
                }
                Piece::Queen => (mobility - 10, 3 * centre + 2 * mobility),
                Piece::King => {
                    let shield = (get_king_moves(square) & beyond(square, color) & pawns).len() as i32;
                    let files = get_king_moves(square) & square.rank().bitboard() | square.bitboard();
                    let gaps = files.into_iter().filter(|near| pawns.is_disjoint(near.file().bitboard())).count();
                    (KING_SHELTER[file as usize] + 14 * shield - 16 * gaps as i32 - 25 * rank, 10 * centre)
                }
            };
            (middle, ending) = (middle + now, ending + later);
            pressure += (reach & their_kings_yard).len() as i32;
        }
    }
    (middle + (2 * pressure * pressure).min(300), ending)
}

fn pawn(board: &Board, color: Color, square: Square) -> (i32, i32) {
    let (ours, theirs) = (board.colored_pieces(color, Piece::Pawn), board.colored_pieces(!color, Piece::Pawn));
    let (file, rank, ahead) = (square.file(), square.rank().relative_to(color) as usize, beyond(square, color));
    let is_doubled = !ours.is_disjoint(ahead & file.bitboard());
    let weakness = 14 * i32::from(is_doubled) + 12 * i32::from(ours.is_disjoint(file.adjacent()));
    let is_passed = !is_doubled && theirs.is_disjoint(ahead & (file.bitboard() | file.adjacent()));
    let is_blocked = get_pawn_quiets(square, color, board.colors(!color)).is_empty();
    let passed = if is_passed { PASSED_PAWN[rank] * if is_blocked { 2 } else { 3 } / 3 } else { 0 };
    let support = 6 * i32::from(!ours.is_disjoint(get_pawn_attacks(square, !color)));
    let escort = passed * (distance(square, board.king(!color)) - distance(square, board.king(color))) / 14;
    let advance = rank as i32 - 1;
    let space = advance.min(3) * if matches!(file, File::D | File::E) { 11 } else { edge_distance(file as i32) };
    let base = worth(Piece::Pawn) + support - weakness;
    (base - 15 + space + passed / 2, base + 10 + 3 * advance + passed + escort)
}

/// Mop-up evaluation against a lone king: it is driven to a corner, and the other king comes close.
fn mop_up(board: &Board, leader: Color) -> i32 {
    let (lone, bishops) = (board.king(!leader), board.pieces(Piece::Bishop));
    let has_only_minors = non_pawn_pieces(board, leader).is_subset(bishops | board.pieces(Piece::Knight));
    let room = if has_only_minors && bishops.len() == 1 {
        // Bishop and knight mate only in a corner that the bishop can reach.
        let is_dark = bishops.is_subset(BitBoard::DARK_SQUARES);
        let corners = if is_dark { [Square::A1, Square::H8] } else { [Square::A8, Square::H1] };
        2 * distance(lone, corners[0]).min(distance(lone, corners[1]))
    } else {
        centrality(lone)
    };
    500 - 20 * room - 14 * distance(lone, board.king(leader))
}
