//! Bots' moves and people's hints, which are thought out away from the table.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use super::Table;
use super::sitting::RESIGN;
use crate::any_game::AnyView;
use crate::room::{Effect, Effects, PersonId, To};
use crate::{Chance, Effort, Level, Message, Seat, Seed, Strength, Text, text};

const LEAST_THINKING_TIME: Duration = Duration::from_millis(20);

/// A seat's view, for a bot to find a move in.
pub struct Job {
    view: Box<dyn AnyView>,
    strength: Strength,
    /// The most that the game and the seat's clock allow.
    time: Duration,
    seed: Seed,
    request: Request,
}

/// What a [`Job`] came to.
#[derive(Debug)]
pub struct Thought {
    request: Request,
    /// The move, or why the bot gives up.
    answer: Result<String, Text>,
    took: Duration,
}

#[derive(Clone, Copy, Debug)]
struct Request {
    seat: Seat,
    ask: u64,
    hint_for: Option<PersonId>,
}

impl Job {
    /// The person who is waiting for it, if it is a hint.
    pub fn asker(&self) -> Option<PersonId> {
        self.request.hint_for
    }

    pub fn seat(&self) -> Seat {
        self.request.seat
    }

    pub fn level(&self) -> Level {
        self.strength.level()
    }

    /// Blocks for up to its time, less the time that it has `waited`, so that a long queue drains quickly.
    /// A bot that panics gives up, so that its table goes on.
    pub fn run(self, waited: Duration) -> Thought {
        let (began, time) = (Instant::now(), self.time.saturating_sub(waited).max(LEAST_THINKING_TIME).min(self.time));
        let think = || self.view.suggest(Effort::new(self.strength, time), &mut Chance::new(self.seed));
        let answer = catch_unwind(AssertUnwindSafe(think)).unwrap_or_else(|_| Err(text!("bot-is-stuck")));
        // A search stops in time, so anything more was spent waiting for a core.
        Thought { request: self.request, answer, took: began.elapsed().min(time) }
    }
}

impl Table {
    /// Sets a bot to work on the current prompt of `seat`.
    pub(super) fn think(&self, seat: Seat, strength: Strength, hint_for: Option<PersonId>, out: &mut Effects) {
        if let (Some(sitting), Some(ask)) = (&self.sitting, self.ask_of(seat)) {
            let (view, seed) = (sitting.referee.view(Some(seat)), sitting.script.seed.derive("bot", ask));
            // Two seats may be asked together, and a hint for one must not tell what the other will do.
            let seed = seed.derive("seat", seat.number().into());
            let share = sitting.script.clock.zip(self.clocks()).map(|(control, clocks)| control.share_of(clocks[seat]));
            let time = view.thinking_time().min(share.unwrap_or(Duration::MAX));
            out.push(Effect::Think(Job { view, strength, time, seed, request: Request { seat, ask, hint_for } }));
        }
    }

    pub(super) fn move_in_words(&self, to: &To, line: &str) -> Text {
        let hearer = self.occupants().find(|(_, occupant)| occupant.holder().is_some_and(|who| to.includes(who)));
        match hearer.and_then(|(seat, _)| self.view_of(seat)) {
            _ if line == self.plan.game.resign_line() => text!("resign-command"),
            Some(view) => view.in_words(line),
            None => line.into(),
        }
    }

    pub(super) fn on_thought(&mut self, Thought { request, answer, took }: Thought, out: &mut Effects) {
        if self.ask_of(request.seat) != Some(request.ask) {
            return;
        }
        match (request.hint_for, answer) {
            (Some(who), Ok(line)) => out.send(who, Message::Hint(line)),
            (Some(who), Err(why)) => {
                out.notice(who, why.among(&self.names));
                out.send(who, Message::Hint(self.plan.game.resign_line().to_owned()));
            }
            // Its player has come back meanwhile.
            (None, _) if self.bot_in(request.seat).is_none() => {}
            (None, answer) => {
                // A bot whose move is refused gives up too, or the table would wait for ever.
                if !answer.is_ok_and(|line| self.step_after(took, request.seat, &line, out).is_ok()) {
                    let _ = self.step(request.seat, RESIGN, out);
                }
            }
        }
    }
}
