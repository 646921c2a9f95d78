//! Who comes, who goes, and who sits where.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Table;
use super::sitting::RESIGN;
use crate::protocol::Phase;
use crate::room::{Effect, Effects, Person, PersonId, Role, To, Write};
use crate::{ErrorCode, Name, Result, Seat, Strength, Text, text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Occupant {
    #[serde(rename = "mind")]
    pub controller: Controller,
    pub name: Option<Name>,
    /// What it is called by if it has no name. It stays the same when a rematch moves everyone on.
    pub first_seat: Seat,
    pub presence: Presence,
    pub wins: u32,
    pub wants_rematch: bool,
    /// Whether it would rather wait for an absent player than have a bot stand in unasked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_patient: bool,
    /// Whether any of its connections has said that it is a program.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_program: bool,
    /// Since when the game has been waiting for it in vain.
    #[serde(skip)]
    pub missed_since: Option<Duration>,
    /// Whether that has been long enough for the others to bring a stand-in.
    #[serde(skip)]
    pub is_replaceable: bool,
    /// When a bot took the seat over, if one is playing it.
    #[serde(skip)]
    pub replaced_at: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Controller {
    Person(PersonId),
    Bot(Strength),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Presence {
    Here,
    /// Not connected, but may come back.
    Away,
    /// Away for so long that a bot moves for them until they come back.
    Replaced,
    /// Has given the seat up; the name stays until the game is forgotten.
    Gone,
}

impl Occupant {
    pub fn new(controller: Controller, name: Option<Name>, first_seat: Seat) -> Self {
        Self {
            controller,
            name,
            first_seat,
            presence: Presence::Here,
            wins: 0,
            wants_rematch: false,
            is_patient: false,
            is_program: false,
            missed_since: None,
            is_replaceable: false,
            replaced_at: Duration::ZERO,
        }
    }

    /// What it is called at a table for `players`.
    pub fn title(&self, players: usize) -> Text {
        match (&self.name, self.controller) {
            (Some(name), _) => name.into(),
            (None, Controller::Person(_)) => self.first_seat.default_name(),
            (None, Controller::Bot(_)) if players == 2 => text!("bot"),
            (None, Controller::Bot(_)) => text!("bot-number", number = self.first_seat.number()),
        }
    }

    pub fn is_played_by_bot(&self) -> bool {
        matches!(self.controller, Controller::Bot(_)) || self.presence == Presence::Replaced
    }

    /// What only the base stores of it.
    pub fn lasting(&self) -> impl PartialEq {
        (self.controller, &self.name, self.presence == Presence::Gone, self.is_patient, self.is_program)
    }

    /// Also one who has left.
    pub fn person(&self) -> Option<PersonId> {
        if let Controller::Person(who) = self.controller { Some(who) } else { None }
    }

    /// The person who still holds this seat.
    pub fn holder(&self) -> Option<PersonId> {
        self.person().filter(|_| self.presence != Presence::Gone)
    }
}

impl Table {
    pub(super) fn occupants(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        Seat::all(self.seats.len()).zip(&*self.seats).filter_map(|(seat, occupant)| Some((seat, occupant.as_ref()?)))
    }

    /// The occupants who are people, and have not left.
    pub(super) fn people(&self) -> impl Iterator<Item = &Occupant> {
        self.seats.iter().flatten().filter(|occupant| occupant.holder().is_some())
    }

    /// People are rated against people, and programs against programs and built-in bots.
    pub(super) fn can_be_rated(&self) -> bool {
        let is_human = |(_, it): (Seat, &Occupant)| it.person().is_some() && !it.is_program;
        self.occupants().all(is_human) || !self.occupants().any(is_human)
    }

    pub(super) fn seat_of(&self, who: PersonId) -> Option<Seat> {
        self.occupants().find(|(_, occupant)| occupant.holder() == Some(who)).map(|(seat, _)| seat)
    }

    pub(super) fn free_seats(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_none()).count()
    }

    pub(super) fn name_of(&self, who: PersonId) -> Text {
        let watching = || self.spectators.iter().find(|(id, _)| *id == who).map(|(_, name)| name.clone());
        self.seat_of(who).map(|seat| self.names[seat].clone()).or_else(watching).unwrap_or_else(|| text!("spectator"))
    }

    pub(super) fn seats_mut(&mut self) -> &mut [Option<Occupant>] {
        Arc::make_mut(&mut self.seats)
    }

    pub(super) fn update(&mut self, seat: Seat, change: impl FnOnce(&mut Occupant)) {
        self.seats_mut()[seat].as_mut().map(change);
    }

    pub(super) fn update_names(&mut self) {
        let players = self.seats.len();
        let name = |seat: Seat| self.seats[seat].as_ref().map_or_else(|| seat.default_name(), |it| it.title(players));
        self.names = Seat::all(players).map(name).collect();
    }

    /// The seats, as people take them.
    pub(super) fn seating_order(&self) -> Vec<Seat> {
        let is_against_bots = self.plan.bots > 0 && self.plan.leaves_best_seat;
        match self.plan.game.seating(&self.plan.options, is_against_bots) {
            Some(order) => order.iter().copied().map(Seat::from_index).collect(),
            None => Seat::all(self.seats.len()).collect(),
        }
    }

    /// Whether it is free, and kept for this person, or else for nobody.
    fn is_free_for(&self, seat: Seat, whom: Option<PersonId>) -> bool {
        self.seats[seat].is_none() && self.reserved.get(seat.index()).copied().flatten() == whom
    }

    /// Fills up to `count` seats that are free and kept for nobody, from the last.
    pub(super) fn seat_bots(&mut self, count: usize, strength: Strength) {
        let free_seats = self.seating_order().into_iter().rev().filter(|&seat| self.is_free_for(seat, None));
        for seat in Vec::from_iter(free_seats.take(count)) {
            self.seat_bot(seat, strength);
        }
        self.update_names();
    }

    /// It is called by its seat, unless a bot that has moved on is called so.
    pub(super) fn seat_bot(&mut self, seat: Seat, strength: Strength) {
        let is_unused = |number: &Seat| !self.occupants().any(|(_, it)| it.name.is_none() && it.first_seat == *number);
        let number = seat.round(self.seats.len()).find(is_unused).unwrap_or(seat);
        self.seats_mut()[seat] = Some(Occupant::new(Controller::Bot(strength), None, number));
    }

    /// Keeps the first seats for these people, in this order. One who gets up again gives the seat up.
    pub fn reserve(&mut self, people: &[PersonId]) -> Result<()> {
        let order = self.seating_order();
        if order.get(..people.len()).is_none_or(|seats| seats.iter().any(|&seat| self.seats[seat].is_some())) {
            return Err(ErrorCode::TableFull.because(text!("table-full", code = &*self.code)));
        }
        self.reserved = vec![None; if people.is_empty() { 0 } else { order.len() }];
        order.into_iter().zip(people).for_each(|(seat, who)| self.reserved[seat] = Some(*who));
        Ok(())
    }

    /// The seat that is kept for them, or else the first that is kept for nobody.
    fn free_seat_for(&self, who: PersonId) -> Option<Seat> {
        let kept_for = |whom| self.seating_order().into_iter().find(|&seat| self.is_free_for(seat, whom));
        kept_for(Some(who)).or_else(|| kept_for(None))
    }

    pub(super) fn admit(&mut self, person: &Person, role: Role, out: &mut Effects) -> Result<()> {
        match (self.seat_of(person.id), role, self.free_seat_for(person.id)) {
            (Some(seat), ..) => self.welcome_back(person, seat, out),
            (None, Role::Returning, _) => return Err(ErrorCode::NotFound.because(text!("no-seat-kept"))),
            (None, Role::Player, Some(seat)) => self.seat(person, seat, out),
            (None, Role::Player, None) if self.policy.keeps_seats() => {
                return Err(ErrorCode::TableFull.because(text!("table-full", code = &*self.code)));
            }
            (None, Role::Player | Role::Spectator | Role::Admin, _) => self.add_spectator(person, out),
        }
        self.publish(out);
        Ok(())
    }

    fn seat(&mut self, person: &Person, seat: Seat, out: &mut Effects) {
        self.spectators.retain(|(id, _)| *id != person.id);
        let occupant = Occupant::new(Controller::Person(person.id), person.name.clone(), seat);
        self.seats_mut()[seat] = Some(Occupant { is_program: person.is_program, ..occupant });
        out.push(Effect::Store(Write::Seat(person.id)));
        self.update_names();
        out.notice(person.id, text!("you-sit", game = self.plan.game.info().name(), seat = seat.number()));
        out.notice(To::AllBut(person.id), text!("joined", name = self.names[seat].clone()));
        self.start_if_ready(out);
    }

    fn welcome_back(&mut self, person: &Person, seat: Seat, out: &mut Effects) {
        let is_new = self.is_new_to_fixture(seat);
        if self.seats[seat].as_ref().is_some_and(|occupant| occupant.presence != Presence::Here) {
            self.update(seat, |occupant| occupant.presence = Presence::Here);
            // They are shown as present from the start, so that the first to come gets one opening state.
            if !is_new {
                out.notice(To::AllBut(person.id), text!("came-back", name = self.name_of(person.id)));
                self.inform_all_but(person.id, out);
            }
        }
        if is_new {
            self.tell_game_so_far(person.id, seat, out);
        } else {
            out.notice(person.id, text!("you-are-back", game = self.plan.game.info().name(), code = &*self.code));
        }
        if let Some((proposal, maker, _)) = self.sitting.as_ref().and_then(|sitting| sitting.proposal) {
            out.notice(person.id, self.policy.word(proposal.made_by(maker)).among(&self.names));
            self.prompt_for_answer(|asked| asked == seat, out);
        }
        self.refresh(person, out);
    }

    fn add_spectator(&mut self, person: &Person, out: &mut Effects) {
        self.spectators.retain(|(id, _)| *id != person.id);
        self.spectators.push((person.id, person.name.as_ref().map_or_else(|| text!("spectator"), Text::from)));
        out.notice(person.id, text!("you-watch", game = self.plan.game.info().name()));
        self.show(person.id, out);
    }

    pub(super) fn refresh(&mut self, person: &Person, out: &mut Effects) {
        // Whoever is losing a rated game must not get out of it by turning into a program.
        let may_change = |seat| !self.plan.rated || self.phase() != Phase::Playing || self.is_new_to_fixture(seat);
        let is_unmarked = |seat: Seat| self.seats[seat].as_ref().is_some_and(|it| !it.is_program);
        if let Some(seat) = self.seat_of(person.id).filter(|&it| person.is_program && is_unmarked(it) && may_change(it))
        {
            self.update(seat, |occupant| occupant.is_program = true);
            self.inform_all_but(person.id, out);
        }
        match (self.seat_of(person.id), &person.name) {
            // An event has names of its own.
            _ if self.event.is_some() => {}
            (Some(seat), Some(_)) if self.seats[seat].as_ref().is_some_and(|it| it.name != person.name) => {
                self.update(seat, |occupant| occupant.name.clone_from(&person.name));
                self.update_names();
                self.inform_all_but(person.id, out);
                self.publish(out);
            }
            (None, Some(name)) => {
                self.spectators.iter_mut().filter(|(id, _)| *id == person.id).for_each(|it| it.1 = name.into());
            }
            _ => {}
        }
        self.show(person.id, out);
    }

    /// Nobody can have two seats in one game, even if they have left one.
    pub(super) fn pass_seat(&mut self, guest: PersonId, heir: &Person, out: &mut Effects) -> Result<()> {
        let Some(seat) = self.seat_of(guest) else { return Ok(()) };
        let controller = Controller::Person(heir.id);
        if self.occupants().any(|(_, occupant)| occupant.controller == controller) {
            return Err(ErrorCode::Forbidden.because(text!("seat-not-passed")));
        }
        self.spectators.retain(|(id, _)| *id != heir.id);
        let keeps_name = self.event.is_some();
        self.update(seat, |occupant| {
            occupant.controller = controller;
            occupant.name = if keeps_name { occupant.name.take() } else { heir.name.clone() };
            if occupant.presence == Presence::Here {
                occupant.presence = Presence::Away;
            }
        });
        self.update_names();
        [guest, heir.id].into_iter().for_each(|who| out.push(Effect::Dismiss(who)));
        out.push(Effect::Store(Write::Seat(heir.id)));
        self.inform_all(out);
        self.publish(out);
        Ok(())
    }

    /// Someone's connection has gone.
    pub(super) fn on_away(&mut self, who: PersonId, out: &mut Effects) {
        match self.seat_of(who) {
            Some(seat) if self.policy.keeps_seats() => {
                self.update(seat, |occupant| occupant.presence = Presence::Away);
                if !self.is_new_to_fixture(seat) {
                    out.notice(To::AllBut(who), text!("went-away", name = self.name_of(who)));
                    self.inform_all_but(who, out);
                }
                self.publish(out);
            }
            _ => self.leave(who, out),
        }
    }

    /// Someone gives up their place, and the game with it.
    pub(super) fn leave(&mut self, who: PersonId, out: &mut Effects) {
        self.spectators.retain(|(id, _)| *id != who);
        let Some(seat) = self.seat_of(who) else {
            out.push(Effect::Dismiss(who));
            return self.publish(out);
        };
        out.push(Effect::Dismiss(who));
        out.notice(To::All, text!("left", name = self.name_of(who)));
        self.update(seat, |occupant| occupant.presence = Presence::Gone);
        if self.phase() == Phase::Waiting {
            self.seats_mut()[seat] = None;
            self.reserved.get_mut(seat.index()).map(Option::take);
            self.update_names();
        }
        // Refused if the game is not running or they are out of it already, which is just as well.
        let _ = self.step(seat, RESIGN, out);
        self.after_seat_change(out);
    }
}
