//! Lists of questions. Each format gives drafts, and what needs the whole list is settled here.

mod aiken;
mod gift;
mod header;
mod key;
mod numbers;
mod saved;
mod table;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use liget_engine::{Result, Text, text};

use crate::headings::MAX_CHOICES;
use crate::sheet::{self, Cell, Source, delimited};
use crate::{List, Number, Problems};
use numbers::Notation;

const MAX_QUESTIONS: usize = 100_000;
const MAX_CHARS: usize = 500;

#[derive(Clone, Debug)]
pub struct Question {
    /// Where it starts in its file.
    pub line: usize,
    pub text: String,
    /// `None` if the answer is typed.
    pub choices: Option<Vec<String>>,
    /// The texts that count as right: at least one.
    pub answers: Vec<String>,
    /// The answer, if it is one number. That of a choice may be ambiguous, which matters only to who needs its value.
    pub number: Option<Result<Number, Text>>,
    /// How far a typed number may be off.
    pub tolerance: Option<Number>,
}

/// A question whose answers are still as they were written.
#[derive(Default)]
struct Draft {
    line: usize,
    text: String,
    /// Empty if the answer is typed.
    choices: Vec<Cell>,
    answers: Vec<Cell>,
    /// The answers' value, if it is known already.
    value: Option<Number>,
    tolerance: Option<Number>,
}

/// Reads separated text, a workbook, GIFT, Aiken or a saved list. `name` is for messages, and its extension a hint at the format.
pub fn questions(name: &str, bytes: &[u8]) -> Result<List<Question>> {
    let mut problems = Problems::new(name);
    let is_named = |extension: &str| name.to_lowercase().ends_with(extension);
    let mut source = sheet::open(name, bytes, header::is_header, &mut problems)?;
    let is_saved = matches!(&source, Source::Text(document) if crate::saved::is_one(document));
    let (drafts, separator) = match &source {
        Source::Sheet(rows) => (table::read(rows, None, &mut problems)?, None),
        Source::Text(document) if is_saved => (saved::read(crate::saved::items(document)?, &mut problems), None),
        Source::Text(document) => {
            let named = delimited::named_separator(document.text(), header::is_header);
            let is_table = named.is_some() || is_named(".csv") || is_named(".tsv");
            if !is_table && (is_named(".gift") || gift::is_one(document)) {
                (Vec::from_iter(gift::read(document, &mut problems).take(MAX_QUESTIONS + 1)), None)
            } else if named.is_none() && aiken::is_one(document) {
                (Vec::from_iter(aiken::read(document, &mut problems).take(MAX_QUESTIONS + 1)), None)
            } else {
                let separator = named.unwrap_or_else(|| delimited::likely_separator(document.text()));
                let rows = delimited::rows(document.text(), separator, &mut problems)?;
                let drafts = table::read(&rows, Some(separator), &mut problems)?;
                source = Source::Sheet(rows);
                (drafts, Some(separator))
            }
        }
    };
    if drafts.len() > MAX_QUESTIONS {
        return Err(problems.refusal(None, text!("too-many-questions", max = MAX_QUESTIONS)));
    }
    let notation = Notation::of(drafts.iter().flat_map(|draft| draft.answers.iter().chain(&draft.choices)), separator);
    let (mut items, mut seen) = (Vec::<Question>::new(), HashMap::new());
    for draft in drafts {
        let line = draft.line;
        let question = match draft.finish(&notation, &mut problems) {
            Ok(question) => question,
            Err(cause) => {
                problems.error(line, cause);
                continue;
            }
        };
        match seen.entry((question.text.to_lowercase(), question.choices.clone())) {
            Entry::Vacant(entry) => {
                entry.insert(items.len());
                items.push(question);
            }
            Entry::Occupied(entry) => match &items[*entry.get()] {
                // It is being edited, and must not lose a question unasked.
                first if is_saved => problems.error(line, text!("same-question", first = first.line)),
                first if first.agrees_with(&question) => problems.warn(line, text!("repeated", first = first.line)),
                first => problems.error(line, text!("contradiction", first = first.line)),
            },
        }
    }
    if items.is_empty() && !problems.has_errors() {
        problems.error(None, text!("no-questions"));
    }
    problems.quote_rows(&source);
    Ok(List { items, problems })
}

impl Draft {
    fn finish(self, notation: &Notation, problems: &mut Problems) -> Result<Question, Text> {
        let Self { line, text, choices, answers, value, tolerance } = self;
        if text.is_empty() || answers.is_empty() {
            return Err(text!("incomplete"));
        }
        let is_long = |text: &str| text.chars().count() > MAX_CHARS;
        let has_long = is_long(&text) || choices.iter().chain(&answers).any(|cell| is_long(&cell.text));
        if has_long || choices.len().max(answers.len()) > MAX_CHOICES {
            return Err(text!("too-long", max = MAX_CHARS, choices = MAX_CHOICES));
        }
        let mut numbers =
            answers.iter().map(|answer| value.clone().map(Ok).or_else(|| notation.read(answer, line, problems)));
        let number = numbers.next().flatten().filter(|first| {
            numbers.all(|other| matches!((first, other), (Ok(first), Some(Ok(other))) if *first == other))
        });
        if let (Some(Err(ambiguity)), []) = (&number, &choices[..]) {
            return Err(ambiguity.clone());
        }
        let texts = |cells: Vec<Cell>| Vec::from_iter(cells.into_iter().map(|cell| cell.text));
        let choices = Some(texts(choices)).filter(|choices| !choices.is_empty());
        Ok(Question { line, text, choices, answers: texts(answers), number, tolerance })
    }
}

impl Question {
    fn agrees_with(&self, other: &Self) -> bool {
        match (&self.number, &other.number) {
            (Some(Ok(one)), Some(Ok(other))) => one == other,
            _ => self.answers == other.answers,
        }
    }
}
