//! Finished games.

use std::io;

use liget_engine::table::Record;
use rusqlite::{Connection, OptionalExtension};

use super::Store;

impl Store {
    /// The table's game with this number, or else its latest.
    pub(crate) async fn record(&self, code: &str, number: Option<u32>) -> io::Result<Option<Record>> {
        let code = code.to_uppercase();
        let query = "SELECT record FROM matches WHERE code = ?1 AND (?2 IS NULL OR number = ?2) ORDER BY number DESC";
        let read =
            self.read(move |db| db.prepare_cached(query)?.query_row((code, number), |row| row.get(0)).optional());
        read.await?.map(|json: String| Record::from_json(&json).map_err(io::Error::other)).transpose()
    }
}

pub(super) fn add(db: &Connection, record: &Record) -> rusqlite::Result<()> {
    let insert = "INSERT INTO matches (code, number, finished_at, record) VALUES (?, ?, unixepoch(), ?)";
    db.prepare_cached(insert)?.execute((&record.code, record.number, record.to_json()))?;
    super::results::add(db, db.last_insert_rowid(), record)
}
