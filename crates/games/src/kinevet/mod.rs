//! Ki nevet a végén: the assignment's race along one track, or the full game on the cross-shaped board.

mod full;
mod simple;
#[cfg(test)]
mod tests;

use std::fmt;

use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Departure, Effort, Game, Info, Line, Opt, OptKind, Options, Refusal, Result, Seat, Shelf, Status, Text,
    Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use full::Full;
use simple::Simple;

messages!();

const SEATS: &[u8] = &[2, 3, 4];
const PLAYERS: Opt = Opt { name: "players", kind: OptKind::Players(SEATS) };
const RULES: Opt = Opt::choice("rules", "simple", &["simple", "full"]);
const FACES: u8 = 6;

/// The full game's view has `rules`, and the simple one's does not. Nothing is hidden in either.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Kinevet {
    Simple(Simple),
    Full(Full),
}

#[derive(Serialize, Deserialize)]
pub struct FullSetup {
    players: usize,
}

/// One of a seat's pieces, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Piece(usize);

impl Piece {
    const BOTH: [Self; 2] = [Self(1), Self(2)];
    const FOUR: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];

    fn number(self) -> usize {
        self.0
    }

    fn index(self) -> usize {
        self.0 - 1
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// By the simple rules the server rolls unasked.
    Roll,
    Piece(Piece),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Roll => f.write_str("dobok"),
            Self::Piece(piece) => piece.fmt(f),
        }
    }
}

fn roll_die(player: Seat, cx: &mut Cx) -> u8 {
    let roll = 1 + cx.chance.below(FACES.into()) as u8;
    cx.tell(|| text!("rolled", player, roll));
    roll
}

impl Game for Kinevet {
    const INFO: Info = Info {
        id: "kinevet",
        aliases: &["ludo"],
        rules_version: 1,
        seats: SEATS,
        options: &[RULES],
        then: Then::Exits,
        has_secrets: false,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const LATER_OPTIONS: &'static [&'static str] = &["players", "rules"];
    const FAMILIAR: &'static [(Opt, &'static str)] = &[(RULES, "full")];
    const SHELF: Shelf = Shelf::Boards;

    /// The simple game has none, and is stored as `null`.
    type Setup = Option<FullSetup>;
    type Move = Move;
    type View = Self;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Self::Setup> {
        match (options.text(RULES).as_str(), options.players()) {
            ("full", players) => Ok(Some(FullSetup { players })),
            (_, 2) => Ok(None),
            _ => Err(PLAYERS.refuse(text!("needs-full-rules"))),
        }
    }

    fn start(setup: &Self::Setup, cx: &mut Cx) -> Self {
        match setup {
            None => Self::Simple(Simple::start(cx)),
            Some(setup) => Self::Full(Full::new(setup.players)),
        }
    }

    fn status(&self) -> Status {
        match self {
            Self::Simple(game) => game.status(),
            Self::Full(game) => game.status(),
        }
    }

    fn scores(&self) -> Option<Vec<i64>> {
        match self {
            Self::Simple(_) => None,
            Self::Full(game) => Some(game.scores()),
        }
    }

    fn view(&self, _: Option<Seat>) -> Self {
        self.clone()
    }

    fn play(&mut self, player: Seat, &mv: &Move, cx: &mut Cx) {
        match (self, mv) {
            (Self::Simple(game), Move::Piece(piece)) => game.play(player, piece, cx),
            (Self::Simple(_), Move::Roll) => {}
            (Self::Full(game), _) => game.play(mv, cx),
        }
    }

    fn resign(&mut self, seat: Seat, cx: &mut Cx) -> Departure {
        match self {
            Self::Simple(_) => Departure::Loses,
            Self::Full(game) => game.resign(seat, cx),
        }
    }

    fn imagine(view: &Self, _: &mut Chance) -> Self {
        view.clone()
    }

    fn parse(view: &Self, line: &Line) -> Result<Move> {
        match view {
            Self::Simple(_) => Simple::parse(line).map(Move::Piece),
            Self::Full(game) => game.parse(line),
        }
    }

    fn check(view: &Self, &mv: &Move) -> Result<()> {
        match (view, mv) {
            (Self::Simple(game), Move::Piece(piece)) => game.check(piece),
            (Self::Simple(_), Move::Roll) => Err(Refusal::illegal(text!("not-a-piece"))),
            (Self::Full(game), _) => game.check(mv).map_err(Refusal::illegal),
        }
    }

    fn legal(view: &Self) -> Option<Vec<Move>> {
        Some(match view {
            Self::Simple(game) => game.legal().into_iter().map(Move::Piece).collect(),
            Self::Full(game) => game.legal(),
        })
    }

    fn suggest(view: &Self, effort: Effort, chance: &mut Chance) -> Result<Move, Text> {
        match view {
            Self::Simple(game) => game.suggest(effort, chance).map(Move::Piece),
            Self::Full(game) => Ok(game.suggest(effort, chance)),
        }
    }

    fn in_words(_: &Self, mv: &Move) -> Text {
        match mv {
            Move::Roll => full::typed_roll(),
            Move::Piece(piece) => piece.to_string().into(),
        }
    }

    fn scene(view: &Self) -> Scene {
        match view {
            Self::Simple(game) => simple::scene::draw(game),
            Self::Full(game) => full::scene::draw(game),
        }
    }
}
