//! What a check has found, for people, programs and spreadsheets.

use std::collections::HashSet;
use std::fmt;

use anyhow::Result;
use serde_json::json;

use crate::report::{as_text, write_csv};

const SHOWN_EXCHANGES: usize = 20;

/// One server's results.
pub struct Entry {
    pub(super) name: String,
    pub(super) verdicts: Vec<Verdict>,
}

pub(super) struct Verdict {
    pub name: String,
    /// Of the scenario's last session.
    pub transcript: Vec<Exchange>,
    pub failure: Option<Failure>,
}

#[derive(Clone)]
pub(super) struct Failure {
    pub cause: String,
    /// The tail of what the server has printed.
    pub output: String,
    /// Whether no client could even connect.
    pub is_absence: bool,
}

/// What happens to a client, which counts from 0.
pub(super) enum Exchange {
    Connects(usize),
    /// With its line ends.
    Sends(usize, String),
    Receives(usize, String),
    Closes(usize),
}

impl fmt::Display for Exchange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Connects(client) => write!(f, "client {} connects", client + 1),
            Self::Sends(client, text) => write!(f, "client {} sends {text:?}", client + 1),
            Self::Receives(client, line) => write!(f, "  client {} gets {line}", client + 1),
            Self::Closes(client) => write!(f, "  client {} is disconnected", client + 1),
        }
    }
}

impl Verdict {
    /// Its last `shown` exchanges, after only what was sent before them, and then the failure.
    fn lines(&self, shown: usize) -> Vec<String> {
        let (earlier, recent) = self.transcript.split_at(self.transcript.len().saturating_sub(shown));
        let sent = Vec::from_iter(earlier.iter().filter_map(|exchange| match exchange {
            Exchange::Sends(client, text) => Some(format!("{}:{:?}", client + 1, text.trim_end())),
            _ => None,
        }));
        let mut lines = Vec::from_iter((!sent.is_empty()).then(|| format!("sent before: {}", sent.join(" "))));
        lines.extend(recent.iter().map(Exchange::to_string));
        if let Some(Failure { cause, output, .. }) = &self.failure {
            lines.push(format!("^ {cause}"));
            lines.extend(output.lines().map(|line| format!("| {line}")));
        }
        lines
    }
}

impl Entry {
    fn passed(&self) -> usize {
        self.verdicts.iter().filter(|verdict| verdict.failure.is_none()).count()
    }

    pub fn has_passed(&self) -> bool {
        self.passed() == self.verdicts.len()
    }

    pub fn summary(&self) -> String {
        format!("{}: {} of {} passed", self.name, self.passed(), self.verdicts.len())
    }

    /// A failure that repeats gets no second transcript.
    pub fn in_words(&self) -> String {
        let (mut words, mut causes) = (self.summary() + "\n", HashSet::new());
        for verdict @ Verdict { name, failure, .. } in &self.verdicts {
            match failure {
                None => words += &format!("  ok    {name}\n"),
                Some(Failure { cause, .. }) if !causes.insert(cause) => words += &format!("  FAIL  {name}: {cause}\n"),
                Some(_) => {
                    words += &format!("  FAIL  {name}\n");
                    words.extend(verdict.lines(SHOWN_EXCHANGES).iter().map(|line| format!("          {line}\n")));
                }
            }
        }
        words
    }
}

pub fn as_json(entries: &[Entry]) -> String {
    let scenario = |it: &Verdict| {
        let (cause, transcript) = (it.failure.as_ref().map(|failure| &failure.cause), it.lines(usize::MAX).join("\n"));
        json!({ "name": it.name, "passed": cause.is_none(), "cause": cause, "transcript": transcript })
    };
    let entry = |it: &Entry| json!({ "name": it.name, "scenarios": Vec::from_iter(it.verdicts.iter().map(scenario)) });
    json!({ "entries": Vec::from_iter(entries.iter().map(entry)) }).to_string() + "\n"
}

/// A column for each scenario, with 1 where it has passed.
pub fn as_csv(entries: &[Entry]) -> Result<String> {
    let scenarios = entries.iter().take(1).flat_map(|entry| &entry.verdicts).map(|verdict| verdict.name.clone());
    let head = ["name", "passed", "failed"]
        .map(String::from)
        .into_iter()
        .chain(scenarios)
        .chain(["cause", "output"].map(String::from));
    let row = |entry: &Entry| {
        let marks = entry.verdicts.iter().map(|verdict| usize::from(verdict.failure.is_none()));
        let figures = [entry.passed(), entry.verdicts.len() - entry.passed()].into_iter().chain(marks);
        let failure = entry.verdicts.iter().find_map(|verdict| verdict.failure.as_ref());
        let words = [failure.map(|it| &*it.cause), failure.and_then(|it| it.output.lines().last())];
        let words = words.map(|text| text.map(as_text).unwrap_or_default());
        [as_text(&entry.name)].into_iter().chain(figures.map(|it| it.to_string())).chain(words).collect()
    };
    write_csv([Vec::from_iter(head)].into_iter().chain(entries.iter().map(row)))
}
