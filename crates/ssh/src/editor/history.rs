//! The lines that one connection has typed.

use std::collections::VecDeque;
use std::mem;

pub(super) const MAX_LINES: usize = 100;
pub(super) const MAX_BYTES: usize = 32 * 1024;

#[derive(Default)]
pub(super) struct History {
    newest_first: VecDeque<String>,
    /// How many lines back the person has gone.
    depth: usize,
    /// What they were typing when they set out.
    unfinished: String,
}

impl History {
    pub(super) fn add(&mut self, line: &str) {
        let lines = &mut self.newest_first;
        if lines.front().is_none_or(|newest| newest != line) {
            lines.push_front(line.to_owned());
        }
        while lines.len() > MAX_LINES || lines.iter().map(String::len).sum::<usize>() > MAX_BYTES {
            lines.pop_back();
        }
    }

    pub(super) fn older(&mut self, shown: &str) -> Option<String> {
        let line = self.newest_first.get(self.depth)?;
        if self.depth == 0 {
            self.unfinished = shown.to_owned();
        }
        self.depth += 1;
        Some(line.clone())
    }

    pub(super) fn newer(&mut self) -> Option<String> {
        self.depth = self.depth.checked_sub(1)?;
        match self.depth {
            0 => Some(mem::take(&mut self.unfinished)),
            depth => self.newest_first.get(depth - 1).cloned(),
        }
    }

    pub(super) fn rewind(&mut self) {
        (self.depth, self.unfinished) = (0, String::new());
    }
}
