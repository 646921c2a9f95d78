//! All that the hall keeps, in one SQLite database. No other module knows SQL.

mod accounts;
mod database;
mod health;
mod high_scores;
mod journal;
mod matches;
mod people;
mod results;
mod rooms;
mod secrets;
#[cfg(test)]
mod tests;
mod writer;

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex};

use rusqlite::Connection;
use tokio::runtime::{Builder, Runtime};

pub(crate) use accounts::Account;
pub use database::StoreError;
pub(crate) use matches::Archived;
pub(crate) use people::{Credential, Identity};
pub(crate) use results::HISTORY_PAGE;
pub(crate) use rooms::StoredRoom;

use crate::lock;
use writer::Writer;

/// One thread, as there is one connection. In the shared pool, each waiting read would take a thread of its own.
static READING: LazyLock<Runtime> = LazyLock::new(|| {
    let thread = Builder::new_current_thread().thread_name("reader").max_blocking_threads(1).build();
    thread.expect("a runtime without drivers needs nothing from the system")
});

pub struct Store {
    reader: Arc<Mutex<Connection>>,
    writer: Writer,
    /// Keeps a second server out of the folder. It is the last to be dropped.
    _lock: File,
}

impl Store {
    /// Creates the folder and the database if need be. One that cannot be used is left as it is.
    ///
    /// It must be called within a runtime.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let (lock, writer, reader) = database::open(folder)?;
        Ok(Self { reader: Arc::new(Mutex::new(reader)), writer: Writer::start(writer), _lock: lock })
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
        let read = move || query(&*lock(&reader).transaction()?);
        READING.spawn_blocking(read).await?.map_err(io::Error::other)
    }
}
