//! How a room of any kind is found, comes from the store, and is sent mail, whichever node runs it.

use std::io;
use std::sync::Arc;

use liget_engine::Result;
use liget_runtime::{Epoch, Mail, RoomHandle};
use liget_store::{StoredRoom, TABLE_KIND};

use crate::cluster::Found;
use crate::tables::CODE_LENGTH;
use crate::{Hall, Place, events, not_read};

/// A lone hall needs no leases, as its folder is locked.
const NO_LEASE: Epoch = 0;

impl Hall {
    /// Here, or on the node that has last told of it.
    pub(crate) fn running(&self, code: &str) -> Option<RoomHandle> {
        self.rooms.find(code).or_else(|| self.peers.room(code))
    }

    /// The running room with this code, or else the stored one, if it is of this kind.
    pub(crate) async fn fetch(self: &Arc<Self>, code: &str, kind: &'static str) -> Result<Option<RoomHandle>> {
        let running = || self.running(code).map(|room| Some(room).filter(|room| room.kind() == kind));
        if let Some(room) = running() {
            return Ok(room);
        }
        let _fetching = self.fetching.lock().await;
        if let Some(room) = running() {
            return Ok(room);
        }
        let (epoch, stored) = match &self.node {
            None => (NO_LEASE, self.store.room(code).await.map_err(not_read)?.filter(|stored| stored.kind == kind)),
            Some(node) => match node.find(code, kind, self).await? {
                Found::Nothing => return Ok(None),
                Found::Running(room) => return Ok(Some(room)),
                Found::Claimed(claim) => (claim.epoch, claim.stored),
            },
        };
        if stored.is_some() && self.node.is_none() && Place::of_kind(kind).is_none() {
            if kind == events::KIND {
                self.require_room_for_event()?;
            }
            // If this fails, the room merely waits to be asked for after the next restart too.
            let _ = self.store.unshelve(code).await;
        }
        self.restore(kind, stored.as_ref(), epoch)
    }

    /// A place opens even if nothing is stored of it.
    fn restore(self: &Arc<Self>, kind: &str, stored: Option<&StoredRoom>, epoch: Epoch) -> Result<Option<RoomHandle>> {
        let place = Place::of_kind(kind);
        // Even if it cannot be read, or each node in turn would try.
        if let Some((node, code)) = self.node.as_ref().zip(stored.map(|it| &*it.code).or(place.map(Place::code))) {
            node.keep_lease(code);
        }
        match (place, stored) {
            (Some(place), _) => self.open_place(place, stored, epoch).map(Some),
            (None, Some(stored)) if kind == TABLE_KIND => self.restore_table(stored, epoch).map(Some),
            (None, Some(stored)) if kind == events::KIND => self.restore_event(stored, epoch).map(Some),
            (None, _) => Ok(None),
        }
    }

    /// A room that cannot be read stays in the store as it is, and keeps no other from coming back.
    pub(crate) fn restore_each<'a>(self: &Arc<Self>, rooms: impl Iterator<Item = (&'a StoredRoom, Epoch)>) {
        // An event asks for its tables at once, so they come first.
        let (tables, others): (Vec<_>, Vec<_>) = rooms.partition(|(stored, _)| stored.kind == TABLE_KIND);
        for (stored, epoch) in tables.into_iter().chain(others) {
            match self.restore(&stored.kind, Some(stored), epoch) {
                Ok(_) => {}
                Err(refusal) if stored.kind == TABLE_KIND => {
                    let table = if stored.code.len() == CODE_LENGTH { &stored.code } else { "private" };
                    tracing::error!(table, %refusal, "cannot bring back a table");
                }
                Err(refusal) => tracing::error!(kind = stored.kind, %refusal, "cannot bring back a room"),
            }
        }
    }

    /// For a lone hall that starts.
    pub(crate) async fn restore_all(self: &Arc<Self>) -> io::Result<()> {
        let labyrinth = self.store.room(Place::Labyrinth.code()).await?;
        self.open_place(Place::Labyrinth, labyrinth.as_ref(), NO_LEASE)
            .map_err(|refusal| io::Error::other(format!("cannot bring back the labyrinth: {refusal}")))?;
        let stored = self.store.rooms_in_use().await?;
        self.restore_each(stored.iter().filter(|it| it.code != Place::Labyrinth.code()).map(|it| (it, NO_LEASE)));
        Ok(())
    }

    /// Runs a room under a code that none has had.
    pub(crate) async fn open_new(
        &self,
        (code, kind): (&str, &'static str),
        open: impl FnOnce(Epoch) -> Result<RoomHandle>,
    ) -> Result<RoomHandle> {
        let Some(node) = &self.node else { return open(NO_LEASE) };
        let _fetching = self.fetching.lock().await;
        match self.running(code) {
            Some(room) => Ok(room),
            None => open(node.claim_new(code, kind).await?).inspect(|_| node.keep_lease(code)),
        }
    }

    /// Never waits. Mail to a room that does not run is lost.
    pub(crate) fn post(self: &Arc<Self>, code: &str, kind: &'static str, mail: Mail) {
        if self.node.is_none() {
            return self.rooms.send(code, mail);
        }
        if let Some(room) = self.rooms.find(code) {
            return room.send(mail);
        }
        if let Some(room) = self.peers.room(code) {
            return drop(tokio::spawn(room.ask(mail)));
        }
        let (hall, code) = (Arc::clone(self), code.to_owned());
        tokio::spawn(async move {
            if let Ok(Some(room)) = hall.room_in_use(&code, kind).await {
                room.ask(mail).await;
            }
        });
    }

    /// Unlike [`fetch`](Self::fetch), it leaves a shelved room where it is.
    pub(crate) async fn room_in_use(self: &Arc<Self>, code: &str, kind: &'static str) -> Result<Option<RoomHandle>> {
        match (self.running(code), &self.node) {
            (None, Some(node)) if node.is_in_use(code).await? => self.fetch(code, kind).await,
            (room, _) => Ok(room.filter(|room| room.kind() == kind)),
        }
    }

    /// For a room that has closed, or has left this node.
    pub(crate) fn end_lease(&self, code: &Arc<str>) {
        self.node.iter().for_each(|node| node.end_lease(code));
    }
}
