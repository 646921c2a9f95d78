//! The two languages, which differ only in case.

use std::fmt;

use liget_engine::{Line, Refusal, Result, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Language {
    #[default]
    #[serde(rename = "magyar")]
    Lower,
    #[serde(rename = "MAGYAR")]
    Upper,
}

impl Language {
    pub const BOTH: [Self; 2] = [Self::Lower, Self::Upper];

    pub fn parse(line: &Line) -> Result<Self> {
        let is_typed = |language: &Self| language.translate(line.content()) == line.content();
        let language = Self::BOTH.into_iter().find(is_typed).filter(|_| line.is(&["magyar", "hungarian"]));
        language.ok_or_else(|| Refusal::syntax(text!("not-a-language")))
    }

    /// Letter for letter, so that the length stays: `ß`, whose capital is two letters, is left as it is.
    pub fn translate(self, text: &str) -> String {
        let translate = |letter: char| match self {
            Self::Lower => sole(letter.to_lowercase()).unwrap_or(letter),
            Self::Upper => sole(letter.to_uppercase()).unwrap_or(letter),
        };
        text.chars().map(translate).collect()
    }
}

fn sole(mut letters: impl Iterator<Item = char>) -> Option<char> {
    letters.next().filter(|_| letters.next().is_none())
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.translate("magyar"))
    }
}
