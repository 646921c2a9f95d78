//! Each thinks of a number, and they race to guess the other's.

mod bot;
mod duel;
mod moves;
mod scene;
#[cfg(test)]
mod tests;

use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Effort, Game, Info, Line, Opt, Options, Refusal, Result, Rounds, Seat, SeatSet, Secrets, SecretsView,
    Shelf, Status, Text, Then, messages, text, within,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use duel::{Duel, Exchange, Range};
use moves::{Answer, Move};

messages!();

/// A round can take some eighty moves, and a table stops a game at ten thousand.
const ROUNDS: Opt = Opt::number("rounds", 3, 1..=100);
const MAX: Opt = Opt::number("max", 100, 1..=1_000_000);
const MAX_LISTED_NUMBERS: u32 = 2000;

#[derive(Clone)]
pub struct Szamkitalalo {
    rounds: Rounds,
    max: u32,
    phase: Phase,
    previous: Option<Ending>,
}

#[derive(Clone)]
enum Phase {
    Choosing(Secrets<u32>),
    Guessing { numbers: [u32; 2], duel: Duel },
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    rounds: u32,
    max: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    rounds: Rounds,
    /// The numbers run from 1 to this.
    max: u32,
    /// The viewer's own number in this round, and who has yet to choose one.
    numbers: SecretsView<u32>,
    /// The guessing, once both have chosen.
    duel: Option<Duel>,
    /// How the latest finished round ended.
    previous: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Ending {
    /// Each seat's number.
    numbers: [u32; 2],
    /// The guess that won the round, by a hit or by getting a false answer.
    last: Exchange,
}

impl View {
    /// The guess that awaits an answer.
    fn open_guess(&self) -> Option<u32> {
        self.duel.as_ref()?.guess
    }
}

impl Szamkitalalo {
    fn finish_round(&mut self, ending @ Ending { numbers, last }: Ending, cx: &mut Cx) {
        let player = last.seat.other();
        if last.answer != Answer::truth(numbers[player], last.guess) {
            cx.tell(|| text!("lied", player));
        }
        cx.tell(|| {
            let shown = Seat::BOTH.map(|player| text!("number-of", player, number = numbers[player]));
            text!("revealed", numbers = Text::join(shown, ", "))
        });
        self.rounds.finish(Some(last.seat), cx);
        (self.phase, self.previous) = (Phase::Choosing(Secrets::default()), Some(ending));
    }
}

impl Game for Szamkitalalo {
    const INFO: Info = Info {
        id: "szamkitalalo",
        aliases: &["guess"],
        rules_version: 1,
        seats: &[2],
        options: &[ROUNDS, MAX],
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
        Ok(Setup { rounds: options.number(ROUNDS), max: options.number(MAX) })
    }

    fn start(&Setup { rounds, max }: &Setup, _: &mut Cx) -> Self {
        Self { rounds: Rounds::new(rounds), max, phase: Phase::Choosing(Secrets::default()), previous: None }
    }

    fn status(&self) -> Status {
        match &self.phase {
            Phase::Choosing(secrets) => self.rounds.status(secrets.awaited()),
            Phase::Guessing { duel, .. } => Status::turn(duel.to_move()),
        }
    }

    fn scores(&self) -> Option<Vec<i64>> {
        Some(self.rounds.scores())
    }

    fn view(&self, seat: Option<Seat>) -> View {
        let (numbers, duel) = match &self.phase {
            Phase::Choosing(secrets) => (secrets.view(seat), None),
            Phase::Guessing { numbers, duel } => {
                (SecretsView { seat, own: seat.map(|seat| numbers[seat]), awaited: SeatSet::NONE }, Some(duel.clone()))
            }
        };
        View { rounds: self.rounds, max: self.max, numbers, duel, previous: self.previous }
    }

    fn play(&mut self, player: Seat, &mv: &Move, cx: &mut Cx) {
        match (&mut self.phase, mv) {
            (Phase::Choosing(secrets), Move::Number(number)) => {
                let Some(numbers) = secrets.choose(player, number, cx) else { return };
                let first = Seat::from_index(self.rounds.played() as usize % 2);
                self.phase = Phase::Guessing { numbers, duel: Duel::new(first, self.max) };
                cx.tell(|| text!("both-chose", player = first));
            }
            (Phase::Guessing { duel, .. }, Move::Number(guess)) => {
                duel.guess = Some(guess);
                cx.tell(|| text!("guessed", player, guess));
            }
            (Phase::Guessing { numbers, duel }, Move::Answer(answer)) => {
                let Some(guess) = duel.guess else { return };
                let last = Exchange { seat: player.other(), guess, answer };
                cx.tell(|| text!("answered", player, answer = answer.name()));
                if answer == Answer::Hit || answer != Answer::truth(numbers[player], guess) {
                    let numbers = *numbers;
                    self.finish_round(Ending { numbers, last }, cx);
                } else {
                    duel.record(last);
                }
            }
            (Phase::Choosing(_), Move::Answer(_)) => {}
        }
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        let phase = match &view.duel {
            None => Phase::Choosing(view.numbers.imagine(|_| Range::up_to(view.max).random(chance))),
            Some(duel) => {
                let own = |seat| view.numbers.own.filter(|_| view.numbers.seat == Some(seat));
                let numbers = Seat::BOTH.map(|seat| own(seat).unwrap_or_else(|| duel.ranges[seat].random(chance)));
                Phase::Guessing { numbers, duel: duel.clone() }
            }
        };
        Self { rounds: view.rounds, max: view.max, phase, previous: view.previous }
    }

    fn parse(view: &View, line: &Line) -> Result<Move> {
        if let Some(answer) = Answer::ALL.into_iter().find(|answer| line.is(answer.keywords())) {
            return Ok(Move::Answer(answer));
        }
        let refuse = |refusal: fn(Text) -> Refusal| refusal(expected(view));
        let [number] = line.numbers().ok_or_else(|| refuse(Refusal::syntax))?;
        within(number, 1..=view.max).map(Move::Number).ok_or_else(|| refuse(Refusal::illegal))
    }

    fn is_secret(view: &View, _: &Move) -> bool {
        view.duel.is_none()
    }

    fn check(view: &View, mv: &Move) -> Result<()> {
        match (mv, view.open_guess()) {
            (Move::Number(_), None) | (Move::Answer(_), Some(_)) => Ok(()),
            _ => Err(Refusal::illegal(expected(view))),
        }
    }

    fn legal(view: &View) -> Option<Vec<Move>> {
        match view.open_guess() {
            Some(_) => Some(Answer::ALL.map(Move::Answer).into()),
            None => (view.max <= MAX_LISTED_NUMBERS).then(|| (1..=view.max).map(Move::Number).collect()),
        }
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Move, Text> {
        Ok(bot::choose(view, effort.level, chance))
    }

    fn in_words(_: &View, mv: &Move) -> Text {
        if let Move::Answer(answer) = mv { answer.name() } else { mv.to_string().into() }
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}

/// What the seat to move should have typed.
fn expected(view: &View) -> Text {
    match view.open_guess() {
        Some(guess) => text!("answer-expected", guess),
        None => text!("number-expected", max = view.max),
    }
}
