//! The assignment's game: a race of two pieces each along one track.

mod bot;
mod race;
pub mod scene;
#[cfg(test)]
mod tests;

use liget_engine::{Chance, Cx, Effort, Line, Refusal, Result, Seat, Status, Text, text, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Piece, roll_die};
use race::{HOME, Race};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Simple {
    /// For each seat, the fields of its two pieces: 1 to 49, or 50 once home.
    pieces: Race,
    turn: Seat,
    /// What the seat to move has rolled; the last roll once the game is over.
    roll: u8,
    /// The piece that the other seat has just moved.
    last: Option<Piece>,
}

impl Simple {
    pub fn start(cx: &mut Cx) -> Self {
        Self { pieces: Race::NEW, turn: Seat::FIRST, roll: roll_die(Seat::FIRST, cx), last: None }
    }

    pub fn status(&self) -> Status {
        match self.pieces.winner() {
            Some(winner) => Status::over(winner, text!("both-home", winner, loser = winner.other())),
            None => Status::turn(self.turn),
        }
    }

    pub fn play(&mut self, player: Seat, piece: Piece, cx: &mut Cx) {
        let field = self.pieces.landing(player, piece, self.roll);
        cx.tell(|| match field {
            HOME => text!("came-home", player, piece = piece.number()),
            _ => text!("moved", player, piece = piece.number(), field),
        });
        if let Some((owner, victim)) = self.pieces.victim_on(field) {
            cx.tell(|| text!("knocked-back", owner, piece = victim.number()));
        }
        self.pieces = self.pieces.moved(player, piece, self.roll);
        (self.last, self.turn) = (Some(piece), player.other());
        if self.pieces.winner().is_none() {
            self.roll = roll_die(self.turn, cx);
        }
    }

    pub fn parse(line: &Line) -> Result<Piece> {
        let [number] = line.numbers().ok_or_else(|| Refusal::syntax(text!("not-a-piece")))?;
        within(number, 1..=Piece::BOTH.len()).map(Piece).ok_or_else(|| Refusal::illegal(text!("no-such-piece")))
    }

    pub fn check(&self, piece: Piece) -> Result<()> {
        if self.pieces.field(self.turn, piece) == HOME {
            return Err(Refusal::illegal(text!("already-home", piece = piece.number())));
        }
        Ok(())
    }

    pub fn legal(&self) -> Vec<Piece> {
        self.pieces.running(self.turn).collect()
    }

    pub fn suggest(&self, effort: Effort, chance: &mut Chance) -> Result<Piece, Text> {
        bot::choose(self, effort, chance)
            .ok_or_else(|| text!("both-home", winner = self.turn, loser = self.turn.other()))
    }
}
