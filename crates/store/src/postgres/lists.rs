//! The `lists` table.

use std::io;

use async_trait::async_trait;
use liget_engine::protocol::ListEntry;
use liget_engine::room::PersonId;

use super::pool::sql;
use super::{PostgresStore, lock_people};
use crate::shared::rows;
use crate::{Lists, Quota, StoredList};

#[async_trait]
impl Lists for PostgresStore {
    async fn lists(&self, owner: PersonId) -> io::Result<Vec<ListEntry>> {
        let query = "SELECT id, name, kind, count FROM lists WHERE owner = $1 ORDER BY rowid DESC";
        self.pool.read(sql!(query, owner), rows::list_entry).await
    }

    async fn list(&self, owner: PersonId, id: &str) -> io::Result<Option<StoredList>> {
        let query = "SELECT id, name, kind, count, saved FROM lists WHERE owner = $1 AND id = $2";
        self.pool.read_one(sql!(query, owner, id), rows::list).await
    }

    async fn put_list(
        &self,
        owner: PersonId,
        StoredList { entry, saved }: StoredList,
        quota: Quota,
    ) -> io::Result<bool> {
        let upsert = "INSERT INTO lists SELECT $1::text, $2::bigint, $3, $4, $5, $6::bigint, $7
            WHERE (SELECT count(*) < $8 AND coalesce(sum(bytes), 0)::bigint + $6 <= $9 FROM lists WHERE owner = $2 AND id != $1)
            OR $6 <= (SELECT bytes FROM lists WHERE id = $1)
            ON CONFLICT (id) DO UPDATE SET name = excluded.name, count = excluded.count, bytes = $6, saved = excluded.saved
            WHERE lists.owner = $2 RETURNING TRUE";
        let (kind, bytes) = (rows::list_kind(entry.kind), saved.len());
        let upsert =
            sql!(upsert, entry.id, owner, kind, entry.name, entry.count, bytes, saved, quota.lists, quota.bytes);
        self.pool.try_write(&[lock_people([owner]), upsert]).await
    }

    async fn delete_list(&self, owner: PersonId, id: &str) -> io::Result<bool> {
        self.pool.try_write(&[sql!("DELETE FROM lists WHERE owner = $1 AND id = $2 RETURNING TRUE", owner, id)]).await
    }
}
