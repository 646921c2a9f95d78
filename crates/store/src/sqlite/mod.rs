//! The store as one SQLite database.

mod cells;
mod checkpoints;
mod database;
mod health;
mod high_scores;
mod journal;
mod lists;
mod moderation;
mod people;
mod personal_data;
mod results;
mod rooms;
mod subscriptions;
#[cfg(test)]
mod tests;
pub(crate) mod transfer;
mod writer;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use async_trait::async_trait;
use parking_lot::Mutex;
use rusqlite::Connection;
use tokio::runtime::{Builder, Runtime};

use crate::{Store, StoreError};
use database::Opened;
use writer::Writer;

/// One thread, as there is one connection. In the shared pool, each waiting read would take a thread of its own.
static READING: LazyLock<Runtime> = LazyLock::new(|| {
    let thread = Builder::new_current_thread().thread_name("reader").max_blocking_threads(1).build();
    thread.expect("a runtime without drivers needs nothing from the system")
});

pub struct SqliteStore {
    reader: Arc<Mutex<Connection>>,
    writer: Writer,
    /// The database's. It is locked during a long read.
    path: Arc<tokio::sync::Mutex<PathBuf>>,
    /// Keeps a second server out of the folder. It is the last to be dropped.
    _lock: File,
}

impl SqliteStore {
    /// Creates the folder and the database if need be. One that cannot be used is left as it is.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let Opened { lock, writer, checkpointer, reader } = database::open(folder)?;
        let (writer, path) = (Writer::start(writer, checkpointer), Arc::new(folder.join(database::FILE_NAME).into()));
        Ok(Self { reader: Arc::new(Mutex::new(reader)), writer, path, _lock: lock })
    }

    /// Copies the folder's database as of one moment into an empty file, whether or not a server is using it.
    pub fn copy(folder: &Path, empty_file: &Path) -> Result<(), StoreError> {
        database::copy(folder, empty_file)
    }

    /// Runs `change` all or nothing, and returns once it is on the disk. It may be rolled back and run again.
    async fn write<T: Send + 'static>(
        &self,
        change: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> io::Result<T> {
        self.writer.run(change).await
    }

    /// Sees every write that has returned, and never waits for one that has not.
    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> io::Result<T> {
        let reader = Arc::clone(&self.reader);
        let read = move || query(&*reader.lock().transaction()?);
        READING.spawn_blocking(read).await?.map_err(io::Error::other)
    }

    /// For a read that other reads should not wait for. Such reads take turns, on a connection of their own.
    async fn read_at_length<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> io::Result<T> {
        let path = Arc::clone(&self.path).lock_owned().await;
        let read = move || query(&*database::open_for_reading(&path)?.transaction()?);
        tokio::task::spawn_blocking(read).await?.map_err(io::Error::other)
    }
}

#[async_trait]
impl Store for SqliteStore {
    async fn check_health(&self) -> io::Result<()> {
        health::check(self).await
    }

    async fn keep_secret(&self, name: &'static str, fresh: [u8; 32]) -> io::Result<[u8; 32]> {
        self.write(move |db| {
            db.execute("INSERT OR IGNORE INTO secrets VALUES (?, ?)", (name, fresh))?;
            db.query_row("SELECT value FROM secrets WHERE name = ?", [name], |row| row.get(0))
        })
        .await
    }
}
