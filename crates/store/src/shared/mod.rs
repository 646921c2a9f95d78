//! What both stores do alike: limits, the shapes of rows, and the rules that need no database.

pub mod cell;
pub mod export;
pub mod games;
pub mod rows;
pub mod scans;

use std::time::Duration;

pub const MAX_REPORTS: u32 = 10_000;
/// Of those who block one person, as they are held in memory while that person is on.
pub const MAX_BLOCKERS: u32 = 2_000;
/// Few enough not to hold up the moves that share their commit.
pub const PEOPLE_AT_ONCE: u32 = 200;
pub const RECORDS_AT_ONCE: u32 = 20;
/// Between two purges. The manual promises a day.
pub const MAX_REST: Duration = Duration::from_hours(23);

/// Tables and columns that lose a person's rows when their erasure is finished. A game that ended meanwhile has added
/// rows, and a connection that was still open may have.
pub const ERASED_LAST: [(&str, &str); 6] = [
    ("people", "id"),
    ("plays", "person"),
    ("ratings", "person"),
    ("shelved_seats", "person"),
    ("room_people", "person"),
    ("merges", "account"),
];
