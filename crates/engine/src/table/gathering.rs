//! Before a game: those who have come choose their seats, add bots, and start.

use super::Table;
use crate::protocol::Phase;
use crate::room::{Effects, To};
use crate::{ErrorCode, Line, Refusal, Result, Seat, Strength, Text, text};

impl Table {
    /// Strangers have asked for the table as it is, and so has whoever keeps seats or runs `liget host`.
    fn require_gathering(&self) -> Result<()> {
        let is_fixed = self.plan.is_quick_match && self.games_started == 0 || !self.reserved.is_empty();
        match self.phase() {
            _ if is_fixed || self.policy.follows_assignment() => {
                Err(ErrorCode::Forbidden.because(text!("seats-are-fixed")))
            }
            Phase::Waiting => Ok(()),
            Phase::Playing | Phase::Over => Err(Refusal::illegal(text!("only-before-start"))),
        }
    }

    pub(super) fn start_with_those_present(&mut self, out: &mut Effects) -> Result<()> {
        self.require_gathering()?;
        let count = self.occupants().count();
        let counts = Vec::from_iter(self.plan.player_counts().filter(|&it| it > 1 || !self.plan.rated));
        if !counts.contains(&count) {
            let needed = counts.into_iter().find(|&it| it > count).unwrap_or(self.seats.len());
            return Err(Refusal::illegal(text!("too-few-to-start", needed)));
        }
        self.seats = self.seats.iter().filter(|seat| seat.is_some()).cloned().collect();
        self.edit_plan().options.set_players(count);
        self.update_names();
        self.start_if_full(out);
        self.publish(out);
        Ok(())
    }

    pub(super) fn add_bot(&mut self, strength: Strength, out: &mut Effects) -> Result<()> {
        self.require_gathering()?;
        let seat = self.seating_order().into_iter().find(|&seat| self.seats[seat].is_none());
        let seat = seat.ok_or_else(|| ErrorCode::TableFull.because(text!("no-seat-for-bot")))?;
        self.seat_bot(seat, strength);
        self.after_gathering(|table| text!("joined", name = table.names[seat].clone()), out);
        Ok(())
    }

    pub(super) fn remove_bot(&mut self, number: &str, out: &mut Effects) -> Result<()> {
        self.require_gathering()?;
        let seat = match number {
            "" => Seat::all(self.seats.len()).filter(|&seat| self.bot_in(seat).is_some()).last(),
            _ => Some(self.seat_numbered(number)?).filter(|&seat| self.bot_in(seat).is_some()),
        };
        let seat = seat.ok_or_else(|| Refusal::illegal(text!("no-bot-there")))?;
        let name = self.names[seat].clone();
        self.seats_mut()[seat] = None;
        self.after_gathering(|_| text!("left", name), out);
        Ok(())
    }

    /// Whoever sits there gets the mover's seat.
    pub(super) fn change_seat(&mut self, from: Seat, number: &str, out: &mut Effects) -> Result<()> {
        self.require_gathering()?;
        let to = self.seat_numbered(number)?;
        self.seats_mut().swap(from.index(), to.index());
        self.after_gathering(|table| text!("changed-seat", name = table.names[to].clone(), seat = to.number()), out);
        Ok(())
    }

    fn seat_numbered(&self, number: &str) -> Result<Seat> {
        let (number, seats) = (Line::number(number), self.seats.len());
        let seat = Seat::all(seats).find(|seat| Some(seat.number().into()) == number);
        seat.ok_or_else(|| Refusal::syntax(text!("which-seat", seats)))
    }

    fn after_gathering(&mut self, notice: impl FnOnce(&Self) -> Text, out: &mut Effects) {
        self.update_names();
        out.notice(To::All, notice(self));
        self.start_if_ready(out);
        self.publish(out);
    }

    pub(super) fn awaits_start(&self) -> bool {
        self.plan.takes_any_number && self.phase() == Phase::Waiting
    }

    /// After someone has come.
    pub(super) fn start_if_ready(&mut self, out: &mut Effects) {
        if self.awaits_start() { self.show_all(out) } else { self.start_if_full(out) }
    }
}
