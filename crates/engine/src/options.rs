//! A game's options. One declaration serves the command line, `/new` and the lobby's form.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::protocol::{OptionChoice, OptionListing, OptionValues};
use crate::{Document, Info, Lang, Line, Refusal, Result, Text, fold, text, within};

/// One option, given as `--name value`.
#[derive(Clone, Copy, Debug)]
pub struct Opt {
    pub name: &'static str,
    pub kind: OptKind,
}

#[derive(Clone, Copy, Debug)]
pub enum OptKind {
    Number {
        default: u32,
        min: u32,
        max: u32,
    },
    /// The number of players: one of these.
    Players(&'static [u8]),
    Choice {
        default: &'static str,
        choices: &'static [&'static str],
    },
    Flag,
    /// Text that the game parses itself.
    Text {
        default: &'static str,
    },
    /// Names a file, so only the command line may give it.
    File,
    /// Fixes chance, so only the command line may give it, nobody is told its value, and a rematch forgets it.
    Rigging,
}

impl Opt {
    /// What each seat starts with, with commas between, which the game parses itself. It implies the number of players.
    pub const STACKS: Self = Self::text("stacks", "");

    fn is_stacks(&self) -> bool {
        self.name == Self::STACKS.name && matches!(self.kind, OptKind::Text { .. })
    }

    pub const fn number(name: &'static str, default: u32, range: RangeInclusive<u32>) -> Self {
        Self { name, kind: OptKind::Number { default, min: *range.start(), max: *range.end() } }
    }

    pub const fn choice(name: &'static str, default: &'static str, choices: &'static [&'static str]) -> Self {
        Self { name, kind: OptKind::Choice { default, choices } }
    }

    pub const fn flag(name: &'static str) -> Self {
        Self { name, kind: OptKind::Flag }
    }

    pub const fn text(name: &'static str, default: &'static str) -> Self {
        Self { name, kind: OptKind::Text { default } }
    }

    pub const fn file(name: &'static str) -> Self {
        Self { name, kind: OptKind::File }
    }

    pub const fn rigging(name: &'static str) -> Self {
        Self { name, kind: OptKind::Rigging }
    }

    /// Whether any user of the hall may set it.
    pub(crate) fn is_public(&self) -> bool {
        !matches!(self.kind, OptKind::File | OptKind::Rigging)
    }

    pub fn default(&self) -> Option<String> {
        match self.kind {
            OptKind::Number { default, .. } => Some(default.to_string()),
            OptKind::Players(counts) => counts.iter().find(|count| **count >= 2).map(u8::to_string),
            OptKind::Choice { default, .. } | OptKind::Text { default } => Some(default.to_owned()),
            OptKind::Flag | OptKind::File | OptKind::Rigging => None,
        }
    }

    /// Its values, where they are few enough to list.
    pub fn choices(&self) -> Vec<String> {
        match self.kind {
            OptKind::Players(counts) => counts.iter().map(u8::to_string).collect(),
            OptKind::Choice { choices, .. } => choices.iter().map(ToString::to_string).collect(),
            _ => Vec::new(),
        }
    }

    /// What may follow it, for a usage line: `5-30`, `simple|full`, `FILE`.
    pub fn values(&self) -> String {
        match self.kind {
            OptKind::Number { min, max, .. } => format!("{min}-{max}"),
            OptKind::Players([first, _, .., last]) => format!("{first}-{last}"),
            OptKind::Players(_) | OptKind::Choice { .. } => self.choices().join("|"),
            OptKind::Flag => String::new(),
            OptKind::Text { .. } | OptKind::Rigging => self.name.to_uppercase(),
            OptKind::File => "FILE".to_owned(),
        }
    }

    /// A refusal that names this option, for a value that the game itself finds wrong.
    pub fn refuse(&self, cause: Text) -> Refusal {
        Refusal::syntax(text!("option-refused", name = self.name, cause))
    }

    /// The value in its usual spelling.
    pub(crate) fn accept(&self, value: &str) -> Result<String> {
        match self.kind {
            OptKind::Number { min, max, .. } => Line::number(value)
                .and_then(|number| within(number, min..=max))
                .map(|number| number.to_string())
                .ok_or_else(|| self.refuse(text!("option-needs-number", min, max))),
            OptKind::Players(_) | OptKind::Choice { .. } => Some(fold(value))
                .filter(|value| self.choices().contains(value))
                .ok_or_else(|| self.refuse(text!("option-needs-choice", choices = self.choices().join(", ")))),
            _ if self.is_stacks() => Ok(Line::new(value).words().collect::<Vec<_>>().join(",")),
            OptKind::Flag | OptKind::Text { .. } | OptKind::File | OptKind::Rigging => Ok(value.to_owned()),
        }
    }
}

impl Info {
    /// The game's own options, after `--players` if it has a choice of that.
    pub fn all_options(&self) -> impl Iterator<Item = Opt> + use<> {
        let players = Opt { name: "players", kind: OptKind::Players(self.seats) };
        (self.seats.len() > 1).then_some(players).into_iter().chain(self.options.iter().copied())
    }

    pub fn option_label(&self, option: &Opt) -> Text {
        self.message(&format!("option-{}", option.name))
    }

    fn value_label(&self, option: &Opt, value: &str) -> Text {
        match option.kind {
            OptKind::Choice { .. } => self.message(&format!("option-{}-{value}", option.name)),
            _ => value.into(),
        }
    }

    pub(crate) fn players_option(&self) -> Option<Opt> {
        self.all_options().find(|option| matches!(option.kind, OptKind::Players(_)))
    }

    /// `familiar` is as [`Game::FAMILIAR`](crate::Game::FAMILIAR).
    pub(crate) fn option_listing(
        &self,
        option: &Opt,
        familiar: &[(Opt, &'static str)],
        lang: Lang,
    ) -> Option<OptionListing> {
        let choice = |value: String| OptionChoice { label: self.value_label(option, &value).in_lang(lang), value };
        let values = match option.kind {
            OptKind::Number { default, min, max } => OptionValues::Number { default, min, max },
            OptKind::Players(_) | OptKind::Choice { .. } => OptionValues::Choice {
                default: option.default()?,
                familiar: familiar.iter().find(|(it, _)| it.name == option.name).map(|(_, value)| *value),
                choices: option.choices().into_iter().map(choice).collect(),
            },
            OptKind::Flag => OptionValues::Flag,
            OptKind::Text { default } => OptionValues::Text { default },
            OptKind::File | OptKind::Rigging => return None,
        };
        Some(OptionListing { name: option.name, label: self.option_label(option).in_lang(lang), values })
    }
}

/// The options of one table. Each value has been checked against its declaration.
#[derive(Clone, Debug)]
pub struct Options {
    info: &'static Info,
    /// The language of whoever opened the table, for content that has one: a bot's words.
    pub lang: Lang,
    given: BTreeMap<&'static str, String>,
    pub(crate) files: Files,
}

/// By the names of their options.
pub(crate) type Files = BTreeMap<String, Arc<Document>>;

impl Options {
    pub fn new(info: &'static Info, lang: Lang) -> Self {
        Self { info, lang, given: BTreeMap::new(), files: BTreeMap::new() }
    }

    /// A flag takes any value.
    pub fn set(&mut self, option: Opt, value: &str) -> Result<()> {
        self.given.insert(option.name, option.accept(value)?);
        Ok(())
    }

    pub fn attach(&mut self, option: Opt, file: Document) {
        self.files.insert(option.name.to_owned(), Arc::new(file));
    }

    pub fn players(&self) -> usize {
        self.info.players_option().map_or(self.info.seats[0].into(), |option| self.number(option) as usize)
    }

    /// The count must be one of the game's.
    pub(crate) fn set_players(&mut self, count: usize) {
        self.given.extend(self.info.players_option().map(|option| (option.name, count.to_string())));
    }

    pub(crate) fn has_given_players(&self) -> bool {
        self.info.players_option().is_some_and(|option| self.flag(option))
    }

    pub fn number(&self, option: Opt) -> u32 {
        self.text(option).parse().expect("the option was declared as a number")
    }

    /// A choice, a text or a rigging; empty if it has no value.
    pub fn text(&self, option: Opt) -> String {
        self.given
            .get(option.name)
            .cloned()
            .or_else(|| self.implied(option))
            .or_else(|| option.default())
            .unwrap_or_default()
    }

    /// The number of players that a value for each seat tells, if the game can have so many.
    fn implied(&self, option: Opt) -> Option<String> {
        let OptKind::Players(_) = option.kind else { return None };
        let list = self.info.options.iter().find(|option| option.is_stacks())?;
        option.accept(&self.given.get(list.name)?.split(',').count().to_string()).ok()
    }

    pub fn flag(&self, option: Opt) -> bool {
        self.given.contains_key(option.name)
    }

    pub fn file(&self, option: Opt) -> Option<&Document> {
        self.files.get(option.name).map(Arc::as_ref)
    }

    pub(crate) fn forget_rigging(&mut self) {
        for option in self.info.options.iter().filter(|option| matches!(option.kind, OptKind::Rigging)) {
            self.given.remove(option.name);
        }
    }

    /// "Board size: 15" for each option that has a value; just its label where the value is private.
    pub(crate) fn describe(&self, later: &[&str]) -> Vec<Text> {
        let describe = |option: Opt| {
            let (label, value) = (self.info.option_label(&option), self.text(option));
            match option.kind {
                OptKind::Flag | OptKind::Rigging => self.flag(option).then_some(label),
                OptKind::File => self.file(option).map(|_| label),
                _ => (!value.is_empty()).then(|| Text::join([label, self.info.value_label(&option, &value)], ": ")),
            }
        };
        self.stated(later).filter_map(describe).collect()
    }

    /// All but those of the `later` ones that have their defaults.
    fn stated(&self, later: &[&str]) -> impl Iterator<Item = Opt> {
        self.info.all_options().filter(|it| !later.contains(&it.name) || it.default() != Some(self.text(*it)))
    }

    /// The public options, as words for `/new`.
    pub(crate) fn to_words(&self, later: &[&str]) -> Vec<String> {
        let words = |option: Opt| match option.kind {
            OptKind::Flag => Vec::from_iter(self.flag(option).then(|| format!("--{}", option.name))),
            _ if self.text(option).is_empty() => Vec::new(),
            _ => vec![format!("--{}", option.name), self.text(option)],
        };
        self.stated(later).filter(Opt::is_public).flat_map(words).collect()
    }
}
