//! The hall's events: opening them, and bringing them back from the store.

mod requests;

use std::io;
use std::panic::catch_unwind;
use std::sync::Arc;

use liget_engine::protocol::{EventListing, ListKind};
use liget_engine::room::{PersonId, Post};
use liget_engine::{ErrorCode, Line, Refusal, Result, text};
use liget_events::{Event, News, Order};
use liget_runtime::{Mail, RoomHandle};
use liget_store::StoredRoom;

use crate::tables::CODE_LENGTH;
use crate::{Hall, not_read};

pub(crate) const KIND: &str = "event";
/// In memory.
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
        self.run_event(Event::new(self.unused_code(CODE_LENGTH).await?.into(), setup, host))
    }

    fn require_room_for_event(&self) -> Result<()> {
        let has_room = self.events.lock().len() < MAX_EVENTS;
        has_room.then_some(()).ok_or_else(|| ErrorCode::Busy.because(text!("no-room-for-event")))
    }

    fn run_event(self: &Arc<Self>, event: Event) -> Result<RoomHandle> {
        let plan = event.plan().map(|plan| plan.clone().restore(liget_games::find)).transpose()?;
        let code = Arc::clone(event.code());
        self.events.lock().insert(Arc::clone(&code), event.founder());
        Ok(self.rooms.open(Arc::clone(&code), KIND, event, requests::EventObserver::start(self, code, plan)))
    }

    /// An event that cannot be read stays in the store as it is, and keeps no other from coming back.
    pub(crate) fn restore_events(self: &Arc<Self>, rooms: &[StoredRoom]) {
        for stored in rooms.iter().filter(|stored| stored.kind == KIND) {
            if let Err(refusal) = restore(stored).and_then(|event| self.run_event(event)) {
                tracing::error!(%refusal, "cannot bring back an event");
            }
        }
    }

    /// Fetches the event from the store if it has been put away.
    pub(crate) async fn event(self: &Arc<Self>, code: &str) -> Result<Option<RoomHandle>> {
        self.fetch(code, KIND, |stored| self.require_room_for_event().and_then(|()| self.run_event(restore(stored)?)))
            .await
    }

    /// The event as it is stored, for the returned function to bring back where that holds nobody up.
    pub async fn stored_event(&self, code: &str) -> Result<impl FnOnce() -> Result<Event> + Send + use<>> {
        let (code, stored) = (code.to_uppercase(), self.store.room(&code.to_uppercase()).await.map_err(not_read)?);
        let stored = stored.filter(|stored| stored.kind == KIND).ok_or_else(|| no_such_event(&code))?;
        Ok(move || Some(restore(&stored)?).filter(|event| !event.is_deleted()).ok_or_else(|| no_such_event(&code)))
    }

    /// Those in memory where someone has had a place, latest first.
    pub(crate) async fn running_events_of(&self, who: PersonId) -> Result<Vec<RoomHandle>> {
        if self.events.lock().is_empty() {
            return Ok(Vec::new());
        }
        let codes = self.store.rooms_of(who).await.map_err(not_read)?;
        Ok(codes.iter().filter_map(|code| self.rooms.find(code)).filter(|room| room.kind() == KIND).collect())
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

    pub(crate) fn tell_event(&self, code: &str, news: &News) {
        self.rooms.send(code, Mail::Post(Post::new(news)));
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
