//! The hall's labyrinth, whose map and chests are in the store.

use std::io;
use std::sync::Weak;

use futures_util::future::BoxFuture;
use liget_engine::room::Write;
use liget_games::labirintus::Labyrinth;

use super::Hall;
use crate::room::Keeper;
use crate::{Store, fresh_seed};

const CODE: &str = "labirintus";

/// One that cannot be read is an error, as the first write of a new one would replace it.
pub(super) async fn restore(store: &Store) -> io::Result<Labyrinth> {
    let stored = store.room(CODE).await?;
    Labyrinth::in_hall(stored.as_ref().map(|room| (&*room.base, &*room.journal)), fresh_seed())
        .map_err(|refusal| io::Error::other(format!("cannot bring back the labyrinth: {refusal}")))
}

/// Weak, as the hall holds the labyrinth's door for good.
pub(super) struct LabyrinthKeeper(pub Weak<Hall>);

impl Keeper for LabyrinthKeeper {
    fn store(&mut self, writes: Vec<Write>) -> BoxFuture<'_, io::Result<()>> {
        Box::pin(async {
            let hall = self.0.upgrade().ok_or_else(|| io::Error::other("the hall has closed"))?;
            hall.store.write_room(CODE.into(), writes).await
        })
    }
}
