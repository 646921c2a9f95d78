//! Guesses by the words of its list that still fit, and by how common letters are when none does.
//!
//! It never risks a solution: spelling the word out wins just the same.

use std::collections::BTreeMap;

use liget_engine::{Chance, Effort, Game, Lang, Level};

use super::{Akasztofa, LENGTHS, View};
use crate::words::{Word, WordList};

/// How many candidate words are compared when setting one.
const SHORTLIST: usize = 12;
/// A sample of this many words, spread over the list, is enough for letter frequencies.
const SAMPLE: usize = 2000;

type Tally = BTreeMap<char, usize>;

/// A word is hard if even its commonest letters are rare, and there are few of them to hit.
pub fn word(words: &WordList, level: Level, chance: &mut Chance) -> Option<Word> {
    let is_allowed =
        |word: &&Word| LENGTHS.contains(&word.letters().count()) && !word.letters().eq(Akasztofa::RESIGN.chars());
    let allowed: Vec<&Word> = words.all().iter().filter(is_allowed).collect();
    let frequency = tally(sample(words).flat_map(distinct_letters));
    let ease = |word: &&Word| distinct_letters(word).iter().filter_map(|letter| frequency.get(letter)).sum::<usize>();
    let mut shortlist = (0..SHORTLIST).filter_map(|_| chance.pick(&allowed).copied());
    let choice = match level {
        Level::Easy => shortlist.max_by_key(ease),
        Level::Medium => shortlist.next(),
        Level::Hard => shortlist.min_by_key(ease),
    };
    choice.cloned()
}

pub fn letter(view: &View, effort: Effort, chance: &mut Chance) -> Option<char> {
    let best = |tally: Tally, chance: &mut Chance| {
        let untried = tally.into_iter().filter(|(letter, _)| !view.guesses.contains(letter));
        chance.best(untried, |&(_, count)| count).map(|(letter, _)| letter)
    };
    let informed = match effort.level {
        _ if effort.is_spent() => None,
        Level::Easy => chance.pick(&Vec::from_iter(view.untried().take(20))).copied().filter(|_| chance.percent(30)),
        Level::Medium => best(in_fitting_words(view, &view.words), chance),
        Level::Hard => best(in_fitting_words(view, &view.words), chance)
            .or_else(|| best(in_fitting_words(view, &other_language(view)?), chance))
            .or_else(|| best(beside_found_letters(view), chance)),
    };
    informed
        .or_else(|| best(tally(sample(&view.words).flat_map(Word::letters)), chance))
        .or_else(|| view.untried().next())
}

/// People may give a word in either language, whatever the table's is; but until half is found, a fit may be chance.
fn other_language(view: &View) -> Option<WordList> {
    let WordList::BuiltIn(tables) = view.words else { return None };
    let is_half_found = 2 * view.pattern.iter().flatten().count() >= view.pattern.len();
    Lang::ALL.into_iter().find(|&lang| lang != tables && is_half_found).map(WordList::BuiltIn)
}

fn in_fitting_words(view: &View, words: &WordList) -> Tally {
    let agrees = |(letter, found): (char, &Option<char>)| *found == view.guesses.contains(&letter).then_some(letter);
    let fits =
        |word: &&Word| word.letters().count() == view.pattern.len() && word.letters().zip(&view.pattern).all(agrees);
    tally(words.all().iter().filter(fits).flat_map(distinct_letters))
}

/// How often each letter stands, in the list's words, next to a found letter on the side where that has a gap.
fn beside_found_letters(view: &View) -> Tally {
    let pairs = sample(&view.words).flat_map(|word| word.letters().zip(word.letters().skip(1)));
    tally(pairs.flat_map(|(left, right)| {
        view.pattern.windows(2).filter_map(move |places| match *places {
            [Some(found), None] if found == left => Some(right),
            [None, Some(found)] if found == right => Some(left),
            _ => None,
        })
    }))
}

fn sample(words: &WordList) -> impl Iterator<Item = &Word> {
    words.all().iter().step_by(1 + words.all().len() / SAMPLE)
}

fn distinct_letters(word: &Word) -> Vec<char> {
    let mut letters: Vec<char> = word.letters().collect();
    letters.sort_unstable();
    letters.dedup();
    letters
}

fn tally(letters: impl Iterator<Item = char>) -> Tally {
    let mut tally = Tally::new();
    letters.for_each(|letter| *tally.entry(letter).or_default() += 1);
    tally
}
