//! Mastermind, as a race of two to crack the same code.

mod bot;
mod code;
mod scene;
#[cfg(test)]
mod tests;

use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Departure, Effort, Game, Info, Line, Opt, Options, Result, Seat, SeatSet, Shelf, Status, Text, Then,
    messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use code::{Answer, Code};

messages!();

const SECRET: Opt = Opt::rigging("secret");
/// Every view holds the whole history, so the game must end somewhere. The rules name this number.
const MAX_GUESSES: usize = 60;

#[derive(Clone)]
pub struct Mastermind {
    secret: Code,
    history: Vec<Guess>,
    is_given_up: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    secret: Code,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// Every guess so far, oldest first; sixty at most.
    history: Vec<Guess>,
    /// The code, once the game is over.
    secret: Option<Code>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Guess {
    seat: Seat,
    code: Code,
    answer: Answer,
}

/// The codes that would have given all these answers, in rising order.
fn candidates(history: &[Guess]) -> Vec<Code> {
    Code::all().filter(|&code| fits(code, history)).collect()
}

fn fits(secret: Code, history: &[Guess]) -> bool {
    history.iter().all(|guess| secret.answer(guess.code) == guess.answer)
}

impl Game for Mastermind {
    const INFO: Info = Info {
        id: "mastermind",
        aliases: &[],
        rules_version: 1,
        seats: &[2],
        options: &[SECRET],
        then: Then::Asks,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Puzzles;

    type Setup = Setup;
    type Move = Code;
    type View = View;

    fn prepare(options: &Options, chance: &mut Chance) -> Result<Setup> {
        let secret = match options.flag(SECRET) {
            true => Code::parse(&Line::new(&options.text(SECRET))).map_err(|refusal| SECRET.refuse(refusal.why))?,
            false => Code::random(chance),
        };
        Ok(Setup { secret })
    }

    fn start(setup: &Setup, _: &mut Cx) -> Self {
        Self { secret: setup.secret, history: Vec::new(), is_given_up: false }
    }

    fn status(&self) -> Status {
        match self.history.last() {
            Some(guess) if guess.code == self.secret => {
                Status::over(guess.seat, text!("cracked", code = self.secret.names()))
            }
            _ if self.history.len() >= MAX_GUESSES => {
                Status::over(SeatSet::NONE, text!("uncracked", guesses = MAX_GUESSES, code = self.secret.names()))
            }
            last => Status::turn(last.map_or(Seat::FIRST, |guess| guess.seat.other())),
        }
    }

    fn view(&self, _: Option<Seat>) -> View {
        let is_over = self.is_given_up || self.status().outcome().is_some();
        View { history: self.history.clone(), secret: is_over.then_some(self.secret) }
    }

    fn play(&mut self, seat: Seat, &code: &Code, cx: &mut Cx) {
        let answer @ Answer { in_place, misplaced } = self.secret.answer(code);
        self.history.push(Guess { seat, code, answer });
        cx.tell(|| text!("guessed", player = seat, code = code.names(), in_place, misplaced));
    }

    fn resign(&mut self, _: Seat, cx: &mut Cx) -> Departure {
        self.is_given_up = true;
        cx.tell(|| text!("revealed", code = self.secret.names()));
        Departure::Loses
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        let secret = view.secret.or_else(|| chance.pick(&candidates(&view.history)).copied());
        let secret = secret.unwrap_or_else(|| Code::random(chance));
        Self { secret, history: view.history.clone(), is_given_up: view.secret.is_some() }
    }

    fn parse(_: &View, line: &Line) -> Result<Code> {
        Code::parse(line)
    }

    fn check(_: &View, _: &Code) -> Result<()> {
        Ok(())
    }

    fn legal(_: &View) -> Option<Vec<Code>> {
        Some(Code::all().collect())
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Code, Text> {
        bot::choose(&view.history, effort, chance).ok_or_else(|| text!("nothing-fits"))
    }

    fn in_words(_: &View, code: &Code) -> Text {
        code.names()
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}
