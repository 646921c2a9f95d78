//! The hall's chat and its labyrinth.

use std::sync::{Arc, Weak};

use liget_engine::Result;
use liget_engine::room::PersonId;
use liget_games::chat::Chat;
use liget_games::labirintus::Labyrinth;
use liget_runtime::{Epoch, Observer, RoomHandle};
use liget_session::fresh_seed;
use liget_store::StoredRoom;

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

    fn kind(self) -> &'static str {
        match self {
            Self::Chat => "chat",
            Self::Labyrinth => "labyrinth",
        }
    }

    pub fn of_kind(kind: &str) -> Option<Self> {
        [Self::Chat, Self::Labyrinth].into_iter().find(|place| place.kind() == kind)
    }
}

struct PlaceObserver {
    hall: Weak<Hall>,
    code: Arc<str>,
}

impl Observer for PlaceObserver {
    fn on_chat(&mut self, who: PersonId, words: &str) {
        self.hall.upgrade().inspect(|hall| hall.note_chat(&self.code, who, words));
    }

    fn on_abandon(&mut self) {
        self.hall.upgrade().inspect(|hall| hall.end_lease(&self.code));
    }
}

impl Hall {
    /// Opens it if it is not open, as at the start or after a panic.
    pub(crate) async fn place(self: &Arc<Self>, place: Place) -> Result<RoomHandle> {
        self.fetch(place.code(), place.kind()).await?.ok_or_else(crate::cluster::silent_node)
    }

    /// One that cannot be read is an error, as the first write of a new one would replace it.
    pub(crate) fn open_place(
        self: &Arc<Self>,
        place: Place,
        stored: Option<&StoredRoom>,
        epoch: Epoch,
    ) -> Result<RoomHandle> {
        let observer = PlaceObserver { hall: Arc::downgrade(self), code: place.code().into() };
        let (lease, stored) = ((place.code().into(), epoch), stored.map(|room| (&*room.base, &*room.journal)));
        // Where rooms move, people's places must move with them.
        let can_move = self.node.is_some();
        Ok(match place {
            Place::Chat => {
                let chat = Chat::in_hall(stored)?;
                self.rooms.open(lease, place.kind(), if can_move { chat.storing_places() } else { chat }, observer)
            }
            Place::Labyrinth => {
                let maze = Labyrinth::in_hall(stored, fresh_seed())?;
                self.rooms.open(lease, place.kind(), if can_move { maze.storing_places() } else { maze }, observer)
            }
        })
    }
}
