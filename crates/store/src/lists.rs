//! People's own lists of questions and words. Each call sees one owner's alone.

use std::io;

use async_trait::async_trait;
use liget_engine::protocol::ListEntry;
use liget_engine::room::PersonId;

pub struct StoredList {
    pub entry: ListEntry,
    /// Its items, as the reader of lists saves them.
    pub saved: String,
}

/// For all of one person's lists together.
#[derive(Clone, Copy)]
pub struct Quota {
    pub lists: u32,
    pub bytes: u32,
}

#[async_trait]
pub trait Lists {
    /// The newest first.
    async fn lists(&self, owner: PersonId) -> io::Result<Vec<ListEntry>>;

    async fn list(&self, owner: PersonId, id: &str) -> io::Result<Option<StoredList>>;

    /// Adds it, or replaces their list of that id. Does nothing and returns false if that would exceed the quota.
    async fn put_list(&self, owner: PersonId, list: StoredList, quota: Quota) -> io::Result<bool>;

    /// Returns whether there was one.
    async fn delete_list(&self, owner: PersonId, id: &str) -> io::Result<bool>;
}
