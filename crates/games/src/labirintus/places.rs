//! Stores where everyone and everything is, so that the labyrinth can go on elsewhere.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use liget_engine::room::{Effects, PersonId};
use serde::{Deserialize, Serialize};

use super::keeping::Entry;
use super::presence::{Absentee, Player};
use super::{Labyrinth, RoomId};
use crate::absences::Absences;

/// Someone's place. Whether they are present is no part of it, so losing a connection and coming back write nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub at: RoomId,
    /// An empty chest is not kept otherwise.
    pub chest_at: RoomId,
    pub is_carrying: bool,
    /// Whether they have left it to be an admin.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_building: bool,
}

/// A part of the base.
#[derive(Default, Serialize, Deserialize)]
pub struct Places {
    people: BTreeMap<PersonId, Absentee>,
    gold: BTreeMap<RoomId, u32>,
    /// In the order of the creatures, which changes only with the base.
    creatures: Vec<RoomId>,
}

/// A line of the journal. A map is left out, as it is the rooms that its player has been in.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Moves {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    gone: Vec<PersonId>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    people: BTreeMap<PersonId, Spot>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    gold: BTreeMap<RoomId, u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    creatures: Option<Vec<RoomId>>,
}

/// What changes by itself waits for the next write, so that an idle labyrinth makes none.
#[derive(Default)]
pub struct Scenery {
    /// The rooms whose gold is not as it is stored.
    changed_floors: BTreeSet<RoomId>,
    /// Whether a player has seen one of them change.
    is_seen: bool,
    stored_creatures: Vec<RoomId>,
}

impl Places {
    pub fn replay(&mut self, Moves { gone, people, gold, creatures }: Moves) {
        for who in gone {
            self.people.remove(&who);
        }
        for (who, spot) in people {
            let absentee = self.people.entry(who).or_insert_with(|| Absentee { spot, explored: Default::default() });
            absentee.spot = spot;
            absentee.explored.add(spot.at);
        }
        self.gold.extend(gold);
        if let Some(creatures) = creatures {
            self.creatures = creatures;
        }
    }

    pub fn remove_room(&mut self, room: RoomId) {
        self.gold.remove(&room);
    }
}

impl Labyrinth {
    pub(super) fn restore_places(&mut self, Places { people, gold, creatures }: Places) {
        self.absent = Absences::restored(people);
        // The built-in map may have lost a room.
        let exists = |room| self.world.place(room).is_ok();
        for (room, pieces) in gold.into_iter().filter(|(room, _)| exists(*room)) {
            self.sites.entry(room).or_default().gold = pieces;
        }
        for (creature, room) in self.creatures.iter_mut().zip(creatures).filter(|(_, room)| exists(*room)) {
            creature.at = room;
        }
    }

    /// For a base that is being written.
    pub(super) fn take_places(&mut self) -> Places {
        self.scenery = Scenery { stored_creatures: self.creature_rooms(), ..Scenery::default() };
        let present = self.players.iter().map(|(who, player)| (*who, self.as_absentee(player)));
        let floors = self.sites.iter().filter(|(room, site)| site.gold > 0 && self.world.place(**room).is_ok());
        Places {
            people: present.chain(self.absent.iter().map(|(who, absentee)| (who, absentee.clone()))).collect(),
            gold: floors.map(|(room, site)| (*room, site.gold)).collect(),
            creatures: self.creature_rooms(),
        }
    }

    pub(super) fn spot_of_player(&self, player: &Player) -> Spot {
        let chest_at = self.chests.get(&player.owner).map_or(player.at, |chest| chest.at);
        Spot { at: player.at, chest_at, is_carrying: player.is_carrying, is_building: false }
    }

    pub(super) fn spot(&self, who: PersonId) -> Option<Spot> {
        let present = self.players.get(&who).map(|player| self.spot_of_player(player));
        present.or_else(|| Some(self.absent.get(who)?.spot))
    }

    pub(super) fn place_data(&self, who: PersonId) -> Option<serde_json::Value> {
        let present = self.players.get(&who).map(|player| self.as_absentee(player));
        let Absentee { spot, explored } = present.or_else(|| self.absent.get(who).cloned())?;
        Some(serde_json::json!({
            "room": spot.at,
            "chest_room": spot.chest_at,
            "carrying": spot.is_carrying,
            "building": spot.is_building,
            "explored": explored,
        }))
    }

    pub(super) fn note_floor(&mut self, room: RoomId) {
        if self.journal.stores_places() {
            self.scenery.changed_floors.insert(room);
            let is_seen = self.players_in(room).next().is_some();
            self.scenery.is_seen |= is_seen;
        }
    }

    /// What nobody asked for waits for a tick or a move, so that a failed write refuses no look and no word.
    pub(super) fn store_moves(&mut self, is_tick: bool, out: &mut Effects) {
        if is_tick && self.journal.is_rewrite_due(self.now) {
            return self.store_base(out);
        }
        let moved = self.moved();
        if moved.is_empty() && !(is_tick && (self.journal.has_gone() || self.scenery.is_seen)) {
            return;
        }
        let mut moves = Moves { gone: self.journal.take_gone(), ..Moves::default() };
        for (who, spot) in moved {
            match spot {
                Some(spot) => drop(moves.people.insert(who, spot)),
                None => moves.gone.push(who),
            }
        }
        let now = Scenery { stored_creatures: self.creature_rooms(), ..Scenery::default() };
        let Scenery { changed_floors, stored_creatures, .. } = mem::replace(&mut self.scenery, now);
        moves.gold =
            changed_floors.into_iter().map(|room| (room, self.sites.get(&room).map_or(0, |it| it.gold))).collect();
        moves.creatures = Some(self.creature_rooms()).filter(|rooms| *rooms != stored_creatures);
        self.store(&Entry::Moves(moves), out);
    }

    fn as_absentee(&self, player: &Player) -> Absentee {
        Absentee { spot: self.spot_of_player(player), explored: player.explored.clone() }
    }

    fn creature_rooms(&self) -> Vec<RoomId> {
        self.creatures.iter().map(|creature| creature.at).collect()
    }
}
