//! All that is stored of a person, for them to download.

use std::io;

use liget_engine::room::PersonId;
use liget_engine::{Result, Room, Table};
use liget_events::Event;
use liget_games::chat::Chat;
use liget_games::labirintus::Labyrinth;
use liget_session::fresh_seed;
use liget_store::{Mention, StoredRoom, TABLE_KIND};
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use crate::{Hall, Place, not_read};

impl Hall {
    /// Its rooms are read from the store one by one, so that none is held up or brought back.
    pub async fn personal_data(&self, who: PersonId) -> Result<Value> {
        let (mut data, mut rooms) = (self.store.export(who).await.map_err(not_read)?, Vec::new());
        for Mention { code, kind, .. } in self.store.rooms_mentioning(vec![who]).await.map_err(not_read)? {
            let Some(stored) = self.store.room(&code).await.map_err(not_read)? else { continue };
            let read =
                spawn_blocking(move || data_in(&stored, who)).await.map_err(io::Error::from).map_err(not_read)?;
            let kept = read.unwrap_or_else(|refusal| json!({"error": refusal.to_string()}));
            rooms.push(json!({"kind": kind, "code": code, "yours": kept}));
        }
        data.insert("rooms".to_owned(), rooms.into());
        Ok(data.into())
    }
}

fn data_in(StoredRoom { code, kind, base, journal }: &StoredRoom, who: PersonId) -> Result<Value> {
    Ok(match Place::of_kind(kind) {
        Some(Place::Chat) => Chat::in_hall(Some((base, journal)))?.data_of(who),
        Some(Place::Labyrinth) => Labyrinth::in_hall(Some((base, journal)), fresh_seed())?.data_of(who),
        None if kind == TABLE_KIND => Table::restore(code, base, journal, liget_games::find)?.data_of(who),
        None => Event::restore(code, base, journal)?.data_of(who),
    })
}
