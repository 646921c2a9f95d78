//! What nodes tell each other of the people who are connected to them.

use std::iter::once;

use liget_engine::room::PersonId;
use liget_store::NodeId;
use serde::{Deserialize, Serialize};

use super::{Presence, Present, Profile};
use crate::cluster::Bulletin;
use crate::notifications::Notification;

#[derive(Serialize, Deserialize)]
pub(crate) struct PersonUpdate {
    pub who: PersonId,
    profile: Profile,
    connections: Connections,
}

/// One person's connections to one node.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Connections {
    pub count: u32,
    pub has_operator: bool,
    /// Whether one would notice a turn: at another table, and at the one where they are.
    sees: [bool; 2],
}

impl Profile {
    /// Two nodes may change it at once, and must keep the same one. An account's name is final.
    fn precedence(&self) -> impl Ord {
        (self.has_account, self.revision, self.name.as_str())
    }
}

impl Present {
    fn connections_here(&self) -> Connections {
        Connections {
            count: self.queues.len() as u32,
            has_operator: self.queues.iter().any(|queue| queue.is_operator()),
            sees: [false, true].map(|is_at_table| self.queues.iter().any(|queue| queue.sees(is_at_table))),
        }
    }

    pub(super) fn connections(&self) -> impl Iterator<Item = Connections> {
        once(self.connections_here()).chain(self.elsewhere.iter().map(|(_, connections)| *connections))
    }

    fn to_update(&self, who: PersonId) -> Bulletin {
        Bulletin::Person(PersonUpdate { who, profile: self.profile.clone(), connections: self.connections_here() })
    }
}

impl Presence {
    /// For when one of their connections has changed.
    pub fn publish(&mut self, who: PersonId) {
        self.note_attention(who);
        self.by_id.get(&who).inspect(|present| self.peers.tell_all(|| present.to_update(who)));
    }

    pub fn introduce_all(&self, node: NodeId) {
        let here = self.by_id.iter().filter(|(_, present)| !present.queues.is_empty());
        here.for_each(|(who, present)| self.peers.tell(node, present.to_update(*who)));
    }

    pub fn on_update(&mut self, from: NodeId, PersonUpdate { who, profile, connections }: PersonUpdate) {
        if connections.count == 0 && !self.by_id.contains_key(&who) {
            return;
        }
        let is_newer = self.get(who).is_some_and(|known| known.precedence() < profile.precedence());
        if is_newer && self.get(who).is_some_and(|known| known.name != profile.name) && self.release_name(who) {
            self.by_name.insert(profile.name.key(), who);
        }
        let present = self.arrive(who, profile.clone());
        if is_newer {
            present.profile = profile;
        }
        present.elsewhere.retain(|(node, _)| *node != from);
        present.elsewhere.extend((connections.count > 0).then_some((from, connections)));
        self.note_attention(who);
        self.depart_if_gone(who);
    }

    /// Returns those who were connected to it.
    pub fn forget_node(&mut self, node: NodeId) -> Vec<PersonId> {
        let mut theirs = Vec::new();
        for (who, present) in &mut self.by_id {
            theirs.extend(present.elsewhere.extract_if(.., |(other, _)| *other == node).map(|_| *who));
        }
        for &who in &theirs {
            self.note_attention(who);
            self.depart_if_gone(who);
        }
        theirs
    }

    pub fn notify_elsewhere(&self, who: PersonId, notification: &Notification) {
        let nodes = self.by_id.get(&who).into_iter().flat_map(|present| &present.elsewhere);
        nodes.for_each(|(node, _)| self.peers.tell(*node, Bulletin::Notification(who, notification.clone())));
    }

    /// Whether they would notice a turn, given whether they are at that table.
    pub fn sees(&self, who: PersonId, is_at_table: bool) -> bool {
        if is_at_table { self.attentive.contains(&who) } else { self.has_connection_that_sees(who, false) }
    }

    fn note_attention(&mut self, who: PersonId) {
        if self.has_connection_that_sees(who, true) {
            self.attentive.insert(who);
        } else {
            self.attentive.remove(&who);
        }
    }

    fn has_connection_that_sees(&self, who: PersonId, is_at_table: bool) -> bool {
        self.by_id.get(&who).is_some_and(|it| it.connections().any(|it| it.sees[usize::from(is_at_table)]))
    }
}
