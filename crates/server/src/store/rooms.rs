//! Rooms that have not ended.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use liget_engine::room::{PersonId, Write};
use rusqlite::{Connection, OptionalExtension};

use super::{Store, high_scores, journal, matches, people};

pub(crate) struct StoredRoom {
    pub code: String,
    pub base: String,
    pub journal: Vec<String>,
}

impl Store {
    pub(crate) async fn write_room(&self, code: Arc<str>, writes: Vec<Write>) -> io::Result<()> {
        self.write(move |db| writes.iter().try_for_each(|write| apply(db, &code, write))).await
    }

    /// Those that were in memory when the server stopped.
    pub(crate) async fn rooms_in_use(&self) -> io::Result<Vec<StoredRoom>> {
        self.read(|db| {
            let mut rooms = db.prepare("SELECT code, base FROM rooms WHERE shelved_at IS NULL")?;
            let rooms =
                rooms.query_map([], |row| Ok((row.get(0)?, with_older_lines(db, row.get(0)?, row.get(1)?)?)))?;
            let mut rooms: BTreeMap<String, StoredRoom> = rooms.collect::<Result<_, _>>()?;
            journal::each_recent_line(db, None, |code, line| {
                _ = rooms.get_mut(&code).map(|room| room.journal.push(line))
            })?;
            Ok(rooms.into_values().collect())
        })
        .await
    }

    pub(crate) async fn room(&self, code: &str) -> io::Result<Option<StoredRoom>> {
        let code = code.to_owned();
        self.read(move |db| {
            let base = db.prepare_cached("SELECT base FROM rooms WHERE code = ?")?.query_row([&code], |row| row.get(0));
            let Some(base) = base.optional()? else { return Ok(None) };
            let mut room = with_older_lines(db, code, base)?;
            journal::each_recent_line(db, Some(&room.code), |_, line| room.journal.push(line))?;
            Ok(Some(room))
        })
        .await
    }

    /// Notes that a room is in memory again.
    pub(crate) async fn unshelve(&self, code: &str) -> io::Result<()> {
        let code = code.to_owned();
        self.write(move |db| {
            db.execute("DELETE FROM shelved_seats WHERE code = ?", [&code])?;
            db.execute("UPDATE rooms SET shelved_at = NULL WHERE code = ?", [&code]).map(drop)
        })
        .await
    }

    /// Those out of memory where someone has a seat.
    pub(crate) async fn shelved_tables(&self, who: PersonId) -> io::Result<Vec<String>> {
        let query = "SELECT code FROM shelved_seats WHERE person = ? LIMIT 20";
        self.read(move |db| db.prepare_cached(query)?.query_map([people::key(who)], |row| row.get(0))?.collect()).await
    }

    /// Whether any room or finished game has this code.
    pub(crate) async fn knows_code(&self, code: &str) -> io::Result<bool> {
        let code = code.to_owned();
        let query = "SELECT 1 FROM rooms WHERE code = ?1 UNION ALL SELECT 1 FROM matches WHERE code = ?1";
        self.read(move |db| db.prepare_cached(query)?.exists([code])).await
    }
}

fn with_older_lines(db: &Connection, code: String, base: String) -> rusqlite::Result<StoredRoom> {
    Ok(StoredRoom { journal: journal::older_lines(db, &code)?, code, base })
}

fn apply(db: &Connection, code: &str, write: &Write) -> rusqlite::Result<()> {
    let for_room = |sql| db.prepare_cached(sql)?.execute([code]).map(drop);
    match write {
        Write::Append(line) => journal::append(db, code, line),
        Write::Replace(base) => {
            let upsert = "INSERT INTO rooms (code, base, since) VALUES (?1, ?2, ?3)
                          ON CONFLICT DO UPDATE SET base = ?2, since = ?3, shelved_at = NULL";
            db.prepare_cached(upsert)?.execute((code, base, journal::clear(db, code)?)).map(drop)
        }
        Write::Forget => journal::clear(db, code).and_then(|_| for_room("DELETE FROM rooms WHERE code = ?")),
        Write::Shelve(seated) => {
            let keep_seat = |who: &PersonId| {
                db.execute("INSERT OR IGNORE INTO shelved_seats VALUES (?, ?)", (people::key(*who), code)).map(drop)
            };
            seated.iter().try_for_each(keep_seat)?;
            for_room("UPDATE rooms SET shelved_at = unixepoch() WHERE code = ?")
        }
        Write::Seat(who) => people::note_table(db, *who, code),
        Write::Archive(record) => matches::add(db, record).and_then(|()| high_scores::add(db, record)),
    }
}
