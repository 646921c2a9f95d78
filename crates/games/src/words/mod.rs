//! Words, and the lists that bots take theirs from.

mod file;
#[cfg(test)]
mod tests;
mod word;

use std::sync::{Arc, LazyLock};

use liget_engine::{Lang, Opt, Options, Ruling, messages};
use serde::{Deserialize, Serialize};

pub use word::Word;

messages!();

pub const WORDS: Opt = Opt::file("words");

static HUNGARIAN: LazyLock<Vec<Word>> = LazyLock::new(|| built_in(include_str!("hu.txt")));
static ENGLISH: LazyLock<Vec<Word>> = LazyLock::new(|| built_in(include_str!("en.txt")));

fn built_in(text: &str) -> Vec<Word> {
    in_order(text.split_whitespace().map(|word| Word::new(word).expect("the built-in lists hold only words")))
}

fn in_order(words: impl Iterator<Item = Word>) -> Vec<Word> {
    let mut words = Vec::from_iter(words);
    words.sort_unstable();
    words.dedup();
    words
}

/// At least one word, each of two letters or more. It is cheap to clone, and a built-in one is stored as its language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum WordList {
    BuiltIn(Lang),
    Own(Arc<[Word]>),
}

impl WordList {
    /// The file given as [`WORDS`], or else our list in the table's language.
    pub fn chosen(options: &Options) -> Ruling<Self> {
        match options.file(WORDS) {
            Some(document) => file::read(document).map(|words| Self::Own(words.into())),
            None => Ok(Self::BuiltIn(options.lang)),
        }
    }

    /// Each word once, in the order of their code points.
    pub fn all(&self) -> &[Word] {
        match self {
            Self::BuiltIn(Lang::Hu) => &HUNGARIAN,
            Self::BuiltIn(Lang::En) => &ENGLISH,
            Self::Own(words) => words,
        }
    }

    pub fn starting_with(&self, letter: char) -> &[Word] {
        let words = self.all();
        let rest = &words[words.partition_point(|word| word.first() < letter)..];
        &rest[..rest.partition_point(|word| word.first() == letter)]
    }

    pub fn contains(&self, word: &Word) -> bool {
        self.all().binary_search(word).is_ok()
    }
}

/// What a view has after crossing the network, which its list does not.
impl Default for WordList {
    fn default() -> Self {
        Self::BuiltIn(Lang::default())
    }
}
