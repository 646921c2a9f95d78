//! What a hall keeps, as traits, and [`SqliteStore`] and [`PostgresStore`] behind them.
//!
//! A write is all or nothing, and returns once it is durable. A read sees every write that has returned.

mod error;
mod lists;
mod moderation;
mod people;
mod personal_data;
mod postgres;
mod results;
mod rooms;
mod shared;
mod sqlite;
mod subscriptions;

use std::io;

use async_trait::async_trait;

pub use error::StoreError;
pub use lists::{Lists, Quota, StoredList};
pub use moderation::{
    MAX_BLOCKS, MAX_LISTED, MAX_REPORTS_A_PERSON, Moderation, NewSanction, Status, StoredSanction, person_ref,
};
pub use people::{Account, Credential, Identity, NewPassword, Occasion, People};
pub use personal_data::{Mention, PendingRenaming, PersonalData};
pub use postgres::{Claim, Location, Membership, NodeId, PostgresStore};
pub use results::{Archived, HISTORY_PAGE, Results};
pub use rooms::{Rooms, StoredRoom, TABLE_KIND};
pub use sqlite::SqliteStore;
pub use subscriptions::{MAX_SUBSCRIPTIONS_A_PERSON, Subscriptions};

#[async_trait]
pub trait Store: Rooms + People + Results + Lists + Subscriptions + Moderation + PersonalData {
    /// The error says what is wrong.
    async fn check_health(&self) -> io::Result<()>;

    /// The server's own key of this name, which is `fresh` if there was none. It is kept here so that a backup has it.
    async fn keep_secret(&self, name: &'static str, fresh: [u8; 32]) -> io::Result<[u8; 32]>;
}
