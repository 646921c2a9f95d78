//! Who is connected, under what name, and what the operator has decided about them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use liget_engine::room::PersonId;
use liget_engine::{ErrorCode, Name, Result, text};
use tokio::time::Instant;

use crate::Hall;
use crate::notifications::{Notification, NotificationQueue};

const MAX_LISTED: usize = 100;
/// Without it, a browser would be back at once.
const BARRED_MINUTES: u64 = 10;

#[derive(Default)]
pub(crate) struct Presence {
    by_id: HashMap<PersonId, Present>,
    /// By [`Name::key`]. Nobody else may take one of these.
    by_name: BTreeMap<String, PersonId>,
    muted: HashSet<PersonId>,
    barred_until: HashMap<PersonId, Instant>,
}

pub(crate) struct Present {
    pub name: Name,
    pub has_account: bool,
    /// One for each connection.
    queues: Vec<Arc<NotificationQueue>>,
}

impl Presence {
    pub fn get(&self, who: PersonId) -> Option<&Present> {
        self.by_id.get(&who)
    }

    pub fn require_free(&self, name: &Name, for_whom: PersonId) -> Result<()> {
        match self.by_name.get(&name.key()) {
            Some(holder) if *holder != for_whom => Err(ErrorCode::NameTaken.because(text!("name-taken", name))),
            _ => Ok(()),
        }
    }

    pub fn require_unbarred(&self, who: PersonId) -> Result<()> {
        match self.barred_until.get(&who).and_then(|until| until.checked_duration_since(Instant::now())) {
            Some(left) => Err(ErrorCode::Forbidden.because(text!("kicked", minutes = left.as_secs() / 60 + 1))),
            None => Ok(()),
        }
    }

    /// Someone who is connected already keeps the name that they have.
    pub fn connect(&mut self, who: PersonId, name: Name, has_account: bool) -> Result<Arc<NotificationQueue>> {
        if !self.by_id.contains_key(&who) {
            self.require_free(&name, who)?;
            self.by_name.insert(name.key(), who);
        }
        let notifications = Arc::<NotificationQueue>::default();
        notifications.set_muted(self.muted.contains(&who));
        let present = self.by_id.entry(who).or_insert(Present { name, has_account, queues: Vec::with_capacity(1) });
        present.queues.push(Arc::clone(&notifications));
        Ok(notifications)
    }

    pub fn disconnect(&mut self, who: PersonId, notifications: &Arc<NotificationQueue>) {
        let Some(present) = self.by_id.get_mut(&who) else { return };
        present.queues.retain(|other| !Arc::ptr_eq(other, notifications));
        if present.queues.is_empty() {
            self.by_name.remove(&present.name.key());
            self.by_id.remove(&who);
        }
    }

    pub fn rename(&mut self, who: PersonId, name: Name, has_account: bool) -> Result<()> {
        self.require_free(&name, who)?;
        if let Some(present) = self.by_id.get_mut(&who) {
            self.by_name.remove(&present.name.key());
            self.by_name.insert(name.key(), who);
            (present.name, present.has_account) = (name, has_account);
        }
        Ok(())
    }

    pub fn queues_of(&self, who: PersonId) -> &[Arc<NotificationQueue>] {
        self.by_id.get(&who).map_or(&[], |present| &present.queues)
    }

    pub fn notify(&self, who: PersonId, notification: &Notification) {
        self.queues_of(who).iter().for_each(|queue| queue.send(notification.clone()));
    }

    fn find(&self, name: &Name) -> Result<PersonId> {
        self.by_name.get(&name.key()).copied().ok_or_else(|| ErrorCode::NotFound.because(text!("nobody-called", name)))
    }
}

impl Hall {
    /// How many are connected, and the first of their names.
    pub fn present(&self) -> (usize, Vec<Name>) {
        let people = self.people.lock();
        let names = people.by_name.values().filter_map(|who| people.by_id.get(who)).map(|it| it.name.clone());
        (people.by_id.len(), names.take(MAX_LISTED).collect())
    }

    pub(crate) fn announce(&self, words: &str) {
        let announcement = Notification::Announcement(words.into());
        let queues: Vec<_> = self.people.lock().by_id.values().flat_map(|present| present.queues.clone()).collect();
        queues.iter().for_each(|queue| queue.send(announcement.clone()));
    }

    /// It lasts until the hall stops.
    pub(crate) fn set_muted(&self, name: &Name, is_muted: bool) -> Result<()> {
        let mut people = self.people.lock();
        let who = people.find(name)?;
        _ = if is_muted { people.muted.insert(who) } else { people.muted.remove(&who) };
        people.queues_of(who).iter().for_each(|queue| queue.set_muted(is_muted));
        people.notify(
            who,
            &Notification::Notice(if is_muted { text!("you-are-muted") } else { text!("you-are-unmuted") }),
        );
        Ok(())
    }

    pub(crate) fn kick(&self, name: &Name, operator: PersonId) -> Result<()> {
        let (mut people, now) = (self.people.lock(), Instant::now());
        let who = people.find(name)?;
        if who == operator {
            return Err(ErrorCode::Forbidden.because(text!("that-is-you")));
        }
        people.barred_until.retain(|_, until| *until > now);
        people.barred_until.insert(who, now + Duration::from_mins(BARRED_MINUTES));
        people.notify(who, &Notification::Dismissal(text!("kicked", minutes = BARRED_MINUTES)));
        Ok(())
    }
}
