//! The hall's events: opening them, and bringing them back from the store.

mod requests;

use std::io;
use std::panic::catch_unwind;
use std::sync::Arc;

use liget_engine::protocol::{EventListing, ListKind};
use liget_engine::room::{PersonId, Post};
use liget_engine::{ErrorCode, Line, Refusal, Result, text};
use liget_events::{Event, News, Order};
use liget_runtime::{Epoch, Mail, RoomHandle};
use liget_store::StoredRoom;

use crate::cluster::Bulletin;
use crate::tables::CODE_LENGTH;
use crate::{Hall, not_read};

pub(crate) const KIND: &str = "event";
/// In memory, for each node.
const MAX_EVENTS: usize = 1_000;
const MAX_EVENTS_A_PERSON: usize = 50;

impl Hall {
    pub(crate) async fn open_event(self: &Arc<Self>, mut order: Order, host: PersonId) -> Result<RoomHandle> {
        self.require_room_for_event()?;
        if self.events.lock().values().filter(|founder| **founder == Some(host)).count() >= MAX_EVENTS_A_PERSON {
            return Err(ErrorCode::Busy.because(text!("too-many-events", max = MAX_EVENTS_A_PERSON)));
        }
        if let Some(plan) = order.plan_mut() {
            self.attach_list(plan, host).await?;
        }
        let questions = match order.wanted_list() {
            Some(id) => Some(self.import_list(host, id, ListKind::Questions, liget_lists::questions).await?.items),
            None => None,
        };
        let setup = order.finish(questions)?;
        let code = self.unused_code(CODE_LENGTH).await?;
        self.open_new((&code, KIND), |epoch| self.run_event(Event::new(code.as_str().into(), setup, host), epoch)).await
    }

    pub(crate) fn require_room_for_event(&self) -> Result<()> {
        let has_room = self.events.lock().len() < MAX_EVENTS * self.peers.node_count();
        has_room.then_some(()).ok_or_else(|| ErrorCode::Busy.because(text!("no-room-for-event")))
    }

    fn run_event(self: &Arc<Self>, event: Event, epoch: Epoch) -> Result<RoomHandle> {
        let plan = event.plan().map(|plan| plan.clone().restore(liget_games::find)).transpose()?;
        let code = Arc::clone(event.code());
        self.peers.forget_room(&code);
        {
            let mut events = self.events.lock();
            self.peers.tell_all(|| Bulletin::Event { code: Arc::clone(&code), founder: event.founder() });
            events.insert(Arc::clone(&code), event.founder());
        }
        Ok(self.rooms.open((Arc::clone(&code), epoch), KIND, event, requests::EventObserver::start(self, code, plan)))
    }

    fn unlist_own_event(&self, code: &Arc<str>) {
        let mut events = self.events.lock();
        self.peers.tell_all(|| Bulletin::Gone { code: Arc::clone(code), shelved_for: Vec::new() });
        events.remove(code);
    }

    pub(crate) fn restore_event(self: &Arc<Self>, stored: &StoredRoom, epoch: Epoch) -> Result<RoomHandle> {
        self.run_event(restore(stored)?, epoch)
    }

    /// Fetches the event from the store if it has been put away.
    pub(crate) async fn event(self: &Arc<Self>, code: &str) -> Result<Option<RoomHandle>> {
        self.fetch(code, KIND).await
    }

    /// The event as it is stored, for the returned function to bring back where that holds nobody up.
    pub async fn stored_event(&self, code: &str) -> Result<impl FnOnce() -> Result<Event> + Send + use<>> {
        let (code, stored) = (code.to_uppercase(), self.store.room(&code.to_uppercase()).await.map_err(not_read)?);
        let stored = stored.filter(|stored| stored.kind == KIND).ok_or_else(|| no_such_event(&code))?;
        Ok(move || Some(restore(&stored)?).filter(|event| !event.is_deleted()).ok_or_else(|| no_such_event(&code)))
    }

    /// Those in memory where someone has had a place, latest first.
    pub(crate) async fn running_events_of(self: &Arc<Self>, who: PersonId) -> Result<Vec<RoomHandle>> {
        let mut events = Vec::new();
        // Among nodes, one may be on its way from one to another.
        if self.node.is_some() || !self.events.lock().is_empty() {
            for code in self.store.rooms_of(who).await.map_err(not_read)? {
                events.extend(self.room_in_use(&code, KIND).await?);
            }
        }
        Ok(events)
    }

    /// Latest first.
    pub(crate) async fn events_of(&self, who: PersonId) -> io::Result<Vec<EventListing>> {
        let mut listings = Vec::new();
        for code in self.store.rooms_of(who).await? {
            let base = self.store.base(&code).await?;
            listings.extend(base.and_then(|base| Event::listing_of(code.into(), &base).ok()));
        }
        Ok(listings)
    }

    pub(crate) fn tell_event(self: &Arc<Self>, code: &str, news: &News) {
        self.post(code, KIND, Mail::Post(Post::new(news)));
    }
}

fn restore(StoredRoom { code, base, journal, .. }: &StoredRoom) -> Result<Event> {
    let event = catch_unwind(|| Event::restore(code, base, journal));
    event.unwrap_or_else(|_| Err(ErrorCode::NotFound.because(text!("event-is-broken"))))
}

pub(crate) fn no_such_event(code: &str) -> Refusal {
    ErrorCode::NotFound.because(match code {
        "" => text!("which-event"),
        _ => text!("no-such-event", code = Line::new(code).excerpt()),
    })
}
