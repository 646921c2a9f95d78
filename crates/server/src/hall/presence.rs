//! Who is connected, under what name, and what the operator has decided about them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;
use std::sync::Arc;
use std::time::Duration;

use liget_engine::protocol::PlayedGame;
use liget_engine::room::PersonId;
use liget_engine::{ErrorCode, Name, Ruling, Text, text};
use tokio::time::Instant;

use super::Hall;
use super::pager::{Page, Pager};
use crate::lock;

const MAX_LISTED: usize = 100;
/// Without it, a browser would be back at once.
const BARRED_MINUTES: u64 = 10;

#[derive(Default)]
pub(super) struct Presence {
    by_id: HashMap<PersonId, Present>,
    /// By [`Name::key`]. Nobody else may take one of these.
    by_name: BTreeMap<String, PersonId>,
    muted: HashSet<PersonId>,
    barred_until: HashMap<PersonId, Instant>,
}

pub(super) struct Present {
    pub name: Name,
    pub has_account: bool,
    /// One for each connection.
    pagers: Vec<Arc<Pager>>,
}

impl Presence {
    pub fn get(&self, who: PersonId) -> Option<&Present> {
        self.by_id.get(&who)
    }

    pub fn require_free(&self, name: &Name, for_whom: PersonId) -> Ruling<()> {
        match self.by_name.get(&name.key()) {
            Some(holder) if *holder != for_whom => Err(ErrorCode::NameTaken.because(text!("name-taken", name))),
            _ => Ok(()),
        }
    }

    pub fn require_welcome(&self, who: PersonId) -> Ruling<()> {
        match self.barred_until.get(&who).and_then(|until| until.checked_duration_since(Instant::now())) {
            Some(left) => Err(ErrorCode::Forbidden.because(text!("kicked", minutes = left.as_secs() / 60 + 1))),
            None => Ok(()),
        }
    }

    /// Someone who is connected already keeps the name that they have.
    pub fn connect(&mut self, who: PersonId, name: Name, has_account: bool) -> Ruling<Arc<Pager>> {
        if !self.by_id.contains_key(&who) {
            self.require_free(&name, who)?;
            self.by_name.insert(name.key(), who);
        }
        let pager = Arc::<Pager>::default();
        pager.set_muted(self.muted.contains(&who));
        let present = self.by_id.entry(who).or_insert(Present { name, has_account, pagers: Vec::with_capacity(1) });
        present.pagers.push(Arc::clone(&pager));
        Ok(pager)
    }

    pub fn disconnect(&mut self, who: PersonId, pager: &Arc<Pager>) {
        let Some(present) = self.by_id.get_mut(&who) else { return };
        present.pagers.retain(|other| !Arc::ptr_eq(other, pager));
        if present.pagers.is_empty() {
            self.by_name.remove(&present.name.key());
            self.by_id.remove(&who);
        }
    }

    pub fn rename(&mut self, who: PersonId, name: Name, has_account: bool) -> Ruling<()> {
        self.require_free(&name, who)?;
        if let Some(present) = self.by_id.get_mut(&who) {
            self.by_name.remove(&present.name.key());
            self.by_name.insert(name.key(), who);
            (present.name, present.has_account) = (name, has_account);
        }
        Ok(())
    }

    pub fn pagers_of(&self, who: PersonId) -> &[Arc<Pager>] {
        self.by_id.get(&who).map_or(&[], |present| &present.pagers)
    }

    pub fn page(&self, who: PersonId, page: &Page) {
        self.pagers_of(who).iter().for_each(|pager| pager.send(page.clone()));
    }

    fn find(&self, name: &Name) -> Ruling<PersonId> {
        self.by_name.get(&name.key()).copied().ok_or_else(|| ErrorCode::NotFound.because(text!("nobody-called", name)))
    }
}

impl Hall {
    /// How many are connected, and the first of their names.
    pub(crate) fn present(&self) -> (usize, Vec<Name>) {
        let people = lock(&self.people);
        let names = people.by_name.values().filter_map(|who| people.by_id.get(who)).map(|it| it.name.clone());
        (people.by_id.len(), names.take(MAX_LISTED).collect())
    }

    pub(crate) fn announce(&self, notice: &Text) {
        let pagers: Vec<_> = lock(&self.people).by_id.values().flat_map(|present| present.pagers.clone()).collect();
        pagers.iter().for_each(|pager| pager.send(Page::Notice(notice.clone())));
    }

    /// For the players of a rated game that has just been stored.
    pub(super) async fn tell_new_ratings(self: Arc<Self>, players: Vec<PersonId>) -> io::Result<()> {
        for who in players {
            let (games, ratings) = (self.store.history(who, None).await?, self.store.ratings(who).await?);
            if let Some(PlayedGame { game, rating_change: Some(change), .. }) = games.first()
                && let Some(rating) = ratings.iter().find(|rating| rating.game == *game)
            {
                let notice =
                    text!("new-rating", game, rating = rating.value.to_string(), change = format!("{change:+}"));
                lock(&self.people).page(who, &Page::Notice(notice));
            }
        }
        Ok(())
    }

    /// It lasts until the hall stops.
    pub(crate) fn set_muted(&self, name: &Name, is_muted: bool) -> Ruling<()> {
        let mut people = lock(&self.people);
        let who = people.find(name)?;
        _ = if is_muted { people.muted.insert(who) } else { people.muted.remove(&who) };
        people.pagers_of(who).iter().for_each(|pager| pager.set_muted(is_muted));
        people.page(who, &Page::Notice(if is_muted { text!("you-are-muted") } else { text!("you-are-unmuted") }));
        Ok(())
    }

    pub(crate) fn kick(&self, name: &Name, operator: PersonId) -> Ruling<()> {
        let (mut people, now) = (lock(&self.people), Instant::now());
        let who = people.find(name)?;
        if who == operator {
            return Err(ErrorCode::Forbidden.because(text!("that-is-you")));
        }
        people.barred_until.retain(|_, until| *until > now);
        people.barred_until.insert(who, now + Duration::from_mins(BARRED_MINUTES));
        people.page(who, &Page::Dismissal(text!("kicked", minutes = BARRED_MINUTES)));
        Ok(())
    }
}
