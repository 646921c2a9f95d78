//! Finished games as files for other programs.

use std::time::Duration;

use crate::SeatSet;

#[derive(Clone, Copy, Debug)]
pub struct FileType {
    pub extension: &'static str,
    pub media_type: &'static str,
}

/// What the table knows of a finished game, and its rules do not.
#[derive(Clone, Debug)]
pub struct Particulars {
    /// A name for each seat.
    pub players: Vec<String>,
    pub winners: SeatSet,
    /// Why it ended so, as a sentence.
    pub reason: String,
    /// Which of the table's games it was, from 1.
    pub number: u32,
    /// The day that it ended, as `2026-12-31`.
    pub date: String,
    pub is_rated: bool,
    /// Each seat's time, and what a move adds to it.
    pub clock: Option<(Duration, Duration)>,
    /// A review's words on each mistake, by its place among the moves that stand, from 0.
    pub mistakes: Vec<(usize, String)>,
}
