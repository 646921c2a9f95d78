//! The tables that the lobby knows of, and the ways to look them up.

mod offers;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use liget_engine::protocol::Phase;
use liget_engine::room::PersonId;
use liget_engine::table::Listing;

pub(crate) use offers::Offer;

/// Finished tables that nobody is at wait for a rematch, but only the latest.
const MAX_FINISHED_A_PERSON: usize = 3;
const MAX_FINISHED: usize = 2_000;

type Code = Arc<str>;

#[derive(Default)]
pub(crate) struct TableIndex {
    /// Boxed, as up to half of a map's slots are empty.
    by_code: HashMap<Code, Box<Entry>>,
    /// What strangers are shown, in the order of [`rank`].
    public: BTreeSet<(u8, Code)>,
    /// Who holds a seat where, in a game that is slow or not over.
    seats: BTreeSet<(PersonId, Code)>,
    /// The tables of quick matches that a stranger may be sent to, by what was asked for, oldest first.
    offers: BTreeSet<(Arc<str>, u64, Code)>,
    /// Finished tables that nobody is at, oldest first: under each of their players, and all of them under `None`.
    finished: BTreeSet<(Option<PersonId>, u64, Code)>,
    finished_count: usize,
    listings_made: u64,
    surplus: Vec<Code>,
}

struct Entry {
    /// A shelved table is listed while one of its players is in the hall.
    is_shelved: bool,
    listing: Listing,
    /// Orders the entries by their last change.
    age: u64,
    /// Those whom quick match has sent here and who have not sat down yet, so that a whole class can ask at once.
    expected: Vec<PersonId>,
    /// It has been asked to close, which it does unless someone has come to it meanwhile.
    is_closing: bool,
}

/// First those that wait for players, then those in play, then those whose players are away.
fn rank(listing: &Listing) -> u8 {
    u8::from(listing.phase == Phase::Playing) + 2 * u8::from(!listing.is_attended)
}

fn set<T: Ord>(index: &mut BTreeSet<T>, key: T, is_member: bool) {
    _ = if is_member { index.insert(key) } else { index.remove(&key) };
}

impl TableIndex {
    pub fn len(&self) -> usize {
        self.by_code.len()
    }

    /// Adds a table that is in memory, or brings it up to date.
    pub fn list(&mut self, listing: Listing) {
        let mut expected = self.take(&listing.code).map(|entry| entry.expected).unwrap_or_default();
        expected.retain(|who| !listing.seated.contains(who));
        self.put(Box::new(Entry { is_shelved: false, listing, age: 0, expected, is_closing: false }));
    }

    /// Another node may have brought it back meanwhile, and that stands.
    pub fn list_shelved(&mut self, listing: Listing) {
        if !self.by_code.contains_key(&listing.code) {
            let code = Arc::clone(&listing.code);
            self.list(listing);
            self.shelve(&code);
        }
    }

    pub fn shelve(&mut self, code: &str) {
        if let Some(mut entry) = self.take(code) {
            entry.is_shelved = true;
            self.put(entry);
        }
    }

    /// The finished tables that have become too many, for the caller to close.
    pub fn take_surplus(&mut self) -> Vec<Code> {
        std::mem::take(&mut self.surplus)
    }

    pub fn remove(&mut self, code: &str) {
        self.take(code);
    }

    /// Forgets those of the person's shelved tables whose players have all gone.
    pub fn forget_shelved(&mut self, who: PersonId, is_present: impl Fn(PersonId) -> bool) {
        let entries = self.seats_of(who).filter_map(|code| self.by_code.get(code));
        let deserted = entries.filter(|it| it.is_shelved && !it.listing.seated.iter().copied().any(&is_present));
        for code in deserted.map(|it| Arc::clone(&it.listing.code)).collect::<Vec<_>>() {
            self.remove(&code);
        }
    }

    pub fn forget_all_shelved(&mut self) {
        let shelved =
            Vec::from_iter(self.by_code.iter().filter(|(_, it)| it.is_shelved).map(|(code, _)| Arc::clone(code)));
        shelved.iter().for_each(|code| self.remove(code));
    }

    pub fn listing(&self, code: &str) -> Option<&Listing> {
        self.by_code.get(code).map(|entry| &entry.listing)
    }

    pub fn seats_of(&self, who: PersonId) -> impl Iterator<Item = &Code> {
        self.seats.range((who, Code::default())..).take_while(move |(holder, _)| *holder == who).map(|(_, code)| code)
    }

    pub fn listings_of(&self, who: PersonId) -> impl Iterator<Item = &Listing> {
        self.seats_of(who).filter_map(|code| self.listing(code))
    }

    pub fn public(&self) -> impl Iterator<Item = &Listing> {
        self.public.iter().filter_map(|(_, code)| self.listing(code))
    }

    /// Those in memory that have changed last.
    pub fn latest(&self, limit: usize) -> impl Iterator<Item = &Listing> {
        let mut entries = Vec::from_iter(self.by_code.values().filter(|entry| !entry.is_shelved));
        entries.sort_unstable_by_key(|entry| entry.age);
        entries.into_iter().rev().take(limit).map(|entry| &entry.listing)
    }

    /// It keeps its age.
    fn change(&mut self, code: &str, change: impl FnOnce(&mut Entry)) {
        if let Some(mut entry) = self.take(code) {
            change(&mut entry);
            self.index(&entry, true);
            self.by_code.insert(Arc::clone(&entry.listing.code), entry);
        }
    }

    fn take(&mut self, code: &str) -> Option<Box<Entry>> {
        self.by_code.remove(code).inspect(|entry| self.index(entry, false))
    }

    fn put(&mut self, mut entry: Box<Entry>) {
        self.listings_made += 1;
        entry.age = self.listings_made;
        self.index(&entry, true);
        let (code, players) = (Arc::clone(&entry.listing.code), entry.listing.seated.clone());
        self.by_code.insert(code, entry);
        players.into_iter().for_each(|who| self.find_surplus(Some(who)));
        self.find_surplus(None);
    }

    fn index(&mut self, Entry { is_shelved, listing, age, expected, is_closing }: &Entry, is_listed: bool) {
        let code = || Arc::clone(&listing.code);
        if listing.phase == Phase::Over && !listing.is_slow() {
            if !listing.is_attended && !is_closing {
                let owners = listing.seated.iter().copied().map(Some).chain([None]);
                owners.for_each(|owner| set(&mut self.finished, (owner, *age, code()), is_listed));
                self.finished_count = if is_listed { self.finished_count + 1 } else { self.finished_count - 1 };
            }
            return;
        }
        listing.seated.iter().for_each(|who| set(&mut self.seats, (*who, code()), is_listed));
        if !listing.is_private && !is_shelved && !listing.is_abandoned() && listing.phase != Phase::Over {
            set(&mut self.public, (rank(listing), code()), is_listed);
        }
        let is_awaited = listing.is_attended || listing.seated.is_empty() && !expected.is_empty();
        let is_inviting = is_awaited && !is_closing && expected.len() < listing.free_seats();
        if let Some(key) = listing.quick_match.clone().filter(|_| is_inviting) {
            set(&mut self.offers, (key, *age, code()), is_listed);
        }
    }

    /// Picks the oldest finished table of a person, or of all, if there are too many.
    fn find_surplus(&mut self, owner: Option<PersonId>) {
        let mut finished = self.finished.range((owner, 0, Code::default())..).take_while(|(it, ..)| *it == owner);
        let is_over_limit = match owner {
            Some(_) => finished.clone().count() > MAX_FINISHED_A_PERSON,
            None => self.finished_count > MAX_FINISHED,
        };
        if let Some((.., code)) = finished.next().cloned().filter(|_| is_over_limit) {
            self.change(&code, |entry| entry.is_closing = true);
            self.surplus.push(code);
        }
    }
}
