//! What all games share around their rules: seats, waiting, resigning, rematches and the log.

mod bots;
mod commands;
mod plan;
mod play;
mod record;
mod seating;
mod snapshot;

use std::sync::Arc;
use std::time::Duration;

pub use bots::{Job, Thought};
pub use plan::Plan;
pub use record::{Listing, Record};

use crate::protocol::Phase;
use crate::room::{Effect, Effects, Input, PersonId, To};
use crate::{Room, Ruling, Seed, Text, text};
use play::Sitting;
use seating::{Occupant, Presence};

/// How long the hall keeps a table that none of its players is connected to.
const KEPT_UNATTENDED: Duration = Duration::from_secs(60 * 60);
const KEPT_AFTER_RESULT: Duration = Duration::from_secs(5 * 60);

/// The two lives that a table can lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// The only table of a `liget host`: a lost connection resigns, and the game's `then` says what follows it.
    Host,
    /// One of a hall's: a seat outlasts its connection, and every game offers a rematch.
    Hall,
}

pub struct Table {
    code: Arc<str>,
    plan: Plan,
    policy: Policy,
    /// Each game's seed derives from this one, which is never shown.
    seed: Seed,
    seats: Vec<Option<Occupant>>,
    spectators: Vec<(PersonId, Text)>,
    /// What each seat is called, kept ready as every message needs it.
    names: Arc<[Text]>,
    /// The running or just finished game; `None` while waiting.
    sitting: Option<Sitting>,
    games_started: u32,
    /// The last prompt's number. It never repeats, not even in a rematch.
    last_ask: u64,
    unattended_since: Option<Duration>,
}

impl Table {
    /// Fails where the plan cannot give a game, so that nobody waits at a table that could never start.
    pub fn new(code: &str, plan: Plan, policy: Policy, seed: Seed) -> Ruling<Self> {
        plan.verify(seed)?;
        let mut table = Self {
            code: code.into(),
            seats: (0..plan.options.players()).map(|_| None).collect(),
            spectators: Vec::new(),
            names: Arc::new([]),
            sitting: None,
            games_started: 0,
            last_ask: 0,
            unattended_since: Some(Duration::ZERO),
            plan,
            policy,
            seed,
        };
        table.seat_bots(table.plan.bots, table.plan.level);
        Ok(table)
    }

    fn phase(&self) -> Phase {
        match &self.sitting {
            None => Phase::Waiting,
            Some(sitting) if sitting.outcome().is_some() => Phase::Over,
            Some(_) => Phase::Playing,
        }
    }

    fn dispatch(&mut self, input: Input, out: &mut Effects) -> Ruling<()> {
        match input {
            Input::Enter { person, role } => self.admit(&person, role, out)?,
            Input::Line { who, text, ask } => {
                self.hear(who, &text, ask, out).inspect_err(|_| self.ask_again(who, out))?
            }
            Input::Refresh { person } => self.refresh(&person, out),
            Input::Away { who } => self.lose(who, out),
            Input::Thought(thought) => self.act_on(thought, out),
            Input::Tick => {
                out.notice(To::All, text!("table-abandoned"));
                out.push(Effect::Close);
            }
        }
        Ok(())
    }
}

impl Room for Table {
    fn handle(&mut self, now: Duration, input: Input, out: &mut Effects) -> Ruling<()> {
        let ruling = self.dispatch(input, out);
        let is_attended = self.people().any(|occupant| occupant.presence == Presence::Here);
        self.unattended_since = (!is_attended).then(|| self.unattended_since.unwrap_or(now));
        ruling.map_err(|refusal| refusal.code.because(refusal.why.among(&self.names)))
    }

    fn next_tick(&self) -> Option<Duration> {
        let kept = if self.phase() == Phase::Over { KEPT_AFTER_RESULT } else { KEPT_UNATTENDED };
        self.unattended_since.filter(|_| self.policy == Policy::Hall).map(|since| since + kept)
    }
}
