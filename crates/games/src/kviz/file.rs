//! Those questions of a list whose answer is a number.

use std::collections::HashSet;
use std::sync::Arc;

use liget_engine::{Document, Import, Result, Text, text};
use liget_lists::{List, Number};

use super::question::{Question, Wording};

/// How many lines of the questions that are left out are named.
const MAX_NAMED: usize = 10;

type Kept = Vec<(Arc<str>, Number)>;

/// Whatever the file's format, a table stores its questions as JSON, so that the file is parsed only once.
pub fn import(name: &str, bytes: &[u8]) -> Result<Import> {
    let (questions, warnings) = read(name, bytes)?;
    let text = serde_json::to_string(&questions).expect("questions are plain data");
    Ok(Import { document: Document::new(name, text), warnings })
}

/// A program may attach a list that it has only decoded.
pub fn questions(document: &Document) -> Result<Vec<Question>> {
    let (name, text) = (document.name(), document.text());
    let kept: Kept = serde_json::from_str(text).or_else(|_| read(name, text.as_bytes()).map(|(kept, _)| kept))?;
    let question = |(text, answer)| Question { wording: Wording { hu: Arc::clone(&text), en: text }, answer };
    Ok(kept.into_iter().map(question).collect())
}

fn read(name: &str, bytes: &[u8]) -> Result<(Kept, Vec<Text>)> {
    let List { items, mut problems } = liget_lists::questions(name, bytes)?;
    let (mut questions, mut left_out, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for item in items {
        match item.number {
            None => left_out.push(item.line),
            Some(Err(ambiguity)) => problems.error(item.line, ambiguity),
            // Only their choices told them apart.
            Some(_) if !seen.insert(item.text.to_lowercase()) => problems.warn(item.line, text!("file-repeated")),
            Some(Ok(answer)) => questions.push((item.text.into(), answer)),
        }
    }
    if !left_out.is_empty() {
        let named = left_out.iter().take(MAX_NAMED).map(|&line| Text::from(line));
        let lines = Text::join(named.chain(left_out.get(MAX_NAMED).map(|_| "…".into())), ", ");
        let report = text!("file-left-out", count = left_out.len(), lines);
        if questions.is_empty() && !problems.has_errors() {
            problems.error(None, Text::join([text!("file-no-numbers"), report], "; "));
        } else {
            problems.warn(None, report);
        }
    }
    Ok((questions, problems.into_warnings()?))
}
