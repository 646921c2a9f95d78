//! What a list's owner has to be told.

use liget_engine::{Document, Line, Refusal, Result, Text, text};

use crate::headings::MAX_CHOICES;
use crate::sheet::{Cell, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// Something was passed over, or read in the likelier of two ways.
    Warning,
    /// A row is broken or ambiguous, and is not among the items.
    Error,
}

#[derive(Clone, Debug)]
pub struct Problem {
    /// The line of a text or the row of a sheet, from 1. `None` for the file as a whole.
    pub line: Option<usize>,
    pub severity: Severity,
    pub text: Text,
    /// What a broken row holds, so that it can be corrected.
    pub cells: Vec<String>,
}

/// The problems of one file. Only the first [`Problems::MAX`] of each severity are kept.
#[derive(Clone, Debug)]
pub struct Problems {
    name: String,
    kept: Vec<Problem>,
    /// By severity.
    counts: [usize; 2],
}

impl Problems {
    pub const MAX: usize = 500;
    /// More would push a server's address off the screen.
    const MAX_PRINTED: usize = 20;

    pub(crate) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), kept: Vec::new(), counts: [0; 2] }
    }

    /// Those of the whole file, and then by line.
    pub fn all(&self) -> &[Problem] {
        &self.kept
    }

    /// Including those that were not kept.
    pub fn count(&self) -> usize {
        self.counts.iter().sum()
    }

    pub fn warn(&mut self, line: impl Into<Option<usize>>, text: Text) {
        self.add(Problem { line: line.into(), severity: Severity::Warning, text, cells: Vec::new() });
    }

    pub fn error(&mut self, line: impl Into<Option<usize>>, text: Text) {
        self.add(Problem { line: line.into(), severity: Severity::Error, text, cells: Vec::new() });
    }

    /// For a caller that cannot ask for corrections: the first error rejects the list, and the warnings name the file.
    pub fn into_warnings(self) -> Result<Vec<Text>> {
        let placed = |problem: &Problem| Document::refusal(&self.name, problem.line, problem.text.clone());
        if let Some(error) = self.kept.iter().find(|problem| problem.severity == Severity::Error) {
            return Err(placed(error));
        }
        let mut warnings = Vec::from_iter(self.kept.iter().take(Self::MAX_PRINTED).map(|it| placed(it).why));
        if let count @ 1.. = self.count() - warnings.len() {
            warnings.push(self.refusal(None, text!("more-warnings", count)).why);
        }
        Ok(warnings)
    }

    pub fn has_errors(&self) -> bool {
        self.counts[Severity::Error as usize] > 0
    }

    pub(crate) fn quote_rows(&mut self, source: &Source) {
        const MAX_QUOTED_BYTES: usize = 1000;
        let quote = |text: &str| Cell::new(&text[..text.floor_char_boundary(MAX_QUOTED_BYTES)]).text;
        let errors = self.kept.iter_mut().filter(|problem| problem.severity == Severity::Error);
        // The problems are in the order of their lines, so one pass over a text finds them all.
        let mut lines = if let Source::Text(document) = source { Some(document.lines()) } else { None };
        for (line, problem) in errors.filter_map(|problem| Some((problem.line?, problem))) {
            problem.cells = match source {
                Source::Sheet(rows) => {
                    let row = rows.binary_search_by_key(&line, |row| row.line).map(|index| &rows[index]);
                    row.iter().flat_map(|row| row.filled()).take(MAX_CHOICES).map(|cell| quote(&cell.text)).collect()
                }
                Source::Text(_) => {
                    let found = lines.as_mut().and_then(|lines| lines.find(|(number, _)| *number >= line));
                    Vec::from_iter(found.filter(|(number, _)| *number == line).map(|(_, text)| quote(text)))
                }
            };
        }
    }

    pub(crate) fn refusal(&self, line: impl Into<Option<usize>>, cause: Text) -> Refusal {
        Document::refusal(&self.name, line.into(), cause)
    }

    fn add(&mut self, problem: Problem) {
        let count = &mut self.counts[problem.severity as usize];
        *count += 1;
        if *count <= Self::MAX || problem.line.is_none() {
            self.kept.insert(self.kept.partition_point(|kept| kept.line <= problem.line), problem);
        }
    }
}

/// The start of something from a file, fit to be quoted.
pub(crate) fn excerpt(text: &str) -> String {
    Line::new(&text[..text.floor_char_boundary(200)]).excerpt()
}
