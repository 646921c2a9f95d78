//! What a list's owner has to be told.

use liget_engine::{Document, Line, Refusal, Result, Text, text};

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
        self.add(Problem { line: line.into(), severity: Severity::Warning, text });
    }

    pub fn error(&mut self, line: impl Into<Option<usize>>, text: Text) {
        self.add(Problem { line: line.into(), severity: Severity::Error, text });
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
