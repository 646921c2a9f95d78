//! The `rooms` table, and all that a room's writes do.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use async_trait::async_trait;
use futures_util::TryFutureExt;
use futures_util::future::join_all;
use liget_engine::room::{Date, PersonId, Write};
use liget_runtime::{CommitError, Journal, RoomWrites};
use rusqlite::{Connection, OptionalExtension, Row};

use super::journal::Appender;
use super::{SqliteStore, journal, people, results};
use crate::{Rooms, StoredRoom, TABLE_KIND};

#[async_trait]
impl Journal for SqliteStore {
    async fn commit(&self, batch: Arc<[RoomWrites]>) -> Vec<Result<(), CommitError>> {
        let write = |rooms: std::ops::Range<usize>| {
            let batch = Arc::clone(&batch);
            self.write(move |db| {
                let (mut rooms, mut lines) = (batch[rooms.clone()].iter(), Appender::new(db));
                rooms
                    .try_for_each(|room| room.writes.iter().try_for_each(|write| apply(db, &mut lines, room, write)))?;
                lines.flush()
            })
        };
        match write(0..batch.len()).await {
            // One room is at fault, and must take no other with it.
            Err(error) if error.kind() == io::ErrorKind::InvalidInput => {
                join_all((0..batch.len()).map(|room| write(room..room + 1).map_err(CommitError::Failed))).await
            }
            Err(error) => batch.iter().map(|_| Err(CommitError::Failed(io::Error::other(error.to_string())))).collect(),
            Ok(()) => batch.iter().map(|_| Ok(())).collect(),
        }
    }
}

#[async_trait]
impl Rooms for SqliteStore {
    async fn rooms_in_use(&self) -> io::Result<Vec<StoredRoom>> {
        self.read(|db| {
            let mut rooms = db.prepare("SELECT code, kind, base FROM rooms WHERE shelved_at IS NULL")?;
            let rooms = rooms.query_map([], |row| Ok((row.get(0)?, with_older_lines(db, row)?)))?;
            let mut rooms: BTreeMap<String, StoredRoom> = rooms.collect::<Result<_, _>>()?;
            journal::each_recent_line(db, None, |code, line| {
                _ = rooms.get_mut(&code).map(|room| room.journal.push(line))
            })?;
            Ok(rooms.into_values().collect())
        })
        .await
    }

    async fn room(&self, code: &str) -> io::Result<Option<StoredRoom>> {
        let code = code.to_owned();
        self.read(move |db| {
            let mut query = db.prepare_cached("SELECT code, kind, base FROM rooms WHERE code = ?")?;
            let Some(mut room) = query.query_row([code], |row| with_older_lines(db, row)).optional()? else {
                return Ok(None);
            };
            journal::each_recent_line(db, Some(&room.code), |_, line| room.journal.push(line))?;
            Ok(Some(room))
        })
        .await
    }

    async fn unshelve(&self, code: &str) -> io::Result<()> {
        let code = code.to_owned();
        self.write(move |db| {
            db.execute("DELETE FROM shelved_seats WHERE code = ?", [&code])?;
            db.execute("UPDATE rooms SET shelved_at = NULL, wakes_on = NULL WHERE code = ?", [&code]).map(drop)
        })
        .await
    }

    async fn shelved_tables(&self, who: PersonId) -> io::Result<Vec<String>> {
        let query = "SELECT code FROM shelved_seats WHERE person = ? LIMIT 200";
        self.read(move |db| db.prepare_cached(query)?.query_map([people::key(who)], |row| row.get(0))?.collect()).await
    }

    async fn rooms_due(&self, date: Date) -> io::Result<Vec<String>> {
        let query = "SELECT code FROM rooms WHERE wakes_on <= ? ORDER BY wakes_on LIMIT 500";
        self.read(move |db| db.prepare_cached(query)?.query_map([date.cast_signed()], |row| row.get(0))?.collect())
            .await
    }

    async fn rooms_of(&self, who: PersonId) -> io::Result<Vec<String>> {
        let query = "SELECT code FROM room_people WHERE person = ? ORDER BY rowid DESC LIMIT 50";
        self.read(move |db| db.prepare_cached(query)?.query_map([people::key(who)], |row| row.get(0))?.collect()).await
    }

    async fn base(&self, code: &str) -> io::Result<Option<String>> {
        let (query, code) = ("SELECT base FROM rooms WHERE code = ?", code.to_owned());
        self.read(move |db| db.prepare_cached(query)?.query_row([code], |row| row.get(0)).optional()).await
    }

    async fn erase(&self, code: &str, mut tables: Vec<String>) -> io::Result<()> {
        // The plus keeps SQLite from trying every game for every person.
        let of_people = "DELETE FROM plays WHERE person IN (SELECT person FROM room_people WHERE code = ?1)
                         AND +match IN (SELECT id FROM matches WHERE code IN (SELECT value FROM json_each(?2)))";
        let code = code.to_owned();
        tables.push(code.clone());
        let codes = serde_json::json!(tables).to_string();
        self.write(move |db| {
            db.execute(of_people, [&code, &codes])?;
            journal::erase(db, &codes)?;
            ["matches", "room_people", "rooms"].iter().try_for_each(|table| {
                db.execute(&format!("DELETE FROM {table} WHERE code IN (SELECT value FROM json_each(?))"), [&codes])
                    .map(drop)
            })
        })
        .await
    }

    async fn knows_code(&self, code: &str) -> io::Result<bool> {
        let code = code.to_owned();
        let query = "SELECT 1 FROM rooms WHERE code = ?1 UNION ALL SELECT 1 FROM matches WHERE code = ?1";
        self.read(move |db| db.prepare_cached(query)?.exists([code])).await
    }
}

fn with_older_lines(db: &Connection, row: &Row) -> rusqlite::Result<StoredRoom> {
    let (code, kind, base): (String, _, _) = row.try_into()?;
    Ok(StoredRoom { journal: journal::older_lines(db, &code)?, code, kind, base })
}

fn apply<'a>(
    db: &Connection,
    lines: &mut Appender<'a>,
    room: &'a RoomWrites,
    write: &'a Write,
) -> rusqlite::Result<()> {
    let (code, kind) = (&*room.code, room.kind);
    let for_room = |sql| db.prepare_cached(sql)?.execute([code]).map(drop);
    match write {
        Write::Append(line) => lines.append(code, line),
        Write::Replace(base) => {
            let upsert = "INSERT INTO rooms (code, base, since, kind) VALUES (?1, ?2, ?3, ?4)
                          ON CONFLICT (code) DO UPDATE SET base = ?2, since = ?3, shelved_at = NULL";
            db.prepare_cached(upsert)?.execute((code, base, lines.clear(code)?, kind)).map(drop)
        }
        Write::Forget => lines.clear(code).and_then(|_| for_room("DELETE FROM rooms WHERE code = ?")),
        Write::Shelve(seated) => {
            let keep_seat = |who: &PersonId| {
                db.execute("INSERT OR IGNORE INTO shelved_seats VALUES (?, ?)", (people::key(*who), code)).map(drop)
            };
            seated.iter().try_for_each(keep_seat)?;
            let update = "UPDATE rooms SET shelved_at = unixepoch(), wakes_on = ? WHERE code = ?";
            db.prepare_cached(update)?.execute((room.wakes_on.map(Date::cast_signed), code)).map(drop)
        }
        Write::Seat(who) if kind == TABLE_KIND => people::note_table(db, *who, code),
        Write::Seat(who) => {
            let insert = "INSERT OR REPLACE INTO room_people VALUES (?, ?)";
            db.prepare_cached(insert)?.execute((people::key(*who), code))?;
            people::note_table(db, *who, code)
        }
        Write::Archive(record) => results::add(db, record),
    }
}
