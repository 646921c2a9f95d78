//! Which moves the two sets of rules allow, and why they forbid the rest.

use cozy_chess::{BitBoard, Piece, Square, get_between_rays, get_pawn_quiets};
use liget_engine::{Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::name;
use super::notation::Move;
use super::position::{Position, attacks};

pub const PROMOTIONS: [Piece; 4] = [Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rules {
    Full,
    /// Check binds nobody, there is no castling, and taking the king wins.
    Simple,
}

impl Rules {
    pub fn moves(self, position: &Position) -> impl Iterator<Item = Move> {
        let from_square = move |from: Square| {
            let castlings = [2, -2].into_iter().filter_map(move |files| from.try_offset(files, 0));
            let castlings = castlings.filter(move |_| position.all(Piece::King).has(from));
            position.reach(from).into_iter().chain(castlings).map(move |to| Move::new(from, to))
        };
        let with_promotions = move |mv: Move| {
            let promotions = PROMOTIONS.into_iter().filter(move |_| position.promotes(mv));
            promotions
                .map(move |piece| Move { promotion: Some(piece), ..mv })
                .chain((!position.promotes(mv)).then_some(mv))
        };
        let candidates = position.side(position.turn).into_iter().flat_map(from_square);
        candidates.filter(move |&mv| self.judge(position, mv).is_ok()).flat_map(with_promotions)
    }

    /// The position after a legal move.
    pub fn after(self, position: &Position, mv: Move) -> Position {
        self.without_idle_rights(position.after(mv))
    }

    /// Drops the rights that these rules would not let anyone use, as they must not tell two positions apart.
    pub fn without_idle_rights(self, position: Position) -> Position {
        let can_take_on = |to: &Square| {
            let mut pawns = position.of(position.turn, Piece::Pawn).into_iter();
            pawns.any(|from| self.judge(&position, Move::new(from, *to)).is_ok())
        };
        let castling = if self == Self::Full { position.castling } else { BitBoard::EMPTY };
        Position { en_passant: position.en_passant.filter(can_take_on), castling, ..position }
    }

    pub fn judge(self, position: &Position, mv: Move) -> Result<(), Text> {
        let piece = match position.occupant(mv.from) {
            None => return Err(text!("no-piece-there", square = mv.from.to_string())),
            Some((color, _)) if color != position.turn => {
                return Err(text!("not-your-piece", square = mv.from.to_string()));
            }
            Some((_, piece)) => piece,
        };
        if mv.promotion.is_some_and(|piece| !position.promotes(mv) || !PROMOTIONS.contains(&piece)) {
            return Err(text!("bad-promotion"));
        }
        if let Some(rook) = position.castling_rook(mv) {
            return self.judge_castling(position, mv, rook);
        }
        if !position.reach(mv.from).has(mv.to) {
            return Err(why_out_of_reach(position, piece, mv));
        }
        if self == Self::Simple || !position.after(mv).is_in_check(position.turn) {
            Ok(())
        } else if piece == Piece::King {
            Err(text!("into-check", square = mv.to.to_string()))
        } else if position.is_in_check(position.turn) {
            Err(text!("still-in-check"))
        } else {
            Err(text!("pinned", piece = name(piece)))
        }
    }

    fn judge_castling(self, position: &Position, king: Move, rook: Move) -> Result<(), Text> {
        let attacked = |square: &Square| position.is_attacked(*square, !position.turn);
        if self == Self::Simple {
            Err(text!("no-castling"))
        } else if !position.castling.has(rook.from) {
            Err(text!("castling-right-lost"))
        } else if !get_between_rays(king.from, rook.from).is_disjoint(position.occupied()) {
            Err(text!("castling-blocked"))
        } else if attacked(&king.from) {
            Err(text!("castling-out-of-check"))
        } else if let Some(square) = [rook.to, king.to].into_iter().find(attacked) {
            Err(text!("castling-through-check", square = square.to_string()))
        } else {
            Ok(())
        }
    }
}

fn why_out_of_reach(position: &Position, piece: Piece, Move { from, to, .. }: Move) -> Text {
    let on_an_empty_board = match piece {
        Piece::Pawn => get_pawn_quiets(from, position.turn, BitBoard::EMPTY),
        _ => attacks(position.turn, piece, from, BitBoard::EMPTY),
    };
    let obstacle = (get_between_rays(from, to) & position.occupied()).next_square();
    match obstacle {
        _ if from == to => text!("must-move"),
        _ if position.side(position.turn).has(to) => text!("own-piece-there", square = to.to_string()),
        Some(square) if on_an_empty_board.has(to) => text!("path-blocked", square = square.to_string()),
        _ => text!("how-it-moves", piece = char::from(piece)),
    }
}
