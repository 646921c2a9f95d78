//! Where the four pieces stand, and how they move.

use liget_engine::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::kinevet::Piece;

pub const START: u8 = 1;
/// Anywhere past the last field.
pub const HOME: u8 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Race(pub [[u8; 2]; 2]);

impl Race {
    pub const NEW: Self = Self([[START; 2]; 2]);

    pub fn field(self, seat: Seat, piece: Piece) -> u8 {
        self.0[seat][piece.index()]
    }

    /// The seat's pieces that are not home yet.
    pub fn running(self, seat: Seat) -> impl Iterator<Item = Piece> {
        Piece::BOTH.into_iter().filter(move |&piece| self.field(seat, piece) != HOME)
    }

    /// The pieces on a field of the track, so none for `HOME`.
    pub fn standing_on(self, field: u8) -> impl Iterator<Item = (Seat, Piece)> {
        let all = Seat::BOTH.into_iter().flat_map(move |seat| self.running(seat).map(move |piece| (seat, piece)));
        all.filter(move |&(seat, piece)| self.field(seat, piece) == field)
    }

    /// The piece that landing there would send back. Only the start holds several, and nobody lands on it.
    pub fn victim_on(self, field: u8) -> Option<(Seat, Piece)> {
        self.standing_on(field).next()
    }

    pub fn landing(self, seat: Seat, piece: Piece, roll: u8) -> u8 {
        HOME.min(self.field(seat, piece) + roll)
    }

    pub fn moved(mut self, seat: Seat, piece: Piece, roll: u8) -> Self {
        let field = self.landing(seat, piece, roll);
        if let Some((owner, victim)) = self.victim_on(field) {
            self.0[owner][victim.index()] = START;
        }
        self.0[seat][piece.index()] = field;
        self
    }

    pub fn winner(self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.0[seat] == [HOME; 2])
    }
}
