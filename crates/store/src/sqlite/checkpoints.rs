//! Copies the log into the database. SQLite would do that in a commit, and keep its moves waiting for milliseconds.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use rusqlite::{Connection, OpenFlags};

/// The more there are, the more of them are versions of one page, which is copied once.
const PAGES_A_CHECKPOINT: i64 = if cfg!(test) { 20 } else { 3000 };
const MAX_PASSES: usize = 8;

pub(super) struct Checkpointer {
    path: PathBuf,
    /// It stays, once finished, until the log has started over.
    copying: Option<JoinHandle<rusqlite::Result<()>>>,
}

impl Checkpointer {
    pub fn new(path: PathBuf) -> Self {
        Self { path, copying: None }
    }

    /// A failure loses nothing: the log keeps the pages, and the next commit tries again.
    pub fn after_commit(&mut self, writer: &Connection) {
        if !checkpoint(writer, "PRAGMA wal_checkpoint(NOOP)").is_ok_and(|log| log.pages >= PAGES_A_CHECKPOINT) {
            return self.wait();
        }
        if self.copying.is_none() {
            let path = self.path.clone();
            self.copying = thread::Builder::new().spawn(move || copy_most(&path)).ok();
        }
        // Only a log that is copied to its end starts over, so the last few pages are copied between two commits.
        if self.copying.as_ref().is_none_or(JoinHandle::is_finished) {
            let _ = copy(writer);
        }
    }

    /// After this, no checkpoint is in another's way.
    pub fn wait(&mut self) {
        let _ = self.copying.take().map(JoinHandle::join);
    }
}

pub(super) struct Log {
    pages: i64,
    copied: i64,
}

pub(super) fn copy(db: &Connection) -> rusqlite::Result<Log> {
    checkpoint(db, "PRAGMA wal_checkpoint(PASSIVE)")
}

fn checkpoint(db: &Connection, pragma: &str) -> rusqlite::Result<Log> {
    db.prepare_cached(pragma)?.query_row([], |row| Ok(Log { pages: row.get(1)?, copied: row.get(2)? }))
}

fn copy_most(path: &Path) -> rusqlite::Result<()> {
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    db.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
    // The sync is the slow part, and SQLite leaves it to a pass during which nothing was committed.
    for _ in 0..MAX_PASSES {
        let copied = copy(&db)?.copied;
        if checkpoint(&db, "PRAGMA wal_checkpoint(NOOP)")?.pages <= copied {
            break;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sqlite::database;

    #[test]
    fn the_log_starts_over_unless_a_reader_needs_it_and_nothing_is_lost() {
        let folder = tempfile::tempdir().unwrap();
        let (_lock, writer, reader) = database::open(folder.path()).unwrap();
        let mut checkpointer = Checkpointer::new(folder.path().join(database::FILE_NAME));
        writer.execute_batch("CREATE TABLE t (x)").unwrap();
        let mut commit = || {
            writer.execute_batch("INSERT INTO t VALUES (1)").unwrap();
            checkpointer.after_commit(&writer);
            while checkpointer.copying.as_ref().is_some_and(|thread| !thread.is_finished()) {
                thread::yield_now();
            }
            checkpoint(&writer, "PRAGMA wal_checkpoint(NOOP)").unwrap().pages
        };
        let rows = || reader.query_row("SELECT count(*) FROM t", [], |row| row.get::<_, i64>(0)).unwrap();
        assert_eq!((0..60).map(|_| commit()).skip(2).max(), Some(PAGES_A_CHECKPOINT));

        reader.execute_batch("BEGIN").unwrap();
        assert_eq!(rows(), 60);
        assert!((0..60).map(|_| commit()).max() >= Some(60));
        reader.execute_batch("COMMIT").unwrap();
        commit();
        assert_eq!((commit(), rows()), (1, 122));
    }
}
