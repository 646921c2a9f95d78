//! The players' chests, which are kept by name while there is gold in them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use liget_engine::Name;

use super::RoomId;

pub struct Chest {
    pub owner: Name,
    pub at: RoomId,
    pub gold: u32,
    is_owner_inside: bool,
}

/// By the keys of their owners' names.
#[derive(Default)]
pub struct Chests(BTreeMap<String, Chest>);

impl Chests {
    /// Beyond this many, the poorest chest of those who have left makes way.
    pub const MAX_KEPT: usize = 10_000;

    pub fn get(&self, key: &str) -> Option<&Chest> {
        self.0.get(key)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Chest> {
        self.0.get_mut(key)
    }

    /// Returns where the chest stands: at `start`, unless the name has one already.
    pub fn claim(&mut self, name: &Name, start: RoomId) -> RoomId {
        let new = Chest { owner: name.clone(), at: start, gold: 0, is_owner_inside: true };
        let chest = self.0.entry(name.key()).or_insert(new);
        (chest.owner, chest.is_owner_inside) = (name.clone(), true);
        chest.at
    }

    pub fn release(&mut self, key: &str) {
        if let Some(chest) = self.0.remove(key).filter(|chest| chest.gold > 0) {
            self.0.insert(key.to_owned(), Chest { is_owner_inside: false, ..chest });
        }
        if self.0.len() > Self::MAX_KEPT {
            let left_behind = self.0.iter().filter(|(_, chest)| !chest.is_owner_inside);
            if let Some(poorest) = left_behind.min_by_key(|(_, chest)| chest.gold).map(|(key, _)| key.clone()) {
                self.0.remove(&poorest);
            }
        }
    }

    /// The chest follows its owner, unless the new name has one of its own.
    pub fn rename(&mut self, old_key: &str, name: &Name) {
        let Some(chest) = self.0.remove(old_key) else { return };
        let (key, at) = (name.key(), chest.at);
        if self.0.contains_key(&key) {
            self.0.insert(old_key.to_owned(), chest);
            self.release(old_key);
        } else {
            self.0.insert(key, chest);
        }
        self.claim(name, at);
    }

    pub fn any_in(&self, room: RoomId) -> bool {
        self.0.values().any(|chest| chest.at == room)
    }

    pub fn richest_first(&self) -> Vec<&Chest> {
        let mut chests = Vec::from_iter(self.0.values());
        chests.sort_by_key(|chest| Reverse(chest.gold));
        chests
    }
}
