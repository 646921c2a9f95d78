//! A match for a test to play by hand.

use std::time::Duration;

use liget_engine::{
    Chance, Effort, ErrorCode, Event, Game, Lang, Level, Line, Match, Opt, Options, Refusal, Result, Seat, Seed,
};

/// Seats are given by their numbers, and moves as they are typed.
#[derive(Clone)]
pub struct Trial<G: Game> {
    pub referee: Match<G>,
    pub events: Vec<Event>,
}

fn seat(number: u8) -> Seat {
    Seat::try_from(number).unwrap()
}

impl<G: Game> Trial<G> {
    pub fn new(options: &str) -> Self {
        Self::seeded(options, 1)
    }

    pub fn seeded(options: &str, seed: u64) -> Self {
        Self::start(&super::plan::<G>(options, Lang::Hu).options, seed).unwrap()
    }

    /// With `option` naming a file called `test.txt`.
    pub fn with_file(options: &str, option: Opt, content: &[u8]) -> Result<Self> {
        let mut options = super::plan::<G>(options, Lang::Hu).options;
        options.attach(option, G::import("test.txt", content)?.document);
        Self::start(&options, 1)
    }

    /// Why the game cannot start with these options, in English.
    pub fn rejection(options: &str) -> String {
        Self::start(&super::plan::<G>(options, Lang::Hu).options, 1).err().expect("the options are refused").to_string()
    }

    pub fn start(options: &Options, seed: u64) -> Result<Self> {
        let (seed, mut events) = (Seed::from_number(seed), Vec::new());
        let setup = G::prepare(options, &mut Chance::new(seed))?;
        Ok(Self { referee: Match::start(&setup, options.players(), seed, &mut events), events })
    }

    #[track_caller]
    pub fn play(&mut self, number: u8, line: &str) -> &mut Self {
        if let Err(refusal) = self.referee.submit(seat(number), &Line::new(line), &mut self.events) {
            panic!("seat {number} cannot play {line:?}: {refusal}");
        }
        self
    }

    /// Each line is played by the first seat that is to move.
    #[track_caller]
    pub fn take_turns<'a>(&mut self, lines: impl IntoIterator<Item = &'a str>) -> &mut Self {
        for line in lines {
            self.play(*self.to_move().first().expect("the game is not over"), line);
        }
        self
    }

    #[track_caller]
    pub fn refusal(&mut self, number: u8, line: &str) -> Refusal {
        self.referee.submit(seat(number), &Line::new(line), &mut self.events).expect_err("the line is refused")
    }

    #[track_caller]
    pub fn refused(&mut self, number: u8, line: &str) -> ErrorCode {
        self.refusal(number, line).code
    }

    pub fn to_move(&self) -> Vec<u8> {
        self.referee.status().to_move().into_iter().map(Seat::number).collect()
    }

    /// `None` while the game goes on.
    pub fn winners(&self) -> Option<Vec<u8>> {
        self.referee.status().outcome().map(|outcome| outcome.winners.into_iter().map(Seat::number).collect())
    }

    pub fn scores(&self) -> Vec<i64> {
        self.referee.game().scores().expect("the game keeps scores")
    }

    pub fn view(&self, number: u8) -> G::View {
        self.referee.game().view(Some(seat(number)))
    }

    pub fn spectators_view(&self) -> G::View {
        self.referee.game().view(None)
    }

    pub fn legal(&self, number: u8) -> Vec<String> {
        G::legal(&self.view(number)).expect("the moves can be listed").iter().map(ToString::to_string).collect()
    }

    /// All the narration that a seat has had, in Hungarian, an event a line.
    pub fn heard(&self, number: u8) -> String {
        heard_by(Some(seat(number)), &self.events)
    }

    /// The middling bot's move, or the resigning line.
    pub fn hint(&self, number: u8) -> String {
        self.suggestion(number, Level::Medium, &mut Chance::new(Seed::from_number(1)))
    }

    /// The bot has all the time that it wants, so that the answer does not depend on the machine.
    pub fn suggestion(&self, number: u8, level: Level, chance: &mut Chance) -> String {
        let suggestion = G::suggest(&self.view(number), Effort::new(level, Duration::from_secs(3600)), chance);
        suggestion.map_or_else(|_| G::RESIGN.to_owned(), |mv| mv.to_string())
    }
}

pub(super) fn heard_by(viewer: Option<Seat>, events: &[Event]) -> String {
    let heard = events.iter().filter(|event| event.only.is_none() || event.only == viewer);
    heard.map(|event| event.text.in_lang(Lang::Hu) + "\n").collect()
}
