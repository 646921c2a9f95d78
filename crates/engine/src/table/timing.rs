//! What time does to a table: flags fall, absent players are replaced, and a table that nobody attends is put away.

use std::time::Duration;

use super::Table;
use super::seating::{Controller, Occupant, Presence};
use super::sitting::{ABANDON, CALL_OFF, TIME_OUT};
use super::slow::Appointment;
use crate::protocol::Phase;
use crate::room::{Effect, Effects, To, Write};
use crate::{Seat, Text, text};

const ABSENCE_TIMEOUT: Duration = Duration::from_secs(5 * 60);
/// Until then, a lost connection may only be a phone that has been put down.
const BRIEF_ABSENCE: Duration = Duration::from_secs(60);
/// For each move, while the clocks wait for everyone's first.
const GRACE_TIMEOUT: Duration = Duration::from_secs(2 * 60);
/// In an event, where others wait for the result.
const FIRST_MOVE_TIMEOUT: Duration = Duration::from_secs(60);
const EVENT_ABSENCE_TIMEOUT: Duration = Duration::from_secs(2 * 60);
const KEPT_UNATTENDED: Duration = Duration::from_secs(15 * 60);
const KEPT_AFTER_RESULT: Duration = Duration::from_secs(5 * 60);
/// Long enough for a page to be loaded again.
const SLOW_GAME_KEPT_UNATTENDED: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
enum Deadline {
    Flag(Seat),
    Grace(Seat),
    Absence(Seat),
    StandInOffer(Seat),
    Release(Seat),
    Forfeit(Seat),
    Calendar(Appointment),
    Neglect,
}

impl Table {
    pub(super) fn is_attended(&self) -> bool {
        self.people().any(|occupant| occupant.presence == Presence::Here)
    }

    /// Each seat's time at this moment.
    pub(super) fn clocks(&self) -> Option<Vec<Duration>> {
        let sitting = self.sitting.as_ref().filter(|sitting| !sitting.clocks.is_empty())?;
        let left = |seat: Seat| match sitting.is_in_grace() {
            true => sitting.clocks[seat],
            false => sitting.clocks[seat].saturating_sub(self.time_spent(seat)),
        };
        Some(Seat::all(self.seats.len()).map(left).collect())
    }

    /// How long the seat's clock has run since the last step. A bot's stands still, as it may be waiting for a core.
    fn time_spent(&self, seat: Seat) -> Duration {
        let until = self.bot_in(seat).map_or(self.now, |bot| bot.replaced_at);
        if self.to_move().contains(seat) { until.saturating_sub(self.last_step) } else { Duration::ZERO }
    }

    pub(super) fn bot_in(&self, seat: Seat) -> Option<&Occupant> {
        self.seats[seat].as_ref().filter(|occupant| occupant.is_played_by_bot())
    }

    /// What a step made now costs each clock, in milliseconds. Among people alone, the log need not say.
    pub(super) fn charges(&self, mover: Seat, thought: Duration) -> Vec<u64> {
        if self.plan.clock.is_none() || self.to_move().into_iter().all(|seat| self.bot_in(seat).is_none()) {
            return Vec::new();
        }
        let charge = |seat| self.time_spent(seat) + if seat == mover { thought } else { Duration::ZERO };
        Seat::all(self.seats.len()).map(|seat| charge(seat).as_millis() as u64).collect()
    }

    /// Starts and stops the waits that depend on who is here.
    pub(super) fn note_absences(&mut self) {
        let (now, is_attended, is_over) = (self.now, self.is_attended(), self.phase() == Phase::Over);
        self.unattended_since = (!is_attended).then(|| self.unattended_since.unwrap_or(now));
        // A game that keeps nobody waiting can wait.
        let cannot_wait = self.event.is_some() || self.plan.rated && !self.people().all(|it| self.is_patient(it));
        let awaited = if is_over { self.holding_up_next_game() } else { self.to_move() };
        let is_pressing = (is_attended || cannot_wait) && !self.plan.is_slow();
        for seat in Seat::all(self.seats.len()) {
            let Some(occupant) = &self.seats[seat] else { continue };
            let is_away = occupant.presence == Presence::Away || is_over && occupant.presence == Presence::Replaced;
            let is_missed = is_pressing && awaited.contains(seat) && is_away;
            // Only where something may change, as that copies the seats.
            if is_missed || occupant.missed_since.is_some() || occupant.is_replaceable {
                self.update(seat, |occupant| {
                    occupant.missed_since = is_missed.then(|| occupant.missed_since.unwrap_or(now));
                    occupant.is_replaceable &= is_missed;
                });
            }
        }
    }

    pub(super) fn next_deadline(&self) -> Option<Duration> {
        self.earliest_deadline().map(|(time, _)| time)
    }

    fn earliest_deadline(&self) -> Option<(Duration, Deadline)> {
        let flags = self.to_move().into_iter().filter(|&seat| self.bot_in(seat).is_none()).filter_map(|seat| {
            let sitting = self.sitting.as_ref()?;
            if self.is_new_to_fixture(seat) {
                return Some((self.last_step + FIRST_MOVE_TIMEOUT, Deadline::Forfeit(seat)));
            }
            let left = *sitting.clocks.get(seat.index())?;
            Some(match sitting.is_in_grace() {
                true if self.event.is_some() => (self.last_step + GRACE_TIMEOUT, Deadline::Forfeit(seat)),
                // Alone, they keep nobody waiting.
                true if self.people().count() < 2 => return None,
                true => (self.last_step + GRACE_TIMEOUT, Deadline::Grace(seat)),
                false => (self.last_step + left, Deadline::Flag(seat)),
            })
        });
        let absences = self.occupants().filter_map(|(seat, occupant)| {
            Some(match (occupant.missed_since?, &self.event) {
                (since, Some(_)) => (since + EVENT_ABSENCE_TIMEOUT, Deadline::Forfeit(seat)),
                (since, None) if self.phase() == Phase::Over => (since + BRIEF_ABSENCE, Deadline::Release(seat)),
                (since, None) if self.plan.rated => (since + ABSENCE_TIMEOUT, Deadline::Forfeit(seat)),
                (since, None) if !occupant.is_replaceable && self.patience().any(|it| it) => {
                    (since + BRIEF_ABSENCE, Deadline::StandInOffer(seat))
                }
                _ if self.patience().all(|it| it) => return None,
                (since, None) => (since + ABSENCE_TIMEOUT, Deadline::Absence(seat)),
            })
        });
        let neglect = self.unattended_since.filter(|_| self.policy.keeps_seats());
        let neglect = neglect.map(|since| (self.kept_until(since), Deadline::Neglect));
        // A game with a deadline of its own is not put away, as that would stop its clock. The calendar goes on.
        let deadline = flags.chain(absences).min_by_key(|(time, _)| *time).or(neglect);
        let appointment = self.next_appointment().map(|(time, appointment)| (time, Deadline::Calendar(appointment)));
        appointment.into_iter().chain(deadline).min_by_key(|(time, _)| *time)
    }

    fn kept_until(&self, unattended_since: Duration) -> Duration {
        let is_in_use =
            || !self.spectators.is_empty() || self.to_move().into_iter().any(|seat| self.bot_in(seat).is_some());
        match self.phase() {
            Phase::Over if !self.plan.is_slow() => unattended_since + KEPT_AFTER_RESULT,
            // Out of memory, an open invitation would be out of the lobby.
            Phase::Waiting if !self.plan.private => unattended_since + KEPT_UNATTENDED,
            _ if self.plan.is_slow() && !is_in_use() => unattended_since + SLOW_GAME_KEPT_UNATTENDED,
            _ => unattended_since + KEPT_UNATTENDED,
        }
    }

    /// What a player has to know of the wait for first moves, which no clock shows.
    pub(super) fn first_move_notice(&self) -> Option<Text> {
        let is_in_grace = self.sitting.as_ref()?.is_in_grace() && !self.sitting.as_ref()?.clocks.is_empty();
        match self.event {
            Some(_) => Some(text!("first-move-or-forfeit", seconds = FIRST_MOVE_TIMEOUT.as_secs())),
            None if is_in_grace && self.people().count() > 1 => {
                Some(text!("first-move-or-call-off", minutes = GRACE_TIMEOUT.as_secs() / 60))
            }
            None => None,
        }
    }

    /// Acts on the earliest deadline, if it has passed.
    pub(super) fn on_time(&mut self, out: &mut Effects) {
        match self.earliest_deadline().filter(|(time, _)| *time <= self.now).map(|(_, deadline)| deadline) {
            None => {}
            // None can be refused: the seat is to move.
            Some(Deadline::Flag(seat)) => _ = self.step(seat, TIME_OUT, out),
            Some(Deadline::Grace(seat)) => _ = self.step(seat, CALL_OFF, out),
            // Where both have had the same minute, neither has earned a win.
            Some(Deadline::Forfeit(seat)) if self.is_new_to_fixture(seat) && self.is_unstarted_by_all() => {
                _ = self.step(seat, CALL_OFF, out);
            }
            Some(Deadline::Forfeit(seat)) => _ = self.step(seat, ABANDON, out),
            Some(Deadline::Absence(seat)) => {
                self.replace(seat, text!("replaced", name = self.names[seat].clone()), out)
            }
            Some(Deadline::StandInOffer(seat)) => self.offer_stand_in(seat, out),
            Some(Deadline::Release(seat)) => {
                self.seats[seat].as_ref().and_then(Occupant::holder).into_iter().for_each(|who| self.leave(who, out));
            }
            Some(Deadline::Calendar(appointment)) => self.keep_appointment(appointment, out),
            Some(Deadline::Neglect) if self.phase() == Phase::Over && !self.plan.is_slow() => self.close(out),
            Some(Deadline::Neglect) => {
                out.notice(To::All, text!("table-shelved"));
                if self.plan.is_slow() {
                    // So that the lobby can list it by its base alone.
                    self.save_whole(out);
                }
                out.push(Effect::Store(Write::Shelve(self.listing().seated)));
                out.push(Effect::Close);
            }
        }
    }

    /// Sets to work the bots, and the stand-ins for absent players, among the seats to move that `is_due` accepts.
    pub(super) fn prompt_bots(&self, is_due: impl Fn(Seat) -> bool, out: &mut Effects) {
        for (seat, occupant) in self.occupants().filter(|(seat, _)| is_due(*seat)) {
            match occupant.controller {
                Controller::Bot(strength) => self.think(seat, strength, None, out),
                Controller::Person(_) if occupant.presence == Presence::Replaced => {
                    self.think(seat, self.plan.strength(), None, out)
                }
                Controller::Person(_) => {}
            }
        }
    }
}
