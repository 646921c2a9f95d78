//! A quiz in which the nearest guess wins.

mod bot;
mod file;
mod question;
mod scene;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use liget_engine::protocol::ListKind;
use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Departure, Effort, Game, Import, Info, Lang, Line, Opt, Options, Refusal, Result, Rounds, Seat,
    SeatSet, Secrets, SecretsView, Shelf, Status, Text, Then, messages, text,
};
use liget_lists::Number;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use question::{BUILT_IN, Question, Wording};

messages!();

/// The built-in questions are enough for the longest game.
const ROUNDS: Opt = Opt::number("rounds", 5, 1..=150);
const QUESTIONS: Opt = Opt::file("questions");

/// The built-in questions, each with its answer.
pub fn guessing_questions() -> impl Iterator<Item = (Text, Number)> {
    BUILT_IN.iter().map(|question| (question.wording.text(), question.answer.clone()))
}

#[derive(Clone)]
pub struct Kviz {
    rounds: Rounds,
    /// The question in play is the last.
    unanswered: Vec<Question>,
    guesses: Secrets<Number>,
    last: Option<Answered>,
    doubts_commas: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    #[serde(default = "liget_engine::two_players", skip_serializing_if = "liget_engine::are_two_players")]
    players: usize,
    /// One for each round.
    questions: Vec<Question>,
    /// Whether `1,500` is asked for again, as English sets off thousands so.
    #[serde(default)]
    doubts_commas: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    rounds: Rounds,
    /// The question in play; null after the last round.
    question: Option<Wording>,
    /// The guesses at it.
    guesses: SecretsView<Number>,
    /// The round before.
    last: Option<Answered>,
    #[serde(skip)]
    doubts_commas: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Answered {
    #[serde(flatten)]
    question: Question,
    /// Each seat's guess; null for one that had resigned.
    guesses: Vec<Option<Number>>,
}

impl Answered {
    fn guesses(&self) -> impl Iterator<Item = (Seat, &Number)> {
        Seat::all(self.guesses.len()).filter_map(|seat| Some((seat, self.guesses[seat].as_ref()?)))
    }

    fn miss(&self, guess: &Number) -> Number {
        guess.distance(&self.question.answer)
    }

    /// The nearest, unless all missed by the same amount.
    fn winners(&self) -> SeatSet {
        let (seats, misses): (Vec<Seat>, Vec<_>) =
            self.guesses().map(|(seat, it)| (seat, Reverse(self.miss(it)))).unzip();
        SeatSet::highest(&misses).into_iter().map(|place| seats[place]).collect()
    }
}

impl Kviz {
    fn reveal_once_all_are_in(&mut self, cx: &mut Cx) {
        let Some(guesses) = self.guesses.reveal(self.rounds.players()) else { return };
        let Some(question) = self.unanswered.pop() else { return };
        let answered = self.last.insert(Answered { question, guesses });
        cx.tell(|| {
            let guesses = answered.guesses().map(|(player, guess)| text!("guessed", player, guess = guess.text()));
            text!("revealed", answer = answered.question.answer.text(), guesses = Text::join(guesses, "; "))
        });
        self.rounds.finish_shared(answered.winners(), cx);
    }
}

impl Game for Kviz {
    const INFO: Info = Info {
        id: "kviz",
        aliases: &["quiz"],
        rules_version: 1,
        seats: &[2, 3, 4, 5, 6, 7, 8],
        options: &[ROUNDS, QUESTIONS],
        then: Then::Exits,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const LATER_OPTIONS: &'static [&'static str] = &["players"];
    const SHELF: Shelf = Shelf::Words;
    const LIST: Option<ListKind> = Some(ListKind::Questions);

    type Setup = Setup;
    type Move = Number;
    type View = View;

    fn import(name: &str, bytes: &[u8]) -> Result<Import> {
        file::import(name, bytes)
    }

    fn prepare(options: &Options, chance: &mut Chance) -> Result<Setup> {
        let mut questions = options.file(QUESTIONS).map_or_else(|| Ok(BUILT_IN.clone()), file::questions)?;
        let rounds = options.number(ROUNDS) as usize;
        if rounds > questions.len() {
            return Err(ROUNDS.refuse(text!("too-few-questions", rounds, count = questions.len())));
        }
        chance.shuffle(&mut questions);
        questions.truncate(rounds);
        Ok(Setup { players: options.players(), questions, doubts_commas: options.lang == Lang::En })
    }

    fn start(&Setup { players, ref questions, doubts_commas }: &Setup, _: &mut Cx) -> Self {
        let unanswered = questions.iter().rev().cloned().collect();
        Self {
            rounds: Rounds::among(players, questions.len() as u32),
            unanswered,
            guesses: Secrets::among(SeatSet::all(players)),
            last: None,
            doubts_commas,
        }
    }

    fn status(&self) -> Status {
        self.rounds.status(self.guesses.awaited())
    }

    fn scores(&self) -> Option<Vec<i64>> {
        Some(self.rounds.scores())
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let question = self.unanswered.last().filter(|_| !self.rounds.is_over()).map(|it| it.wording.clone());
        View {
            rounds: self.rounds,
            question,
            guesses: self.guesses.view(viewer),
            last: self.last.clone(),
            doubts_commas: self.doubts_commas,
        }
    }

    fn play(&mut self, seat: Seat, guess: &Number, cx: &mut Cx) {
        if let Some(thousands) = guess.as_thousands() {
            cx.whisper(seat, || text!("read-as-decimal", guess = guess.text(), thousands = thousands.text()));
        }
        self.guesses.keep(seat, guess.clone(), cx);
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
        let mut unanswered = BUILT_IN.clone();
        chance.shuffle(&mut unanswered);
        let mut invent = || Number::from(chance.below(10_000) as i64);
        unanswered.extend(view.question.clone().map(|wording| Question { wording, answer: invent() }));
        Self {
            rounds: view.rounds,
            unanswered,
            guesses: view.guesses.imagine_among(view.rounds.playing(), |_| invent()),
            last: view.last.clone(),
            doubts_commas: view.doubts_commas,
        }
    }

    fn parse(view: &View, line: &Line) -> Result<Number> {
        let guess = Number::typed(line.folded()).ok_or_else(|| Refusal::syntax(text!("not-a-number")))?;
        match guess.as_thousands().filter(|_| view.doubts_commas && line.folded().contains(',')) {
            Some(thousands) => Err(Refusal::syntax(text!(
                "which-number",
                thousands = thousands.to_string(),
                decimal = guess.to_string()
            ))),
            None => Ok(guess),
        }
    }

    fn is_secret(_: &View, _: &Number) -> bool {
        true
    }

    fn check(_: &View, _: &Number) -> Result<()> {
        Ok(())
    }

    fn legal(_: &View) -> Option<Vec<Number>> {
        None
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Number, Text> {
        view.question
            .as_ref()
            .map(|wording| bot::guess(wording, effort.level, chance))
            .ok_or_else(|| text!("no-question"))
    }

    fn in_words(view: &View, number: &Number) -> Text {
        if view.doubts_commas { number.to_string().into() } else { number.text() }
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}
