//! The `lists` table.

use std::io;

use async_trait::async_trait;
use liget_engine::protocol::ListEntry;
use liget_engine::room::PersonId;
use rusqlite::OptionalExtension;

use super::SqliteStore;
use super::people::key;
use crate::shared::rows;
use crate::{Lists, Quota, StoredList};

#[async_trait]
impl Lists for SqliteStore {
    async fn lists(&self, owner: PersonId) -> io::Result<Vec<ListEntry>> {
        let query = "SELECT id, name, kind, count FROM lists WHERE owner = ? ORDER BY rowid DESC";
        self.read(move |db| db.prepare_cached(query)?.query_map([key(owner)], |row| rows::list_entry(row))?.collect())
            .await
    }

    async fn list(&self, owner: PersonId, id: &str) -> io::Result<Option<StoredList>> {
        let (query, id) = ("SELECT id, name, kind, count, saved FROM lists WHERE owner = ? AND id = ?", id.to_owned());
        self.read(move |db| db.prepare_cached(query)?.query_row((key(owner), id), |row| rows::list(row)).optional())
            .await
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
        let kind = rows::list_kind(entry.kind);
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
