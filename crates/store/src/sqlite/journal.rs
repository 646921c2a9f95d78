//! The rooms' journals.
//!
//! A line first goes to the end of one table without an index, so a commit writes one page for all its moves, and not
//! one for each. Most lines are obsolete before they leave that table; only the others are filed under their room.

use std::sync::LazyLock;

use liget_engine::cache::prefetch_to_read;
use rusqlite::{Connection, params_from_iter};

/// Fetching one room scans at most this many lines, in about 10 ms.
const RECENT_LINES: i64 = if cfg!(test) { 20 } else { 200_000 };
/// Few enough not to hold up the commit that files them.
const FILED_AT_ONCE: i64 = RECENT_LINES.isqrt();

/// Running a statement costs more than adding a row to it.
const LINES_A_STATEMENT: usize = if cfg!(test) { 3 } else { 16 };

static INSERT_ONE: LazyLock<String> = LazyLock::new(|| insert_of(1));
static INSERT_MANY: LazyLock<String> = LazyLock::new(|| insert_of(LINES_A_STATEMENT));

/// A failure ends the whole transaction. `OR FAIL` spares SQLite the journal by which it would undo just this statement.
fn insert_of(lines: usize) -> String {
    format!("INSERT OR FAIL INTO recent_lines (code, line) VALUES {}", vec!["(?, ?)"; lines].join(", "))
}

/// Gathers lines, and inserts many at a time.
pub(super) struct Appender<'a> {
    db: &'a Connection,
    /// Each with its room's code before it.
    gathered: Vec<[&'a str; 2]>,
}

impl<'a> Appender<'a> {
    pub fn new(db: &'a Connection) -> Self {
        Self { db, gathered: Vec::with_capacity(LINES_A_STATEMENT) }
    }

    pub fn append(&mut self, code: &'a str, line: &'a str) -> rusqlite::Result<()> {
        prefetch_to_read(code);
        prefetch_to_read(line);
        self.gathered.push([code, line]);
        if self.gathered.len() < LINES_A_STATEMENT { Ok(()) } else { self.flush() }
    }

    /// Returns the `since` for the room's new base, which is what makes its recent lines obsolete.
    pub fn clear(&mut self, code: &str) -> rusqlite::Result<i64> {
        self.gathered.retain(|[other, _]| *other != code);
        self.db.prepare_cached("DELETE FROM older_lines WHERE code = ?")?.execute([code])?;
        self.db.prepare_cached("SELECT coalesce(max(seq), 0) FROM recent_lines")?.query_row([], |row| row.get(0))
    }

    /// It must come before the commit.
    pub fn flush(&mut self) -> rusqlite::Result<()> {
        let (insert, lines) = match self.gathered.len() {
            LINES_A_STATEMENT => (&INSERT_MANY, LINES_A_STATEMENT),
            _ => (&INSERT_ONE, 1),
        };
        let mut insert = self.db.prepare_cached(insert)?;
        for rows in self.gathered.chunks(lines) {
            insert.execute(params_from_iter(rows.as_flattened()))?;
            let seq = self.db.last_insert_rowid();
            // Whether these rows have reached a multiple.
            if seq % FILED_AT_ONCE < lines as i64 {
                file_up_to(self.db, seq - RECENT_LINES)?;
            }
        }
        self.gathered.clear();
        Ok(())
    }
}

/// The newest line always stays, so no `seq` is given out twice.
fn file_up_to(db: &Connection, seq: i64) -> rusqlite::Result<()> {
    let file = "INSERT INTO older_lines
                SELECT code, seq, line FROM recent_lines CROSS JOIN rooms USING (code) WHERE seq <= ? AND seq > since";
    db.prepare_cached(file)?.execute([seq])?;
    db.prepare_cached("DELETE FROM recent_lines WHERE seq <= ?")?.execute([seq]).map(drop)
}

/// `codes` is a JSON array. Recent lines are blanked and not deleted, or their `seq` could be given out again.
pub(super) fn erase(db: &Connection, codes: &str) -> rusqlite::Result<()> {
    db.execute("DELETE FROM older_lines WHERE code IN (SELECT value FROM json_each(?))", [codes])?;
    db.execute("UPDATE recent_lines SET code = '', line = '' WHERE code IN (SELECT value FROM json_each(?))", [codes])
        .map(drop)
}

/// The newest is only blanked, or its `seq` could be given out again.
pub(super) fn delete_obsolete(db: &Connection) -> rusqlite::Result<()> {
    let is_obsolete = "NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.code = recent_lines.code AND seq > since)";
    db.execute_batch(&format!(
        "DELETE FROM recent_lines WHERE {is_obsolete} AND seq < (SELECT max(seq) FROM recent_lines);
         UPDATE recent_lines SET code = '', line = '' WHERE {is_obsolete}"
    ))
}

pub(super) fn older_lines(db: &Connection, code: &str) -> rusqlite::Result<Vec<String>> {
    let mut lines = db.prepare_cached("SELECT line FROM older_lines WHERE code = ? ORDER BY seq")?;
    lines.query_map([code], |row| row.get(0))?.collect()
}

/// Visits the recent lines that are still needed, in order, with their rooms' codes: one room's, or else all.
pub(super) fn each_recent_line(
    db: &Connection,
    only: Option<&str>,
    mut visit: impl FnMut(String, String),
) -> rusqlite::Result<()> {
    let query = "SELECT code, line FROM recent_lines AS recent CROSS JOIN rooms USING (code)
                 WHERE (?1 IS NULL OR recent.code = ?1) AND seq > since
                 AND seq > coalesce((SELECT since FROM rooms WHERE code = ?1), 0) ORDER BY seq";
    let mut lines = db.prepare_cached(query)?;
    lines.query_map([only], |row| row.try_into())?.try_for_each(|row| row.map(|(code, line)| visit(code, line)))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use liget_engine::room::Write;
    use liget_engine::{Chance, Seed};
    use liget_runtime::{Journal, RoomWrites};

    use super::*;
    use crate::{Rooms, SqliteStore};

    /// It also notes what the room's journal should then be.
    fn random_write(
        journals: &mut BTreeMap<String, Vec<String>>,
        code: &str,
        line: String,
        chance: &mut Chance,
    ) -> Write {
        match (journals.get_mut(code), chance.below(30)) {
            (Some(journal), 2..) => {
                journal.push(line.clone());
                Write::Append(line)
            }
            (Some(_), 0) => {
                journals.remove(code);
                Write::Forget
            }
            _ => {
                journals.insert(code.to_owned(), Vec::new());
                Write::Replace(line)
            }
        }
    }

    #[tokio::test]
    async fn journals_come_back_whole_however_old_their_lines_are() {
        let folder = tempfile::tempdir().unwrap();
        let (store, mut chance) = (SqliteStore::open(folder.path()).unwrap(), Chance::new(Seed::from_number(1)));
        let mut journals = BTreeMap::<String, Vec<String>>::new();
        for step in 0..200 {
            let mut batch = Vec::new();
            for code in (0..=chance.below(20)).map(|room| room.to_string()) {
                let lines = (0..=chance.below(3)).map(|number| format!("{step}.{number}"));
                let writes = lines.map(|line| random_write(&mut journals, &code, line, &mut chance)).collect();
                batch.push(RoomWrites { code: code.into(), kind: "table", epoch: 0, writes, wakes_on: None });
            }
            let code = batch[chance.below(batch.len())].code.to_string();
            store.commit(batch.into()).await.into_iter().for_each(Result::unwrap);
            assert_eq!(store.room(&code).await.unwrap().map(|room| room.journal).as_ref(), journals.get(&code));
            let all = store.rooms_in_use().await.unwrap().into_iter().map(|room| (room.code, room.journal));
            assert_eq!(all.collect::<BTreeMap<_, _>>(), journals);
        }
        let count = |table| {
            store.read(move |db| db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get::<_, i64>(0)))
        };
        assert!(count("recent_lines").await.unwrap() < RECENT_LINES + FILED_AT_ONCE);
        assert!(count("older_lines").await.unwrap() <= journals.values().flatten().count() as i64);
    }
}
