//! The running rooms, by code.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use liget_engine::room::{Person, PersonId, Post, Renaming, Write};
use liget_engine::table::{Call, Listing};
use liget_engine::{Result, Room};
use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;

use crate::actor::Actor;
use crate::bots::BotPool;
use crate::journal::{Batcher, Journal};
use crate::mailbox::{Mailbox, Work};
use crate::visit::Outbox;
use crate::{Mail, visit};

/// Hears what becomes of one room. It is called from whichever task runs the room, so it must not block.
pub trait Observer: Send + 'static {
    fn on_listing(&mut self, _listing: Listing) {}

    fn on_call(&mut self, _call: Call) {}

    fn on_chat(&mut self, _who: PersonId, _words: &str) {}

    /// They are durable, and nobody has seen their effects yet.
    fn on_stored(&mut self, _writes: &[Write]) {}

    /// What the room [wants](Room::settle) of the server.
    fn on_post(&mut self, _post: Post) {}

    /// Before those in the room are dismissed, and while the directory still has it.
    fn on_close(&mut self, _has_panicked: bool) {}
}

impl Observer for () {}

/// A room runs until it closes, or neither the directory nor any handle is left.
pub struct Directory {
    rooms: Arc<Rooms>,
    services: Arc<Services>,
}

type Rooms = Mutex<HashMap<Arc<str>, RoomHandle>>;

/// What all of a directory's rooms use.
pub(crate) struct Services {
    pub batcher: Option<Batcher>,
    pub bots: BotPool,
    pub runtime: Handle,
    pub stop: CancellationToken,
    rooms: Weak<Rooms>,
}

impl Services {
    pub fn unlist(&self, code: &str) {
        let _removed = self.rooms.upgrade().and_then(|rooms| rooms.lock().remove(code));
    }
}

impl Directory {
    /// Without a journal, the rooms' writes are dropped. Once `stop` is cancelled, a lost connection gives nothing up.
    ///
    /// It must be called within a runtime.
    pub fn new(journal: Option<Arc<dyn Journal>>, stop: CancellationToken) -> Self {
        let (rooms, batcher) = (Arc::default(), journal.map(Batcher::start));
        let services =
            Services { batcher, bots: BotPool::new(), runtime: Handle::current(), stop, rooms: Arc::downgrade(&rooms) };
        Self { rooms, services: Arc::new(services) }
    }

    /// The code must be free. `kind` is stored with the room's writes, and tells who can restore it.
    pub fn open(&self, code: Arc<str>, kind: &'static str, room: impl Room, observer: impl Observer) -> RoomHandle {
        let handle = RoomHandle(Arc::new(Mailbox::new(Arc::clone(&code), kind, Arc::clone(&self.services))));
        self.rooms.lock().insert(code, handle.clone());
        handle.0.rest(Actor::new(Box::new(room), Box::new(observer)));
        handle
    }

    pub fn find(&self, code: &str) -> Option<RoomHandle> {
        self.rooms.lock().get(code).cloned()
    }

    /// Whether this very room still runs.
    pub fn has(&self, room: &RoomHandle) -> bool {
        self.find(room.code()).is_some_and(|running| Arc::ptr_eq(&running.0, &room.0))
    }

    /// It gives no way back, so an `Enter` is made by a [`Visit`](crate::Visit). Mail to a closed room is lost.
    pub fn send(&self, code: &str, mail: Mail) {
        self.find(code).inspect(|room| room.send(mail));
    }
}

/// A room's address, looked up once. Mail to a room that has closed is lost, and its visits are dismissed.
#[derive(Clone)]
pub struct RoomHandle(pub(crate) Arc<Mailbox>);

impl RoomHandle {
    pub fn code(&self) -> &Arc<str> {
        &self.0.code
    }

    pub fn kind(&self) -> &'static str {
        self.0.kind
    }

    /// Fails if the room's end could not be stored.
    pub async fn shut(&self) -> Result<()> {
        self.ask(Mail::Shut).await.unwrap_or(Ok(()))
    }

    /// See [`Room::hand_over`].
    pub async fn hand_over(&self, guest: PersonId, heir: Person) -> Result<()> {
        self.ask(Mail::HandOver { guest, heir }).await.unwrap_or(Ok(()))
    }

    /// See [`Room::replace_name`]. Returns false if the room had closed.
    pub async fn replace_name(&self, renaming: Renaming) -> Result<bool> {
        self.ask(Mail::ReplaceName(renaming)).await.transpose().map(|answer| answer.is_some())
    }

    /// `None` if the room has closed.
    async fn ask(&self, mail: Mail) -> Option<Result<()>> {
        let (reply, outbox) = Outbox::for_answer();
        self.0.post(Work::Mail(mail, Some(outbox)));
        visit::answer(&reply).await
    }

    pub(crate) fn send(&self, mail: Mail) {
        self.0.post(Work::Mail(mail, None));
    }
}
