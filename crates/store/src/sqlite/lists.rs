//! The `lists` table.

use std::io;

use async_trait::async_trait;
use liget_engine::protocol::{ListEntry, ListKind};
use liget_engine::room::PersonId;
use rusqlite::{OptionalExtension, Row};

use super::SqliteStore;
use super::people::key;
use crate::{Lists, Quota, StoredList};

const WORDS: &str = "words";
const QUESTIONS: &str = "questions";

#[async_trait]
impl Lists for SqliteStore {
    async fn lists(&self, owner: PersonId) -> io::Result<Vec<ListEntry>> {
        let query = "SELECT id, name, kind, count FROM lists WHERE owner = ? ORDER BY rowid DESC";
        self.read(move |db| db.prepare_cached(query)?.query_map([key(owner)], entry)?.collect()).await
    }

    async fn list(&self, owner: PersonId, id: &str) -> io::Result<Option<StoredList>> {
        let (query, id) = ("SELECT id, name, kind, count, saved FROM lists WHERE owner = ? AND id = ?", id.to_owned());
        let list = |row: &Row| Ok(StoredList { entry: entry(row)?, saved: row.get(4)? });
        self.read(move |db| db.prepare_cached(query)?.query_row((key(owner), id), list).optional()).await
    }

    async fn put_list(
        &self,
        owner: PersonId,
        StoredList { entry, saved }: StoredList,
        quota: Quota,
    ) -> io::Result<bool> {
        let upsert = "INSERT INTO lists SELECT ?1, ?2, ?3, ?4, ?5, octet_length(?6), ?6
                      WHERE (SELECT count(*) < ?7 AND total(bytes) + octet_length(?6) <= ?8 FROM lists WHERE owner = ?2 AND id != ?1)
                      OR octet_length(?6) <= (SELECT bytes FROM lists WHERE id = ?1)
                      ON CONFLICT (id) DO UPDATE SET name = ?4, count = ?5, bytes = octet_length(?6), saved = ?6 WHERE owner = ?2";
        let kind = match entry.kind {
            ListKind::Questions => QUESTIONS,
            ListKind::Words => WORDS,
        };
        self.write(move |db| {
            let values = (&entry.id, key(owner), kind, &entry.name, entry.count, &saved, quota.lists, quota.bytes);
            db.execute(upsert, values).map(|changed| changed > 0)
        })
        .await
    }

    async fn delete_list(&self, owner: PersonId, id: &str) -> io::Result<bool> {
        let (delete, id) = ("DELETE FROM lists WHERE owner = ? AND id = ?", id.to_owned());
        self.write(move |db| db.execute(delete, (key(owner), &id)).map(|changed| changed > 0)).await
    }
}

/// From the first four columns.
fn entry(row: &Row) -> rusqlite::Result<ListEntry> {
    let (id, name, kind, count): (_, _, String, _) = row.try_into()?;
    Ok(ListEntry { id, name, kind: if kind == WORDS { ListKind::Words } else { ListKind::Questions }, count })
}
