//! The tables that are out of memory: their places in the lobby, and their deadlines.

use std::sync::{Arc, Weak};
use std::time::Duration;

use liget_engine::room::PersonId;
use liget_engine::{Result, Table};
use liget_runtime::today;
use tokio::task::spawn_blocking;

use crate::{Hall, not_read};

/// A table that is asked for sooner minds its deadline itself.
const CHECK_EVERY: Duration = Duration::from_secs(5);

impl Hall {
    /// For someone who has connected. A slow game is only listed, and any other table is brought back.
    pub(crate) async fn list_shelved_tables(self: &Arc<Self>, who: PersonId) -> Result<()> {
        for code in self.store.shelved_tables(who).await.map_err(not_read)? {
            // One that cannot be restored must not keep its player out.
            if matches!(self.list_if_slow(&code).await, Ok(false)) {
                let _ = self.table(&code).await;
            }
        }
        Ok(())
    }

    /// For a node that has joined the hall, as tables may have changed and been shelved again while it was out.
    pub(crate) async fn list_shelved_tables_anew(self: Arc<Self>) {
        self.tables.lock().forget_all_shelved();
        let people = self.people.lock().ids();
        for who in people {
            // If this fails, the node is about to join again.
            let _ = self.list_shelved_tables(who).await;
        }
    }

    async fn list_if_slow(&self, code: &str) -> Result<bool> {
        // So that it cannot run here, and change, while it is read.
        let _fetching = self.fetching.lock().await;
        if let Some(is_slow) = self.tables.lock().listing(code).map(|listing| listing.is_slow()) {
            return Ok(is_slow);
        }
        let Some(base) = self.store.base(code).await.map_err(not_read)? else { return Ok(false) };
        let code = code.to_owned();
        let replay = move || Table::restore(&code, &base, &[], liget_games::find).map(|table| table.listing());
        let listing = spawn_blocking(replay).await.ok().and_then(Result::ok).filter(|listing| listing.is_slow());
        Ok(listing.map(|listing| self.tables.lock().list_shelved(listing)).is_some())
    }

    /// To be called when one of a person's connections has ended.
    pub(crate) fn forget_shelved_tables(&self, who: PersonId) {
        let people = self.people.lock();
        self.tables.lock().forget_shelved(who, |who| people.get(who).is_some());
    }
}

/// Runs for as long as the hall lives.
pub(crate) async fn wake_due_tables(hall: Weak<Hall>) {
    while let Some(hall) = hall.upgrade() {
        for code in hall.store.rooms_due(today()).await.map_err(not_read).unwrap_or_default() {
            if let Err(refusal) = hall.table(&code).await {
                tracing::error!(%refusal, "cannot bring back a table for its deadline");
            }
        }
        drop(hall);
        tokio::time::sleep(CHECK_EVERY).await;
    }
}
