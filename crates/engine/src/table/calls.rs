//! Asks for a player's attention, in case they are not looking.

use std::sync::Arc;

use super::Table;
use super::seating::Presence;
use crate::room::{Effects, PersonId};
use crate::{Info, Seat, Text, text};

#[derive(Clone, Debug)]
pub struct Call {
    pub who: PersonId,
    pub reason: Reason,
    /// Whether a connection of theirs is at the table, though it may be out of their sight.
    pub is_at_table: bool,
    game: &'static Info,
    seat: Seat,
    names: Arc<[Text]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A game has begun, and it is someone else's turn.
    Start,
    Turn,
    /// Their time for a slow game's move runs out within so many hours.
    Deadline {
        hours: u64,
    },
}

impl Call {
    pub fn title(&self) -> Text {
        match self.reason {
            Reason::Start => text!("call-start"),
            Reason::Turn => text!("call-turn"),
            Reason::Deadline { hours } => text!("call-deadline", hours),
        }
    }

    /// The game and the other players.
    pub fn body(&self) -> Text {
        let others = Seat::all(self.names.len()).filter(|seat| *seat != self.seat).map(|seat| self.names[seat].clone());
        let others = (self.names.len() > 1).then(|| Text::join(others, ", "));
        Text::join([self.game.name()].into_iter().chain(others), " · ")
    }
}

impl Table {
    pub(super) fn call(&self, seat: Seat, reason: Reason, out: &mut Effects) {
        let Some((occupant, who)) = self.seats[seat].as_ref().and_then(|it| Some((it, it.holder()?))) else { return };
        let (game, names) = (self.plan.game.info(), Arc::clone(&self.names));
        out.call(Call { who, reason, is_at_table: occupant.presence == Presence::Here, game, seat, names });
    }

    /// Calls those whom the last step has asked, and everyone at the start. Bots keep nobody waiting.
    pub(super) fn call_players(&self, out: &mut Effects) {
        let Some(sitting) = self.sitting.as_ref().filter(|_| self.people().nth(1).is_some()) else { return };
        for (seat, _) in self.occupants().filter(|(_, occupant)| !occupant.is_played_by_bot()) {
            match sitting.script.log.len() {
                steps if sitting.asked_at[seat] == Some(steps) => self.call(seat, Reason::Turn, out),
                0 => self.call(seat, Reason::Start, out),
                _ => {}
            }
        }
    }
}
