//! Numbers and the three answers.

use std::cmp::Ordering;
use std::fmt;

use liget_engine::{Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A secret number at the start of a round, and a guess after that.
    Number(u32),
    Answer(Answer),
}

/// How the secret number compares with the guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Answer {
    #[serde(rename = "kisebb")]
    Smaller,
    #[serde(rename = "nagyobb")]
    Larger,
    #[serde(rename = "talalt")]
    Hit,
}

impl Answer {
    pub const ALL: [Self; 3] = [Self::Smaller, Self::Larger, Self::Hit];

    pub fn truth(secret: u32, guess: u32) -> Self {
        match secret.cmp(&guess) {
            Ordering::Less => Self::Smaller,
            Ordering::Greater => Self::Larger,
            Ordering::Equal => Self::Hit,
        }
    }

    /// The usual spelling first.
    pub fn keywords(self) -> &'static [&'static str] {
        match self {
            Self::Smaller => &["kisebb", "smaller", "lower", "less"],
            Self::Larger => &["nagyobb", "larger", "higher", "bigger", "greater"],
            Self::Hit => &["talalt", "hit", "correct", "found"],
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Smaller => text!("smaller"),
            Self::Larger => text!("larger"),
            Self::Hit => text!("hit"),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Answer(answer) => f.write_str(answer.keywords()[0]),
        }
    }
}
