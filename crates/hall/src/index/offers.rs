//! Who waits for which quick match.

use std::sync::Arc;

use liget_engine::room::{Blocks, PersonId};

use super::{Code, Entry, TableIndex};

/// Where quick match sends someone.
pub(crate) struct Offer {
    pub code: Code,
    /// The table where they were waiting alone.
    pub instead_of: Option<Code>,
}

impl Entry {
    fn lone_waiter(&self) -> Option<PersonId> {
        if let ([only], []) = (&self.listing.seated[..], &self.expected[..]) { Some(*only) } else { None }
    }
}

impl TableIndex {
    /// The oldest table where a stranger waits for this quick match.
    fn strangers_offer(&self, key: &Arc<str>, asker: PersonId, blocks: &Blocks) -> Option<&Code> {
        let offers = self.offers.range((Arc::clone(key), 0, Code::default())..).take_while(|(it, ..)| it == key);
        let is_blocked =
            |entry: &Entry| entry.listing.seated.iter().chain(&entry.expected).any(|who| blocks.contains(*who));
        let is_own = |code: &Code| self.seats.contains(&(asker, Arc::clone(code)));
        offers.map(|(.., code)| code).find(|code| !is_own(code) && !is_blocked(&self.by_code[*code]))
    }

    /// Whoever waits alone at this table, while a stranger waits for the same at another.
    /// It happens when they come back, as a table is offered only while someone is at it.
    pub fn with_partner_elsewhere(&self, code: &str, blocks: &Blocks) -> Option<PersonId> {
        let entry = self.by_code.get(code).filter(|entry| entry.listing.is_attended)?;
        let (key, waiter) = (entry.listing.quick_match.as_ref()?, entry.lone_waiter()?);
        self.strangers_offer(key, waiter, blocks).map(|_| waiter)
    }

    /// A stranger's table, or else the asker's own. The asker is then expected there.
    pub fn take_offer(&mut self, key: &Arc<str>, asker: PersonId, blocks: &Blocks) -> Option<Offer> {
        let is_same_match = |code: &&Code| self.by_code[*code].listing.quick_match.as_ref() == Some(key);
        let own = self.seats_of(asker).find(is_same_match).cloned();
        let may_move = own.as_ref().is_none_or(|own| self.by_code[own].lone_waiter().is_some());
        let offer = match self.strangers_offer(key, asker, blocks).filter(|_| may_move) {
            Some(code) => Offer { code: Arc::clone(code), instead_of: own },
            None => Offer { code: own?, instead_of: None },
        };
        offer.instead_of.iter().for_each(|own| self.change(own, |entry| entry.is_closing = true));
        self.expect(&offer.code, asker);
        Some(offer)
    }

    /// Keeps a seat of a quick match for someone who is on their way to it.
    pub fn expect(&mut self, code: &str, who: PersonId) {
        self.change(code, |entry| {
            let is_new = !entry.listing.seated.contains(&who) && !entry.expected.contains(&who);
            entry.expected.extend(is_new.then_some(who));
        });
    }

    /// They have sat down, or failed to.
    pub fn withdraw(&mut self, offer: &Offer, who: PersonId) {
        self.change(&offer.code, |entry| entry.expected.retain(|other| *other != who));
        offer.instead_of.iter().for_each(|own| self.change(own, |entry| entry.is_closing = !entry.listing.is_attended));
    }
}
