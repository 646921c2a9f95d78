//! Roulette on ten numbers.

mod bet;
mod bot;
mod play;
mod scene;
#[cfg(test)]
mod tests;

use std::fmt;

use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Departure, Effort, Game, Info, Line, Opt, Options, Refusal, Result, Rounds, Seat, SeatSet, Secrets,
    SecretsView, Shelf, Status, Text, Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use bet::Bet;

messages!();

const ROUNDS: Opt = Rounds::option(10);
const CHIPS: Opt = Opt::number("chips", 10, 1..=1_000_000);
const REMEMBERED_SPINS: usize = 10;

#[derive(Clone)]
pub struct Rulett {
    rounds: Rounds,
    chips: Vec<u32>,
    bets: Secrets<Bet>,
    history: Vec<Spin>,
    stopped_by: Option<Seat>,
    cashed_out: Vec<Seat>,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    #[serde(default = "liget_engine::two_players", skip_serializing_if = "liget_engine::are_two_players")]
    players: usize,
    rounds: u32,
    chips: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Bet(Bet),
    Stop,
}

/// A round that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Spin {
    /// Where the ball stopped.
    number: u8,
    /// Each seat's bet; null for one that was out.
    bets: Vec<Option<Bet>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// A seat wins a round by a hit, but only the chips decide the game.
    rounds: Rounds,
    /// What each seat holds, its open bet included.
    chips: Vec<u32>,
    /// The round in play.
    bets: SecretsView<Bet>,
    /// The last ten spins at most, oldest first.
    history: Vec<Spin>,
    /// Who ended the game with `befejezem`.
    stopped_by: Option<Seat>,
    /// Who typed it earlier and kept their chips, while the rest played on; left out if nobody did.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cashed_out: Vec<Seat>,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bet(bet) => bet.fmt(f),
            Self::Stop => f.write_str("befejezem"),
        }
    }
}

impl Spin {
    fn bets(&self) -> impl Iterator<Item = (Seat, &Bet)> {
        Seat::all(self.bets.len()).filter_map(|seat| Some((seat, self.bets[seat].as_ref()?)))
    }
}

impl View {
    fn own_chips(&self) -> u32 {
        self.bets.seat.and_then(|seat| self.chips.get(seat.index())).copied().unwrap_or(0)
    }

    fn bettors(&self) -> SeatSet {
        play::bettors(self.rounds, &self.chips, &self.cashed_out)
    }

    fn is_betting(&self) -> bool {
        self.bets.seat.is_some_and(|seat| self.bettors().contains(seat))
    }
}

impl Game for Rulett {
    const INFO: Info = Info {
        id: "rulett",
        aliases: &["roulette"],
        rules_version: 1,
        seats: &[2, 3, 4, 5, 6, 7, 8],
        options: &[ROUNDS, CHIPS],
        then: Then::Exits,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const LATER_OPTIONS: &'static [&'static str] = &["players"];
    const SHELF: Shelf = Shelf::Luck;

    type Setup = Setup;
    type Move = Move;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Ok(Setup { players: options.players(), rounds: options.number(ROUNDS), chips: options.number(CHIPS) })
    }

    fn start(setup: &Setup, _: &mut Cx) -> Self {
        Self {
            rounds: Rounds::among(setup.players, setup.rounds),
            chips: vec![setup.chips; setup.players],
            bets: Secrets::among(SeatSet::all(setup.players)),
            history: Vec::new(),
            stopped_by: None,
            cashed_out: Vec::new(),
        }
    }

    fn status(&self) -> Status {
        let Some(cause) = self.ending() else { return Status::turn(self.bets.awaited()) };
        let reason = match self.chips[..] {
            [first, second] => text!("final-chips", cause, first, second),
            _ => text!("final-holdings", cause, holdings = self.holdings()),
        };
        Status::over(self.rounds.leaders(|seat| self.chips[seat]), reason)
    }

    fn scores(&self) -> Option<Vec<i64>> {
        Some(self.chips.iter().copied().map(i64::from).collect())
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View {
            rounds: self.rounds,
            chips: self.chips.clone(),
            bets: self.bets.view(viewer),
            history: self.history.clone(),
            stopped_by: self.stopped_by,
            cashed_out: self.cashed_out.clone(),
        }
    }

    fn play(&mut self, seat: Seat, mv: &Move, cx: &mut Cx) {
        match mv {
            Move::Bet(bet) => self.bets.keep(seat, bet.clone(), cx),
            Move::Stop => self.stop(seat, cx),
        }
        self.spin_once_all_are_in(cx);
    }

    fn resign(&mut self, seat: Seat, cx: &mut Cx) -> Departure {
        // They have been told that their chips count, and have nothing left to give up.
        if self.cashed_out.contains(&seat) {
            return Departure::DropsOut;
        }
        let departure = self.rounds.resign(seat);
        if departure == Departure::DropsOut {
            self.bets.excuse(seat);
            self.spin_once_all_are_in(cx);
        }
        departure
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        Self {
            rounds: view.rounds,
            chips: view.chips.clone(),
            bets: view.bets.imagine_among(view.bettors(), |seat| Bet::any(view.chips[seat], chance)),
            history: view.history.clone(),
            stopped_by: view.stopped_by,
            cashed_out: view.cashed_out.clone(),
        }
    }

    fn parse(_: &View, line: &Line) -> Result<Move> {
        if line.is(&["befejezem", "stop", "finish"]) { Ok(Move::Stop) } else { Bet::parse(line).map(Move::Bet) }
    }

    fn is_any_time(mv: &Move) -> bool {
        *mv == Move::Stop
    }

    fn is_secret(_: &View, mv: &Move) -> bool {
        matches!(mv, Move::Bet(_))
    }

    fn check(view: &View, mv: &Move) -> Result<()> {
        match mv {
            Move::Bet(bet) if bet.chips > view.own_chips() => {
                Err(Refusal::illegal(text!("too-few-chips", chips = view.own_chips())))
            }
            Move::Stop if !view.is_betting() => Err(Refusal::illegal(text!("not-betting"))),
            _ => Ok(()),
        }
    }

    fn legal(view: &View) -> Option<Vec<Move>> {
        Some(Bet::all(view.own_chips()).map(Move::Bet).chain([Move::Stop]).collect())
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Move, Text> {
        Ok(Move::Bet(bot::choose(view, effort.level, chance)))
    }

    fn in_words(_: &View, mv: &Move) -> Text {
        match mv {
            Move::Bet(bet) => bet.to_string().into(),
            Move::Stop => text!("typed-stop"),
        }
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}
