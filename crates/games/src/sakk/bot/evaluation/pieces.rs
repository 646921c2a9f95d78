//! The terms of the pieces: where they stand, where they can go, and what they threaten.

use cozy_chess::{BitBoard, Board, Color, Piece, Rank, Square, get_king_moves};

use super::geometry::{
    ahead, beside, distance, folded, forward, gaps, non_pawn_pieces, pawn_attacks, shade, size, towards,
};
use super::kings;
use super::terms::{MOST_MOBILITY, Tally, Term};
use crate::sakk::position::attacks;

/// White's second to fourth ranks on the four middle files.
const HOME_CENTRE: BitBoard = BitBoard(0x3c3c_3c00);

/// The squares that one side attacks.
#[derive(Default)]
pub struct Control {
    pub by: [BitBoard; Piece::NUM],
    pub all: BitBoard,
    pub twice: BitBoard,
}

impl Control {
    /// Finds them, and counts the terms of each piece on the way.
    #[inline(always)]
    pub fn count(board: &Board, color: Color, tally: &mut Tally) -> Self {
        let (king, their_king) = (board.king(color), board.king(!color));
        let (mut control, pawns) = (Self::default(), board.colored_pieces(color, Piece::Pawn));
        let guarded = pawn_attacks(board.colored_pieces(!color, Piece::Pawn), !color);
        let blocked = pawns & forward(board.occupied(), !color);
        let open = !(guarded | blocked | king.bitboard());
        let (zone, pawn_count) = (kings::zone(their_king), size(pawns));
        control.add(Piece::Pawn, pawn_attacks(pawns, color));
        control.add(Piece::King, get_king_moves(king));

        for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
            // A piece looks through its queen, and a rook through the other, as they would move as a battery.
            let battery =
                board.pieces(Piece::Queen) | if piece == Piece::Rook { board.pieces(piece) } else { BitBoard::EMPTY };
            let (blockers, index) = (board.occupied() - (battery & board.colors(color)), piece as usize);
            let [mut number, mut moves, mut steps, mut attackers, mut attacked] = [0; 5];
            for square in board.colored_pieces(color, piece) {
                let reach = attacks(color, piece, square, blockers);
                let (mobility, in_zone) = (size(reach & open), size(reach & zone));
                control.add(piece, reach);
                place(piece, square, color, tally);
                tally.add(Term::PlacementByKing, (index - 1) * 64 + towards(their_king, square, color), 1);
                tally.add(Term::MobilityCurve, (index - 1) * (MOST_MOBILITY + 1) + mobility as usize, 1);
                let [files, ranks] = gaps(square, their_king).map(|gap| gap.min(4) as usize);
                tally.add(Term::TheirKingDistance, ((index - 1) * 5 + files) * 5 + ranks, 1);
                (number, moves, steps) = (number + 1, moves + mobility, steps + distance(square, king) - 3);
                (attackers, attacked) = (attackers + in_zone.signum(), attacked + in_zone);
            }
            if number > 0 {
                tally.add(Term::Material, index, number);
                tally.add(Term::PawnCompany, index, number * (pawn_count - 4));
                tally.add(Term::Mobility, index, moves);
                tally.add(Term::OwnKingDistance, index, steps);
                tally.add(Term::Attacker, index, attackers);
                tally.add(Term::AttackedSquare, index, attacked);
            }
        }
        count_posts(board, color, blocked, tally);
        control
    }

    #[inline(always)]
    fn add(&mut self, piece: Piece, squares: BitBoard) {
        self.twice |= self.all & squares;
        self.all |= squares;
        self.by[piece as usize] |= squares;
    }

    pub fn of(&self, piece: Piece) -> BitBoard {
        self.by[piece as usize]
    }
}

#[inline(always)]
pub fn place(piece: Piece, square: Square, color: Color, tally: &mut Tally) {
    tally.add(Term::Placement, (piece as usize - 1) * 32 + folded(square, color), 1);
}

/// How the pieces stand to the pawns.
#[inline(always)]
fn count_posts(board: &Board, color: Color, blocked: BitBoard, tally: &mut Tally) {
    let of = |piece| board.colored_pieces(color, piece);
    let (pawns, their_pawns) = (of(Piece::Pawn), board.colored_pieces(!color, Piece::Pawn));
    let advanced = ahead(Rank::Third.relative_to(color).bitboard(), color);
    let outposts = (advanced & pawn_attacks(pawns, color)) - beside(ahead(their_pawns, !color));
    for (index, piece) in [Piece::Knight, Piece::Bishop].into_iter().enumerate() {
        tally.add(Term::Outpost, index, size(of(piece) & outposts));
    }
    let minors = of(Piece::Knight) | of(Piece::Bishop);
    tally.add(Term::MinorBehindPawn, 0, size(minors & forward(board.pieces(Piece::Pawn), !color)));
    for bishop in of(Piece::Bishop) {
        for (index, pawns) in [pawns, blocked, their_pawns].into_iter().enumerate() {
            tally.add(Term::BishopPawns, index, size(pawns & shade(bishop)));
        }
    }
    let has_pair =
        [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES].iter().all(|it| !it.is_disjoint(of(Piece::Bishop)));
    tally.add(Term::BishopPair, 0, has_pair.into());
    for file in of(Piece::Rook).into_iter().map(|rook| rook.file().bitboard()).filter(|it| it.is_disjoint(pawns)) {
        tally.add(Term::RookFile, file.is_disjoint(their_pawns).into(), 1);
    }
    let rights = board.castle_rights(color);
    tally.add(Term::CastlingRight, 0, i32::from(rights.short.is_some()) + i32::from(rights.long.is_some()));
}

#[inline(always)]
pub fn count_threats(board: &Board, color: Color, ours: &Control, theirs: &Control, tally: &mut Tally) {
    let is_to_move = usize::from(board.side_to_move() == color);
    let defended = theirs.of(Piece::Pawn) | theirs.twice | (theirs.all - ours.twice);
    for square in (board.colors(!color) - board.pieces(Piece::King)) & ours.all {
        // Sums rather than searches, as a branch here could not be predicted.
        let attacker = (0..5)
            .fold((0, false), |(index, is_found), piece| {
                let is_found = is_found | ours.by[piece].has(square);
                (index + usize::from(!is_found), is_found)
            })
            .0;
        let victim: usize =
            (1..5).map(|piece| piece * usize::from(board.pieces(Piece::index(piece)).has(square))).sum();
        tally.add(Term::Threat, ((is_to_move * 6 + attacker) * 5 + victim) * 2 + usize::from(defended.has(square)), 1);
    }
    let pawns = board.colored_pieces(color, Piece::Pawn);
    let steps = forward(pawns, color) - board.occupied();
    let leaps = forward(steps & Rank::Third.relative_to(color).bitboard(), color) - board.occupied();
    let pushes = ((steps | leaps) - theirs.of(Piece::Pawn)) & (ours.all | !theirs.all);
    tally.add(Term::PawnPushThreat, 0, size(pawn_attacks(pushes, color) & non_pawn_pieces(board, !color)));
    tally.add(Term::Restriction, 0, size((theirs.all & ours.all) - defended));
    let home = if color == Color::White { HOME_CENTRE } else { HOME_CENTRE.flip_ranks() };
    tally.add(Term::Space, 0, size((home & ahead(pawns, !color)) - theirs.all));
    if is_to_move == 1 && !board.pinned().is_empty() {
        tally.add(Term::Pinned, 0, size(board.pinned() & non_pawn_pieces(board, color)));
    }
}
