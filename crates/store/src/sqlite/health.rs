//! Whether the store works.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use liget_observe as observe;
use parking_lot::Mutex;
use tokio::time::Instant;

use super::SqliteStore;

/// How long a failure stands before a health check tries a write of its own.
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// When and why the last commit failed, if it did.
#[derive(Clone, Default)]
pub(super) struct LastCommit(Arc<Mutex<Option<(Instant, String)>>>);

impl LastCommit {
    pub fn note(&self, started: Instant, failure: Option<&rusqlite::Error>) {
        observe::committed(started.elapsed(), failure.is_some());
        *self.0.lock() = failure.map(|error| (Instant::now(), error.to_string()));
    }

    fn failure(&self) -> Option<(Instant, String)> {
        self.0.lock().clone()
    }
}

pub(super) async fn check(store: &SqliteStore) -> io::Result<()> {
    let read = store.read(|db| db.query_row("SELECT count(*) FROM secrets", [], |_| Ok(()))).await;
    read.map_err(|error| io::Error::other(format!("the database cannot be read: {error}")))?;
    // A hall that is reported ill may be sent nobody, and then no other write would show that it has recovered.
    if store.writer.last_commit.failure().is_some_and(|(when, _)| when.elapsed() >= RETRY_AFTER) {
        let rewrite_header = |db: &rusqlite::Connection| {
            let format: u32 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
            db.pragma_update(None, "user_version", format)
        };
        let _ = store.write(rewrite_header).await;
    }
    let failure = store.writer.last_commit.failure();
    failure.map_or(Ok(()), |(_, cause)| Err(io::Error::other(format!("the last commit failed: {cause}"))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Store;

    #[tokio::test]
    async fn a_failed_commit_is_reported_until_one_succeeds_and_an_unreadable_store_too() {
        let folder = tempfile::tempdir().unwrap();
        let store = SqliteStore::open(folder.path()).unwrap();
        store.check_health().await.unwrap();
        let fails_at_commit = "CREATE TABLE t (id INTEGER PRIMARY KEY, up REFERENCES t DEFERRABLE INITIALLY DEFERRED);
                               INSERT INTO t VALUES (1, 2)";
        store.write(|db| db.execute_batch(fails_at_commit)).await.unwrap_err();
        assert!(store.check_health().await.unwrap_err().to_string().contains("commit failed: FOREIGN KEY"));

        tokio::time::pause();
        tokio::time::advance(RETRY_AFTER * 2).await;
        store.check_health().await.unwrap();

        store.write(|db| db.execute_batch("DROP TABLE secrets")).await.unwrap();
        assert!(store.check_health().await.unwrap_err().to_string().contains("cannot be read"));
    }
}
