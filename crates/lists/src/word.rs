//! A word in its normal form.

use std::fmt;
use std::sync::Arc;

use liget_engine::{Refusal, Result, Text, harmless, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One or more lower-case letters, with composed accents.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct Word(Arc<str>);

impl Word {
    /// Room for the longest words that anyone quotes, while one still fits a terminal's line.
    pub const MAX_LETTERS: usize = 64;

    pub fn new(typed: &str) -> Result<Self> {
        let word: String = harmless(&typed.to_lowercase()).trim().chars().map(restore_double_acute).collect();
        if word.is_empty() || !word.chars().all(char::is_alphabetic) {
            return Err(Refusal::syntax(text!("not-a-word")));
        }
        if word.chars().count() > Self::MAX_LETTERS {
            return Err(Refusal::illegal(text!("word-too-long", max = Self::MAX_LETTERS)));
        }
        Ok(Self(word.into()))
    }

    /// A digraph such as `sz` is two.
    pub fn letters(&self) -> std::str::Chars<'_> {
        self.0.chars()
    }

    pub fn first(&self) -> char {
        self.letters().next().expect("a word is never empty")
    }

    pub fn last(&self) -> char {
        self.letters().next_back().expect("a word is never empty")
    }
}

/// Latin-1 has no ő or ű, so old files and foreign keyboards put these in their place.
fn restore_double_acute(letter: char) -> char {
    match letter {
        'õ' | 'ô' => 'ő',
        'û' => 'ű',
        _ => letter,
    }
}

impl TryFrom<String> for Word {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self> {
        Self::new(&text)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<&Word> for Text {
    fn from(word: &Word) -> Self {
        Arc::clone(&word.0).into()
    }
}
