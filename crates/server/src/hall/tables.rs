//! The tables that are in memory, by code, and how they come there from the store.

use std::io;
use std::panic::catch_unwind;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use liget_engine::protocol::{Phase, TableListing};
use liget_engine::room::{PersonId, Write};
use liget_engine::table::{Listing, Plan, Policy};
use liget_engine::{ErrorCode, Lang, Ruling, Table, text};

use super::{Hall, Page, unreadable};
use crate::lock;
use crate::room::{Door, Keeper};
use crate::secret::{fresh_code, fresh_seed};
use crate::store::StoredRoom;

const CODE_LENGTH: usize = 6;
/// About 50 bits, as its code is all that guards a private table.
const PRIVATE_CODE_LENGTH: usize = 10;
const MAX_TABLES: usize = 50_000;
const MAX_TABLES_A_PERSON: usize = 10;
const MAX_LISTED: usize = 100;

impl Hall {
    /// Returns the new table's code. It is stored once someone sits down.
    pub(crate) async fn open_table(self: &Arc<Self>, plan: Plan, opener: PersonId) -> Ruling<String> {
        self.require_room_for_table()?;
        self.require_seat_allowed(opener, "")?;
        let code = self.unused_code(if plan.private { PRIVATE_CODE_LENGTH } else { CODE_LENGTH }).await?;
        self.run_table(Table::new(&code, plan, Policy::Hall, fresh_seed())?);
        Ok(code)
    }

    fn require_room_for_table(&self) -> Ruling<()> {
        let has_room = lock(&self.tables).len() < MAX_TABLES;
        has_room.then_some(()).ok_or_else(|| ErrorCode::Busy.because(text!("hall-is-full")))
    }

    /// Going back to a seat that one has is always allowed.
    pub(crate) fn require_seat_allowed(&self, who: PersonId, code: &str) -> Ruling<()> {
        let tables = lock(&self.tables);
        if tables.seats_of(who).count() >= MAX_TABLES_A_PERSON && tables.seats_of(who).all(|own| **own != *code) {
            return Err(ErrorCode::Busy.because(text!("too-many-tables", max = MAX_TABLES_A_PERSON)));
        }
        Ok(())
    }

    async fn unused_code(&self, length: usize) -> Ruling<String> {
        loop {
            let code = fresh_code(length);
            if !self.store.knows_code(&code).await.map_err(unreadable)? && self.door_in_memory(&code).is_none() {
                return Ok(code);
            }
        }
    }

    fn run_table(self: &Arc<Self>, table: Table) -> Door {
        let (listing, mut tables) = (table.listing(), lock(&self.tables));
        let (hall, code, phase) = (Arc::clone(self), Arc::clone(&listing.code), listing.phase);
        let keeper = TableKeeper { hall, code, phase, shelved_for: Vec::new() };
        let door = Door::open(Box::new(table), keeper, &self.bots, &self.settings.stop);
        tables.insert(door.clone(), listing);
        door
    }

    fn restore_table(self: &Arc<Self>, StoredRoom { code, base, journal }: &StoredRoom) -> Ruling<Door> {
        let table = catch_unwind(|| Table::restore(code, base, journal, liget_games::find));
        Ok(self.run_table(table.unwrap_or_else(|_| Err(ErrorCode::NotFound.because(text!("room-has-failed"))))?))
    }

    /// A table that cannot be read stays in the store as it is, and keeps no other from coming back.
    pub(super) async fn restore_tables(self: &Arc<Self>) -> io::Result<()> {
        for stored in self.store.rooms_in_use().await?.iter().filter(|stored| is_table_code(&stored.code)) {
            if let Err(refusal) = self.restore_table(stored) {
                let table = if stored.code.len() == CODE_LENGTH { &stored.code } else { "private" };
                tracing::error!(table, %refusal, "cannot bring back a table");
            }
        }
        Ok(())
    }

    fn door_in_memory(&self, code: &str) -> Option<Door> {
        lock(&self.tables).door(code)
    }

    /// To be called when one of a person's connections has ended.
    pub(super) fn forget_shelved_tables(&self, who: PersonId) {
        let people = lock(&self.people);
        lock(&self.tables).forget_shelved(who, |who| people.get(who).is_some());
    }

    /// Fetches the table from the store if it has been put away.
    pub(crate) async fn door_of(self: &Arc<Self>, code: &str) -> Ruling<Option<Door>> {
        let known = self.door_in_memory(code);
        if known.is_some() || !is_table_code(code) {
            return Ok(known);
        }
        // One at a time, so that no table is ever run twice.
        let _fetching = self.fetching.lock().await;
        if let Some(door) = self.door_in_memory(code) {
            return Ok(Some(door));
        }
        let Some(stored) = self.store.room(code).await.map_err(unreadable)? else { return Ok(None) };
        // If this fails, the table merely waits to be asked for after the next restart too.
        let _ = self.store.unshelve(code).await;
        self.restore_table(&stored).map(Some)
    }

    /// Where someone may still have a seat, likeliest first.
    pub(crate) async fn tables_of(&self, who: PersonId) -> Ruling<Vec<String>> {
        let last = self.store.last_table(who).await.map_err(unreadable)?;
        Ok(last.into_iter().chain(lock(&self.tables).seats_of(who).map(ToString::to_string)).collect())
    }

    /// The reader's own tables, then the public ones.
    pub(crate) fn tables(&self, reader: Option<PersonId>, lang: Lang) -> Vec<TableListing> {
        lock(&self.tables).listings(reader).take(MAX_LISTED).map(|listing| listing.for_reader(reader, lang)).collect()
    }
}

/// The hall's other rooms are stored under names in lower case.
fn is_table_code(code: &str) -> bool {
    !code.contains(char::is_lowercase)
}

struct TableKeeper {
    hall: Arc<Hall>,
    code: Arc<str>,
    phase: Phase,
    /// Its players, once it has been shelved.
    shelved_for: Vec<PersonId>,
}

impl Keeper for TableKeeper {
    fn list(&mut self, listing: Listing) {
        if std::mem::replace(&mut self.phase, listing.phase) == Phase::Waiting && listing.phase == Phase::Playing {
            let notice = Page::Notice(text!("game-has-begun", game = listing.game.name(), code = &*self.code));
            listing.away.iter().for_each(|who| lock(&self.hall.people).page(*who, &notice));
        }
        lock(&self.hall.tables).relist(listing);
    }

    fn store(&mut self, writes: Vec<Write>) -> BoxFuture<'_, io::Result<()>> {
        let rated = writes.iter().find_map(|write| match write {
            Write::Archive(record) if record.is_rated => Some(record.people().map(|(_, who)| who).collect()),
            _ => None,
        });
        let shelved_for =
            writes.iter().find_map(|it| if let Write::Shelve(who) = it { Some(who.clone()) } else { None });
        Box::pin(async move {
            self.hall.store.write_room(Arc::clone(&self.code), writes).await?;
            self.shelved_for = shelved_for.unwrap_or_default();
            rated.map(|players| tokio::spawn(Arc::clone(&self.hall).tell_new_ratings(players)));
            Ok(())
        })
    }
}

impl Drop for TableKeeper {
    fn drop(&mut self) {
        let (people, mut tables) = (lock(&self.hall.people), lock(&self.hall.tables));
        match self.shelved_for.iter().any(|who| people.get(*who).is_some()) {
            true => tables.shelve(&self.code),
            false => tables.remove(&self.code),
        }
    }
}
