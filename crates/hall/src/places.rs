//! The hall's chat and its labyrinth, whose map and chests are in the store.

use std::io;
use std::sync::{Arc, Weak};

use liget_engine::room::PersonId;
use liget_engine::table::Policy;
use liget_games::chat::Chat;
use liget_games::labirintus::Labyrinth;
use liget_runtime::{Observer, RoomHandle};
use liget_session::fresh_seed;

use crate::Hall;

#[derive(Clone, Copy)]
pub(crate) enum Place {
    Chat,
    Labyrinth,
}

impl Place {
    /// No table can have it, as a table's is in capitals.
    pub fn code(self) -> &'static str {
        match self {
            Self::Chat => "chat",
            Self::Labyrinth => "labirintus",
        }
    }
}

struct PlaceObserver {
    hall: Weak<Hall>,
    code: Arc<str>,
}

impl Observer for PlaceObserver {
    fn on_chat(&mut self, who: PersonId, words: &str) {
        self.hall.upgrade().inspect(|hall| hall.complaints.note_chat(&self.code, who, words));
    }
}

impl Hall {
    /// Opens it if it is not open, as at the start or after a panic.
    pub(crate) async fn place(self: &Arc<Self>, place: Place) -> io::Result<RoomHandle> {
        let code = place.code();
        if let Some(room) = self.rooms.find(code) {
            return Ok(room);
        }
        let _fetching = self.fetching.lock().await;
        let observer = PlaceObserver { hall: Arc::downgrade(self), code: code.into() };
        Ok(match (self.rooms.find(code), place) {
            (Some(room), _) => room,
            (None, Place::Chat) => {
                let chat = Chat::new(Chat::DEFAULT_ROOMS, false, Policy::Hall).expect("the default rooms are valid");
                self.rooms.open(code.into(), "chat", chat, observer)
            }
            (None, Place::Labyrinth) => {
                self.rooms.open(code.into(), "labyrinth", self.labyrinth(code).await?, observer)
            }
        })
    }

    /// One that cannot be read is an error, as the first write of a new one would replace it.
    async fn labyrinth(&self, code: &str) -> io::Result<Labyrinth> {
        let stored = self.store.room(code).await?;
        Labyrinth::in_hall(stored.as_ref().map(|room| (&*room.base, &*room.journal)), fresh_seed())
            .map_err(|refusal| io::Error::other(format!("cannot bring back the labyrinth: {refusal}")))
    }
}
