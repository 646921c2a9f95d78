//! Finished games, histories and ratings.

use std::io;

use async_trait::async_trait;
use liget_engine::AnyGame;
use liget_engine::high_scores::Category;
use liget_engine::protocol::{PlayedGame, Rating, Standing};
use liget_engine::rating::{self, Glicko2Rating, StoredRating};
use liget_engine::room::PersonId;
use liget_engine::table::Record;
use rusqlite::{Connection, OptionalExtension, Row};

use super::people::key;
use super::{SqliteStore, high_scores};
use crate::shared::games::{Play, plays};
use crate::shared::rows;
use crate::{Archived, HISTORY_PAGE, Results};

#[async_trait]
impl Results for SqliteStore {
    async fn record(&self, code: &str, number: Option<u32>) -> io::Result<Option<Archived>> {
        let code = code.to_uppercase();
        let query =
            "SELECT record, date(finished_at, 'unixepoch'), (SELECT max(number) FROM matches WHERE code = ?1), review
            FROM matches WHERE code = ?1 AND (?2 IS NULL OR number = ?2) ORDER BY number DESC";
        self.read(move |db| db.prepare_cached(query)?.query_row((code, number), |row| rows::archived(row)).optional())
            .await
    }

    async fn keep_review(&self, code: &str, number: u32, review: String) -> io::Result<()> {
        let (update, code) = ("UPDATE matches SET review = ? WHERE code = ? AND number = ?", code.to_owned());
        self.write(move |db| db.execute(update, (&review, &code, number)).map(drop)).await
    }

    async fn history(&self, who: PersonId, before: Option<i64>) -> io::Result<Vec<PlayedGame>> {
        let query = "SELECT id, code, number, finished_at, date(finished_at, 'unixepoch'), plays.game, verdict, others, rating_change
                     FROM plays JOIN matches ON id = match WHERE person = ? AND match < ? ORDER BY match DESC LIMIT ?";
        let parameters = (key(who), before.unwrap_or(i64::MAX), HISTORY_PAGE);
        self.read(move |db| db.prepare_cached(query)?.query_map(parameters, |row| rows::played_game(row))?.collect())
            .await
    }

    async fn ratings(&self, who: PersonId) -> io::Result<Vec<Rating>> {
        let query =
            "SELECT game, rating, deviation, volatility, games, unixepoch() - rated_at FROM ratings WHERE person = ?";
        let shown = |row: &Row| rows::stored_rating(row).map(StoredRating::shown);
        self.read(move |db| db.prepare_cached(query)?.query_map([key(who)], shown)?.collect()).await
    }

    async fn merge(&self, guest: PersonId, account: PersonId) -> io::Result<()> {
        let updates = [
            "UPDATE OR IGNORE plays SET person = ?2 WHERE person = ?1",
            "UPDATE OR IGNORE ratings SET person = ?2, is_listed = TRUE WHERE person = ?1",
            "UPDATE OR IGNORE room_people SET person = ?2 WHERE person = ?1",
            "UPDATE OR IGNORE high_scores SET person = ?2 WHERE person = ?1",
            "UPDATE lists SET owner = ?2 WHERE owner = ?1",
            "INSERT OR IGNORE INTO blocks SELECT ?2, blocked, name FROM blocks WHERE person = ?1 AND blocked != ?2",
            "INSERT OR IGNORE INTO blocks SELECT person, ?2, name FROM blocks WHERE blocked = ?1 AND person != ?2",
            "INSERT OR IGNORE INTO merges VALUES (?1, ?2)",
        ];
        self.write(move |db| updates.iter().try_for_each(|it| db.execute(it, [key(guest), key(account)]).map(drop)))
            .await
    }

    async fn top(&self, ladder: &str) -> io::Result<Vec<Standing>> {
        let query = "SELECT game, rating, deviation, volatility, games, unixepoch() - rated_at, name
                     FROM ratings JOIN people ON id = person
                     WHERE game = ? AND is_listed AND id NOT IN (SELECT person FROM sanctions_in_force WHERE is_ban)
                     ORDER BY rating - 2 * deviation DESC";
        let named = |row: &Row| Ok((row.get(6)?, rows::stored_rating(row)?));
        let ladder = ladder.to_owned();
        self.read(move |db| rating::top_list(&ladder, db.prepare_cached(query)?.query_map([&ladder], named)?)).await
    }

    async fn high_scores(&self, game: &'static dyn AnyGame) -> io::Result<Vec<Category>> {
        self.read(move |db| high_scores::read(db, game)).await
    }
}

pub(super) fn add(db: &Connection, record: &Record) -> rusqlite::Result<()> {
    let insert = "INSERT INTO matches (code, number, finished_at, record) VALUES (?, ?, unixepoch(), ?)";
    let id = db.prepare_cached(insert)?.insert((&record.code, record.number, record.to_json()))?;
    let changes = if record.is_rated { rate(db, record)? } else { Vec::new() };
    for (index, Play { who, verdict, others }) in plays(record).enumerate() {
        let insert = "INSERT INTO plays VALUES (?, ?, ?, ?, ?, ?)";
        db.prepare_cached(insert)?.execute((key(who), id, &record.game, verdict, others, changes.get(index)))?;
    }
    high_scores::add(db, record)
}

pub(super) fn replace(db: &Connection, id: i64, record: &Record) -> rusqlite::Result<()> {
    db.prepare_cached("UPDATE matches SET record = ? WHERE id = ?")?.execute((record.to_json(), id))?;
    let update = "UPDATE plays SET others = ?3
                  WHERE match = ?2 AND person IN (SELECT ?1 UNION SELECT account FROM merges WHERE guest = ?1)";
    let mut update = db.prepare_cached(update)?;
    plays(record).try_for_each(|play| update.execute((key(play.who), id, play.others)).map(drop))
}

/// Returns how each person's rating has changed.
fn rate(db: &Connection, record: &Record) -> rusqlite::Result<Vec<i32>> {
    let query = "SELECT game, rating, deviation, volatility, games, unixepoch() - rated_at FROM ratings
                 WHERE person = ? AND game = ?";
    let ladder = record.ladder();
    let stored = |(seat, who)| {
        let stored =
            db.prepare_cached(query)?.query_row((key(who), &ladder), |row| rows::stored_rating(row)).optional()?;
        Ok((seat, stored.unwrap_or_default()))
    };
    let before: Vec<_> = record.people().map(stored).collect::<rusqlite::Result<_>>()?;
    let upsert = "INSERT INTO ratings
                  VALUES (?1, ?2, ?3, ?4, ?5, 1, unixepoch(), EXISTS (SELECT 1 FROM people WHERE id = ?1 AND account NOTNULL))
                  ON CONFLICT DO UPDATE SET rating = ?3, deviation = ?4, volatility = ?5, games = games + 1, rated_at = unixepoch()";
    let update = |((_, who), (new, change)): (_, (Glicko2Rating, _))| {
        db.prepare_cached(upsert)?.execute((key(who), &ladder, new.rating, new.deviation, new.volatility))?;
        Ok(change)
    };
    record.people().zip(rating::after_game(&before, record)).map(update).collect()
}
