//! The tables that are in memory, by code, and how they come there from the store.

use std::panic::catch_unwind;
use std::sync::{Arc, Weak};

use liget_engine::protocol::{Phase, TableListing, Verdict};
use liget_engine::room::{PersonId, Write};
use liget_engine::table::{Listing, Plan, Policy, Record};
use liget_engine::{ErrorCode, Lang, Result, SeatSet, Table, text};
use liget_events::News;
use liget_observe::TableGauge;
use liget_runtime::{Mail, Observer, RoomHandle};
use liget_session::{fresh_code, fresh_seed};
use liget_store::{StoredRoom, TABLE_KIND as KIND};

use crate::index::TableIndex;
use crate::notifications::Notification;
use crate::{Hall, not_read};

pub(crate) const CODE_LENGTH: usize = 6;
/// About 50 bits, as its code is all that guards a private table.
const PRIVATE_CODE_LENGTH: usize = 10;
const MAX_TABLES: usize = 50_000;
const MAX_TABLES_A_PERSON: usize = 10;
const MAX_LISTED: usize = 100;

impl Hall {
    /// Opens a table whose first seats are kept for these people, in this order. It is stored once someone sits down.
    pub async fn open_table(self: &Arc<Self>, plan: Plan, people: &[PersonId]) -> Result<RoomHandle> {
        self.require_room_for_table()?;
        people.iter().try_for_each(|who| self.require_seat_allowed(*who, ""))?;
        let code = self.unused_code(if plan.private { PRIVATE_CODE_LENGTH } else { CODE_LENGTH }).await?;
        let mut table = Table::new(&code, plan, Policy::Hall, fresh_seed())?;
        table.reserve(people)?;
        Ok(self.run_table(table))
    }

    /// It keeps no seat for its opener, who may never arrive.
    pub(crate) async fn open_for_anyone(self: &Arc<Self>, plan: Plan, opener: PersonId) -> Result<RoomHandle> {
        self.require_seat_allowed(opener, "")?;
        self.open_table(plan, &[]).await
    }

    pub(crate) fn require_room_for_table(&self) -> Result<()> {
        let has_room = self.tables.lock().len() < MAX_TABLES;
        has_room.then_some(()).ok_or_else(|| ErrorCode::Busy.because(text!("hall-is-full")))
    }

    /// Going back to a seat that one has is always allowed.
    pub(crate) fn require_seat_allowed(&self, who: PersonId, code: &str) -> Result<()> {
        let tables = self.tables.lock();
        if tables.seats_of(who).count() >= MAX_TABLES_A_PERSON && tables.seats_of(who).all(|own| **own != *code) {
            return Err(ErrorCode::Busy.because(text!("too-many-tables", max = MAX_TABLES_A_PERSON)));
        }
        Ok(())
    }

    pub(crate) async fn unused_code(&self, length: usize) -> Result<String> {
        loop {
            let code = fresh_code(length);
            if !self.store.knows_code(&code).await.map_err(not_read)? && self.rooms.find(&code).is_none() {
                return Ok(code);
            }
        }
    }

    pub(crate) fn run_table(self: &Arc<Self>, table: Table) -> RoomHandle {
        let listing = table.listing();
        let (code, phase, gauge) = (Arc::clone(&listing.code), listing.phase, TableGauge::new(&listing));
        let observer = TableObserver {
            hall: Arc::downgrade(self),
            code: Arc::clone(&code),
            phase,
            gauge,
            shelved_for: Vec::new(),
            awaited: listing.awaited.clone(),
            away: listing.away.clone(),
            event: table.event().cloned(),
        };
        self.update_index(|index| index.insert(listing));
        self.rooms.open(code, KIND, table, observer)
    }

    fn update_index<T>(&self, update: impl FnOnce(&mut TableIndex) -> T) -> T {
        let mut index = self.tables.lock();
        let value = update(&mut index);
        index.take_surplus().iter().for_each(|code| self.rooms.send(code, Mail::Evict));
        value
    }

    fn restore_table(self: &Arc<Self>, StoredRoom { code, base, journal, .. }: &StoredRoom) -> Result<RoomHandle> {
        let table = catch_unwind(|| Table::restore(code, base, journal, liget_games::find));
        Ok(self.run_table(table.unwrap_or_else(|_| Err(ErrorCode::NotFound.because(text!("table-is-broken"))))?))
    }

    /// A table that cannot be read stays in the store as it is, and keeps no other from coming back.
    pub(crate) fn restore_tables(self: &Arc<Self>, rooms: &[StoredRoom]) {
        for stored in rooms.iter().filter(|stored| stored.kind == KIND) {
            if let Err(refusal) = self.restore_table(stored) {
                let table = if stored.code.len() == CODE_LENGTH { &stored.code } else { "private" };
                tracing::error!(table, %refusal, "cannot bring back a table");
            }
        }
    }

    /// To be called when one of a person's connections has ended.
    pub(crate) fn forget_shelved_tables(&self, who: PersonId) {
        let people = self.people.lock();
        self.tables.lock().forget_shelved(who, |who| people.get(who).is_some());
    }

    /// Fetches the table from the store if it has been put away.
    pub(crate) async fn table(self: &Arc<Self>, code: &str) -> Result<Option<RoomHandle>> {
        self.fetch(code, KIND, |stored| self.restore_table(stored)).await
    }

    /// The running room with this code, or else the stored one, if it is of this kind.
    pub(crate) async fn fetch(
        &self,
        code: &str,
        kind: &str,
        restore: impl FnOnce(&StoredRoom) -> Result<RoomHandle>,
    ) -> Result<Option<RoomHandle>> {
        if let Some(room) = self.rooms.find(code) {
            return Ok((room.kind() == kind).then_some(room));
        }
        let _fetching = self.fetching.lock().await;
        if let Some(room) = self.rooms.find(code) {
            return Ok((room.kind() == kind).then_some(room));
        }
        let stored = self.store.room(code).await.map_err(not_read)?;
        let Some(stored) = stored.filter(|stored| stored.kind == kind) else { return Ok(None) };
        // If this fails, the room merely waits to be asked for after the next restart too.
        let _ = self.store.unshelve(code).await;
        restore(&stored).map(Some)
    }

    /// Where someone may still have a seat, likeliest first.
    pub(crate) async fn tables_of(&self, who: PersonId) -> Result<Vec<String>> {
        let last = self.store.last_table(who).await.map_err(not_read)?;
        Ok(last.into_iter().chain(self.tables.lock().seats_of(who).map(ToString::to_string)).collect())
    }

    /// Whether a connection of theirs is at this table.
    pub(crate) fn is_at_table(&self, who: PersonId, code: &str) -> bool {
        self.tables.lock().listing(code).is_some_and(|it| it.seated.contains(&who) && !it.away.contains(&who))
    }

    pub(crate) fn tables_awaiting(&self, who: PersonId, lang: Lang) -> Vec<TableListing> {
        let tables = self.tables.lock();
        let own = tables.seats_of(who).filter_map(|code| tables.listing(code));
        own.filter(|listing| listing.awaited.contains(&who))
            .map(|listing| listing.for_reader(Some(who), lang))
            .collect()
    }

    /// The reader's own tables, then the public ones.
    pub fn tables(&self, reader: Option<PersonId>, lang: Lang) -> Vec<TableListing> {
        self.tables.lock().listings(reader).take(MAX_LISTED).map(|listing| listing.for_reader(reader, lang)).collect()
    }
}

struct TableObserver {
    hall: Weak<Hall>,
    code: Arc<str>,
    phase: Phase,
    gauge: TableGauge,
    /// Its players, once it has been shelved.
    shelved_for: Vec<PersonId>,
    /// As in its last listing.
    awaited: Vec<PersonId>,
    away: Vec<PersonId>,
    /// The event that has yet to hear how its game ended.
    event: Option<Arc<str>>,
}

impl TableObserver {
    fn tell_result_to_absent(&self, record: &Record) {
        for (seat, who) in record.people().filter(|(_, who)| self.away.contains(who)) {
            let (Some(hall), Some(game)) = (self.hall.upgrade(), liget_games::find(&record.game)) else { return };
            let notice = match (record.verdict_of(seat), game.info().name()) {
                (Verdict::Won, game) => text!("won-while-away", game),
                (Verdict::Drew, game) => text!("drew-while-away", game),
                (Verdict::Lost, game) => text!("lost-while-away", game),
            };
            hall.people.lock().notify(who, &Notification::Notice(notice));
        }
    }

    fn report_to_event(&mut self, news: impl FnOnce(Arc<str>) -> News) {
        if let Some((event, hall)) = self.event.take().zip(self.hall.upgrade()) {
            hall.tell_event(&event, &news(Arc::clone(&self.code)));
        }
    }
}

impl Observer for TableObserver {
    fn on_listing(&mut self, listing: Listing) {
        let Some(hall) = self.hall.upgrade() else { return };
        self.gauge.set_phase(listing.phase);
        let has_begun =
            std::mem::replace(&mut self.phase, listing.phase) != Phase::Playing && listing.phase == Phase::Playing;
        // An event takes its players there.
        if has_begun && self.event.is_none() {
            let notice = Notification::Notice(text!("game-has-begun", game = listing.game.name(), code = &*self.code));
            listing.away.iter().for_each(|who| hall.people.lock().notify(*who, &notice));
        }
        self.away.clone_from(&listing.away);
        let no_longer = std::mem::replace(&mut self.awaited, listing.awaited.clone());
        let waiting = hall.update_index(|index| {
            index.relist(listing);
            index.with_partner_elsewhere(&self.code)
        });
        no_longer.iter().chain(&self.awaited).for_each(|who| hall.people.lock().notify(*who, &Notification::Awaited));
        if let Some((_, who)) = waiting {
            hall.people.lock().notify(who, &Notification::PartnerFound(Arc::clone(&self.code)));
        }
    }

    fn on_stored(&mut self, writes: &[Write]) {
        for write in writes {
            match write {
                Write::Shelve(players) => self.shelved_for.clone_from(players),
                Write::Archive(record) => {
                    self.tell_result_to_absent(record);
                    self.report_to_event(|table| News::GameOver { table, winners: record.winners });
                    self.hall.upgrade().inspect(|hall| _ = hall.finished_games.send(Arc::new((&**record).into())));
                }
                _ => {}
            }
        }
    }

    fn on_close(&mut self, _has_panicked: bool) {
        // Only a game that was called off is over without a record.
        let is_called_off = self.phase == Phase::Over;
        self.report_to_event(|table| {
            if is_called_off { News::Forfeited(table) } else { News::GameOver { table, winners: SeatSet::NONE } }
        });
        let Some(hall) = self.hall.upgrade() else { return };
        let people = hall.people.lock();
        hall.update_index(|index| match self.shelved_for.iter().any(|who| people.get(*who).is_some()) {
            true => index.shelve(&self.code),
            false => index.remove(&self.code),
        });
        self.awaited.iter().for_each(|who| people.notify(*who, &Notification::Awaited));
    }
}
