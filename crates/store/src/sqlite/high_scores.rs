//! The score tables of puzzles.

use liget_engine::AnyGame;
use liget_engine::high_scores::{Category, Entry, PLACES, Solution};
use liget_engine::table::Record;
use rusqlite::{Connection, Row};

use super::people;

pub(super) fn read(db: &Connection, game: &dyn AnyGame) -> rusqlite::Result<Vec<Category>> {
    let query = "SELECT name, category, setting, moves, fewest, ms FROM high_scores JOIN people ON id = person
        WHERE game = ? AND category = ? ORDER BY moves - fewest, fewest DESC, ms LIMIT ?";
    let (mut categories, mut best) = (game.categories(), db.prepare_cached(query)?);
    for category in &mut categories {
        let entries = best.query_map((game.info().id, category.id, PLACES as u32), entry)?;
        category.admit(entries.collect::<Result<Vec<_>, _>>()?);
    }
    Ok(categories)
}

fn entry(row: &Row) -> rusqlite::Result<Entry> {
    let (name, category, setting, moves, fewest, ms): (String, _, _, _, _, i64) = row.try_into()?;
    Ok(Entry {
        name: name.into(),
        solution: Solution { category, setting, moves, fewest },
        ms: Some(ms.cast_unsigned()),
    })
}

/// Keeps the record's solution, if it has one and it is its player's best.
pub(super) fn add(db: &Connection, record: &Record) -> rusqlite::Result<()> {
    let Some((solution, (_, who))) = record.solution.as_ref().zip(record.people().next()) else { return Ok(()) };
    // Someone who was never stored gets no place, rather than a refusal of their winning move.
    let upsert = "INSERT INTO high_scores SELECT ?1, ?2, id, ?4, ?5, ?6, ?7 FROM people WHERE id = ?3
        ON CONFLICT DO UPDATE SET setting = ?4, moves = ?5, fewest = ?6, ms = ?7
        WHERE (?5 - ?6, -?6, ?7) < (moves - fewest, -fewest, ms)";
    let Solution { category, setting, moves, fewest } = solution;
    let values = (&record.game, category, people::key(who), setting, moves, fewest, record.ms().cast_signed());
    db.prepare_cached(upsert)?.execute(values).map(drop)
}
