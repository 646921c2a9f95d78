//! A table's life in the hall, with time given rather than waited for.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

mod bench;
mod changes;
mod fixtures;
mod gathering;
mod log;
mod next_game;
mod offers;
mod records;
mod rules;
mod saving;
mod seating;
mod slow;
mod strength;
mod timing;
