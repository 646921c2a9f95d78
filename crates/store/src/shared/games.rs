//! What a finished game means to its players.

use std::collections::HashSet;

use liget_engine::Seat;
use liget_engine::high_scores::{Category, PLACES, Solution};
use liget_engine::room::PersonId;
use liget_engine::table::Record;

use super::rows::{Score, verdict_number};

/// For [`score`](super::rows::score): a game's and a category's best, up to a number.
pub const BEST_SCORES: &str = "SELECT person, name, category, setting, moves, fewest, ms FROM high_scores
    WHERE game = $1 AND category = $2 AND person NOT IN (SELECT person FROM sanctions_in_force WHERE is_ban)
    ORDER BY moves - fewest, fewest DESC, ms LIMIT $3";
/// A name has at most two rows: its best, and its person's latest.
pub const SCORES_NEEDED: u32 = 2 * PLACES as u32;

/// One person's part in a finished game.
pub struct Play {
    pub who: PersonId,
    pub verdict: i64,
    /// A JSON array of names, with null for a bot.
    pub others: String,
}

pub fn plays(record: &Record) -> impl Iterator<Item = Play> {
    let play = |(seat, who): (Seat, _)| {
        let others = Vec::from_iter(record.names().filter(|(other, _)| *other != seat).map(|(_, name)| name));
        Play { who, verdict: verdict_number(record.verdict_of(seat)), others: serde_json::json!(others).to_string() }
    };
    record.people().map(play)
}

pub fn solver(record: &Record) -> Option<(PersonId, &Solution)> {
    Some((record.people().next()?.1, record.solution.as_ref()?))
}

/// Of these, which come best first, each of a person's names gets one place.
pub fn admit_scores(category: &mut Category, scores: Vec<Score>) {
    let mut seen = HashSet::new();
    let entries = scores.into_iter().filter_map(|(whose, entry)| seen.insert(whose).then_some(entry));
    category.admit(entries.take(PLACES).collect::<Vec<_>>());
}
