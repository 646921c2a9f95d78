//! Keeps two nodes from giving the same name away before either has heard of the other's guest.

use std::sync::Arc;
use std::time::Duration;

use liget_engine::room::PersonId;
use liget_engine::{ErrorCode, Name, Result, text};
use liget_store::PostgresStore;
use tokio::runtime::Handle;
use tokio::time::sleep;

use crate::Hall;

/// A name that has only just been given up may still be held for a moment.
const TRIES_TO_HOLD: usize = 4;
const PAUSE: Duration = Duration::from_millis(25);

/// Dropping it frees the name.
pub(crate) struct NameHold {
    store: Arc<PostgresStore>,
    serial: i64,
    runtime: Handle,
}

impl Drop for NameHold {
    fn drop(&mut self) {
        let (store, serial) = (Arc::clone(&self.store), self.serial);
        self.runtime.spawn(async move { store.release_name(serial).await });
    }
}

impl Hall {
    /// Refuses a name that someone else is on under. `None` where no other node could give it away.
    pub(crate) async fn hold_name(&self, name: &Name, who: PersonId) -> Result<Option<Box<NameHold>>> {
        for _ in 0..TRIES_TO_HOLD {
            self.people.lock().require_free(name, who)?;
            let node = self.node.as_ref().filter(|node| node.nats.is_some());
            let Some((store, Ok(id))) = node.map(|node| (Arc::clone(&node.store), node.id())) else { return Ok(None) };
            match store.hold_name(id, &name.key(), who).await {
                Ok(Some(serial)) => return Ok(Some(Box::new(NameHold { store, serial, runtime: Handle::current() }))),
                Ok(None) => sleep(PAUSE).await,
                // A store that cannot be reached keeps nobody out.
                Err(_) => return Ok(None),
            }
        }
        Err(ErrorCode::NameTaken.because(text!("name-taken", name)))
    }
}
