//! Questions, and the built-in stock of them.

use std::sync::{Arc, LazyLock};

use liget_engine::Text;
use liget_lists::Number;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub static BUILT_IN: LazyLock<Vec<Question>> = LazyLock::new(|| {
    let question = |line: &str| {
        let [answer, hu, en] = Vec::from_iter(line.split('|')).try_into().ok()?;
        Some(Question { wording: Wording { hu: hu.into(), en: en.into() }, answer: Number::read(answer, '.')? })
    };
    let lines = include_str!("questions.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| question(line).expect("each line is an answer and two wordings")).collect()
});

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Question {
    #[serde(rename = "question")]
    pub wording: Wording,
    pub answer: Number,
}

/// A question in Hungarian and in English. One from a file is the same in both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Wording {
    pub hu: Arc<str>,
    pub en: Arc<str>,
}

impl Wording {
    pub fn text(&self) -> Text {
        Text::translated(Arc::clone(&self.hu), Arc::clone(&self.en))
    }
}
