//! The server's own keys. They are kept here so that a backup has them.

use std::io;

use super::Store;

impl Store {
    /// The secret of this name, which is `fresh` if there was none.
    pub(crate) async fn keep_secret(&self, name: &'static str, fresh: [u8; 32]) -> io::Result<[u8; 32]> {
        self.write(move |db| {
            db.execute("INSERT OR IGNORE INTO secrets VALUES (?, ?)", (name, fresh))?;
            db.query_row("SELECT value FROM secrets WHERE name = ?", [name], |row| row.get(0))
        })
        .await
    }
}
