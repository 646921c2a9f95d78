//! A move a day: deadlines by the calendar, which hold while the table is shelved or the server is down.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::sitting::{EXPIRE, TIME_OUT};
use super::{Reason, Table};
use crate::protocol::{Phase, SlowGame};
use crate::room::{Date, Effects};
use crate::{Seat, SeatSet, Text, text};

const HOUR: u64 = 60 * 60;
const DAY: u64 = 24 * HOUR;
/// So that everyone can see the result, and ask for another game.
const RESULT_KEPT_FOR: u64 = 7 * DAY;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Calendar {
    /// Those of the seats that are to move.
    turns: Vec<Turn>,
    /// The table's last [`moment`](Table::moment), and its date.
    last_step: (u64, Date),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Turn {
    seat: Seat,
    ask: u64,
    began_on: Date,
    is_reminded: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Appointment {
    Reminder(Seat),
    Deadline(Seat),
    Closing,
}

impl Table {
    /// Those that the input in hand has begun are dated today.
    fn turns(&self) -> impl Iterator<Item = Turn> {
        let noted = self.calendar.as_ref().map(|calendar| &calendar.turns);
        self.to_move().into_iter().filter_map(move |seat| {
            let (noted, ask) = (noted?, self.ask_of(seat)?);
            let fresh = Turn { seat, ask, began_on: self.date, is_reminded: false };
            Some(noted.iter().copied().find(|turn| (turn.seat, turn.ask) == (seat, ask)).unwrap_or(fresh))
        })
    }

    pub(super) fn note_dates(&mut self) {
        let Some(calendar) = &self.calendar else { return };
        let last_step =
            if calendar.last_step.0 == self.moment() { calendar.last_step } else { (self.moment(), self.date) };
        self.calendar = Some(Box::new(Calendar { turns: self.turns().collect(), last_step }));
    }

    fn allowance(&self) -> u64 {
        u64::from(self.plan.days.unwrap_or_default()) * DAY
    }

    /// People's turns, each with its deadline.
    fn deadlines(&self) -> impl Iterator<Item = (Turn, Date)> {
        let limited = self.turns().filter(|turn| self.allowance() > 0 && self.bot_in(turn.seat).is_none());
        limited.map(|turn| (turn, turn.began_on + self.allowance()))
    }

    pub(super) fn slow_game(&self) -> Option<SlowGame> {
        Some(SlowGame { days: self.plan.days?, deadline: self.deadlines().map(|(_, date)| date).min() })
    }

    pub(super) fn next_date(&self) -> Option<(Date, Appointment)> {
        let (_, stepped_on) = self.calendar.as_ref()?.last_step;
        let closing = (self.phase() == Phase::Over).then_some((stepped_on + RESULT_KEPT_FOR, Appointment::Closing));
        let warning = (self.allowance() / 4).min(DAY);
        let of_turns = self.deadlines().map(|(turn, deadline)| match turn.is_reminded || deadline <= self.date {
            true => (deadline, Appointment::Deadline(turn.seat)),
            false => (deadline - warning, Appointment::Reminder(turn.seat)),
        });
        of_turns.chain(closing).min_by_key(|(date, _)| *date)
    }

    /// The same, by the room's own time.
    pub(super) fn next_appointment(&self) -> Option<(Duration, Appointment)> {
        let (date, appointment) = self.next_date()?;
        Some((self.now + Duration::from_secs(date.saturating_sub(self.date)), appointment))
    }

    pub(super) fn keep_appointment(&mut self, appointment: Appointment, out: &mut Effects) {
        match appointment {
            Appointment::Reminder(seat) => self.remind(seat, out),
            Appointment::Deadline(seat) => {
                let first = self.deadlines().map(|(_, date)| date).min();
                let late: SeatSet =
                    self.deadlines().filter(|(_, date)| Some(*date) == first).map(|it| it.0.seat).collect();
                let in_play = self.sitting.as_ref().map(|sitting| sitting.referee.seats_in_play());
                // Where all have let the same deadline pass, none has earned a win.
                let are_all_late = self.has_opponents() && in_play == Some(late);
                // It cannot be refused: the seat is to move.
                _ = self.step(seat, if are_all_late { EXPIRE } else { TIME_OUT }, out);
            }
            Appointment::Closing => self.close(out),
        }
    }

    fn remind(&mut self, seat: Seat, out: &mut Effects) {
        let Some((_, deadline)) = self.deadlines().find(|(turn, _)| turn.seat == seat) else { return };
        self.call(seat, Reason::Deadline { hours: (deadline - self.date).div_ceil(HOUR) }, out);
        let turns = self.calendar.iter_mut().flat_map(|calendar| &mut calendar.turns);
        turns.filter(|turn| turn.seat == seat).for_each(|turn| turn.is_reminded = true);
    }

    /// In a slow game.
    pub(super) fn time_since_step(&self) -> Option<Duration> {
        let (moment, date) = self.calendar.as_ref()?.last_step;
        Some(Duration::from_secs(if moment == self.moment() { self.date.saturating_sub(date) } else { 0 }))
    }

    /// Seconds to the first deadline.
    pub(super) fn time_to_deadline(&self) -> Option<u64> {
        Some(self.slow_game()?.deadline?.saturating_sub(self.date))
    }
}

pub(super) fn time_left(seconds: u64) -> Text {
    match (seconds / DAY, seconds % DAY / HOUR) {
        (0, 0) => text!("minutes-left", minutes = seconds.div_ceil(60)),
        (days, hours) => text!("days-left", days, hours),
    }
}
