//! The players' chests, which are kept while there is gold in them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use liget_engine::Name;
use liget_engine::room::PersonId;
use serde::{Deserialize, Serialize};

use super::RoomId;

/// Whose a chest is.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Owner {
    /// A name's key, where people have nothing else that outlasts a connection.
    Name(String),
    Person(PersonId),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Chest {
    pub owner: Owner,
    /// What its owner was last called.
    pub name: Name,
    pub at: RoomId,
    pub gold: u32,
    #[serde(skip)]
    is_owner_inside: bool,
}

#[derive(Default)]
pub struct Chests(BTreeMap<Owner, Chest>);

impl Chests {
    /// Beyond this many, the poorest chest of an absent player is evicted.
    pub const MAX_KEPT: usize = 10_000;

    pub fn get(&self, owner: &Owner) -> Option<&Chest> {
        self.0.get(owner)
    }

    pub fn get_mut(&mut self, owner: &Owner) -> Option<&mut Chest> {
        self.0.get_mut(owner)
    }

    /// The chest stands at `start`, unless they have one already.
    pub fn claim(&mut self, owner: &Owner, name: &Name, start: RoomId) -> &Chest {
        let new = Chest { owner: owner.clone(), name: name.clone(), at: start, gold: 0, is_owner_inside: true };
        let chest = self.0.entry(owner.clone()).or_insert(new);
        (chest.name, chest.is_owner_inside) = (name.clone(), true);
        chest
    }

    pub fn remove(&mut self, owner: &Owner) {
        self.0.remove(owner);
    }

    /// Makes it as it was before a write that has failed.
    pub fn put_back(&mut self, owner: &Owner, chest: Option<Chest>) {
        self.0.remove(owner);
        self.0.extend(chest.map(|chest| (owner.clone(), chest)));
    }

    pub fn release(&mut self, owner: &Owner) {
        if let Some(chest) = self.0.remove(owner).filter(|chest| chest.gold > 0) {
            self.put_away(chest);
        }
    }

    /// Keeps the chest of someone who is not inside.
    pub fn put_away(&mut self, chest: Chest) {
        self.0.insert(chest.owner.clone(), Chest { is_owner_inside: false, ..chest });
        if self.0.len() > Self::MAX_KEPT {
            let left_behind = self.0.values().filter(|chest| !chest.is_owner_inside);
            if let Some(poorest) = left_behind.min_by_key(|chest| chest.gold).map(|chest| chest.owner.clone()) {
                self.0.remove(&poorest);
            }
        }
    }

    /// The chest follows its player, unless the new owner has one already.
    pub fn hand_over(&mut self, old: &Owner, new: &Owner, name: &Name) {
        let Some(chest) = self.0.remove(old) else { return };
        let at = chest.at;
        if !self.0.contains_key(new) {
            self.0.insert(new.clone(), Chest { owner: new.clone(), ..chest });
            self.claim(new, name, at);
        } else {
            self.claim(new, name, at);
            self.0.insert(old.clone(), chest);
            self.release(old);
        }
    }

    pub fn any_in(&self, room: RoomId) -> bool {
        self.0.values().any(|chest| chest.at == room)
    }

    /// Those with gold in them.
    pub fn richest_first(&self) -> Vec<&Chest> {
        let mut chests = Vec::from_iter(self.0.values().filter(|chest| chest.gold > 0));
        chests.sort_by_key(|chest| Reverse(chest.gold));
        chests
    }
}
