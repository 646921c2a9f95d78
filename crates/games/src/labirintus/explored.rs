//! The rooms that a player has seen.

use std::collections::{HashSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::RoomId;

/// The earliest are forgotten first.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<RoomId>", into = "Vec<RoomId>")]
pub struct Explored {
    in_order: VecDeque<RoomId>,
    all: HashSet<RoomId>,
}

impl Explored {
    const MAX_ROOMS: usize = 1000;

    /// Returns whether the room is new to them.
    pub fn add(&mut self, id: RoomId) -> bool {
        let is_new = self.all.insert(id);
        self.in_order.extend(is_new.then_some(id));
        if self.in_order.len() > Self::MAX_ROOMS {
            self.in_order.pop_front().map(|earliest| self.all.remove(&earliest));
        }
        is_new
    }

    pub fn contains(&self, id: RoomId) -> bool {
        self.all.contains(&id)
    }

    pub fn rooms(&self) -> impl Iterator<Item = RoomId> {
        self.in_order.iter().copied()
    }
}

impl From<Vec<RoomId>> for Explored {
    fn from(rooms: Vec<RoomId>) -> Self {
        let mut explored = Self::default();
        rooms.into_iter().for_each(|room| _ = explored.add(room));
        explored
    }
}

impl From<Explored> for Vec<RoomId> {
    fn from(explored: Explored) -> Self {
        explored.in_order.into()
    }
}
