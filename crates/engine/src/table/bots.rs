//! Bots' moves and people's hints, which are thought out away from the table.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use super::Table;
use super::seating::Occupant;
use super::sitting::RESIGN;
use crate::any_game::AnyView;
use crate::room::{Effect, Effects, PersonId};
use crate::{Chance, Effort, Level, Line, Message, Seat, Seed, Text, text};

const LEAST_THINKING_TIME: Duration = Duration::from_millis(20);

/// A seat's view, for a bot to find a move in.
pub struct Job {
    view: Box<dyn AnyView>,
    level: Level,
    seed: Seed,
    errand: Errand,
}

/// What a [`Job`] came to.
#[derive(Debug)]
pub struct Thought {
    errand: Errand,
    answer: Result<String, Text>,
}

#[derive(Clone, Copy, Debug)]
struct Errand {
    seat: Seat,
    ask: u64,
    hint_for: Option<PersonId>,
}

impl Job {
    /// The person who is waiting for it, if it is a hint.
    pub fn asker(&self) -> Option<PersonId> {
        self.errand.hint_for
    }

    pub fn seat(&self) -> Seat {
        self.errand.seat
    }

    /// Blocks for up to its game's thinking time, less the time that it has `waited`, so that a long queue drains quickly.
    /// A bot that panics gives up, so that its table goes on.
    pub fn run(self, waited: Duration) -> Thought {
        let time = self.view.thinking_time().saturating_sub(waited).max(LEAST_THINKING_TIME);
        let think = || self.view.suggest(Effort::new(self.level, time), &mut Chance::new(self.seed));
        let answer = catch_unwind(AssertUnwindSafe(think)).unwrap_or_else(|_| Err(text!("bot-is-stuck")));
        Thought { errand: self.errand, answer }
    }
}

impl Table {
    /// Sets a bot to work on the current prompt of `seat`.
    pub(super) fn think(&self, seat: Seat, level: Level, hint_for: Option<PersonId>, out: &mut Effects) {
        if let (Some(sitting), Some(ask)) = (&self.sitting, self.ask_of(seat)) {
            let (view, seed) = (sitting.referee.view(Some(seat)), sitting.script.seed.derive("bot", ask));
            // Two seats may be asked together, and a hint for one must not tell what the other will do.
            let seed = seed.derive("seat", seat.number().into());
            out.push(Effect::Think(Job { view, level, seed, errand: Errand { seat, ask, hint_for } }));
        }
    }

    pub(super) fn act_on(&mut self, Thought { errand, answer }: Thought, out: &mut Effects) {
        if self.ask_of(errand.seat) != Some(errand.ask) {
            return;
        }
        match (errand.hint_for, answer) {
            (Some(who), Ok(line)) => out.send(who, Message::Hint(line)),
            (Some(who), Err(why)) => {
                out.notice(who, why.among(&self.names));
                out.send(who, Message::Hint(self.plan.game.resign_line().to_owned()));
            }
            // Its player has come back meanwhile.
            (None, _) if !self.seats[errand.seat].as_ref().is_some_and(Occupant::is_played_by_bot) => {}
            (None, answer) => {
                // A bot whose move is refused gives up too, or the table would wait for ever.
                if !answer.is_ok_and(|line| self.step(errand.seat, &Line::new(&line), out).is_ok()) {
                    let _ = self.step(errand.seat, &Line::new(RESIGN), out);
                }
            }
        }
    }
}
