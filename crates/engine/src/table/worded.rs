//! Words that are stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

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
