//! Knows so many words for each letter, never repeats one, and answers in the language of the chain.

use liget_engine::{Chance, Lang, Level};

use super::chain::{Chain, Link};
use crate::words::{Word, WordList};

/// How many of the possible words are weighed, so that a whole dictionary is no slower than a short list.
const SHORTLIST: usize = 24;
/// A letter that starts this many of the list's words is easy to go on from.
const PLENTY: usize = 10;

pub fn choose(chain: &Chain, words: &WordList, level: Level, chance: &mut Chance) -> Option<Word> {
    let words = match words {
        WordList::BuiltIn(lang) => &fitting_list(chain, *lang),
        WordList::Own(_) => words,
    };
    let fitting = chain.letter.map_or(words.all(), |letter| words.starting_with(letter));
    let mut fresh: Vec<&Word> = fitting.iter().filter(|word| !chain.contains(word)).collect();
    if fitting.len() - fresh.len() >= words_per_letter(level) {
        return None;
    }
    chance.shuffle(&mut fresh);
    let mut shortlist = fresh.into_iter().take(SHORTLIST);
    let replies = |word: &&Word| words.starting_with(word.last()).len();
    let choice = match level {
        Level::Easy => shortlist.max_by_key(|word| replies(word).min(PLENTY)),
        Level::Medium => shortlist.next(),
        Level::Hard => shortlist.min_by_key(replies),
    };
    choice.cloned()
}

/// Which words they are is left open until they are said, so that no two games are alike and a short list is enough.
fn words_per_letter(level: Level) -> usize {
    match level {
        Level::Easy => 4,
        Level::Medium => 15,
        Level::Hard => 100,
    }
}

/// The built-in list that has the letter and that the recent words look most like; the table's if in doubt.
fn fitting_list(chain: &Chain, tables: Lang) -> WordList {
    let fit = |&lang: &Lang| {
        let list = WordList::BuiltIn(lang);
        let has_letter = chain.letter.is_none_or(|letter| !list.starting_with(letter).is_empty());
        let is_accented = |word: &Word| word.letters().any(|letter| !letter.is_ascii());
        let is_like = |Link { word, .. }: &&Link| list.contains(word) || lang == Lang::Hu && is_accented(word);
        (has_letter, chain.recent.iter().filter(is_like).count(), lang == tables)
    };
    WordList::BuiltIn(Lang::ALL.into_iter().max_by_key(fit).unwrap_or(tables))
}
