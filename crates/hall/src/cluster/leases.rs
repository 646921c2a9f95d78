//! Which node runs a room. Leases are taken and ended only while the hall's `fetching` is held.

use std::sync::{Arc, Weak};
use std::time::Duration;

use async_trait::async_trait;
use liget_engine::Result;
use liget_runtime::{Epoch, Locator, RoomHandle};
use liget_store::{Claim, Location};
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};

use super::{Node, silent_node};
use crate::{Hall, Place, events, not_read};

const RELEASE_EVERY: Duration = Duration::from_millis(100);
/// And whenever a node has gone.
const ADOPT_EVERY: Duration = Duration::from_secs(3);
/// Few, so that the nodes share them.
const ADOPTED_AT_ONCE: usize = 100;

pub(crate) enum Found {
    Nothing,
    Running(RoomHandle),
    Claimed(Claim),
}

impl Node {
    pub async fn find(&self, code: &str, kind: &'static str, hall: &Arc<Hall>) -> Result<Found> {
        // If another node claims it first, the second look finds that one.
        for _ in 0..2 {
            let id = self.id()?;
            match self.store.locate(code).await.map_err(not_read)? {
                None if Place::of_kind(kind).is_none() => return Ok(Found::Nothing),
                Some(location) if location.kind != kind => return Ok(Found::Nothing),
                Some(Location { owner: Some(owner), .. }) if owner != id => {
                    return hall.peers.room_on(owner, code, kind).map(Found::Running).ok_or_else(silent_node);
                }
                // Its node has gone, and those who wait for its other rooms would otherwise fetch them one by one.
                Some(Location { owner: None, is_shelved: false, .. }) => self.adopt_orphans(hall).await?,
                Some(Location { is_shelved: true, .. }) if kind == events::KIND => hall.require_room_for_event()?,
                _ => {}
            }
            if let Some(room) = hall.running(code) {
                return Ok(Found::Running(room));
            }
            if let Some(claim) = self.claim(code, kind).await? {
                return Ok(Found::Claimed(claim));
            }
        }
        Err(silent_node())
    }

    /// The lease ends again unless it is [kept](Self::keep_lease), so that no failure on the way leaves it behind.
    async fn claim(&self, code: &str, kind: &str) -> Result<Option<Claim>> {
        let id = self.id()?;
        self.end_lease(&code.into());
        self.store.claim(id, code, kind).await.map_err(not_read)
    }

    pub async fn claim_new(&self, code: &str, kind: &str) -> Result<Epoch> {
        let claim = self.claim(code, kind).await?.filter(|claim| claim.stored.is_none());
        claim.map(|claim| claim.epoch).ok_or_else(silent_node)
    }

    /// For what only one node may do at a time. Returns false if another is at it.
    pub async fn take_task(&self, name: &str, fetching: &Mutex<()>) -> Result<bool> {
        let _fetching = fetching.lock().await;
        Ok(self.claim(name, "task").await?.inspect(|_| self.keep_lease(name)).is_some())
    }

    /// Whether it runs, or is about to.
    pub async fn is_in_use(&self, code: &str) -> Result<bool> {
        self.id()?;
        Ok(self.store.locate(code).await.map_err(not_read)?.is_some_and(|location| !location.is_shelved))
    }

    pub fn keep_lease(&self, code: &str) {
        self.unused_leases.lock().remove(code);
    }

    /// Soon, and not while its room runs here.
    pub fn end_lease(&self, code: &Arc<str>) {
        self.unused_leases.lock().insert(Arc::clone(code));
    }

    async fn release_unused(&self, hall: &Hall) -> Result<()> {
        if self.unused_leases.lock().is_empty() {
            return Ok(());
        }
        let _fetching = hall.fetching.lock().await;
        let mut codes = Vec::from_iter(self.unused_leases.lock().iter().cloned());
        codes.retain(|code| hall.rooms.find(code).is_none());
        if !codes.is_empty() {
            self.store.release(self.id()?, &codes).await.map_err(not_read)?;
            codes.iter().for_each(|code| self.keep_lease(code));
        }
        Ok(())
    }

    async fn adopt_orphans(&self, hall: &Arc<Hall>) -> Result<()> {
        loop {
            let claims = self.store.claim_orphans(self.id()?, ADOPTED_AT_ONCE).await.map_err(not_read)?;
            let new = claims.iter().filter(|claim| hall.rooms.find(&claim.code).is_none());
            hall.restore_each(new.filter_map(|claim| Some((claim.stored.as_ref()?, claim.epoch))));
            if claims.len() < ADOPTED_AT_ONCE {
                return Ok(());
            }
        }
    }
}

/// Runs for as long as one membership lasts. A failure is logged, and the next round tries again.
pub(super) async fn maintain(hall: Arc<Hall>) {
    let (Some(node), mut adopts_at) = (&hall.node, Instant::now()) else { return };
    loop {
        if adopts_at <= Instant::now() {
            let _fetching = hall.fetching.lock().await;
            if node.adopt_orphans(&hall).await.is_ok() {
                adopts_at = Instant::now() + ADOPT_EVERY;
            }
        }
        let _ = node.release_unused(&hall).await;
        if timeout(RELEASE_EVERY, node.may_have_orphans.notified()).await.is_ok() {
            adopts_at = Instant::now();
        }
    }
}

pub(super) struct RoomLocator(pub Weak<Hall>);

#[async_trait]
impl Locator for RoomLocator {
    async fn locate(&self, code: &str, kind: &'static str) -> Result<Option<RoomHandle>> {
        let Some(hall) = self.0.upgrade() else { return Ok(None) };
        // Before any wait for the lock, which a call to a silent database may be holding.
        hall.require_membership()?;
        if hall.running(code).is_none() {
            hall.peers.handovers_ended().await;
        }
        hall.fetch(code, kind).await
    }

    fn on_misdirected(&self, code: Arc<str>) {
        self.0.upgrade().inspect(|hall| hall.end_lease(&code));
    }
}
