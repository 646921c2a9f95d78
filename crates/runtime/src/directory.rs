//! The running rooms, by code.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock, Weak};

use liget_engine::Room;
use liget_engine::room::{PersonId, Post, Write};
use liget_engine::table::{Call, Listing};
use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;

use crate::actor::Actor;
use crate::bots::BotPool;
use crate::journal::{Batcher, Journal};
use crate::mailbox::{Mailbox, Work};
use crate::{Epoch, Interruption, Link, Locator, Mail, Peer, RoomHandle};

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

    /// The same for a room that leaves this node without ending. The store has all that counts of it.
    fn on_abandon(&mut self) {}
}

impl Observer for () {}

/// A room runs until it closes, or neither the directory nor any handle is left.
pub struct Directory {
    rooms: Arc<Rooms>,
    pub(crate) services: Arc<Services>,
}

type Rooms = Mutex<HashMap<Arc<str>, Arc<Mailbox>>>;

/// What all of a directory's rooms use.
pub(crate) struct Services {
    pub batcher: Option<Batcher>,
    pub bots: BotPool,
    pub runtime: Handle,
    pub stop: CancellationToken,
    /// Set where rooms can move.
    pub locator: OnceLock<Box<dyn Locator>>,
    rooms: Weak<Rooms>,
}

impl Services {
    pub fn find(&self, code: &str) -> Option<Arc<Mailbox>> {
        self.rooms.upgrade()?.lock().get(code).cloned()
    }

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
        let (bots, runtime, locator) = (BotPool::new(), Handle::current(), OnceLock::new());
        let services = Services { batcher, bots, runtime, stop, locator, rooms: Arc::downgrade(&rooms) };
        Self { rooms, services: Arc::new(services) }
    }

    /// For one node of several. It must come before any room is opened.
    pub fn let_rooms_move(&self, locator: impl Locator) {
        self.services.locator.get_or_init(|| Box::new(locator));
    }

    /// Another node, which `link` leads to.
    pub fn peer(&self, link: impl Link) -> Arc<Peer> {
        Peer::new(Box::new(link), Arc::clone(&self.services))
    }

    /// The code must be free. `kind` is stored with the room's writes, and tells who can restore it.
    pub fn open(
        &self,
        (code, epoch): (Arc<str>, Epoch),
        kind: &'static str,
        room: impl Room,
        observer: impl Observer,
    ) -> RoomHandle {
        let actor = Actor::new(Box::new(room), Box::new(observer));
        let mailbox = Arc::new(Mailbox::new(Arc::clone(&code), kind, epoch, Arc::clone(&self.services), &actor));
        self.rooms.lock().insert(code, Arc::clone(&mailbox));
        mailbox.rest(actor);
        mailbox.into()
    }

    pub fn find(&self, code: &str) -> Option<RoomHandle> {
        self.rooms.lock().get(code).cloned().map(RoomHandle::from)
    }

    /// Whether this very room still runs here.
    pub fn has(&self, room: &RoomHandle) -> bool {
        self.rooms.lock().get(room.code()).is_some_and(|running| room.leads_to(running))
    }

    pub fn is_empty(&self) -> bool {
        self.rooms.lock().is_empty()
    }

    /// It gives no way back, so an `Enter` is made by a [`Visit`](crate::Visit). Mail to a closed room is lost.
    pub fn send(&self, code: &str, mail: Mail) {
        self.find(code).inspect(|room| room.send(mail));
    }

    /// Each room leaves this node, once it has read the mail that it has now.
    pub fn abandon_all(&self, interruption: Interruption) {
        let rooms = Vec::from_iter(self.rooms.lock().values().cloned());
        rooms.iter().for_each(|room| room.post(Work::Abandon(interruption)));
    }
}
