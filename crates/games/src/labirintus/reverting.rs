//! Takes back what an input has done to people, if their places cannot be stored.

use std::mem;

use liget_engine::room::PersonId;

use super::Labyrinth;
use super::admin::Admin;
use super::chests::{Chest, Owner};
use super::places::Spot;
use super::presence::{Absentee, Player, Site};
use crate::absences::Absence;

/// Someone as they were before the last input.
pub struct Before {
    who: PersonId,
    spot: Option<Spot>,
    /// With the room that they stood in.
    player: Option<(Player, Site)>,
    absence: Option<Absence<Absentee>>,
    admin: Option<Admin>,
    chest: Option<Chest>,
}

impl Labyrinth {
    /// To be called before their place changes: only then is the change stored.
    pub(super) fn remember(&mut self, who: PersonId) {
        if !self.journal.stores_places() || self.before.iter().any(|before| before.who == who) {
            return;
        }
        let with_site = |player: &Player| (player.clone(), self.sites.get(&player.at).cloned().unwrap_or_default());
        let player = self.players.get(&who).map(with_site);
        self.before.push(Before {
            who,
            spot: self.spot(who),
            absence: if player.is_some() { None } else { self.absent.copy(who) },
            player,
            admin: self.admins.get(&who).cloned(),
            chest: self.chests.get(&Owner::Person(who)).cloned(),
        });
    }

    /// Those whose places the input has changed, with their new ones.
    pub(super) fn moved(&self) -> Vec<(PersonId, Option<Spot>)> {
        let moved = |before: &Before| Some((before.who, self.spot(before.who))).filter(|(_, now)| *now != before.spot);
        self.before.iter().filter_map(moved).collect()
    }

    pub(super) fn revert_moves(&mut self) {
        for Before { who, player, absence, admin, chest, .. } in mem::take(&mut self.before).into_iter().rev() {
            if let Some(player) = self.players.remove(&who) {
                self.names.remove(&player.key);
                self.players_in_mut(player.at).retain(|(other, _)| *other != who);
            }
            if let Some((player, site)) = player {
                self.names.insert(player.key.clone(), who);
                self.sites.insert(player.at, site);
                self.players.insert(who, player);
            }
            self.absent.put_back(who, absence);
            self.admins.remove(&who);
            self.admins.extend(admin.map(|admin| (who, admin)));
            self.chests.put_back(&Owner::Person(who), chest);
        }
    }
}
