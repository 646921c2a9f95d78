//! Who is where: entering, walking, leaving, and telling those nearby.

use std::collections::BTreeSet;
use std::mem;
use std::sync::Arc;

use liget_engine::room::{Effects, PersonId, To};
use liget_engine::{ErrorCode, Line, Name, Result, text};
use serde::{Deserialize, Serialize};

use super::chests::Owner;
use super::explored::Explored;
use super::places::Spot;
use super::{Keeping, Labyrinth, RoomId, not_inside};

#[derive(Clone)]
pub struct Player {
    pub name: Name,
    /// The name's key.
    pub key: String,
    /// The key of the player's chest.
    pub owner: Owner,
    pub at: RoomId,
    pub is_carrying: bool,
    pub explored: Explored,
    pub last_command: Option<Line>,
}

/// What is kept for a player whose connection has gone.
#[derive(Clone, Serialize, Deserialize)]
pub struct Absentee {
    pub spot: Spot,
    pub explored: Explored,
}

#[derive(Clone, Default)]
pub struct Site {
    /// In order of arrival. What is sent of the room shares it, so that a look does not copy the crowd.
    pub players: Arc<Vec<(PersonId, Name)>>,
    pub gold: u32,
}

impl Labyrinth {
    pub(super) fn player(&self, who: PersonId) -> Result<&Player> {
        self.players.get(&who).ok_or_else(not_inside)
    }

    pub(super) fn player_mut(&mut self, who: PersonId) -> Result<&mut Player> {
        self.players.get_mut(&who).ok_or_else(not_inside)
    }

    pub(super) fn players_in(&self, room: RoomId) -> impl Iterator<Item = PersonId> {
        self.sites.get(&room).into_iter().flat_map(|site| site.players.iter().map(|(who, _)| *who))
    }

    pub(super) fn players_in_mut(&mut self, room: RoomId) -> &mut Vec<(PersonId, Name)> {
        Arc::make_mut(&mut self.sites.entry(room).or_default().players)
    }

    pub(super) fn all_in(&self, room: RoomId) -> To {
        To::Many(self.players_in(room).collect())
    }

    /// Players and creatures share their names, so that neither can pass for the other.
    pub(super) fn check_name_is_free(&self, name: &Name) -> Result<()> {
        let key = name.key();
        if self.names.contains_key(&key) || self.find_creature(&key).is_some() {
            return Err(ErrorCode::NameTaken.because(text!("name-taken", name)));
        }
        Ok(())
    }

    pub(super) fn admit(&mut self, who: PersonId, name: Name, out: &mut Effects) -> Result<()> {
        let at = self.add_player(who, name.clone())?;
        out.notice(who, text!("welcome", name = &name));
        self.send_explored(who, out)?;
        self.arrive(who, at, out)
    }

    /// After a restore. To them and to the others, they have never been away.
    pub(super) fn resume(&mut self, who: PersonId, name: Name, out: &mut Effects) -> Result<()> {
        let at = self.add_player(who, name.clone())?;
        self.player_mut(who)?.explored.add(at);
        self.players_in_mut(at).push((who, name));
        self.absent.plan_roll_call(self.now);
        self.send_explored(who, out)?;
        self.publish_to(who, out)
    }

    pub(super) fn call_roll(&mut self, out: &mut Effects) {
        if self.absent.take_roll_call(self.now) {
            let rooms = BTreeSet::from_iter(self.players.values().map(|player| player.at));
            rooms.into_iter().for_each(|room| self.publish(room, out));
        }
    }

    /// Returns where they start. Someone who has left gold behind starts at their chest again.
    fn add_player(&mut self, who: PersonId, name: Name) -> Result<RoomId> {
        self.check_name_is_free(&name)?;
        let kept = self.absent.take(who);
        // Either room may have been deleted meanwhile.
        let [was_at, chest_at] = [kept.as_ref().map(|it| it.spot.at), kept.as_ref().map(|it| it.spot.chest_at)]
            .map(|room| room.filter(|room| self.world.place(*room).is_ok()));
        let start = chest_at.or(self.settings.start).unwrap_or_else(|| self.world.random_start(&mut self.chance));
        let (key, owner) = (name.key(), self.owner(who, &name));
        self.note_name(&owner, &name);
        let at = was_at.unwrap_or(self.chests.claim(&owner, &name, start).at);
        self.names.insert(key.clone(), who);
        let (is_carrying, explored) = kept.map(|it| (it.spot.is_carrying, it.explored)).unwrap_or_default();
        let player = Player { name, key, owner, at, is_carrying, explored, last_command: None };
        self.players.insert(who, player);
        Ok(at)
    }

    pub(super) fn rename(&mut self, who: PersonId, name: Name, out: &mut Effects) -> Result<()> {
        let key = name.key();
        if self.player(who)?.name == name {
            return Ok(());
        }
        if self.player(who)?.key != key {
            self.check_name_is_free(&name)?;
        }
        let owner = self.owner(who, &name);
        self.note_name(&owner, &name);
        let player = self.player_mut(who)?;
        let old_owner = mem::replace(&mut player.owner, owner.clone());
        let (at, old_key) = (player.at, mem::replace(&mut player.key, key.clone()));
        let old = mem::replace(&mut player.name, name.clone());
        self.players_in_mut(at).iter_mut().filter(|(id, _)| *id == who).for_each(|(_, shown)| *shown = name.clone());
        self.names.remove(&old_key);
        self.names.insert(key, who);
        self.chests.hand_over(&old_owner, &owner, &name);
        out.notice(self.all_in(at), text!("renamed", old = &old, name = &name));
        self.publish(at, out);
        Ok(())
    }

    pub(super) fn walk(&mut self, who: PersonId, to: RoomId, out: &mut Effects) -> Result<()> {
        let Player { name, at, .. } = self.player(who)?;
        if *at == to {
            return self.look(who, out);
        }
        let (name, from) = (name.clone(), *at);
        self.remember(who);
        self.depart(who, &name, from, out);
        self.arrive(who, to, out)
    }

    /// Like leaving, but the hall keeps their place for a while.
    pub(super) fn step_out(&mut self, who: PersonId, out: &mut Effects) {
        let player = self.players.get(&who).filter(|_| self.settings.keeping == Keeping::Hall);
        let spot = player.map(|player| self.spot_of_player(player));
        let absentee = spot.zip(self.players.get_mut(&who)).map(|(spot, player)| {
            player.is_carrying = false;
            Absentee { spot, explored: mem::take(&mut player.explored) }
        });
        self.leave(who, out);
        if let Some(oldest) = absentee.and_then(|absentee| self.absent.keep(who, self.now, absentee)) {
            self.give_up_on(oldest, out);
        }
    }

    pub(super) fn give_up_on(&mut self, (who, Absentee { spot, .. }): (PersonId, Absentee), out: &mut Effects) {
        self.journal.note_gone(who);
        if spot.is_carrying && self.world.place(spot.at).is_ok() {
            self.drop_gold(spot.at);
            self.publish(spot.at, out);
        }
    }

    pub(super) fn leave(&mut self, who: PersonId, out: &mut Effects) {
        self.admins.remove(&who);
        let Some(player) = self.players.remove(&who) else { return };
        self.names.remove(&player.key);
        self.chests.release(&player.owner);
        if player.is_carrying {
            self.drop_gold(player.at);
        }
        self.depart(who, &player.name, player.at, out);
    }

    fn arrive(&mut self, who: PersonId, at: RoomId, out: &mut Effects) -> Result<()> {
        let player = self.player_mut(who)?;
        player.at = at;
        let is_new = player.explored.add(at);
        let name = player.name.clone();
        out.notice(self.all_in(at), text!("arrived", name = &name));
        self.players_in_mut(at).push((who, name));
        out.send(who, self.describe(who, self.surroundings(at)?));
        if is_new {
            self.send_discovery(who, at, out);
        }
        self.publish(at, out);
        Ok(())
    }

    fn depart(&mut self, who: PersonId, name: &Name, from: RoomId, out: &mut Effects) {
        self.players_in_mut(from).retain(|(other, _)| *other != who);
        out.notice(self.all_in(from), text!("departed", name));
        self.publish(from, out);
    }
}
