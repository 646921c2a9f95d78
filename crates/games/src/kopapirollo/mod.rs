//! Rock, paper, scissors.

mod bot;
mod scene;
mod sign;
#[cfg(test)]
mod tests;

use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Effort, Game, Info, Line, Opt, Options, Refusal, Result, Rounds, Seat, Secrets, SecretsView, Shelf,
    Status, Text, Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use sign::Sign;

messages!();

const ROUNDS: Opt = Rounds::option(5);
const REMEMBERED_ROUNDS: usize = 20;

#[derive(Clone)]
pub struct Kopapirollo {
    rounds: Rounds,
    choices: Secrets<Sign>,
    history: Vec<[Sign; 2]>,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    rounds: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    rounds: Rounds,
    /// The round in play.
    choices: SecretsView<Sign>,
    /// Each seat's sign in the last twenty rounds at most, oldest first.
    history: Vec<[Sign; 2]>,
}

impl Game for Kopapirollo {
    const INFO: Info = Info {
        id: "kopapirollo",
        aliases: &["rps"],
        rules_version: 1,
        seats: &[2],
        options: &[ROUNDS],
        then: Then::Exits,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Luck;

    type Setup = Setup;
    type Move = Sign;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Ok(Setup { rounds: options.number(ROUNDS) })
    }

    fn start(setup: &Setup, _: &mut Cx) -> Self {
        Self { rounds: Rounds::new(setup.rounds), choices: Secrets::default(), history: Vec::new() }
    }

    fn status(&self) -> Status {
        self.rounds.status(self.choices.awaited())
    }

    fn scores(&self) -> Option<Vec<i64>> {
        Some(self.rounds.scores())
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View { rounds: self.rounds, choices: self.choices.view(viewer), history: self.history.clone() }
    }

    fn play(&mut self, seat: Seat, &sign: &Sign, cx: &mut Cx) {
        let Some(signs) = self.choices.choose(seat, sign, cx) else { return };
        let winner = Sign::winner(signs);
        cx.tell(|| {
            let shown = Text::join(Seat::BOTH.map(|seat| signs[seat].shown_by(seat)), ", ");
            match winner {
                Some(winner) => text!("revealed-with-reason", shown, reason = signs[winner].win_reason()),
                None => text!("revealed", shown),
            }
        });
        self.rounds.finish(winner, cx);
        if self.history.len() == REMEMBERED_ROUNDS {
            self.history.remove(0);
        }
        self.history.push(signs);
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        let choices = view.choices.imagine(|_| Sign::random(chance));
        Self { rounds: view.rounds, choices, history: view.history.clone() }
    }

    fn parse(_: &View, line: &Line) -> Result<Sign> {
        Sign::ALL.into_iter().find(|sign| line.is(&sign.keywords())).ok_or_else(|| Refusal::syntax(text!("not-a-sign")))
    }

    fn is_secret(_: &View, _: &Sign) -> bool {
        true
    }

    fn check(_: &View, _: &Sign) -> Result<()> {
        Ok(())
    }

    fn legal(_: &View) -> Option<Vec<Sign>> {
        Some(Sign::ALL.into())
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Sign, Text> {
        Ok(bot::choose(view, effort.level, chance))
    }

    fn in_words(_: &View, sign: &Sign) -> Text {
        sign.name()
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}
