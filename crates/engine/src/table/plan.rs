//! What a table is opened with.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::TimeControl;
use crate::options::Files;
use crate::{
    AnyGame, Document, ErrorCode, Info, Lang, Level, Line, Opt, OptKind, Options, Refusal, Result, Seed, Strength,
    Text, fold, text,
};

const BOTS: Opt = Opt::number("bots", 0, 0..=15);
const LEVEL: Opt = Opt::number("level", 2, 1..=3);
const PRIVATE: Opt = Opt::flag("private");
const RATED: Opt = Opt::flag("rated");
const CLOCK: Opt = Opt::text("clock", "");
const BEST_SEAT: Opt = Opt::flag("best-seat");
pub(super) const DAYS: Opt = Opt::text("days", "");
const OF_EVERY_TABLE: [Opt; 7] = [BOTS, LEVEL, BEST_SEAT, CLOCK, DAYS, PRIVATE, RATED];
const MAX_DAYS: u8 = 30;
/// What `--players` takes besides a number.
const ANY_NUMBER: [&str; 2] = ["any", "barmennyi"];
/// The id of a list that the hall keeps, for a game that takes one.
const LIST: Opt = Opt::text("list", "");
/// The hall adds it to a program's rated game, and so lists it nowhere.
const PROGRAMS: Opt = Opt::flag("programs");
/// Known only so that it is refused as forbidden rather than as unknown.
const SEED: Opt = Opt::rigging("seed");

#[derive(Clone)]
pub struct Plan {
    pub game: &'static dyn AnyGame,
    pub options: Options,
    /// They take the last seats.
    pub bots: usize,
    pub level: Level,
    /// What its bots play at instead of the level.
    pub(super) bot_rating: Option<u16>,
    /// Whether the lobby leaves it out.
    pub private: bool,
    /// Whether it counts for ratings, and so has no hints or undoing.
    pub rated: bool,
    /// Whether it is a rated game among programs, which alone may have bots, and has its own quick matches.
    pub(super) is_for_programs: bool,
    pub(super) clock: Option<TimeControl>,
    /// For each move of a slow game; 0 is no limit.
    pub(super) days: Option<u8>,
    /// Whether it starts on a player's word, with whoever has come.
    pub(super) takes_any_number: bool,
    /// Whether strangers who ask for the same are sent to it.
    pub(super) is_quick_match: bool,
    /// Whether its bots leave the seat that is the most fun, and not the first.
    pub(super) leaves_best_seat: bool,
    pub(super) wanted_list: Option<Box<str>>,
}

/// A [`Plan`] as plain data, without its bots.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredPlan {
    pub(super) game: String,
    pub(super) lang: Lang,
    /// As `/new` takes them.
    pub(super) options: Vec<String>,
    pub(super) files: Files,
    pub(super) level: Strength,
}

impl StoredPlan {
    /// The game's id.
    pub fn game(&self) -> &str {
        &self.game
    }

    pub fn restore(self, find_game: fn(&str) -> Option<&'static dyn AnyGame>) -> Result<Plan> {
        let game = find_game(&self.game).ok_or_else(|| Refusal::syntax(text!("not-readable", cause = self.game)))?;
        let mut plan = Plan::from_list(game, self.lang, self.options.iter().map(String::as_str), |_| true)?;
        plan.options.files = self.files;
        plan.set_strength(self.level);
        Ok(plan)
    }
}

impl From<&Plan> for StoredPlan {
    fn from(plan: &Plan) -> Self {
        let (game, files) = (plan.game.info().id.to_owned(), plan.options.files.clone());
        Self { game, lang: plan.options.lang, options: plan.to_words(), files, level: plan.strength() }
    }
}

impl Plan {
    pub fn new(game: &'static dyn AnyGame, lang: Lang) -> Self {
        Self {
            game,
            options: Options::new(game.info(), lang),
            bots: 0,
            level: Level::Medium,
            bot_rating: None,
            private: false,
            rated: false,
            is_for_programs: false,
            clock: None,
            days: None,
            takes_any_number: false,
            is_quick_match: false,
            leaves_best_seat: false,
            wanted_list: None,
        }
    }

    /// Reads the words that a stranger typed after `/new GAME`.
    pub fn from_hall_words(game: &'static dyn AnyGame, lang: Lang, words: &str) -> Result<Self> {
        Self::from_words(game, lang, words, Opt::is_public)
    }

    /// A game's name may have spaces, and so ends where the options begin.
    pub fn split_game(words: &str) -> (&str, &str) {
        let (game, options) = words.split_at(words.find(" -").or_else(|| words.find(" –")).unwrap_or(words.len()));
        (game, options.trim_start())
    }

    /// The options that `/new` takes for this game, one a line.
    pub fn hall_usage(info: &Info) -> Text {
        Self::usage(info, None, None)
    }

    /// The same with `--list` and the ratings of `--level`, if the game takes them.
    pub fn hall_usage_of(game: &dyn AnyGame) -> Text {
        Self::usage(game.info(), game.list_kind().map(|_| LIST), game.bot_ratings())
    }

    fn usage(info: &Info, list: Option<Opt>, ratings: Option<RangeInclusive<u16>>) -> Text {
        let line = |option: Opt| {
            let default = option.default().filter(|value| !value.is_empty()).map(|value| format!(" ({value})"));
            let more = ratings
                .as_ref()
                .filter(|_| option.name == LEVEL.name)
                .map(|it| format!("|{}-{}", it.start(), it.end()));
            let flag =
                format!("  {:<26} ", format!("--{} {}{}", option.name, option.values(), more.unwrap_or_default()));
            Text::join([flag.into(), info.option_label(&option), default.unwrap_or_default().into()], "")
        };
        Text::join(info.all_options().filter(Opt::is_public).chain(list).chain(OF_EVERY_TABLE).map(line), "\n")
    }

    /// Reads `--name value` and `--name=value` pairs. A value with spaces is put in double quotes.
    pub fn from_words(
        game: &'static dyn AnyGame,
        lang: Lang,
        words: &str,
        is_allowed: fn(&Opt) -> bool,
    ) -> Result<Self> {
        Self::from_list(game, lang, split_quoted(words), is_allowed)
    }

    pub(super) fn from_list<'a>(
        game: &'static dyn AnyGame,
        lang: Lang,
        mut words: impl Iterator<Item = &'a str>,
        is_allowed: fn(&Opt) -> bool,
    ) -> Result<Self> {
        let mut plan = Self::new(game, lang);
        let list = game.list_kind().map(|_| LIST);
        let known: Vec<Opt> = game.info().all_options().chain(list).chain(OF_EVERY_TABLE).chain([SEED]).collect();
        while let Some(word) = words.next() {
            let (name, attached) = word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value)));
            let folded = fold(name.trim_start_matches(['-', '–', '—']));
            let Some(&option) = known.iter().chain([&PROGRAMS]).find(|option| option.name == folded) else {
                let options = known.iter().filter(|option| option.is_public()).map(|it| format!("--{}", it.name));
                let (word, options) = (Line::new(word).excerpt(), Text::join(options, ", "));
                return Err(Refusal::syntax(text!("option-unknown", word, options)));
            };
            if !is_allowed(&option) {
                return Err(ErrorCode::Forbidden.because(option.refuse(text!("option-forbidden")).why));
            }
            let value = match (option.kind, attached.filter(|value| !value.is_empty())) {
                (OptKind::Flag, None) => Ok(""),
                (OptKind::Flag, Some(_)) => Err(text!("option-takes-no-value")),
                (_, attached) => attached.or_else(|| words.next()).ok_or_else(|| text!("option-needs-value")),
            };
            plan.set(option, value.map_err(|cause| option.refuse(cause))?)?;
        }
        if plan.takes_any_number {
            plan.widen_to(usize::MAX);
            plan.make_room_for_all();
        }
        Ok(plan)
    }

    fn set(&mut self, option: Opt, value: &str) -> Result<()> {
        match option.name {
            name if name == BOTS.name => self.bots = BOTS.accept(value)?.parse().unwrap_or_default(),
            name if name == LEVEL.name => self.set_level(value)?,
            name if name == BEST_SEAT.name => self.leaves_best_seat = true,
            name if name == PRIVATE.name => self.private = true,
            name if name == RATED.name => self.rated = true,
            name if name == PROGRAMS.name => self.is_for_programs = true,
            name if name == CLOCK.name => self.set_clock(value)?,
            name if name == DAYS.name => {
                self.days = Opt::number(DAYS.name, 0, 0..=MAX_DAYS.into()).accept(value)?.parse().ok();
            }
            name if name == LIST.name => self.wanted_list = Some(value.into()),
            _ if matches!(option.kind, OptKind::Players(_)) => {
                self.takes_any_number = ANY_NUMBER.contains(&&*fold(value));
                if !self.takes_any_number {
                    self.options.set(option, value)?;
                }
            }
            _ => self.options.set(option, value)?,
        }
        Ok(())
    }

    /// As a program, or as a person, gets it.
    pub fn asked_by(&self, is_program: bool) -> Self {
        Self { is_for_programs: is_program && self.rated, ..self.clone() }
    }

    /// Whether it has days for a move.
    pub fn is_slow(&self) -> bool {
        self.days.is_some()
    }

    pub fn takes_any_number(&self) -> bool {
        self.takes_any_number
    }

    /// The numbers of players with which its other options give a game, from the least.
    pub(super) fn player_counts(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.game.info().seats.iter().map(|&count| usize::from(count)).filter(|&count| {
            let mut options = self.options.clone();
            options.set_players(count);
            self.game.prepare(&options, Seed::from_number(0)).is_ok()
        })
    }

    /// Where the assignment's rules seat fewer than `count` and the familiar ones more, takes those, unless told otherwise.
    pub(super) fn widen_to(&mut self, count: usize) {
        let mut familiar = self.clone();
        for (option, value) in self.game.familiar().iter().filter(|(option, _)| !self.options.flag(*option)) {
            familiar.options.set(*option, value).expect("a game's familiar choices are among its own");
        }
        let most = self.player_counts().next_back();
        if most < Some(count) && most < familiar.player_counts().next_back() {
            *self = familiar;
        }
    }

    pub(super) fn make_room_for_all(&mut self) {
        let most = self.player_counts().next_back();
        most.into_iter().for_each(|count| self.options.set_players(count));
    }

    /// The id given as `--list`, until that list is [attached](Self::attach_list).
    pub fn wanted_list(&self) -> Option<&str> {
        self.wanted_list.as_deref()
    }

    /// Takes what [`AnyGame::import`] has made of a list. Later edits of that list do not reach it.
    pub fn attach_list(&mut self, list: Document) -> Result<()> {
        if self.rated {
            return Err(LIST.refuse(text!("rated-needs-usual-start")));
        }
        let file = self.game.info().all_options().find(|option| matches!(option.kind, OptKind::File));
        self.options.attach(file.ok_or_else(|| LIST.refuse(text!("list-not-taken")))?, list);
        self.wanted_list = None;
        Ok(())
    }

    /// Reads `5+3`: minutes for the game, and seconds for each move.
    pub fn set_clock(&mut self, words: &str) -> Result<()> {
        let (minutes, seconds) = (TimeControl::MAX_MINUTES, TimeControl::MAX_INCREMENT_SECONDS);
        self.clock = Some(TimeControl::parse(words).ok_or_else(|| CLOCK.refuse(text!("bad-clock", minutes, seconds)))?);
        Ok(())
    }

    /// The words that would give this plan again, but for how its seats are filled, which they are by then.
    pub fn to_words(&self) -> Vec<String> {
        self.words_but(self.game.later_options())
    }

    /// Those of the `later` options that have their defaults are left out.
    pub(super) fn words_but(&self, later: &[&str]) -> Vec<String> {
        let mut words = self.options.to_words(later);
        words.extend(self.clock.into_iter().flat_map(|clock| [format!("--{}", CLOCK.name), clock.to_string()]));
        words.extend(self.days.into_iter().flat_map(|days| [format!("--{}", DAYS.name), days.to_string()]));
        let flags = [(PRIVATE, self.private), (RATED, self.rated), (PROGRAMS, self.is_for_programs)];
        words.extend(flags.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| format!("--{}", flag.name)));
        words
    }

    /// Marks it as a quick match, and returns its table's [`Listing::quick_match`](super::Listing::quick_match).
    pub fn make_quick_match(&mut self) -> Arc<str> {
        self.is_quick_match = true;
        self.quick_match_key()
    }

    pub(super) fn quick_match_key(&self) -> Arc<str> {
        format!("{} {:?}", self.game.info().id, self.to_words()).into()
    }

    /// What the players are told at the start.
    pub(super) fn describe(&self) -> Vec<Text> {
        self.describe_but(self.game.later_options())
    }

    /// What is not as usual, but for the number of players.
    pub(super) fn describe_changes(&self) -> Vec<Text> {
        let mut plan = Self { days: None, ..self.clone() };
        plan.options.set_players(Self::new(self.game, self.options.lang).options.players());
        plan.describe_but(&Vec::from_iter(self.game.info().all_options().map(|option| option.name)))
    }

    /// Those of the `usual` options that have their defaults are left out.
    fn describe_but(&self, usual: &[&str]) -> Vec<Text> {
        let clock = self.clock.map(|clock| text!("clock", clock = clock.to_string()));
        let days = self.days.map(|days| text!("days-a-move", days = u32::from(days)));
        let rated = self.rated.then(|| text!("option-rated"));
        self.options.describe(usual).into_iter().chain(clock).chain(days).chain(rated).collect()
    }

    /// Reads a level, or a rating if the game has them.
    pub fn set_level(&mut self, number: &str) -> Result<()> {
        self.set_strength(self.strength_named(number)?);
        Ok(())
    }

    pub(super) fn strength_named(&self, number: &str) -> Result<Strength> {
        match Strength::of_game(self.game, Line::number(number)).map_err(|cause| LEVEL.refuse(cause))? {
            Strength::Rating(_) if self.rated => Err(LEVEL.refuse(text!("rated-needs-level"))),
            strength => Ok(strength),
        }
    }

    fn set_strength(&mut self, strength: Strength) {
        (self.level, self.bot_rating) = (strength.level(), strength.rating());
    }

    pub(super) fn strength(&self) -> Strength {
        self.bot_rating.map_or(self.level.into(), Strength::Rating)
    }

    /// Fails where it cannot give a game.
    pub fn verify(&self, seed: Seed) -> Result<()> {
        if self.wanted_list.is_some() {
            return Err(LIST.refuse(text!("list-not-taken")));
        }
        if self.is_slow() && self.clock.is_some() {
            return Err(DAYS.refuse(text!("days-or-clock")));
        }
        let most = self.options.players() - 1;
        if self.bots > most {
            return Err(BOTS.refuse(text!("too-many-bots", most)));
        }
        if self.rated && (self.bots > 0 && !self.is_for_programs || most == 0 || self.game.is_cooperative()) {
            return Err(RATED.refuse(text!("rated-needs-people")));
        }
        if self.rated && self.bot_rating.is_some() {
            return Err(LEVEL.refuse(text!("rated-needs-level")));
        }
        let is_set_up = |option: &Opt| match option.kind {
            OptKind::Text { default } => self.options.text(*option) != default,
            _ => false,
        };
        if let Some(option) = self.game.info().all_options().find(is_set_up).filter(|_| self.rated) {
            return Err(option.refuse(text!("rated-needs-usual-start")));
        }
        self.game.prepare(&self.options, seed).map(drop)
    }
}

fn split_quoted(words: &str) -> impl Iterator<Item = &str> {
    // Every second piece between quotation marks is quoted.
    let pieces = words.split(['"', '„', '”', '“']).enumerate();
    pieces.flat_map(|(index, piece)| if index % 2 == 1 { vec![piece] } else { piece.split_whitespace().collect() })
}
