//! The `rooms` and `lines` tables.

use std::io;

use async_trait::async_trait;
use liget_engine::room::{Date, PersonId};
use tokio_postgres::Row;

use super::PostgresStore;
use super::failure::Failure;
use super::pool::sql;
use crate::shared::cell::Row as _;
use crate::{Rooms, StoredRoom};

pub const ROOM_COLUMNS: &str =
    "code, kind, base, ARRAY(SELECT line FROM lines WHERE lines.code = rooms.code ORDER BY seq)";

pub fn stored_room(row: &Row) -> Result<StoredRoom, Failure> {
    Ok(StoredRoom { code: row.at(0)?, kind: row.at(1)?, base: row.at(2)?, journal: row.at(3)? })
}

#[async_trait]
impl Rooms for PostgresStore {
    async fn rooms_in_use(&self) -> io::Result<Vec<StoredRoom>> {
        let query = format!("SELECT {ROOM_COLUMNS} FROM rooms WHERE shelved_at ISNULL ORDER BY code");
        self.lengthy.read(sql!(query), stored_room).await
    }

    async fn room(&self, code: &str) -> io::Result<Option<StoredRoom>> {
        self.pool.read_one(sql!(format!("SELECT {ROOM_COLUMNS} FROM rooms WHERE code = $1"), code), stored_room).await
    }

    async fn unshelve(&self, code: &str) -> io::Result<()> {
        let update = "WITH seats AS (DELETE FROM shelved_seats WHERE code = $1)
                      UPDATE rooms SET shelved_at = NULL, wakes_on = NULL WHERE code = $1";
        self.pool.write(&[sql!(update, code)]).await.map(drop)
    }

    async fn shelved_tables(&self, who: PersonId) -> io::Result<Vec<String>> {
        let query = "SELECT code FROM shelved_seats WHERE person = $1 ORDER BY code LIMIT 200";
        self.pool.read(sql!(query, who), |row| row.at(0)).await
    }

    async fn rooms_due(&self, date: Date) -> io::Result<Vec<String>> {
        let query = "SELECT code FROM rooms WHERE wakes_on <= $1 ORDER BY wakes_on LIMIT 500";
        self.pool.read(sql!(query, date), |row| row.at(0)).await
    }

    async fn rooms_of(&self, who: PersonId) -> io::Result<Vec<String>> {
        let query = "SELECT code FROM room_people WHERE person = $1 ORDER BY rowid DESC LIMIT 50";
        self.pool.read(sql!(query, who), |row| row.at(0)).await
    }

    async fn base(&self, code: &str) -> io::Result<Option<String>> {
        self.pool.read_one(sql!("SELECT base FROM rooms WHERE code = $1", code), |row| row.at(0)).await
    }

    async fn erase(&self, code: &str, mut tables: Vec<String>) -> io::Result<()> {
        tables.push(code.to_owned());
        let of_people = "DELETE FROM plays WHERE person IN (SELECT person FROM room_people WHERE code = $1)
                         AND match IN (SELECT id FROM matches WHERE code = ANY ($2))";
        let mut script = vec![
            // So each commit to one of them comes wholly before or after.
            sql!("SELECT FROM leases WHERE code = ANY ($1) ORDER BY code FOR NO KEY UPDATE", tables.clone()),
            sql!(of_people, code, tables.clone()),
        ];
        for table in ["lines", "matches", "room_people", "rooms"] {
            script.push(sql!(format!("DELETE FROM {table} WHERE code = ANY ($1)"), tables.clone()));
        }
        self.pool.write(&script).await.map(drop)
    }

    async fn knows_code(&self, code: &str) -> io::Result<bool> {
        let query = "SELECT FROM rooms WHERE code = $1 UNION ALL SELECT FROM matches WHERE code = $1 LIMIT 1";
        Ok(self.pool.read_one(sql!(query, code), |_| Ok(())).await?.is_some())
    }
}
