//! Words, and the lists that bots take theirs from.

#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use liget_engine::{Document, Import, Lang, Opt, Options, Result};
use liget_lists::List;
pub use liget_lists::Word;
use serde::{Deserialize, Serialize};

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
    /// Whatever the file's format, a table keeps a heading and then a word a line.
    pub fn import(name: &str, bytes: &[u8]) -> Result<Import> {
        let List { items, problems } = liget_lists::words(name, bytes)?;
        let text = items.iter().fold("word\n".to_owned(), |text, word| text + &word.to_string() + "\n");
        Ok(Import { document: Document::new(name, text), warnings: problems.into_warnings()? })
    }

    /// The file given as [`WORDS`], or else our list in the table's language.
    pub fn chosen(options: &Options) -> Result<Self> {
        match options.file(WORDS) {
            Some(document) => {
                let List { items, problems } = liget_lists::words(document.name(), document.text().as_bytes())?;
                problems.into_warnings()?;
                Ok(Self::Own(in_order(items.into_iter()).into()))
            }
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

/// The list is not serialised with a view, so a deserialised view gets this one.
impl Default for WordList {
    fn default() -> Self {
        Self::BuiltIn(Lang::default())
    }
}
