//! Bots that move for absent players until they come back.

use super::Table;
use super::seating::{Occupant, Presence};
use crate::room::{Effects, To};
use crate::{Seat, SeatSet, Text, text};

impl Table {
    pub(super) fn replace(&mut self, seat: Seat, notice: Text, out: &mut Effects) {
        let now = self.now;
        self.update(seat, |occupant| (occupant.presence, occupant.replaced_at) = (Presence::Replaced, now));
        out.notice(To::All, notice);
        self.prompt_bots(|asked| asked == seat, out);
    }

    /// Patience counts only where there is no clock.
    pub(super) fn is_patient(&self, occupant: &Occupant) -> bool {
        occupant.is_patient && self.plan.clock.is_none()
    }

    /// For each who is at the table, whether they are patient.
    pub(super) fn patience(&self) -> impl Iterator<Item = bool> {
        self.people().filter(|occupant| occupant.presence == Presence::Here).map(|occupant| self.is_patient(occupant))
    }

    pub(super) fn offer_stand_in(&mut self, seat: Seat, out: &mut Effects) {
        self.update(seat, |occupant| occupant.is_replaceable = true);
        out.notice(To::All, text!("stand-in-offered", name = self.names[seat].clone()));
        self.inform_all(out);
    }

    pub(super) fn replaceable(&self) -> SeatSet {
        let missed = self.occupants().filter(|(_, it)| it.is_replaceable && it.presence == Presence::Away);
        missed.map(|(seat, _)| seat).filter(|&seat| self.to_move().contains(seat)).collect()
    }

    pub(super) fn bring_stand_ins(&mut self, out: &mut Effects) {
        for seat in self.replaceable() {
            self.replace(seat, text!("stand-in-brought", name = self.names[seat].clone()), out);
        }
        self.inform_all(out);
    }
}
