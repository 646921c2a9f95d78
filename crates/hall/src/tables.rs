//! The tables that are in memory, by code, and how they come there from the store.

use std::panic::catch_unwind;
use std::sync::Arc;

use liget_engine::protocol::TableListing;
use liget_engine::room::PersonId;
use liget_engine::table::{Listing, Plan, Policy};
use liget_engine::{ErrorCode, Lang, Result, Table, text};
use liget_runtime::{Epoch, Mail, RoomHandle};
use liget_session::{fresh_code, fresh_seed};
use liget_store::{StoredRoom, TABLE_KIND as KIND};

use crate::cluster::Bulletin;
use crate::index::TableIndex;
use crate::table_observer::TableObserver;
use crate::{Hall, Member, not_read};

pub(crate) const CODE_LENGTH: usize = 6;
/// About 50 bits, as its code is all that guards a private table.
const PRIVATE_CODE_LENGTH: usize = 10;
/// For each node.
const MAX_TABLES: usize = 50_000;
const MAX_TABLES_A_PERSON: usize = 10;
const MAX_SLOW_TABLES_A_PERSON: usize = 100;
const MAX_LISTED: usize = 100;

impl Hall {
    /// Opens a table whose first seats are kept for these people, in this order. It is stored once someone sits down.
    pub async fn open_table(self: &Arc<Self>, plan: Plan, people: &[PersonId]) -> Result<RoomHandle> {
        people.iter().try_for_each(|who| self.require_seat_allowed(*who, plan.is_slow()))?;
        self.open_table_with(plan, |table| table.reserve(people)).await
    }

    pub(crate) async fn open_table_with(
        self: &Arc<Self>,
        plan: Plan,
        prepare: impl FnOnce(&mut Table) -> Result<()>,
    ) -> Result<RoomHandle> {
        self.require_room_for_table()?;
        let code = self.unused_code(if plan.private { PRIVATE_CODE_LENGTH } else { CODE_LENGTH }).await?;
        let mut table = Table::new(&code, plan, Policy::Hall, fresh_seed())?.with_catalogue(liget_games::find);
        prepare(&mut table)?;
        self.open_new((&code, KIND), |epoch| Ok(self.run_table(table, epoch))).await
    }

    /// It keeps no seat for its opener, who may never arrive.
    pub(crate) async fn open_for_anyone(self: &Arc<Self>, plan: Plan, opener: PersonId) -> Result<RoomHandle> {
        self.require_seat_allowed(opener, plan.is_slow())?;
        self.open_table(plan, &[]).await
    }

    pub(crate) fn require_room_for_table(&self) -> Result<()> {
        let has_room = self.tables.lock().len() < MAX_TABLES * self.peers.node_count();
        has_room.then_some(()).ok_or_else(|| ErrorCode::Busy.because(text!("hall-is-full")))
    }

    /// Slow games have a limit of their own.
    pub(crate) fn require_seat_allowed(&self, who: PersonId, is_slow: bool) -> Result<()> {
        let count = self.tables.lock().listings_of(who).filter(|listing| listing.is_slow() == is_slow).count();
        let why = match is_slow {
            true if count >= MAX_SLOW_TABLES_A_PERSON => text!("too-many-slow-tables", max = MAX_SLOW_TABLES_A_PERSON),
            false if count >= MAX_TABLES_A_PERSON => text!("too-many-tables", max = MAX_TABLES_A_PERSON),
            _ => return Ok(()),
        };
        Err(ErrorCode::Busy.because(why))
    }

    /// Going back to a seat that one has is always allowed.
    pub(crate) fn require_seat_allowed_at(&self, who: PersonId, code: &str) -> Result<()> {
        let tables = self.tables.lock();
        let (is_own, is_slow) =
            (tables.seats_of(who).any(|own| **own == *code), tables.listing(code).is_some_and(Listing::is_slow));
        drop(tables);
        if is_own { Ok(()) } else { self.require_seat_allowed(who, is_slow) }
    }

    /// A seat that they have is theirs all the same.
    pub(crate) fn require_no_block_at(&self, member: &Member, code: &str) -> Result<()> {
        let (blocks, tables) = (member.notifications.voice().blocks, self.tables.lock());
        let seated = tables.listing(code).map_or(&[][..], |listing| &listing.seated);
        let is_allowed = seated.contains(&member.id) || !seated.iter().any(|who| blocks.contains(*who));
        is_allowed.then_some(()).ok_or_else(|| ErrorCode::Forbidden.because(text!("not-with-them")))
    }

    pub(crate) async fn unused_code(&self, length: usize) -> Result<String> {
        loop {
            let code = fresh_code(length);
            if !self.store.knows_code(&code).await.map_err(not_read)? && self.running(&code).is_none() {
                return Ok(code);
            }
        }
    }

    pub(crate) fn run_table(self: &Arc<Self>, table: Table, epoch: Epoch) -> RoomHandle {
        let listing = table.listing();
        let (code, observer) = (Arc::clone(&listing.code), TableObserver::new(self, &listing, table.event().cloned()));
        self.peers.forget_room(&code);
        self.list_own_table(listing);
        self.rooms.open((code, epoch), KIND, table.with_short_records(), observer)
    }

    pub(crate) fn list_own_table(&self, listing: Listing) {
        self.update_index(|index| {
            // Under the lock, so that a node that is just being told of all tables misses no change.
            self.peers.tell_all(|| Bulletin::table(&listing));
            index.list(listing);
        });
    }

    /// For one that has left memory, here or elsewhere. `shelved_for` are its players, if it is shelved.
    pub(crate) fn unlist_table(&self, code: &Arc<str>, shelved_for: &[PersonId], is_own: bool) {
        let people = self.people.lock();
        self.update_index(|index| {
            if is_own {
                self.peers.tell_all(|| Bulletin::Gone { code: Arc::clone(code), shelved_for: shelved_for.to_vec() });
            }
            match shelved_for.iter().any(|who| people.get(*who).is_some()) {
                true => index.shelve(code),
                false => index.remove(code),
            }
        });
    }

    pub(crate) fn update_index<T>(&self, update: impl FnOnce(&mut TableIndex) -> T) -> T {
        let mut index = self.tables.lock();
        let value = update(&mut index);
        index.take_surplus().iter().for_each(|code| self.rooms.send(code, Mail::Evict));
        value
    }

    pub(crate) fn restore_table(self: &Arc<Self>, stored: &StoredRoom, epoch: Epoch) -> Result<RoomHandle> {
        let table = catch_unwind(|| Table::restore(&stored.code, &stored.base, &stored.journal, liget_games::find));
        Ok(self.run_table(table.unwrap_or_else(|_| Err(ErrorCode::NotFound.because(text!("table-is-broken"))))?, epoch))
    }

    /// Fetches the table from the store if it has been put away.
    pub(crate) async fn table(self: &Arc<Self>, code: &str) -> Result<Option<RoomHandle>> {
        self.fetch(code, KIND).await
    }

    /// Where someone may be wanted at once, likeliest first.
    pub(crate) async fn tables_of(&self, who: PersonId) -> Result<Vec<String>> {
        let (last, tables) = (self.store.last_table(who).await.map_err(not_read)?, self.tables.lock());
        let live = tables.listings_of(who).filter(|listing| !listing.is_slow()).map(|listing| listing.code.to_string());
        Ok(last.into_iter().chain(live).collect())
    }

    /// Whether a connection of theirs is at this table.
    pub(crate) fn is_at_table(&self, who: PersonId, code: &str) -> bool {
        self.tables.lock().listing(code).is_some_and(|it| it.seated.contains(&who) && !it.away.contains(&who))
    }

    pub(crate) fn tables_awaiting(&self, who: PersonId, lang: Lang) -> Vec<TableListing> {
        let tables = self.tables.lock();
        let awaiting = tables.listings_of(who).filter(|listing| listing.awaited.contains(&who));
        urgent_first(awaiting.map(|listing| listing.for_reader(Some(who), lang)).collect())
    }

    /// The reader's own tables, then the public ones.
    pub fn tables(&self, reader: Option<PersonId>, lang: Lang) -> Vec<TableListing> {
        let (tables, entry) = (self.tables.lock(), |listing: &Listing| listing.for_reader(reader, lang));
        let mut list = urgent_first(reader.iter().flat_map(|who| tables.listings_of(*who)).map(entry).collect());
        let others = tables.public().filter(|listing| reader.is_none_or(|who| !listing.seated.contains(&who)));
        list.extend(others.take(MAX_LISTED).map(entry));
        list
    }
}

/// Those that wait for the reader's move, by the time that is left for it.
fn urgent_first(mut tables: Vec<TableListing>) -> Vec<TableListing> {
    tables.sort_by_key(|table| (!table.your_turn, table.slow.map(|slow| slow.deadline.unwrap_or(u64::MAX))));
    tables
}
