//! What has happened and what has gone wrong, with times that match the servers' logs.

use std::cell::RefCell;
use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::time::UNIX_EPOCH;

use anyhow::Result;

use crate::report::Report;
use crate::report::Target::AtMost;
use crate::server::open_log;

/// Of each kind. The rest are only in the file.
const PRINTED_PROBLEMS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    NoRecord,
    FalseState,
    LostMove,
    RefusedMove,
    UnsentMove,
    LostOnTime,
    WentBack,
    StuckSpectator,
    FalseHealth,
    BadExit,
}

const PROBLEMS: [(Problem, &str); 10] = [
    (Problem::NoRecord, "games that were seen and have no record"),
    (Problem::FalseState, "states shown that the record contradicts"),
    (Problem::LostMove, "moves accepted and not in the record"),
    (Problem::RefusedMove, "moves refused and yet in the record"),
    (Problem::UnsentMove, "moves in the record twice, or sent by nobody"),
    (Problem::LostOnTime, "games lost on time"),
    (Problem::WentBack, "states older than one that their connection had shown"),
    (Problem::StuckSpectator, "spectators who never saw the end"),
    (Problem::FalseHealth, "nodes whose `/healthz` hid a lost service"),
    (Problem::BadExit, "nodes that did not exit well on SIGTERM"),
];

pub struct Journal {
    file: File,
    problems: RefCell<Vec<Problem>>,
}

impl Journal {
    pub fn open(logs: &Path) -> Result<Self> {
        Ok(Self { file: open_log(&logs.join("journal.log"))?, problems: RefCell::default() })
    }

    pub fn write(&self, text: impl Display) {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default();
        let (hour, minute, second) = (now.as_secs() / 3600 % 24, now.as_secs() / 60 % 60, now.as_secs() % 60);
        let line = format!("{hour:02}:{minute:02}:{second:02}.{:03}Z {text}\n", now.subsec_millis());
        // A line that is lost spoils no verdict.
        let _ = (&self.file).write_all(line.as_bytes());
    }

    pub fn complain(&self, problem: Problem, details: impl Display) {
        self.write(format_args!("PROBLEM {problem:?}: {details}"));
        if self.count(problem) < PRINTED_PROBLEMS {
            eprintln!("{problem:?}: {details}");
        }
        self.problems.borrow_mut().push(problem);
    }

    fn count(&self, problem: Problem) -> usize {
        self.problems.borrow().iter().filter(|it| **it == problem).count()
    }

    pub fn judge(&self, report: &mut Report) {
        for (problem, what) in PROBLEMS {
            report.judge(what, self.count(problem) as f64, AtMost(0.0));
        }
    }
}
