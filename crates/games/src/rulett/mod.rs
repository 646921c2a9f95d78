//! Roulette on ten numbers.

mod bet;
mod bot;
mod scene;
#[cfg(test)]
mod tests;

use std::fmt;

use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Effort, Game, Info, Line, Opt, Options, Refusal, Result, Rounds, Seat, SeatSet, Secrets, SecretsView,
    Shelf, Status, Text, Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use bet::{Bet, NUMBERS};

messages!();

const ROUNDS: Opt = Rounds::option(10);
const CHIPS: Opt = Opt::number("chips", 10, 1..=1_000_000);
const REMEMBERED_SPINS: usize = 10;

#[derive(Clone)]
pub struct Rulett {
    rounds: Rounds,
    chips: [u32; 2],
    bets: Secrets<Bet>,
    history: Vec<Spin>,
    stopped_by: Option<Seat>,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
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
    /// Each seat's bet.
    bets: [Bet; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// A seat wins a round by a hit, but only the chips decide the game.
    rounds: Rounds,
    /// What each seat holds, its open bet included.
    chips: [u32; 2],
    /// The round in play.
    bets: SecretsView<Bet>,
    /// The last ten spins at most, oldest first.
    history: Vec<Spin>,
    /// Who ended the game with `befejezem`.
    stopped_by: Option<Seat>,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bet(bet) => bet.fmt(f),
            Self::Stop => f.write_str("befejezem"),
        }
    }
}

impl View {
    fn own_chips(&self) -> u32 {
        self.bets.seat.and_then(|seat| self.chips.get(seat.index())).copied().unwrap_or(0)
    }
}

impl Rulett {
    fn spin(&mut self, bets: [Bet; 2], cx: &mut Cx) {
        let number = cx.chance.below(NUMBERS.into()) as u8;
        cx.tell(|| text!("spun", number));
        for (player, bet) in Seat::BOTH.into_iter().zip(&bets) {
            let payout = bet.payout(number);
            self.chips[player] = self.chips[player] - bet.chips + payout;
            cx.tell(|| text!("settled", player, bet = bet.describe(), payout));
        }
        self.rounds.record(Seat::BOTH.into_iter().filter(|&seat| bets[seat].payout(number) > 0));
        cx.tell(|| {
            let holdings = Seat::BOTH.map(|player| text!("holding", player, chips = self.chips[player]));
            text!("standing", round = self.rounds.played(), holdings = Text::join(holdings, ", "))
        });
        if self.history.len() == REMEMBERED_SPINS {
            self.history.remove(0);
        }
        self.history.push(Spin { number, bets });
    }

    fn ending(&self) -> Option<Text> {
        let broke: SeatSet = Seat::BOTH.into_iter().filter(|&seat| self.chips[seat] == 0).collect();
        match self.stopped_by {
            Some(player) => Some(text!("stopped", player)),
            None if !broke.is_empty() => Some(text!("broke", players = broke, count = broke.len())),
            None => self.rounds.is_over().then(|| text!("last-round-is-over")),
        }
    }
}

impl Game for Rulett {
    const INFO: Info = Info {
        id: "rulett",
        aliases: &["roulette"],
        rules_version: 1,
        seats: &[2],
        options: &[ROUNDS, CHIPS],
        then: Then::Exits,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Luck;

    type Setup = Setup;
    type Move = Move;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Ok(Setup { rounds: options.number(ROUNDS), chips: options.number(CHIPS) })
    }

    fn start(setup: &Setup, _: &mut Cx) -> Self {
        Self {
            rounds: Rounds::new(setup.rounds),
            chips: [setup.chips; 2],
            bets: Secrets::default(),
            history: Vec::new(),
            stopped_by: None,
        }
    }

    fn status(&self) -> Status {
        let Some(cause) = self.ending() else { return Status::turn(self.bets.awaited()) };
        let [first, second] = self.chips;
        let reason = text!("final-chips", cause, first, second);
        Status::over(SeatSet::highest(&self.chips), reason)
    }

    fn scores(&self) -> Option<Vec<i64>> {
        Some(self.chips.map(i64::from).into())
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View {
            rounds: self.rounds,
            chips: self.chips,
            bets: self.bets.view(viewer),
            history: self.history.clone(),
            stopped_by: self.stopped_by,
        }
    }

    fn play(&mut self, seat: Seat, mv: &Move, cx: &mut Cx) {
        match mv {
            Move::Bet(bet) => {
                if let Some(bets) = self.bets.choose(seat, bet.clone(), cx) {
                    self.spin(bets, cx);
                }
            }
            Move::Stop => {
                if self.bets.awaited().len() < Seat::BOTH.len() {
                    cx.tell(|| text!("bet-returned"));
                }
                (self.bets, self.stopped_by) = (Secrets::default(), Some(seat));
            }
        }
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        Self {
            rounds: view.rounds,
            chips: view.chips,
            bets: view.bets.imagine(|seat| Bet::any(view.chips[seat], chance)),
            history: view.history.clone(),
            stopped_by: view.stopped_by,
        }
    }

    fn parse(_: &View, line: &Line) -> Result<Move> {
        if line.is(&["befejezem", "stop", "finish"]) { Ok(Move::Stop) } else { Bet::parse(line).map(Move::Bet) }
    }

    fn is_any_time(mv: &Move) -> bool {
        *mv == Move::Stop
    }

    fn check(view: &View, mv: &Move) -> Result<()> {
        match mv {
            Move::Bet(bet) if bet.chips > view.own_chips() => {
                Err(Refusal::illegal(text!("too-few-chips", chips = view.own_chips())))
            }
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
