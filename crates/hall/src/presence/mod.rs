//! Who is connected, under what name and from where, and who has just left.

mod updates;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::net::IpAddr;
use std::sync::Arc;

use liget_engine::protocol::PersonListing;
use liget_engine::room::PersonId;
use liget_engine::{ErrorCode, Name, Result, fold, text};
use liget_store::{Identity, NodeId, Status, person_ref};
use serde::{Deserialize, Serialize};

use crate::Hall;
use crate::cluster::{Bulletin, NameHold, Peers};
use crate::notifications::{Notification, NotificationQueue};
use updates::Connections;
pub(crate) use updates::PersonUpdate;

const MAX_LISTED: usize = 100;
/// Those who misbehave tend to leave before they are reported or banned.
const MAX_DEPARTED: usize = 2_000;

#[derive(Default)]
pub(crate) struct Presence {
    /// Boxed, as up to half of a map's slots are empty.
    by_id: HashMap<PersonId, Box<Present>>,
    /// By [`Name::key`]. Nobody else may take one of these.
    by_name: BTreeMap<String, PersonId>,
    /// Those who would notice a turn at their own table. Each move asks, so it is kept apart, and small.
    attentive: foldhash::HashSet<PersonId>,
    /// Oldest first. Someone may be in it several times, and be on again.
    departed: VecDeque<(Identity, Option<IpAddr>)>,
    arrivals: u64,
    peers: Arc<Peers>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Profile {
    pub name: Name,
    pub has_account: bool,
    pub is_moderator: bool,
    pub is_name_fixed: bool,
    /// The last that they have given for an event, as a moderator may know them by no other.
    pub event_name: Option<Name>,
    /// That of their latest connection.
    pub address: Option<IpAddr>,
    /// Counts its changes, so that another node's earlier word cannot undo one.
    revision: u32,
}

struct Present {
    profile: Profile,
    /// Orders people by when they came.
    arrival: u64,
    /// One for each connection to this node.
    queues: Vec<Arc<NotificationQueue>>,
    elsewhere: Vec<(NodeId, Connections)>,
    name_hold: Option<Box<NameHold>>,
    is_erased: bool,
}

impl Profile {
    fn identity(&self, id: PersonId) -> Identity {
        Identity { id, name: self.name.clone(), has_account: self.has_account }
    }
}

impl Present {
    fn is_staff(&self) -> bool {
        self.profile.is_moderator || self.connections().any(|it| it.has_operator)
    }

    fn connection_count(&self) -> usize {
        self.connections().map(|it| it.count as usize).sum()
    }
}

impl Presence {
    pub fn new(peers: &Arc<Peers>) -> Self {
        Self { peers: Arc::clone(peers), ..Self::default() }
    }

    pub fn get(&self, who: PersonId) -> Option<&Profile> {
        self.by_id.get(&who).map(|present| &present.profile)
    }

    pub fn update(&mut self, who: PersonId, change: impl FnOnce(&mut Profile)) {
        let Some(profile) = self.by_id.get_mut(&who).map(|present| &mut present.profile) else { return };
        change(profile);
        profile.revision = profile.revision.saturating_add(1);
        self.publish(who);
    }

    pub fn require_free(&self, name: &Name, for_whom: PersonId) -> Result<()> {
        match self.by_name.get(&name.key()) {
            Some(holder) if *holder != for_whom => Err(ErrorCode::NameTaken.because(text!("name-taken", name))),
            _ => Ok(()),
        }
    }

    pub fn require_guest(&self, who: PersonId) -> Result<()> {
        match self.get(who) {
            Some(Profile { has_account: true, .. }) => {
                Err(ErrorCode::Forbidden.because(text!("account-name-is-fixed")))
            }
            _ => Ok(()),
        }
    }

    /// Someone who is connected already keeps the name that they have.
    pub fn connect(
        &mut self,
        identity: Identity,
        status: &Status,
        hold: Option<Box<NameHold>>,
    ) -> Result<Arc<NotificationQueue>> {
        let (Identity { id: who, name, has_account }, &Status { is_moderator, is_name_fixed, .. }) = (identity, status);
        if !self.by_id.contains_key(&who) {
            self.require_free(&name, who)?;
        }
        let notifications = Arc::<NotificationQueue>::default();
        notifications.apply(status);
        let profile =
            Profile { name, has_account, is_moderator, is_name_fixed, event_name: None, address: None, revision: 0 };
        let present = self.arrive(who, profile);
        present.queues.reserve_exact(1);
        present.queues.push(Arc::clone(&notifications));
        present.name_hold = present.name_hold.take().or(hold);
        self.publish(who);
        Ok(notifications)
    }

    /// The profile counts only for someone who is new.
    fn arrive(&mut self, who: PersonId, profile: Profile) -> &mut Present {
        self.by_id.entry(who).or_insert_with(|| {
            self.by_name.entry(profile.name.key()).or_insert(who);
            self.arrivals += 1;
            let (queues, elsewhere, name_hold, is_erased) = Default::default();
            Box::new(Present { profile, arrival: self.arrivals, queues, elsewhere, name_hold, is_erased })
        })
    }

    pub fn disconnect(&mut self, who: PersonId, notifications: &Arc<NotificationQueue>) {
        let Some(present) = self.by_id.get_mut(&who) else { return };
        present.queues.retain(|other| !Arc::ptr_eq(other, notifications));
        self.publish(who);
        self.depart_if_gone(who);
    }

    fn depart_if_gone(&mut self, who: PersonId) {
        let Some(present) = self.by_id.get(&who).filter(|it| it.queues.is_empty() && it.elsewhere.is_empty()) else {
            return;
        };
        let departure = (present.profile.identity(who), present.profile.address);
        // Someone who has been erased holds no name.
        if self.release_name(who) {
            (self.departed.len() == MAX_DEPARTED).then(|| self.departed.pop_front());
            self.departed.push_back(departure);
        }
        self.by_id.remove(&who);
    }

    /// Returns whether they had one. After an outage, another node's guest may have the same.
    fn release_name(&mut self, who: PersonId) -> bool {
        let Some(present) = self.by_id.get_mut(&who).filter(|present| !present.is_erased) else { return false };
        present.name_hold = None;
        let key = present.profile.name.key();
        (self.by_name.get(&key) == Some(&who)).then(|| self.by_name.remove(&key));
        true
    }

    pub fn rename(&mut self, who: PersonId, name: Name, has_account: bool) -> Result<()> {
        self.require_free(&name, who)?;
        if self.release_name(who) {
            self.by_name.insert(name.key(), who);
            self.update(who, |present| (present.name, present.has_account) = (name, has_account));
        }
        Ok(())
    }

    /// After a new name, which has ended the hold on the last.
    pub fn keep_hold(&mut self, who: PersonId, hold: Option<Box<NameHold>>) {
        self.by_id.entry(who).and_modify(|present| present.name_hold = hold);
    }

    pub fn forget_departed(&mut self) {
        self.departed.clear();
    }

    pub fn rename_departed(&mut self, who: PersonId, name: &Name) {
        self.departed.iter_mut().filter(|(it, _)| it.id == who).for_each(|(it, _)| it.name = name.clone());
    }

    pub fn impose_name(&mut self, who: PersonId, name: &Name) {
        self.rename_departed(who, name);
        if self.release_name(who) {
            // If a new guest has taken it while it was being stored, both go by it for now.
            self.by_name.insert(name.key(), who);
            self.update(who, |it| (it.name, it.is_name_fixed, it.event_name) = (name.clone(), true, None));
        }
    }

    /// Until their connections have ended, they go by the `neutral` name.
    pub fn forget(&mut self, people: &[PersonId], neutral: &Name) {
        self.departed.retain(|(it, _)| !people.contains(&it.id));
        for who in people {
            self.release_name(*who);
            self.by_id.entry(*who).and_modify(|present| present.is_erased = true);
            self.update(*who, |present| (present.name, present.is_moderator) = (neutral.clone(), false));
        }
    }

    /// Those of their connections to this node.
    pub fn queues_of(&self, who: PersonId) -> &[Arc<NotificationQueue>] {
        self.by_id.get(&who).map_or(&[], |present| &present.queues)
    }

    pub fn notify(&self, who: PersonId, notification: &Notification) {
        self.notify_here(who, notification);
        self.notify_elsewhere(who, notification);
    }

    pub fn notify_here(&self, who: PersonId, notification: &Notification) {
        self.queues_of(who).iter().for_each(|queue| queue.send(notification.clone()));
    }

    pub fn is_staff(&self, who: PersonId) -> bool {
        self.by_id.get(&who).is_some_and(|present| present.is_staff())
    }

    pub fn notify_staff(&self, notification: &Notification) {
        self.by_id
            .iter()
            .filter(|(_, present)| present.is_staff())
            .for_each(|(who, _)| self.notify(*who, notification));
    }

    pub fn find(&self, name: &Name) -> Option<Identity> {
        self.by_name.get(&name.key()).and_then(|who| Some(self.get(*who)?.identity(*who)))
    }

    /// Whoever is on under this name, or else was last.
    pub fn find_recent(&self, name: &Name) -> Option<PersonId> {
        let key = name.key();
        let departed = || self.departed.iter().rev().find(|(it, _)| it.name.key() == key).map(|(it, _)| it.id);
        self.by_name.get(&key).copied().or_else(departed)
    }

    pub fn search_event_names(&self, words: &str) -> Vec<Identity> {
        let words = fold(words);
        let has_words = |profile: &Profile| profile.event_name.iter().any(|name| fold(name.as_str()).contains(&words));
        self.by_id.iter().filter(|(_, it)| has_words(&it.profile)).map(|(who, it)| it.profile.identity(*who)).collect()
    }

    pub fn address_of(&self, who: PersonId) -> Option<IpAddr> {
        self.get(who).map_or_else(|| self.departed.iter().rev().find(|(it, _)| it.id == who)?.1, |it| it.address)
    }

    /// Of those who are connected to this node.
    pub fn ids(&self) -> Vec<PersonId> {
        self.by_id.iter().filter(|(_, present)| !present.queues.is_empty()).map(|(who, _)| *who).collect()
    }

    /// Of people, and of their connections.
    pub fn counts(&self) -> (usize, usize) {
        (self.by_id.len(), self.by_id.values().map(|present| present.connection_count()).sum())
    }

    /// Those who are on, and then those who have left, the latest of each first.
    pub fn latest(&self, limit: usize) -> Vec<Identity> {
        let mut on = Vec::from_iter(self.by_id.iter().map(|(who, present)| (Reverse(present.arrival), *who)));
        on.sort_unstable();
        let mut latest = Vec::from_iter(on.iter().take(limit).map(|(_, who)| self.by_id[who].profile.identity(*who)));
        for (identity, _) in self.departed.iter().rev().take(limit - latest.len()) {
            if latest.iter().all(|listed| listed.id != identity.id) {
                latest.push(identity.clone());
            }
        }
        latest
    }

    pub fn listing(&self, Identity { id, name, has_account }: &Identity) -> PersonListing {
        PersonListing {
            person: person_ref(*id, name.as_str()),
            account: *has_account,
            event_name: self.get(*id).and_then(|it| Some(it.event_name.as_ref()?.as_str().to_owned())),
            connections: self.by_id.get(id).map_or(0, |present| present.connection_count()),
            address: self.address_of(*id).map(|address| address.to_canonical().to_string()),
        }
    }
}

impl Hall {
    /// How many are connected, and the first of their names.
    pub fn present(&self) -> (usize, Vec<Name>) {
        let people = self.people.lock();
        let names = people.by_name.values().filter_map(|who| people.get(*who)).map(|it| it.name.clone());
        (people.by_id.len(), names.take(MAX_LISTED).collect())
    }

    pub(crate) fn announce(&self, words: &str) {
        self.peers.tell_all(|| Bulletin::Announcement(words.into()));
        self.announce_here(words);
    }

    pub(crate) fn announce_here(&self, words: &str) {
        let announcement = Notification::Announcement(words.into());
        let queues: Vec<_> = self.people.lock().by_id.values().flat_map(|present| present.queues.clone()).collect();
        queues.iter().for_each(|queue| queue.send(announcement.clone()));
    }
}
