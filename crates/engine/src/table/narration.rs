//! What everyone was told of a game, in a form that outlives its messages.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::cache::prefetch;
use crate::message::as_text;
use crate::text::Reader;
use crate::{Lang, Text};

/// A text in each language, so that it outlives its message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Worded([Arc<str>; 2]);

impl Worded {
    pub fn new(text: &Text, names: &[Text]) -> Self {
        Self(Lang::ALL.map(|lang| Reader { lang, names }.borrow(text).into()))
    }

    pub fn to_text(&self) -> Text {
        let [hu, en] = self.0.clone();
        Text::translated(hu, en)
    }

    pub fn in_lang(&self, lang: Lang) -> String {
        self.0[lang as usize].to_string()
    }
}

/// The opening's events and then each step's, as JSON without its last bracket. It is one buffer, as a finished game
/// would otherwise be read and freed in a hundred pieces that have long left the cache.
#[derive(Default)]
pub(super) struct Narration(Vec<u8>);

impl Narration {
    pub fn prefetch(&self) {
        self.0.last().inspect(|byte| prefetch(*byte));
    }

    pub fn push(&mut self, events: &[Worded]) {
        self.0.push(if self.0.is_empty() { b'[' } else { b',' });
        serde_json::to_writer(&mut self.0, events).expect("words are plain data");
    }

    pub fn steps(&self) -> Vec<Vec<Worded>> {
        self.to_stored().steps()
    }

    pub fn to_stored(&self) -> StoredNarration {
        let json = if self.0.is_empty() { "[" } else { as_text(&self.0) };
        StoredNarration(RawValue::from_string([json, "]"].concat()).expect("it is a list of lists"))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Box<RawValue>")]
pub(super) struct StoredNarration(Box<RawValue>);

impl StoredNarration {
    pub fn steps(&self) -> Vec<Vec<Worded>> {
        serde_json::from_str(self.0.get()).expect("it was written so, or checked when it was read")
    }
}

impl TryFrom<Box<RawValue>> for StoredNarration {
    type Error = serde_json::Error;

    fn try_from(json: Box<RawValue>) -> serde_json::Result<Self> {
        serde_json::from_str::<Vec<Vec<Worded>>>(json.get()).map(|_| Self(json))
    }
}

impl PartialEq for StoredNarration {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

impl Eq for StoredNarration {}
