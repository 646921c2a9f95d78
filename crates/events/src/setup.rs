//! What an event is opened with, and how that is typed.

use std::sync::Arc;
use std::time::Duration;

use liget_engine::protocol::EventFormat;
use liget_engine::table::{Plan, StoredPlan};
use liget_engine::{Chance, ErrorCode, Lang, Line, Opt, Refusal, Result, Seed, Text, fold, text};
use serde::{Deserialize, Serialize};

use crate::quiz::Question;

const MAX_TITLE_CHARS: usize = 80;
const MAX_MINUTES: u32 = 24 * 60;
const ARENA_MINUTES: u64 = 20;
const BUILT_IN_QUESTIONS: u32 = 10;
const MAX_ROUNDS: u32 = 30;
const MAX_QUESTIONS: u32 = 500;
/// Each of a tournament's tables has a copy.
const MAX_TABLE_LIST_BYTES: usize = 64 << 10;

/// It never changes.
#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub(crate) format: EventFormat,
    pub(crate) title: Option<String>,
    /// The host's, for names that are made up.
    pub(crate) lang: Lang,
    /// The tables' codes and the host's key derive from it, so it is never shown.
    pub(crate) seed: Seed,
    pub(crate) hard_end: Option<Duration>,
    pub(crate) starts_with_nicknames: bool,
    pub(crate) starts_with_chat: bool,
    /// `None` in a quiz.
    pub(crate) plan: Option<StoredPlan>,
    /// Of a Swiss tournament, if they were given.
    pub(crate) rounds: Option<u32>,
    pub(crate) pause: Duration,
    pub(crate) has_bots: bool,
    pub(crate) questions: Arc<[Question]>,
    pub(crate) time_to_answer: Duration,
    pub(crate) rewards_speed: bool,
}

/// The words of `/event new`, understood.
#[derive(Clone)]
pub struct Order {
    setup: Setup,
    plan: Option<Plan>,
    list: Option<String>,
    questions: Option<u32>,
    is_nearest_right: bool,
}

impl Order {
    /// Reads `FORMAT [event options] GAME [game options]`. `read_plan` gets the part from the game on.
    pub fn parse(words: &str, lang: Lang, seed: Seed, read_plan: impl FnOnce(&str) -> Result<Plan>) -> Result<Self> {
        let mut words = Words(words);
        let format = format_named(words.next().unwrap_or_default())?;
        let setup = Setup {
            format,
            title: None,
            lang,
            seed,
            hard_end: (format == EventFormat::Arena).then(|| Duration::from_mins(ARENA_MINUTES)),
            starts_with_nicknames: false,
            starts_with_chat: true,
            plan: None,
            rounds: None,
            pause: Duration::from_secs(15),
            has_bots: false,
            questions: Arc::new([]),
            time_to_answer: Duration::from_secs(20),
            rewards_speed: true,
        };
        let mut order = Self { setup, plan: None, list: None, questions: None, is_nearest_right: false };
        while let Some(name) = words.option() {
            order.set(&name, &mut words)?;
        }
        match (format, words.0.trim()) {
            (EventFormat::Quiz, "") => {}
            (EventFormat::Quiz, rest) => return Err(order.unknown(rest)),
            (_, rest) => {
                let with_hint = |refusal: Refusal| match refusal.code {
                    ErrorCode::Forbidden => refusal,
                    code => code.because(Text::join([refusal.why, text!("order-of-words")], " ")),
                };
                order.plan = Some(for_two(read_plan(rest).map_err(with_hint)?)?);
            }
        }
        Ok(order)
    }

    fn option_names(&self) -> impl Iterator<Item = &'static str> {
        let own: &[&str] = match self.setup.format {
            EventFormat::Quiz => &["list", "questions", "seconds", "no-speed", "nearest"],
            EventFormat::Swiss => &["rounds", "pause", "bots", "no-chat"],
            EventFormat::Arena | EventFormat::RoundRobin | EventFormat::Knockout => &["pause", "bots", "no-chat"],
        };
        ["title", "minutes", "nicknames"].into_iter().chain(own.iter().copied())
    }

    fn unknown(&self, word: &str) -> Refusal {
        let options = Text::join(self.option_names().map(|name| format!("--{name}")), ", ");
        Refusal::syntax(text!("unknown-option", word = Line::new(word).excerpt(), options))
    }

    fn set(&mut self, name: &str, words: &mut Words) -> Result<()> {
        let name = self.option_names().find(|known| *known == name).ok_or_else(|| self.unknown(name))?;
        let refuse = |cause| Opt::flag(name).refuse(cause);
        let mut value = || words.next().ok_or_else(|| refuse(text!("needs-value")));
        let mut number = |min: u32, max: u32| {
            let number = value()?.parse().ok().filter(|number| (min..=max).contains(number));
            number.ok_or_else(|| refuse(text!("needs-number", min, max)))
        };
        let setup = &mut self.setup;
        match name {
            "rounds" => setup.rounds = Some(number(1, MAX_ROUNDS)?),
            "pause" => setup.pause = Duration::from_secs(number(0, 3600)?.into()),
            "seconds" => setup.time_to_answer = Duration::from_secs(number(1, 3600)?.into()),
            "questions" => self.questions = Some(number(1, MAX_QUESTIONS)?),
            "minutes" => {
                let minutes = value()?.replace(',', ".").parse::<f64>().ok();
                let minutes = minutes.filter(|minutes| *minutes > 0.0 && *minutes <= MAX_MINUTES.into());
                let minutes = minutes.ok_or_else(|| refuse(text!("needs-minutes", max = MAX_MINUTES)))?;
                setup.hard_end = Some(Duration::from_secs_f64(minutes * 60.0));
            }
            "title" => match value()?.trim() {
                long if long.chars().count() > MAX_TITLE_CHARS => {
                    return Err(refuse(text!("title-too-long", max = MAX_TITLE_CHARS)));
                }
                title => setup.title = Some(title.to_owned()).filter(|title| !title.is_empty()),
            },
            "list" => self.list = Some(value()?.to_owned()),
            "bots" => setup.has_bots = true,
            "nicknames" => setup.starts_with_nicknames = true,
            "no-chat" => setup.starts_with_chat = false,
            "no-speed" => setup.rewards_speed = false,
            _ => self.is_nearest_right = true,
        }
        Ok(())
    }

    /// That of each table; `None` for a quiz. A list that it wants must be attached before [`finish`](Self::finish).
    pub fn plan_mut(&mut self) -> Option<&mut Plan> {
        self.plan.as_mut()
    }

    /// The id of a quiz's list.
    pub fn wanted_list(&self) -> Option<&str> {
        self.list.as_deref()
    }

    /// `list` is the [wanted](Self::wanted_list) one's questions.
    pub fn finish(self, list: Option<Vec<liget_lists::Question>>) -> Result<Setup> {
        let Self { mut setup, plan, questions: count, is_nearest_right, .. } = self;
        if let Some(plan) = plan {
            plan.verify(setup.seed)?;
            let mut lists = plan.game.info().all_options().filter_map(|option| plan.options.file(option));
            if lists.any(|list| list.text().len() > MAX_TABLE_LIST_BYTES) {
                return Err(ErrorCode::TooLong.because(text!("list-too-large", kibibytes = MAX_TABLE_LIST_BYTES >> 10)));
            }
            return Ok(Setup { plan: Some((&plan).into()), ..setup });
        }
        let (mut questions, count) = match list {
            Some(list) => (Vec::from_iter(list.into_iter().map(|it| Question::new(it, is_nearest_right))), count),
            None => {
                let mut all = Vec::from_iter(liget_games::guessing_questions().map(Question::built_in));
                Chance::new(setup.seed.derive("questions", 0)).shuffle(&mut all);
                (all, count.or(Some(BUILT_IN_QUESTIONS)))
            }
        };
        match count.map(|count| count as usize) {
            Some(count) if count > questions.len() => {
                return Err(Opt::flag("questions").refuse(text!("too-few-questions", count = questions.len())));
            }
            Some(count) => questions.truncate(count),
            None if questions.len() > MAX_QUESTIONS as usize => {
                return Err(ErrorCode::TooLong.because(text!("too-many-questions", max = MAX_QUESTIONS)));
            }
            None => {}
        }
        setup.questions = questions.into();
        Ok(setup)
    }
}

impl Setup {
    /// Pairing a Swiss round takes memory by the square of the entrants, and a round robin has that many games.
    pub(crate) fn max_entrants(&self) -> usize {
        match self.format {
            EventFormat::Swiss => 512,
            EventFormat::RoundRobin => 64,
            EventFormat::Arena | EventFormat::Knockout | EventFormat::Quiz => 2048,
        }
    }

    pub(crate) fn host_key(&self) -> String {
        self.seed.derive("host", 0).to_code(26)
    }
}

fn format_named(word: &str) -> Result<EventFormat> {
    Ok(match fold(word).as_str() {
        "swiss" | "svajci" => EventFormat::Swiss,
        "arena" => EventFormat::Arena,
        "knockout" | "kieseses" => EventFormat::Knockout,
        "round-robin" | "kormerkozes" => EventFormat::RoundRobin,
        "quiz" | "kviz" => EventFormat::Quiz,
        _ => return Err(Refusal::syntax(text!("which-format"))),
    })
}

fn for_two(plan: Plan) -> Result<Plan> {
    match (plan.options.players(), plan.bots) {
        _ if plan.is_slow() => Err(Refusal::syntax(text!("no-slow-games"))),
        (2, 0) if !plan.takes_any_number() => Ok(plan),
        (2, 1..) => Err(Refusal::syntax(text!("bots-before-game"))),
        _ => Err(Refusal::syntax(text!("needs-two-players"))),
    }
}

/// What is left of a line. A word with spaces is in double quotes.
pub(crate) struct Words<'a>(pub &'a str);

const QUOTES: [char; 4] = ['"', '„', '”', '“'];

impl Words<'_> {
    /// The folded name of the `--name` or `--name=` that comes next, if one does.
    fn option(&mut self) -> Option<String> {
        let rest = self.0.trim_start().strip_prefix(['-', '–', '—'])?.trim_start_matches('-');
        let (name, rest) = rest.split_once([' ', '=']).unwrap_or((rest, ""));
        self.0 = rest;
        Some(fold(name))
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = Some(self.0.trim_start()).filter(|rest| !rest.is_empty())?;
        let word;
        (word, self.0) = match rest.strip_prefix(QUOTES) {
            Some(quoted) => quoted.split_once(QUOTES).unwrap_or((quoted, "")),
            None => rest.split_once(' ').unwrap_or((rest, "")),
        };
        Some(word)
    }
}
