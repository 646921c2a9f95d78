//! The open tables, by code.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use liget_engine::protocol::{Phase, TableListing};
use liget_engine::room::PersonId;
use liget_engine::table::{Listing, Plan, Policy, Record};
use liget_engine::{ErrorCode, Lang, Ruling, Table, text};

use super::{Hall, lock};
use crate::room::{Door, Keeper};
use crate::secret::{fresh_code, fresh_seed};

const CODE_LENGTH: usize = 6;
/// About 50 bits, as its code is all that guards a private table.
const PRIVATE_CODE_LENGTH: usize = 10;
const MAX_TABLES: usize = 50_000;
const MAX_TABLES_A_PERSON: usize = 10;
const MAX_LISTED: usize = 100;

#[derive(Default)]
pub(super) struct Tables {
    by_code: HashMap<Arc<str>, Entry>,
    /// What strangers are shown: those that wait for players, then those in play.
    public: BTreeSet<(bool, Arc<str>)>,
    /// Who holds a seat where, in a game that is not over.
    seats: BTreeSet<(PersonId, Arc<str>)>,
}

struct Entry {
    door: Door,
    listing: Option<Listing>,
}

impl Tables {
    /// Replaces a table's listing, and keeps the indexes in step.
    fn relist(&mut self, code: &Arc<str>, listing: Option<Listing>) {
        let Some(entry) = self.by_code.get_mut(code) else { return };
        if let Some(old) = entry.listing.take() {
            self.public.remove(&(old.phase == Phase::Playing, Arc::clone(code)));
            old.seated.iter().for_each(|who| _ = self.seats.remove(&(*who, Arc::clone(code))));
        }
        entry.listing = listing.filter(|listing| listing.phase != Phase::Over);
        if let Some(new) = &entry.listing {
            self.public.extend(new.is_public.then(|| (new.phase == Phase::Playing, Arc::clone(code))));
            self.seats.extend(new.seated.iter().map(|who| (*who, Arc::clone(code))));
        }
    }

    fn seats_of(&self, who: PersonId) -> impl Iterator<Item = &Arc<str>> {
        self.seats.range((who, Arc::default())..).take_while(move |(holder, _)| *holder == who).map(|(_, code)| code)
    }
}

impl Hall {
    /// Returns the new table's code.
    pub(crate) fn open_table(self: &Arc<Self>, plan: Plan, opener: PersonId) -> Ruling<String> {
        let code = self.unused_code(if plan.private { PRIVATE_CODE_LENGTH } else { CODE_LENGTH });
        let table = Table::new(&code, plan, Policy::Hall, fresh_seed())?;
        let mut tables = lock(&self.tables);
        if tables.by_code.len() >= MAX_TABLES {
            return Err(ErrorCode::Busy.because(text!("hall-is-full")));
        }
        if tables.seats_of(opener).count() >= MAX_TABLES_A_PERSON {
            return Err(ErrorCode::Busy.because(text!("too-many-tables", max = MAX_TABLES_A_PERSON)));
        }
        let keeper = TableKeeper { hall: Arc::clone(self), code: code.as_str().into() };
        let door = Door::open(Box::new(table), keeper, &self.bots, &self.settings.stop);
        tables.by_code.insert(code.as_str().into(), Entry { door, listing: None });
        Ok(code)
    }

    fn unused_code(&self, length: usize) -> String {
        loop {
            let code = fresh_code(length);
            if self.door_of(&code).is_none() && self.record(&code, None).is_none() {
                return code;
            }
        }
    }

    pub(crate) fn door_of(&self, code: &str) -> Option<Door> {
        lock(&self.tables).by_code.get(code).map(|entry| entry.door.clone())
    }

    /// The reader's own tables, then the public ones.
    pub(crate) fn tables(&self, reader: Option<PersonId>, lang: Lang) -> Vec<TableListing> {
        let tables = lock(&self.tables);
        let own: Vec<&Arc<str>> = reader.into_iter().flat_map(|reader| tables.seats_of(reader)).collect();
        let others = tables.public.iter().map(|(_, code)| code).filter(|code| !own.contains(code));
        let listings = own.iter().copied().chain(others).filter_map(|code| tables.by_code.get(code)?.listing.as_ref());
        listings.take(MAX_LISTED).map(|listing| listing.for_reader(reader, lang)).collect()
    }
}

struct TableKeeper {
    hall: Arc<Hall>,
    code: Arc<str>,
}

impl Keeper for TableKeeper {
    fn list(&mut self, listing: Listing) {
        lock(&self.hall.tables).relist(&self.code, Some(listing));
    }

    fn archive(&mut self, record: Record) {
        lock(&self.hall.archive).add(record);
    }
}

impl Drop for TableKeeper {
    fn drop(&mut self) {
        let mut tables = lock(&self.hall.tables);
        tables.relist(&self.code, None);
        tables.by_code.remove(&self.code);
    }
}
