//! The hall's chat and its labyrinth, whose map and chests are in the store.

use std::io;
use std::sync::{Arc, Weak};

use futures_util::future::BoxFuture;
use liget_engine::room::Write;
use liget_engine::table::Policy;
use liget_games::chat::Chat;
use liget_games::labirintus::Labyrinth;
use tokio::sync::Mutex;

use super::Hall;
use crate::room::{Door, Keeper};
use crate::{Store, fresh_seed};

const CODE: &str = "labirintus";

#[derive(Clone, Copy)]
pub(crate) enum Place {
    Chat,
    Labyrinth,
}

#[derive(Default)]
pub(super) struct Places(pub(super) [Mutex<Option<Door>>; 2]);

impl Hall {
    /// Opens it if it is not open, as at the start or after a panic.
    pub(crate) async fn place(self: &Arc<Self>, place: Place) -> io::Result<Door> {
        let mut known = self.places.0[place as usize].lock().await;
        if let Some(door) = known.clone().filter(|door| !door.is_closed()) {
            return Ok(door);
        }
        let (bots, stop) = (&self.bots, &self.settings.stop);
        let door = match place {
            Place::Chat => {
                let chat = Chat::new(Chat::DEFAULT_ROOMS, false, Policy::Hall).expect("the default rooms are valid");
                Door::open(Box::new(chat), (), bots, stop)
            }
            Place::Labyrinth => {
                Door::open(Box::new(restore(&self.store).await?), LabyrinthKeeper(Arc::downgrade(self)), bots, stop)
            }
        };
        Ok(known.insert(door).clone())
    }
}

/// One that cannot be read is an error, as the first write of a new one would replace it.
async fn restore(store: &Store) -> io::Result<Labyrinth> {
    let stored = store.room(CODE).await?;
    Labyrinth::in_hall(stored.as_ref().map(|room| (&*room.base, &*room.journal)), fresh_seed())
        .map_err(|refusal| io::Error::other(format!("cannot bring back the labyrinth: {refusal}")))
}

/// Weak, as the hall holds the labyrinth's door for good.
struct LabyrinthKeeper(Weak<Hall>);

impl Keeper for LabyrinthKeeper {
    fn store(&mut self, writes: Vec<Write>) -> BoxFuture<'_, io::Result<()>> {
        Box::pin(async {
            let hall = self.0.upgrade().ok_or_else(|| io::Error::other("the hall has closed"))?;
            hall.store.write_room(CODE.into(), writes).await
        })
    }
}
