//! What a room looks like. Files, admins and the journal all go through [`Draft`], so a file can hold every description.

use std::borrow::Cow;
use std::sync::Arc;

use liget_engine::{ErrorCode, Refusal, Result, Text, fold, harmless, text};
use serde::{Deserialize, Serialize};

/// The line that parts a description from its English version.
const ENGLISH_FOLLOWS: &str = "\n[en]\n";

/// A line that closes a part of a room, in Hungarian and in English.
pub struct Terminator(pub [&'static str; 2]);

pub const END_OF_DESCRIPTION: Terminator = Terminator(["leiras-vege", "end-description"]);
pub const END_OF_EXITS: Terminator = Terminator(["iranyok-vege", "end-exits"]);

impl Terminator {
    pub fn keyword(&self) -> &'static str {
        self.0[0]
    }

    pub fn matches(&self, line: &str) -> bool {
        // Folding is slow, and most lines of a large map can do without it.
        let line = line.trim();
        line.contains('-') && self.0.contains(&fold(line).trim_matches(['(', ')', ' ']))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Description(Arc<str>);

impl Description {
    pub const MAX_BYTES: usize = 16 << 10;

    /// As a file holds it.
    pub fn source(&self) -> &str {
        &self.0
    }

    pub fn text(&self) -> Text {
        self.in_each_language(|text| text)
    }

    pub fn first_line(&self) -> Text {
        self.in_each_language(|text| text.lines().next().unwrap_or_default())
    }

    fn in_each_language(&self, part: fn(&str) -> &str) -> Text {
        match self.0.split_once(ENGLISH_FOLLOWS) {
            Some((original, english)) => {
                Text::translated(part(original.trim_end()), part(english.trim_start_matches('\n')))
            }
            None => part(&self.0).into(),
        }
    }
}

impl TryFrom<String> for Description {
    type Error = Refusal;

    fn try_from(source: String) -> Result<Self> {
        let mut draft = Draft::default();
        if source.lines().any(|line| draft.take(line) == Taken::End) {
            return Err(Refusal::syntax(text!("description-holds-its-end")));
        }
        draft.finish()
    }
}

/// A description that comes a line at a time.
#[derive(Clone, Default)]
pub struct Draft {
    text: String,
    is_too_long: bool,
    is_abandoned: bool,
}

#[derive(PartialEq, Eq)]
pub enum Taken {
    Text,
    End,
}

impl Draft {
    /// A draft that has grown too long still reads on to its end, so that the rest is not taken for commands.
    pub fn take(&mut self, line: &str) -> Taken {
        let is_plain = line.chars().all(|c| matches!(c, ' '..='~' | 'À'..='ſ'));
        let line = if is_plain { Cow::Borrowed(line) } else { Cow::Owned(harmless(line)) };
        if END_OF_DESCRIPTION.matches(&line) {
            return Taken::End;
        }
        let line = line.trim_end();
        if self.text.len() + line.len() > Description::MAX_BYTES {
            self.is_too_long |= !line.is_empty();
        } else {
            self.text.extend([line, "\n"]);
        }
        Taken::Text
    }

    pub fn abandon(&mut self) {
        self.is_abandoned = true;
    }

    pub fn finish(&self) -> Result<Description> {
        match self.text.trim_matches('\n') {
            _ if self.is_abandoned => Err(Refusal::illegal(text!("description-dropped"))),
            _ if self.is_too_long => {
                Err(ErrorCode::TooLong.because(text!("description-too-long", kibibytes = Description::MAX_BYTES >> 10)))
            }
            "" => Err(Refusal::syntax(text!("description-empty"))),
            text => Ok(Description(text.into())),
        }
    }
}
