//! A table whose one game is part of an event.
//!
//! It starts without waiting for its players, has no hints, undos, stand-ins or rematch, and closes with its result.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::seating::{Controller, Occupant, Presence};
use super::{Plan, Policy, Table};
use crate::room::{Effects, Person, PersonId};
use crate::{ErrorCode, Message, Result, Seat, Seed, text};

/// An event's order for a game. Posted to the running table, it updates the names and the chat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fixture {
    /// The event's code.
    pub event: Arc<str>,
    pub table: Arc<str>,
    /// By seat, under their names in the event. A bot takes the seat that is left.
    pub players: Vec<Person>,
    pub has_chat: bool,
}

/// What a table keeps of its [`Fixture`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Terms {
    pub code: Arc<str>,
    has_chat: bool,
}

impl Table {
    pub fn for_fixture(fixture: Fixture, mut plan: Plan, seed: Seed) -> Self {
        plan.private = true;
        plan.rated &= fixture.players.len() == plan.options.players();
        let mut table = Self::empty(&fixture.table, plan, Policy::Hall, seed);
        for (seat, Person { id, name, .. }) in Seat::all(table.seats.len()).zip(fixture.players) {
            table.seats_mut()[seat] = Some(Occupant::new(Controller::Person(id), name, seat));
            table.update(seat, |occupant| occupant.presence = Presence::Away);
        }
        table.seat_bots(table.free_seats(), table.plan.strength());
        table.event = Some(Box::new(Terms { code: fixture.event, has_chat: fixture.has_chat }));
        table.wakes_at = Some(Duration::ZERO);
        table
    }

    /// The code of the event that its game is part of.
    pub fn event(&self) -> Option<&Arc<str>> {
        self.event.as_ref().map(|terms| &terms.code)
    }

    pub(super) fn start_fixture(&mut self, out: &mut Effects) {
        if self.event.is_some() && self.sitting.is_none() {
            self.start_if_full(out);
            // Each player is told on arrival.
            out.take_sends().for_each(drop);
            self.publish(out);
        }
    }

    /// Whether the seat's player may not have seen the game yet.
    pub(super) fn is_new_to_fixture(&self, seat: Seat) -> bool {
        self.event.is_some() && self.sitting.as_ref().is_some_and(|sitting| !sitting.starters.contains(seat))
    }

    pub(super) fn is_unstarted_by_all(&self) -> bool {
        let is_idle =
            |seat| self.is_new_to_fixture(seat) && self.to_move().contains(seat) && self.bot_in(seat).is_none();
        Seat::all(self.seats.len()).all(is_idle)
    }

    pub(super) fn tell_game_so_far(&mut self, who: PersonId, seat: Seat, out: &mut Effects) {
        out.notice(who, text!("you-sit", game = self.plan.game.info().name(), seat = seat.number()));
        let story = self.story(Some(seat), usize::MAX).into_iter().map(|(_, text)| text);
        let introduction = self.sitting.iter().flat_map(|sitting| self.introduction(sitting));
        introduction.chain(story).for_each(|text| out.send(who, Message::Event(text.among(&self.names))));
        self.first_move_notice().into_iter().for_each(|notice| out.notice(who, notice));
    }

    pub(super) fn amend(&mut self, Fixture { players, has_chat, .. }: Fixture, out: &mut Effects) {
        let Some(terms) = &mut self.event else { return };
        let has_changed = std::mem::replace(&mut terms.has_chat, has_chat) != has_chat;
        let seats_before = self.seats.clone();
        for (seat, Person { name, .. }) in Seat::all(self.seats.len()).zip(players) {
            self.update(seat, |occupant| occupant.name = name);
        }
        if has_changed || self.seats != seats_before {
            self.update_names();
            self.inform_all(out);
            self.publish(out);
        }
    }

    pub(super) fn has_chat(&self) -> bool {
        self.event.as_ref().is_none_or(|terms| terms.has_chat)
    }

    /// In an event, a spectator's words could be a hint.
    pub(super) fn require_voice(&self, who: PersonId) -> Result<()> {
        let may_speak = self.event.is_none() || self.has_chat() && self.seat_of(who).is_some();
        may_speak.then_some(()).ok_or_else(|| ErrorCode::Forbidden.because(text!("no-chat-here")))
    }
}
