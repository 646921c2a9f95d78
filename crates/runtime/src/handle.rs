//! A room's address, on this node or another, and how the room is found again after it has moved.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use liget_engine::room::{Person, PersonId, Renaming};
use liget_engine::{ErrorCode, Result, text};
use tokio::time::sleep;

use crate::mailbox::{Mailbox, Work};
use crate::outbox::Outbox;
use crate::visit::{self, Outcome};
use crate::{Mail, Peer};

/// In milliseconds, before each new search for a room that is between two nodes.
const PAUSES: [u64; 12] = [0, 20, 40, 60, 80, 100, 100, 200, 200, 400, 800, 1000];

#[async_trait]
pub trait Locator: Send + Sync + 'static {
    /// Finds the room, and runs it here if no node does. `None` if it has ended.
    async fn locate(&self, code: &str, kind: &'static str) -> Result<Option<RoomHandle>>;

    /// Another node has sent mail for a room that does not run here.
    fn on_misdirected(&self, code: Arc<str>);
}

/// It is looked up once. Mail to a room that has closed is lost, and its visits are dismissed.
#[derive(Clone)]
pub struct RoomHandle(Address);

#[derive(Clone)]
enum Address {
    Here(Arc<Mailbox>),
    Elsewhere(Arc<RemoteRoom>),
}

struct RemoteRoom {
    code: Arc<str>,
    kind: &'static str,
    owner: Arc<Peer>,
}

impl From<Arc<Mailbox>> for RoomHandle {
    fn from(mailbox: Arc<Mailbox>) -> Self {
        Self(Address::Here(mailbox))
    }
}

impl RoomHandle {
    pub fn elsewhere(code: Arc<str>, kind: &'static str, owner: Arc<Peer>) -> Self {
        Self(Address::Elsewhere(Arc::new(RemoteRoom { code, kind, owner })))
    }

    pub fn code(&self) -> &Arc<str> {
        match &self.0 {
            Address::Here(mailbox) => &mailbox.code,
            Address::Elsewhere(room) => &room.code,
        }
    }

    pub fn kind(&self) -> &'static str {
        match &self.0 {
            Address::Here(mailbox) => mailbox.kind,
            Address::Elsewhere(room) => room.kind,
        }
    }

    /// Fails if the room's end could not be stored.
    pub async fn shut(&self) -> Result<()> {
        self.ask(Mail::Shut).await.unwrap_or(Ok(()))
    }

    /// See [`Room::hand_over`](liget_engine::Room::hand_over).
    pub async fn hand_over(&self, guest: PersonId, heir: Person) -> Result<()> {
        self.ask(Mail::HandOver { guest, heir }).await.unwrap_or(Ok(()))
    }

    /// See [`Room::replace_name`](liget_engine::Room::replace_name). Returns false if the room had closed.
    pub async fn replace_name(&self, renaming: Renaming) -> Result<bool> {
        self.ask(Mail::ReplaceName(renaming)).await.transpose().map(|answer| answer.is_some())
    }

    /// The mail follows a room that moves, so it may arrive twice. `None` if the room has closed, or gives no answer.
    pub fn ask(&self, mail: Mail) -> impl Future<Output = Option<Result<()>>> + use<> {
        let (mut search, (mut reply, outbox)) = (Search::new(self), Outbox::for_answer());
        // Now, so that it keeps its place among the caller's other mail.
        self.post(mail.clone(), Some(outbox));
        async move {
            loop {
                match visit::outcome(&reply).await {
                    Outcome::Answered(answer) => return Some(answer),
                    Outcome::Dismissed => return None,
                    Outcome::Interrupted => match search.again().await {
                        Ok(true) => {}
                        Ok(false) => return None,
                        Err(refusal) => return Some(Err(refusal)),
                    },
                }
                let outbox;
                (reply, outbox) = Outbox::for_answer();
                search.room.post(mail.clone(), Some(outbox));
            }
        }
    }

    /// It is lost if the room has closed or moved.
    pub fn send(&self, mail: Mail) {
        self.post(mail, None);
    }

    fn post(&self, mail: Mail, way_back: Option<Outbox>) {
        match &self.0 {
            Address::Here(mailbox) => mailbox.post(Work::Mail(mail, way_back)),
            Address::Elsewhere(room) => room.owner.forward(&room.code, mail, way_back),
        }
    }

    /// It may run the room in this task.
    pub(crate) fn deliver(&self, mail: Mail, way_back: Option<Outbox>) {
        match &self.0 {
            Address::Here(mailbox) => mailbox.deliver(Work::Mail(mail, way_back)),
            Address::Elsewhere(_) => self.post(mail, way_back),
        }
    }

    pub(crate) fn mailbox(&self) -> Option<&Mailbox> {
        if let Address::Here(mailbox) = &self.0 { Some(mailbox) } else { None }
    }

    pub(crate) fn leads_to(&self, running: &Arc<Mailbox>) -> bool {
        matches!(&self.0, Address::Here(mailbox) if Arc::ptr_eq(mailbox, running))
    }

    /// `None` where rooms never move.
    pub(crate) fn locator(&self) -> Option<&dyn Locator> {
        let services = match &self.0 {
            Address::Here(mailbox) => &mailbox.services,
            Address::Elsewhere(room) => &room.owner.services,
        };
        services.locator.get().map(Box::as_ref)
    }
}

/// Follows a room from one address to the next, for a few seconds.
pub(crate) struct Search {
    pub room: RoomHandle,
    tries: usize,
}

impl Search {
    pub fn new(room: &RoomHandle) -> Self {
        Self { room: room.clone(), tries: 0 }
    }

    /// Returns false if the room has ended.
    pub async fn again(&mut self) -> Result<bool> {
        let (Some(locator), Some(pause)) = (self.room.locator(), PAUSES.get(self.tries)) else {
            return Err(ErrorCode::Busy.because(text!("room-is-out-of-reach")));
        };
        self.tries += 1;
        sleep(Duration::from_millis(*pause)).await;
        let found = locator.locate(self.room.code(), self.room.kind()).await?;
        Ok(found.map(|room| self.room = room).is_some())
    }
}
