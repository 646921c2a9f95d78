//! Finding, renaming and erasing all that is kept of a person.
//!
//! Only rooms and records can rewrite themselves. So a new name or an erasure changes the person's own rows at once, and
//! leaves a [`PendingRenaming`] for the hall to carry to the rest, which outlasts a crash.

use std::io;
use std::time::Duration;

use async_trait::async_trait;
use liget_engine::Name;
use liget_engine::room::{Date, PersonId, Renaming};
use liget_engine::table::Record;

pub struct PendingRenaming {
    pub serial: i64,
    pub renaming: Renaming,
    /// Their own id, and those of the guests who were merged into them.
    pub ids: Vec<PersonId>,
}

/// A stored room that holds someone's id.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mention {
    pub who: PersonId,
    pub code: String,
    pub kind: String,
}

#[async_trait]
pub trait PersonalData {
    /// Their own rows, by what they are, without hashes or other people's secrets.
    async fn export(&self, who: PersonId) -> io::Result<serde_json::Map<String, serde_json::Value>>;

    /// It reads through all rooms.
    async fn rooms_mentioning(&self, people: Vec<PersonId>) -> io::Result<Vec<Mention>>;

    /// For a guest or an account, and on the score tables. The name must not be another account's.
    async fn impose_name(&self, who: PersonId, name: Name) -> io::Result<()>;

    /// The guests who were merged into them go too, unless they have registered. Returns all who have gone.
    async fn erase_people(&self, people: Vec<PersonId>, neutral: Name) -> io::Result<Vec<PersonId>>;

    /// Some of those last seen before then who are not banned. It reads through everyone.
    async fn guests_absent_since(&self, date: Date) -> io::Result<Vec<PersonId>>;

    /// The first of them, oldest first.
    async fn pending_renamings(&self) -> io::Result<Vec<PendingRenaming>>;

    /// The next few of their finished games after the one with this id, each with its id, as JSON.
    async fn records_of(&self, who: PersonId, after: i64) -> io::Result<Vec<(i64, String)>>;

    /// Also in its players' histories.
    async fn replace_records(&self, records: Vec<(i64, Record)>) -> io::Result<()>;

    async fn finish_renamings(&self, serials: Vec<i64>) -> io::Result<()>;

    /// Makes sure that no byte of finished erasures is left, if there are any. Writes may wait meanwhile, so it returns
    /// how long to leave before the next time.
    async fn purge(&self) -> io::Result<Duration>;
}
