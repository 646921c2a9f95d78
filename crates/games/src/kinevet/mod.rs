//! Ki nevet a végén: a race of two pieces each along one track.

mod bot;
mod race;
mod scene;
#[cfg(test)]
mod tests;

use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Effort, Game, Info, Line, Options, Refusal, Result, Seat, Shelf, Status, Text, Then, messages, text,
    within,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use race::{FACES, HOME, Piece, Race};

messages!();

/// Nothing is hidden, so this is the view too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Kinevet {
    /// For each seat, the fields of its two pieces: 1 to 49, or 50 once home.
    pieces: Race,
    turn: Seat,
    /// What the seat to move has rolled; the last roll once the game is over.
    roll: u8,
    /// The piece that the other seat has just moved.
    last: Option<Piece>,
}

impl Kinevet {
    fn roll_for(&mut self, player: Seat, cx: &mut Cx) {
        let roll = 1 + cx.chance.below(FACES.into()) as u8;
        (self.turn, self.roll) = (player, roll);
        cx.tell(|| text!("rolled", player, roll));
    }
}

impl Game for Kinevet {
    const INFO: Info = Info {
        id: "kinevet",
        aliases: &["ludo"],
        rules_version: 1,
        seats: &[2],
        options: &[],
        then: Then::Exits,
        has_secrets: false,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Boards;

    type Setup = ();
    type Move = Piece;
    type View = Self;

    fn prepare(_: &Options, _: &mut Chance) -> Result<()> {
        Ok(())
    }

    fn start((): &(), cx: &mut Cx) -> Self {
        let mut game = Self { pieces: Race::NEW, turn: Seat::FIRST, roll: 0, last: None };
        game.roll_for(Seat::FIRST, cx);
        game
    }

    fn status(&self) -> Status {
        match self.pieces.winner() {
            Some(winner) => Status::over(winner, text!("both-home", winner, loser = winner.other())),
            None => Status::turn(self.turn),
        }
    }

    fn view(&self, _: Option<Seat>) -> Self {
        self.clone()
    }

    fn play(&mut self, player: Seat, &piece: &Piece, cx: &mut Cx) {
        let field = self.pieces.landing(player, piece, self.roll);
        cx.tell(|| match field {
            HOME => text!("came-home", player, piece = piece.number()),
            _ => text!("moved", player, piece = piece.number(), field),
        });
        if let Some((owner, victim)) = self.pieces.victim_on(field) {
            cx.tell(|| text!("knocked-back", owner, piece = victim.number()));
        }
        self.pieces = self.pieces.moved(player, piece, self.roll);
        self.last = Some(piece);
        match self.pieces.winner() {
            Some(_) => self.turn = player.other(),
            None => self.roll_for(player.other(), cx),
        }
    }

    fn imagine(view: &Self, _: &mut Chance) -> Self {
        view.clone()
    }

    fn parse(_: &Self, line: &Line) -> Result<Piece> {
        let [number] = line.numbers().ok_or_else(|| Refusal::syntax(text!("not-a-piece")))?;
        within(number, 1..=Piece::BOTH.len())
            .map(|number| Piece::BOTH[number - 1])
            .ok_or_else(|| Refusal::illegal(text!("no-such-piece")))
    }

    fn check(view: &Self, &piece: &Piece) -> Result<()> {
        if view.pieces.field(view.turn, piece) == HOME {
            return Err(Refusal::illegal(text!("already-home", piece = piece.number())));
        }
        Ok(())
    }

    fn legal(view: &Self) -> Option<Vec<Piece>> {
        Some(view.pieces.running(view.turn).collect())
    }

    fn suggest(view: &Self, effort: Effort, chance: &mut Chance) -> Result<Piece, Text> {
        bot::choose(view, effort, chance)
            .ok_or_else(|| text!("both-home", winner = view.turn, loser = view.turn.other()))
    }

    fn scene(view: &Self) -> Scene {
        scene::draw(view)
    }
}
