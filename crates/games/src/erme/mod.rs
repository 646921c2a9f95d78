//! Heads or tails.

mod scene;
#[cfg(test)]
mod tests;
mod toss;

use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Departure, Effort, Game, Info, Line, Opt, Options, Refusal, Result, Rounds, Seat, SeatSet, Secrets,
    SecretsView, Shelf, Status, Text, Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use toss::{Side, Toss};

messages!();

const ROUNDS: Opt = Rounds::option(10);
const REMEMBERED_ROUNDS: usize = 10;

#[derive(Clone)]
pub struct Erme {
    rounds: Rounds,
    /// The coin under the server's hand, until the game is over.
    toss: Option<Toss>,
    guesses: Secrets<Side>,
    history: Vec<Round>,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    #[serde(default = "liget_engine::two_players", skip_serializing_if = "liget_engine::are_two_players")]
    players: usize,
    rounds: u32,
}

/// A round that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Round {
    toss: Toss,
    /// Each seat's guess; null for one that had resigned.
    guesses: Vec<Option<Side>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// A seat wins a round by guessing right, so several may.
    rounds: Rounds,
    /// The commitment of the toss that is being guessed; null after the last one.
    commitment: Option<String>,
    /// The round in play.
    guesses: SecretsView<Side>,
    /// The last ten rounds at most, oldest first.
    history: Vec<Round>,
}

impl Round {
    fn winners(&self) -> SeatSet {
        Seat::all(self.guesses.len()).filter(|&seat| self.guesses[seat] == Some(self.toss.side)).collect()
    }

    fn result(&self) -> Text {
        let (winners, side) = (self.winners(), self.toss.side.name());
        match (winners.len(), self.guesses.iter().flatten().count()) {
            (count @ (0 | 1), _) | (count, 2) => text!("landed", side, count, winners),
            (count, guesses) if count == guesses => text!("landed-for-all", side),
            _ => text!("landed-for-some", side, winners),
        }
    }
}

impl Erme {
    fn toss_coin(&mut self, cx: &mut Cx) {
        let toss = Toss::random(cx.chance);
        cx.tell(|| text!("tossed", commitment = &toss.commitment));
        self.toss = Some(toss);
    }

    fn reveal_once_all_are_in(&mut self, cx: &mut Cx) {
        let Some(guesses) = self.guesses.reveal(self.rounds.players()) else { return };
        let round = Round { toss: self.toss.take().expect("a coin is tossed before each round"), guesses };
        self.rounds.record(round.winners());
        cx.tell(|| round.result());
        cx.tell(|| text!("proof", opening = round.toss.opening()));
        cx.tell(|| self.standing());
        if self.history.len() == REMEMBERED_ROUNDS {
            self.history.remove(0);
        }
        self.history.push(round);
        if !self.rounds.is_over() {
            self.toss_coin(cx);
        }
    }

    fn standing(&self) -> Text {
        let line = |name: fn(Seat) -> Text| {
            let (rounds, tosses) = (self.rounds, self.rounds.played());
            let part = |seat| text!("right-of", player = name(seat), right = rounds.wins(seat), tosses);
            Text::join(rounds.playing().into_iter().map(part), " ; ")
        };
        Text::prescribed(line(|seat| text!("numbered", number = seat.number())), line(Text::from))
    }
}

impl Game for Erme {
    const INFO: Info = Info {
        id: "erme",
        aliases: &["coin"],
        rules_version: 1,
        seats: &[2, 3, 4, 5, 6, 7, 8],
        options: &[ROUNDS],
        then: Then::Asks,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const LATER_OPTIONS: &'static [&'static str] = &["players"];
    const SHELF: Shelf = Shelf::Luck;
    /// The standing names the seats, and neither has an advantage.
    const ROTATES_SEATS: bool = false;

    type Setup = Setup;
    type Move = Side;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Ok(Setup { players: options.players(), rounds: options.number(ROUNDS) })
    }

    fn start(setup: &Setup, cx: &mut Cx) -> Self {
        let rounds = Rounds::among(setup.players, setup.rounds);
        let mut game = Self { rounds, toss: None, guesses: Secrets::among(rounds.playing()), history: Vec::new() };
        game.toss_coin(cx);
        game
    }

    fn status(&self) -> Status {
        self.rounds.status(self.guesses.awaited())
    }

    fn scores(&self) -> Option<Vec<i64>> {
        Some(self.rounds.scores())
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View {
            rounds: self.rounds,
            commitment: self.toss.as_ref().map(|toss| toss.commitment.clone()),
            guesses: self.guesses.view(viewer),
            history: self.history.clone(),
        }
    }

    fn play(&mut self, seat: Seat, &side: &Side, cx: &mut Cx) {
        self.guesses.keep(seat, side, cx);
        self.reveal_once_all_are_in(cx);
    }

    fn resign(&mut self, seat: Seat, cx: &mut Cx) -> Departure {
        let departure = self.rounds.resign(seat);
        if departure == Departure::DropsOut {
            self.guesses.excuse(seat);
            self.reveal_once_all_are_in(cx);
        }
        departure
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        // No other toss that fits the commitment can be found, which is its whole point; so it is taken as given.
        let toss = view.commitment.clone().map(|commitment| Toss { commitment, ..Toss::random(chance) });
        let guesses = view.guesses.imagine_among(view.rounds.playing(), |_| Side::random(chance));
        Self { rounds: view.rounds, toss, guesses, history: view.history.clone() }
    }

    fn parse(_: &View, line: &Line) -> Result<Side> {
        Side::BOTH
            .into_iter()
            .find(|side| line.is(&side.keywords()))
            .ok_or_else(|| Refusal::syntax(text!("not-a-side")))
    }

    fn is_secret(_: &View, _: &Side) -> bool {
        true
    }

    fn check(_: &View, _: &Side) -> Result<()> {
        Ok(())
    }

    fn legal(_: &View) -> Option<Vec<Side>> {
        Some(Side::BOTH.into())
    }

    /// Against a fair coin and a secret guess, no skill does better than chance.
    fn suggest(_: &View, _: Effort, chance: &mut Chance) -> Result<Side, Text> {
        Ok(Side::random(chance))
    }

    fn in_words(_: &View, side: &Side) -> Text {
        side.name()
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}
