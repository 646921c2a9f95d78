//! Rooms that have not ended.

use std::io;

use async_trait::async_trait;
use liget_engine::room::{Date, PersonId};
use liget_runtime::Journal;

/// Of the rooms of this kind, only each person's last is remembered.
pub const TABLE_KIND: &str = "table";

pub struct StoredRoom {
    pub code: String,
    pub kind: String,
    pub base: String,
    pub journal: Vec<String>,
}

/// Reads what the [`Journal`] has been given.
#[async_trait]
pub trait Rooms: Journal {
    /// Those that were in memory when the server stopped.
    async fn rooms_in_use(&self) -> io::Result<Vec<StoredRoom>>;

    async fn room(&self, code: &str) -> io::Result<Option<StoredRoom>>;

    /// Notes that a room is in memory again.
    async fn unshelve(&self, code: &str) -> io::Result<()>;

    /// Those out of memory where someone has a seat.
    async fn shelved_tables(&self, who: PersonId) -> io::Result<Vec<String>>;

    /// The shelved rooms that must be back by this date: the first 500, earliest first.
    async fn rooms_due(&self, date: Date) -> io::Result<Vec<String>>;

    /// The codes of the rooms other than tables where someone has had a place: the latest 50, latest first.
    async fn rooms_of(&self, who: PersonId) -> io::Result<Vec<String>>;

    /// Without its journal, which can be long.
    async fn base(&self, code: &str) -> io::Result<Option<String>>;

    /// Deletes a room and these tables of its people, with their records and every line of their journals.
    async fn erase(&self, code: &str, tables: Vec<String>) -> io::Result<()>;

    /// Whether any room or finished game has this code.
    async fn knows_code(&self, code: &str) -> io::Result<bool>;
}
