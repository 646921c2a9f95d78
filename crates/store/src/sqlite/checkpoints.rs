//! Copies the log into the database on another thread. SQLite would do it in a commit, whose moves would then wait.

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rusqlite::Connection;

/// In a busy hall. The more there are, the more of them are versions of one page, which is copied once.
const MOST_PAGES: i64 = if cfg!(test) { 24 } else { 3000 };
/// In a quiet one, so that the log takes little of a disk that is nearly full.
const FEW_PAGES: i64 = MOST_PAGES / 12;
const QUIET_AFTER: Duration = Duration::from_secs(1);
const MAX_PASSES: usize = 8;

pub(super) struct Checkpointer {
    db: Arc<Mutex<Connection>>,
    copying: Option<JoinHandle<()>>,
    last_began: Instant,
}

impl Checkpointer {
    /// Takes the job over from the `writer`, and does it through `own`.
    pub fn new(writer: &Connection, own: Connection) -> rusqlite::Result<Self> {
        writer.pragma_update(None, "wal_autocheckpoint", 0)?;
        Ok(Self { db: Arc::new(Mutex::new(own)), copying: None, last_began: Instant::now() })
    }

    pub fn after_commit(&mut self, writer: &Connection) {
        if self.copying.as_ref().is_some_and(|thread| !thread.is_finished()) {
            return;
        }
        let Ok(log) = measure(writer) else { return };
        let due_at = if self.last_began.elapsed() < QUIET_AFTER { MOST_PAGES } else { FEW_PAGES };
        if self.copying.take().is_some() && log.copied > 0 {
            // Only a log that is copied to its end starts over, so the last few pages are copied between two commits.
            report(copy(writer).map(drop));
        } else if log.pages >= due_at {
            let db = Arc::clone(&self.db);
            match thread::Builder::new().spawn(move || report(copy_most(&db.lock()))) {
                Ok(thread) => (self.copying, self.last_began) = (Some(thread), Instant::now()),
                Err(_) => report(copy(writer).map(drop)),
            }
        }
    }

    /// Until the next commit, no checkpoint is then in another's way.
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

fn measure(db: &Connection) -> rusqlite::Result<Log> {
    checkpoint(db, "PRAGMA wal_checkpoint(NOOP)")
}

fn checkpoint(db: &Connection, pragma: &str) -> rusqlite::Result<Log> {
    db.prepare_cached(pragma)?.query_row([], |row| Ok(Log { pages: row.get(1)?, copied: row.get(2)? }))
}

fn copy_most(db: &Connection) -> rusqlite::Result<()> {
    // The sync is the slow part, and SQLite leaves it to a pass during which nothing was committed.
    for _ in 0..MAX_PASSES {
        if copy(db)?.copied >= measure(db)?.pages {
            break;
        }
    }
    Ok(())
}

/// The log keeps its pages, and a later commit tries again.
fn report(outcome: rusqlite::Result<()>) {
    if let Err(error) = outcome {
        tracing::error!(%error, "cannot copy the log into the database");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sqlite::database::{self, Opened};

    fn commit(Opened { writer, checkpointer, .. }: &mut Opened) {
        writer.execute_batch("CREATE TABLE IF NOT EXISTS t (x); INSERT INTO t VALUES (1)").unwrap();
        checkpointer.after_commit(writer);
    }

    /// Returns the log's length, once any checkpoint has finished.
    fn commit_slowly(opened: &mut Opened) -> i64 {
        commit_after(Duration::ZERO, opened)
    }

    /// The same, so long after the last checkpoint.
    fn commit_after(pause: Duration, opened: &mut Opened) -> i64 {
        opened.checkpointer.last_began = Instant::now() - pause;
        commit(opened);
        while opened.checkpointer.copying.as_ref().is_some_and(|thread| !thread.is_finished()) {
            thread::yield_now();
        }
        measure(&opened.writer).unwrap().pages
    }

    fn rows(db: &Connection) -> i64 {
        db.query_row("SELECT count(*) FROM t", [], |row| row.get(0)).unwrap()
    }

    #[test]
    fn the_log_starts_over_unless_a_reader_needs_it() {
        let folder = tempfile::tempdir().unwrap();
        let mut opened = database::open(folder.path()).unwrap();
        assert_eq!((0..60).map(|_| commit_slowly(&mut opened)).skip(2).max(), Some(MOST_PAGES));

        opened.reader.execute_batch("BEGIN").unwrap();
        assert_eq!(rows(&opened.reader), 60);
        assert!((0..60).map(|_| commit_slowly(&mut opened)).max() >= Some(60));
        opened.reader.execute_batch("COMMIT").unwrap();
        commit_slowly(&mut opened);
        assert_eq!((commit_slowly(&mut opened), rows(&opened.reader)), (1, 122));
    }

    #[test]
    fn a_quiet_hall_keeps_its_log_short() {
        let folder = tempfile::tempdir().unwrap();
        let mut opened = database::open(folder.path()).unwrap();
        assert_eq!((0..20).map(|_| commit_after(QUIET_AFTER, &mut opened)).skip(2).max(), Some(FEW_PAGES));

        let before = Instant::now();
        let has_begun = |_| (commit_after(QUIET_AFTER, &mut opened), opened.checkpointer.last_began >= before).1;
        assert!((0..=FEW_PAGES).any(has_begun), "a checkpoint counts as a sign of a busy hall");
    }

    #[test]
    fn commits_during_a_checkpoint_outlast_a_crash() {
        let [running, crashed] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let mut opened = database::open(running.path()).unwrap();
        (0..300).for_each(|_| commit(&mut opened));
        opened.checkpointer.wait();
        for name in ["liget.db", "liget.db-wal"] {
            std::fs::copy(running.path().join(name), crashed.path().join(name)).unwrap();
        }
        assert_eq!(rows(&database::open(crashed.path()).unwrap().reader), 300);
    }
}
