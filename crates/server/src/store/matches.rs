//! Finished games.

use std::io;

use liget_engine::table::Record;
use rusqlite::{Connection, OptionalExtension};

use super::Store;

pub(crate) struct Archived {
    /// A [`Record`], left for the caller to parse, as other reads would wait for that.
    pub json: String,
    /// The day that it ended, in UTC, as `2026-12-31`.
    pub date: String,
    /// How many games its table has finished.
    pub games: u32,
}

impl Store {
    /// The table's game with this number, or else its latest.
    pub(crate) async fn record(&self, code: &str, number: Option<u32>) -> io::Result<Option<Archived>> {
        let code = code.to_uppercase();
        let query = "SELECT record, date(finished_at, 'unixepoch'), (SELECT max(number) FROM matches WHERE code = ?1)
            FROM matches WHERE code = ?1 AND (?2 IS NULL OR number = ?2) ORDER BY number DESC";
        let archived = |row: &rusqlite::Row| Ok(Archived { json: row.get(0)?, date: row.get(1)?, games: row.get(2)? });
        self.read(move |db| db.prepare_cached(query)?.query_row((code, number), archived).optional()).await
    }
}

pub(super) fn add(db: &Connection, record: &Record) -> rusqlite::Result<()> {
    let insert = "INSERT INTO matches (code, number, finished_at, record) VALUES (?, ?, unixepoch(), ?)";
    db.prepare_cached(insert)?.execute((&record.code, record.number, record.to_json()))?;
    super::results::add(db, db.last_insert_rowid(), record)
}
