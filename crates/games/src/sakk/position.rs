//! Where the pieces stand, and how they move.
//!
//! The `Board` of cozy-chess holds only legal positions, but the simple rules let a king stand attacked and be taken.
//! So the referee keeps this plainer position, built on the library's bitboards and attack tables.

use cozy_chess::{
    BitBoard, Color, File, Piece, Rank, Square, get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks,
    get_pawn_quiets, get_rook_moves,
};
use serde::{Deserialize, Serialize};

use super::notation::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Position {
    pub colors: [BitBoard; Color::NUM],
    pub pieces: [BitBoard; Piece::NUM],
    pub turn: Color,
    /// The rooks that may still castle.
    pub castling: BitBoard,
    /// The square that a pawn has just passed over.
    pub en_passant: Option<Square>,
    /// Since the last capture or pawn move.
    pub half_moves: u16,
    pub move_number: u16,
}

/// The squares on which a piece could capture.
#[inline(always)]
pub fn attacks(color: Color, piece: Piece, from: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Pawn => get_pawn_attacks(from, color),
        Piece::Knight => get_knight_moves(from),
        Piece::Bishop => get_bishop_moves(from, occupied),
        Piece::Rook => get_rook_moves(from, occupied),
        Piece::Queen => get_bishop_moves(from, occupied) | get_rook_moves(from, occupied),
        Piece::King => get_king_moves(from),
    }
}

pub fn kings_home(color: Color) -> Square {
    Square::new(File::E, Rank::First.relative_to(color))
}

impl Position {
    pub fn side(&self, color: Color) -> BitBoard {
        self.colors[color as usize]
    }

    pub fn all(&self, piece: Piece) -> BitBoard {
        self.pieces[piece as usize]
    }

    pub fn of(&self, color: Color, piece: Piece) -> BitBoard {
        self.side(color) & self.all(piece)
    }

    pub fn occupied(&self) -> BitBoard {
        self.side(Color::White) | self.side(Color::Black)
    }

    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        Piece::ALL.into_iter().find(|&piece| self.all(piece).has(square))
    }

    pub fn occupant(&self, square: Square) -> Option<(Color, Piece)> {
        Color::ALL.into_iter().find(|&color| self.side(color).has(square)).zip(self.piece_on(square))
    }

    pub fn king(&self, color: Color) -> Option<Square> {
        self.of(color, Piece::King).next_square()
    }

    pub fn is_attacked(&self, square: Square, by: Color) -> bool {
        let occupied = self.occupied();
        Piece::ALL.into_iter().any(|piece| !attacks(!by, piece, square, occupied).is_disjoint(self.of(by, piece)))
    }

    pub fn is_in_check(&self, color: Color) -> bool {
        self.king(color).is_some_and(|king| self.is_attacked(king, !color))
    }

    /// Where the mover's piece could go if check did not matter, castling aside.
    pub fn reach(&self, from: Square) -> BitBoard {
        let Some(piece) = self.piece_on(from) else { return BitBoard::EMPTY };
        let attacked = attacks(self.turn, piece, from, self.occupied());
        if piece != Piece::Pawn {
            return attacked - self.side(self.turn);
        }
        let capturable = self.side(!self.turn) | self.en_passant.map_or(BitBoard::EMPTY, Square::bitboard);
        attacked & capturable | get_pawn_quiets(from, self.turn, self.occupied())
    }

    pub fn promotes(&self, mv: Move) -> bool {
        self.all(Piece::Pawn).has(mv.from) && mv.to.rank() == Rank::Eighth.relative_to(self.turn)
    }

    /// The piece that the move takes, and where it stands.
    pub fn victim(&self, mv: Move) -> Option<(Square, Piece)> {
        let is_en_passant = self.all(Piece::Pawn).has(mv.from) && self.en_passant == Some(mv.to);
        let square = if is_en_passant { Square::new(mv.to.file(), mv.from.rank()) } else { mv.to };
        self.piece_on(square).map(|piece| (square, piece))
    }

    /// The rook's part, if the move is an attempt to castle.
    pub fn castling_rook(&self, mv: Move) -> Option<Move> {
        let (from, to) = match mv.to.file() {
            File::G => (File::H, File::F),
            File::C => (File::A, File::D),
            _ => return None,
        };
        let (home, rank) = (kings_home(self.turn), mv.to.rank());
        (mv.from == home && self.king(self.turn) == Some(home) && rank == home.rank())
            .then(|| Move::new(Square::new(from, rank), Square::new(to, rank)))
    }

    pub fn put(&mut self, square: Square, occupant: Option<(Color, Piece)>) {
        self.colors.iter_mut().chain(&mut self.pieces).for_each(|squares| *squares -= square.bitboard());
        if let Some((color, piece)) = occupant {
            self.colors[color as usize] |= square.bitboard();
            self.pieces[piece as usize] |= square.bitboard();
        }
    }

    fn shift(&mut self, mv: Move) {
        self.put(mv.to, self.occupant(mv.from).map(|(color, piece)| (color, mv.promotion.unwrap_or(piece))));
        self.put(mv.from, None);
    }

    pub fn after(&self, mv: Move) -> Self {
        let (mut next, victim, is_pawn) = (*self, self.victim(mv), self.all(Piece::Pawn).has(mv.from));
        if let Some((square, _)) = victim {
            next.put(square, None);
        }
        self.castling_rook(mv).into_iter().chain([mv]).for_each(|part| next.shift(part));
        next.castling -= mv.from.bitboard() | mv.to.bitboard();
        if self.all(Piece::King).has(mv.from) {
            next.castling -= Rank::First.relative_to(self.turn).bitboard();
        }
        let is_double_step = is_pawn && (mv.from.rank() as u8).abs_diff(mv.to.rank() as u8) == 2;
        next.en_passant = is_double_step.then(|| Square::new(mv.to.file(), Rank::Third.relative_to(self.turn)));
        next.half_moves = if is_pawn || victim.is_some() { 0 } else { self.half_moves.saturating_add(1) };
        next.move_number = self.move_number.saturating_add((self.turn == Color::Black).into());
        next.turn = !self.turn;
        next
    }

    /// Takes back a move that changed nothing for good. The counters are left as they are.
    pub fn before(&self, mv: Move) -> Self {
        let mut previous = Self { turn: !self.turn, ..*self };
        previous.shift(Move::new(mv.to, mv.from));
        previous
    }

    pub fn repeats(&self, other: &Self) -> bool {
        Self { half_moves: other.half_moves, move_number: other.move_number, ..*self } == *other
    }

    /// Whether the pieces on the board allow this side a mate, however much the other helps (FIDE 6.9).
    pub fn could_mate(&self, color: Color) -> bool {
        let [own, other] = [color, !color].map(|color| self.side(color) - self.all(Piece::King));
        let (knights, bishops) = (self.all(Piece::Knight), self.all(Piece::Bishop));
        if own.is_subset(bishops) {
            // The king must be hemmed in on the other colour, by a piece that can neither take nor block.
            let on_one_colour = bishops.is_subset(BitBoard::DARK_SQUARES) || bishops.is_subset(BitBoard::LIGHT_SQUARES);
            !own.is_empty() && (!on_one_colour || !other.is_disjoint(knights | self.all(Piece::Pawn)))
        } else {
            // A queen that hemmed its king in could take a lone knight.
            own.len() > 1 || !own.is_subset(knights) || !other.is_subset(self.all(Piece::Queen))
        }
    }
}
