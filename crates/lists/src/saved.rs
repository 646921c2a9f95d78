//! liget's own form of a list, in which a hall keeps it and a page edits it: `{"items":[…]}`.

use liget_engine::protocol::{ListItems, ListKind, ListProblem, ListQuestion};
use liget_engine::{Document, Lang, Result, text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{List, Number, Problem, Problems, Question, questions, words};

#[derive(Serialize, Deserialize)]
struct Saved<T> {
    items: T,
}

/// A list of either kind, as a hall shows and keeps it.
pub struct AnyList {
    pub items: ListItems,
    pub problems: Problems,
    /// Each question's.
    lines: Vec<usize>,
}

impl AnyList {
    pub fn read(kind: ListKind, name: &str, bytes: &[u8]) -> Result<Self> {
        Ok(match kind {
            ListKind::Questions => {
                let List { items, problems } = questions(name, bytes)?;
                let lines = items.iter().map(|question| question.line).collect();
                Self {
                    items: ListItems::Questions(items.into_iter().map(Question::into_saved).collect()),
                    problems,
                    lines,
                }
            }
            ListKind::Words => {
                let List { items, problems } = words(name, bytes)?;
                Self {
                    items: ListItems::Words(items.iter().map(ToString::to_string).collect()),
                    problems,
                    lines: Vec::new(),
                }
            }
        })
    }

    pub fn count(&self) -> usize {
        match &self.items {
            ListItems::Questions(questions) => questions.len(),
            ListItems::Words(words) => words.len(),
        }
    }

    pub fn problems_in(&self, lang: Lang) -> Vec<ListProblem> {
        let shown = |Problem { line, text, cells, .. }: &Problem| {
            let after =
                line.filter(|_| !cells.is_empty()).map(|line| self.lines.partition_point(|other| *other < line));
            ListProblem { line: *line, text: text.in_lang(lang), cells: cells.clone(), after }
        };
        self.problems.all().iter().map(shown).collect()
    }

    /// Reading it gives the same items, with no problems.
    pub fn to_saved(&self) -> String {
        serde_json::to_string(&Saved { items: &self.items }).expect("a list is plain data")
    }
}

impl Question {
    fn into_saved(self) -> ListQuestion {
        let is_plain = |answer: &String| Number::typed(answer).is_some_and(|number| number.as_thousands().is_none());
        let number = self.number.and_then(Result::ok).filter(|_| !self.answers.iter().all(is_plain));
        let [number, tolerance] = [number, self.tolerance].map(|number| number.map(String::from));
        ListQuestion { question: self.text, choices: self.choices, answers: self.answers, number, tolerance }
    }
}

/// Whether the text is a JSON object. A GIFT question may start with a brace too, but not with a quoted key.
pub(crate) fn is_one(document: &Document) -> bool {
    document.text().trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub(crate) fn items<T: DeserializeOwned>(document: &Document) -> Result<Vec<T>> {
    /// Far above any list that a hall keeps, and low enough that a flood of empty items takes little memory.
    const MAX_BYTES: usize = 2 << 20;
    if document.text().len() > MAX_BYTES {
        return Err(document.error(text!("saved-too-large", mebibytes = MAX_BYTES >> 20)));
    }
    let saved = serde_json::from_str::<Saved<Vec<T>>>(document.text());
    let cause = |error: serde_json::Error| text!("saved-is-broken", cause = liget_engine::harmless(&error.to_string()));
    saved.map(|saved| saved.items).map_err(|error| document.error(cause(error)))
}
