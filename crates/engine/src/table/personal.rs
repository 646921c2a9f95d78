//! What a table keeps of one person, and how their name leaves it.

use serde_json::{Value, json};

use super::Table;
use super::seating::Occupant;
use crate::Name;
use crate::room::{Effects, PersonId, Renaming};

/// Also in a seat that has been given up. Returns whether they had one.
pub(super) fn rename_seats(seats: &mut [Option<Occupant>], who: PersonId, name: &Name) -> bool {
    let theirs = seats.iter_mut().flatten().filter(|occupant| occupant.person() == Some(who));
    theirs.map(|occupant| occupant.name = Some(name.clone())).count() > 0
}

impl Table {
    pub(super) fn rename(&mut self, renaming: &Renaming, out: &mut Effects) {
        let Renaming { who, name, is_erasure } = renaming;
        rename_seats(self.seats_mut(), *who, name);
        self.spectators.iter_mut().filter(|(id, _)| id == who).for_each(|(_, shown)| *shown = name.into());
        self.remarks.iter_mut().for_each(|remarks| remarks.replace_name(renaming));
        self.update_names();
        if *is_erasure && self.seat_of(*who).is_some() {
            return self.leave(*who, out);
        }
        self.inform_all(out);
        self.publish(out);
    }

    pub(super) fn personal_data(&self, who: PersonId) -> Value {
        let seat = self.occupants().find(|(_, occupant)| occupant.person() == Some(who));
        let steps = self.sitting.iter().flat_map(|sitting| &sitting.script.log);
        let moves = steps.filter(|step| seat.is_some_and(|(seat, _)| seat == step.seat)).map(|step| &step.line);
        json!({
            "game": self.plan.game.info().id,
            "seat": seat.map(|(seat, _)| seat),
            "name": seat.map(|(_, occupant)| &occupant.name),
            "moves": Vec::from_iter(moves),
            "chat": Vec::from_iter(self.remarks.iter().flat_map(|remarks| remarks.words_of(who))),
        })
    }
}
