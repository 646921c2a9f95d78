//! The best solutions of a puzzle for one, by category.

use serde::{Deserialize, Serialize};

use crate::protocol::{ScoreEntry, ScoreTable};
use crate::{Lang, Text, messages, text};

messages!();

/// How many places a category shows.
pub const PLACES: usize = 10;

/// How well a puzzle was solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// The id of its [`Category`].
    pub category: String,
    /// Which puzzle it was, in no language, such as `n=3, k=2`.
    pub setting: String,
    pub moves: u32,
    /// What the shortest solution takes.
    pub fewest: u32,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: Text,
    pub solution: Solution,
    /// How long it took. Built-in entries have no time.
    pub ms: Option<u64>,
}

impl Entry {
    /// Fewer wasted moves first, then the longer puzzle, then the quicker player, and built-in entries last.
    fn rank(&self) -> impl Ord + use<> {
        let Solution { moves, fewest, .. } = self.solution;
        (moves.saturating_sub(fewest), std::cmp::Reverse(fewest), self.ms.unwrap_or(u64::MAX))
    }

    fn to_text(&self, place: usize) -> Text {
        let (name, moves, setting) = (self.name.clone(), self.solution.moves, &self.solution.setting);
        let time = |ms| Text::from(format!("{}:{:02}", ms / 60_000, ms / 1000 % 60));
        let note = self.ms.map_or_else(|| text!("house"), time);
        Text::join([format!("{place:>4}. ").into(), text!("entry", name, moves, setting, note)], "")
    }
}

#[derive(Clone, Debug)]
pub struct Category {
    pub id: &'static str,
    pub title: Text,
    /// What to give `/new` for a puzzle of this category.
    pub options: String,
    /// Best first. A game supplies built-in entries for players to beat.
    pub entries: Vec<Entry>,
}

impl Category {
    /// Gives these entries their places, and drops those that get none.
    pub fn admit(&mut self, entries: impl IntoIterator<Item = Entry>) {
        self.entries.extend(entries);
        self.entries.sort_by_key(Entry::rank);
        self.entries.truncate(PLACES);
    }

    pub fn in_lang(&self, lang: Lang) -> ScoreTable {
        let entry = |Entry { name, solution, ms }: &Entry| ScoreEntry {
            name: name.in_lang(lang),
            house: ms.is_none(),
            setting: solution.setting.clone(),
            moves: solution.moves,
            fewest: solution.fewest,
            ms: *ms,
        };
        ScoreTable {
            category: self.id,
            title: self.title.in_lang(lang),
            options: self.options.clone(),
            entries: self.entries.iter().map(entry).collect(),
        }
    }
}

/// Each category's title, and a line for each of its places.
pub fn to_text(categories: &[Category]) -> Text {
    let lines = categories.iter().flat_map(|category| {
        let places = category.entries.iter().zip(1..).map(|(entry, place)| entry.to_text(place));
        [category.title.clone()].into_iter().chain(places)
    });
    Text::join(lines, "\n")
}
