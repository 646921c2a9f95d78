//! The full game: two to four players with four pieces each, on the cross-shaped board.

mod board;
mod bot;
mod layout;
pub mod scene;
#[cfg(test)]
mod tests;

use liget_engine::{
    Chance, Cx, Departure, Effort, Line, Refusal, Result, Seat, SeatSet, Status, Text, messages, text, within,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{FACES, Move, Piece, roll_die};
use board::{Board, Obstacle, RING, START};

messages!();

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Full {
    rules: Rules,
    /// For each seat, how far its four pieces have got: 0 in the yard, 1 on its own start field, up to 40 round the
    /// ring, and 41 to 44 in its lane. Each seat starts 10 fields after the one before it, or 20 if two play.
    #[schemars(with = "Vec<[u8; 4]>")]
    pieces: Board,
    /// The seats that have not resigned.
    playing: SeatSet,
    /// Who is to roll or to pick a piece; in the end, the winner.
    turn: Seat,
    /// What that seat has rolled; null while it has yet to roll.
    roll: Option<u8>,
    /// The last roll that is over.
    last: Option<Turn>,
}

/// Lets a program tell the two views apart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Rules {
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Turn {
    seat: Seat,
    roll: u8,
    /// The piece that took it; null if none could.
    piece: Option<Piece>,
}

pub fn typed_roll() -> Text {
    text!("typed-roll")
}

/// The next seat round the table that has not resigned.
fn next_seat(seat: Seat, players: usize, playing: SeatSet) -> Seat {
    seat.round(players).skip(1).find(|&next| playing.contains(next)).unwrap_or(seat)
}

impl Full {
    pub fn new(players: usize) -> Self {
        let (pieces, playing) = (Board::new(players), SeatSet::all(players));
        Self { rules: Rules::Full, pieces, playing, turn: Seat::FIRST, roll: None, last: None }
    }

    fn is_won(&self) -> bool {
        self.pieces.has_won(self.turn)
    }

    pub fn status(&self) -> Status {
        match self.is_won() {
            true => Status::over(self.turn, text!("all-home", winner = self.turn)),
            false => Status::turn(self.turn),
        }
    }

    pub fn scores(&self) -> Vec<i64> {
        Seat::all(self.pieces.players()).map(|seat| self.pieces.home(seat) as i64).collect()
    }

    pub fn play(&mut self, mv: Move, cx: &mut Cx) {
        match (mv, self.roll) {
            (Move::Piece(piece), Some(roll)) => self.advance(piece, roll, cx),
            _ => self.take_roll(roll_die(self.turn, cx), cx),
        }
    }

    fn take_roll(&mut self, roll: u8, cx: &mut Cx) {
        if self.pieces.moves(self.turn, roll).next().is_some() {
            self.roll = Some(roll);
        } else {
            cx.tell(|| text!("cannot-move", player = self.turn));
            self.last = Some(Turn { seat: self.turn, roll, piece: None });
            self.pass_turn();
        }
    }

    fn advance(&mut self, piece: Piece, roll: u8, cx: &mut Cx) {
        let (player, from) = (self.turn, self.pieces.step(self.turn, piece));
        let Ok(landing) = self.pieces.landing(player, piece, roll) else { return };
        cx.tell(|| match landing {
            START => text!("came-out", player, piece = piece.number()),
            _ if from <= RING && landing > RING => text!("came-home", player, piece = piece.number()),
            _ => text!("moved", player, piece = piece.number(), roll),
        });
        if let Some((owner, victim)) = self.pieces.victim(player, landing) {
            cx.tell(|| text!("knocked-back", owner, piece = victim.number()));
        }
        self.pieces = self.pieces.moved(player, piece, landing);
        (self.roll, self.last) = (None, Some(Turn { seat: player, roll, piece: Some(piece) }));
        if roll != FACES && !self.is_won() {
            self.pass_turn();
        }
    }

    fn pass_turn(&mut self) {
        (self.turn, self.roll) = (next_seat(self.turn, self.pieces.players(), self.playing), None);
    }

    pub fn resign(&mut self, seat: Seat, cx: &mut Cx) -> Departure {
        self.playing = self.playing.without(seat);
        if self.turn == seat {
            self.pass_turn();
        }
        if self.playing.len() < 2 {
            self.roll = None;
            return Departure::Loses;
        }
        self.pieces.clear(seat);
        cx.tell(|| text!("pieces-leave", player = seat));
        Departure::DropsOut
    }

    pub fn parse(&self, line: &Line) -> Result<Move> {
        if line.is(&["dobok", "dob", "dobas", "roll"]) {
            return Ok(Move::Roll);
        }
        let not_a_move =
            || Refusal::syntax(if self.roll.is_some() { text!("not-a-piece") } else { text!("roll-first") });
        let [number] = line.numbers().ok_or_else(not_a_move)?;
        let piece = within(number, 1..=Piece::FOUR.len()).ok_or_else(|| Refusal::illegal(text!("no-such-piece")))?;
        Ok(Move::Piece(Piece(piece)))
    }

    pub fn check(&self, mv: Move) -> Result<(), Text> {
        let (piece, roll) = match (mv, self.roll) {
            (Move::Roll, None) => return Ok(()),
            (Move::Roll, Some(roll)) => return Err(text!("already-rolled", roll)),
            (Move::Piece(_), None) => return Err(text!("roll-first")),
            (Move::Piece(piece), Some(roll)) => (piece, roll),
        };
        self.pieces.landing(self.turn, piece, roll).map(drop).map_err(|obstacle| match obstacle {
            Obstacle::NeedsSix => text!("needs-six", piece = piece.number()),
            Obstacle::PastTheLane => text!("past-the-lane", piece = piece.number()),
            Obstacle::Own(own) => text!("onto-own", piece = piece.number(), own = own.number()),
        })
    }

    /// The pieces that can take the roll, each with its landing; none before it.
    fn choices(&self) -> impl Iterator<Item = (Piece, u8)> {
        self.roll.into_iter().flat_map(|roll| self.pieces.moves(self.turn, roll))
    }

    pub fn legal(&self) -> Vec<Move> {
        self.roll
            .is_none()
            .then_some(Move::Roll)
            .into_iter()
            .chain(self.choices().map(|it| Move::Piece(it.0)))
            .collect()
    }

    pub fn suggest(&self, effort: Effort, chance: &mut Chance) -> Move {
        bot::choose(self, effort, chance).map_or(Move::Roll, Move::Piece)
    }
}
