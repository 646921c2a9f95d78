//! Gathers what a moderator sees.

use liget_engine::protocol::{Console, Health, PersonListing};
use liget_engine::{Lang, Result};
use liget_events::Event;
use liget_store::MAX_LISTED;

use crate::{Hall, not_read};

/// Each is read from the store.
const MAX_EVENTS_LISTED: usize = 50;

impl Hall {
    pub(super) async fn console(&self, words: &str, operator: bool, lang: Lang) -> Result<Console> {
        let (limit, fault) = (MAX_LISTED as usize, self.check_health().await.err().map(|it| it.to_string()));
        let events = Vec::from_iter(self.events.lock().keys().cloned());
        let (people, connections) = self.people.lock().counts();
        let health = Health {
            fault,
            version: env!("CARGO_PKG_VERSION"),
            started_at: self.started_at,
            people,
            connections,
            tables: self.tables.lock().len(),
            events: events.len(),
            memory_bytes: liget_observe::resident_bytes().map(|bytes| bytes as u64),
        };
        let mut listings = Vec::new();
        for code in events.into_iter().take(MAX_EVENTS_LISTED) {
            let base = self.store.base(&code).await.map_err(not_read)?;
            listings.extend(base.and_then(|base| Event::listing_of(code, &base).ok()));
        }
        listings.sort_by(|one, other| one.code.cmp(&other.code));
        let tables = self.tables.lock().latest(limit).map(|listing| listing.for_reader(None, lang)).collect();
        let sanctions = self.store.sanctions().await.map_err(not_read)?;
        Ok(Console {
            operator,
            health,
            people: self.people_like(words).await?,
            tables,
            events: listings,
            reports: self.store.reports().await.map_err(not_read)?,
            sanctions: sanctions.into_iter().take(limit).map(|stored| stored.sanction).collect(),
            moderators: self.store.moderators().await.map_err(not_read)?,
            invitations: self.store.invitations().await.map_err(not_read)?,
        })
    }

    async fn people_like(&self, words: &str) -> Result<Vec<PersonListing>> {
        let found = match words {
            "" => self.people.lock().latest(MAX_LISTED as usize),
            _ => {
                let mut found = self.people.lock().search_event_names(words);
                found.truncate(MAX_LISTED as usize);
                let mut stored = self.store.search(words).await.map_err(not_read)?;
                stored.retain(|stored| found.iter().all(|other| other.id != stored.id));
                [found, stored].concat()
            }
        };
        let people = self.people.lock();
        Ok(found.iter().map(|identity| people.listing(identity)).collect())
    }
}
