//! The score tables of puzzles.

use liget_engine::AnyGame;
use liget_engine::high_scores::{Category, Solution};
use liget_engine::room::PersonId;
use liget_engine::table::Record;
use rusqlite::Connection;

use super::people;
use crate::shared::{games, rows};

pub(super) fn read(db: &Connection, game: &dyn AnyGame) -> rusqlite::Result<Vec<Category>> {
    let (mut categories, mut best) = (game.categories(), db.prepare_cached(games::BEST_SCORES)?);
    for category in &mut categories {
        let scores = best.query_map((game.info().id, category.id, games::SCORES_NEEDED), |row| rows::score(row))?;
        games::admit_scores(category, scores.collect::<Result<_, _>>()?);
    }
    Ok(categories)
}

/// Keeps the record's solution, if it has one, as its player's latest.
pub(super) fn add(db: &Connection, record: &Record) -> rusqlite::Result<()> {
    let Some((who, solution)) = games::solver(record) else { return Ok(()) };
    settle(db, who, None)?;
    // Someone who was never stored gets no place, rather than a refusal of their winning move.
    let insert = "INSERT INTO high_scores SELECT ?1, ?2, id, name, TRUE, ?4, ?5, ?6, ?7 FROM people WHERE id = ?3";
    let Solution { category, setting, moves, fewest } = solution;
    let values = (&record.game, category, people::key(who), setting, moves, fewest, record.ms().cast_signed());
    db.prepare_cached(insert)?.execute(values).map(drop)
}

/// The person's latest solution goes to this name, or else stays with its own, and is kept if it is that name's best.
pub(super) fn settle(db: &Connection, who: PersonId, name: Option<&str>) -> rusqlite::Result<()> {
    let upsert = "INSERT INTO high_scores
        SELECT game, category, person, coalesce(?2, name), FALSE, setting, moves, fewest, ms FROM high_scores
        WHERE person = ?1 AND is_latest
        ON CONFLICT DO UPDATE
        SET setting = excluded.setting, moves = excluded.moves, fewest = excluded.fewest, ms = excluded.ms
        WHERE (excluded.moves - excluded.fewest, -excluded.fewest, excluded.ms) < (moves - fewest, -fewest, ms)";
    db.prepare_cached(upsert)?.execute((people::key(who), name))?;
    db.prepare_cached("DELETE FROM high_scores WHERE person = ? AND is_latest")?.execute([people::key(who)]).map(drop)
}

/// Of the solutions that then share a name, the best stays.
pub(super) fn rename(db: &Connection, who: PersonId, name: &str) -> rusqlite::Result<()> {
    let delete = "DELETE FROM high_scores AS worse WHERE person = ? AND EXISTS (SELECT 1 FROM high_scores AS better
        WHERE (person, is_latest, game, category) = (worse.person, worse.is_latest, worse.game, worse.category)
        AND (moves - fewest, -fewest, ms, name) < (worse.moves - worse.fewest, -worse.fewest, worse.ms, worse.name))";
    db.execute(delete, [people::key(who)])?;
    db.execute("UPDATE high_scores SET name = ? WHERE person = ?", (name, people::key(who))).map(drop)
}
