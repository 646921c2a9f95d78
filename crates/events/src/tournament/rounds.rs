//! From one round to the next, in the formats that have rounds.
//!
//! A round is paired as soon as the last one ends, so that entrants see their next opponent. That is only a draft: if
//! anyone has come or gone by the end of the pause, it is paired again, and only then stored.

use std::collections::HashSet;
use std::time::Duration;

use liget_engine::protocol::EventFormat;
use liget_engine::room::Effects;
use liget_engine::{Refusal, Result, text};

use super::{Pairing, Schedule, round_robin};
use crate::entrants::{EntrantId, Status};
use crate::state::Change;
use crate::{Event, Request, SwissRound};

/// How long the absent are waited for, where going on without them would be unfair to all.
const PATIENCE: Duration = Duration::from_secs(20);
/// So few are paired in well under a millisecond.
const PAIRED_IN_PLACE: usize = 32;

#[derive(Default)]
pub(super) struct NextRound {
    /// When the pause ends. `None` while a round is being played.
    begins_at: Option<Duration>,
    patience: Patience,
    draft: Option<Draft>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Patience {
    #[default]
    Unused,
    /// It begins once enough are back to play.
    Pending,
    Until(Duration),
}

struct Draft {
    among: Vec<EntrantId>,
    /// It was made after the pause, and stands whoever comes or goes meanwhile.
    is_final: bool,
    /// `None` while it is being paired, and `Some(None)` if the rules allow no pairing.
    pairings: Option<Option<Vec<Pairing>>>,
}

impl NextRound {
    pub fn after_restart() -> Self {
        Self { patience: Patience::Pending, ..Self::default() }
    }
}

impl Schedule {
    pub fn take_pairings(&mut self, serial: u64, pairings: Option<Vec<Pairing>>) {
        if let Some(draft) = self.next.draft.as_mut().filter(|_| serial == self.serial) {
            draft.pairings = Some(pairings);
            self.due = Some(Duration::ZERO);
        }
    }

    pub fn wait_for_the_absent(&mut self, clock: Duration) {
        if self.next.patience != Patience::Pending {
            self.next.patience = Patience::Until(clock + PATIENCE);
            self.wake();
        }
    }

    pub fn is_pairing(&self) -> bool {
        self.next.draft.as_ref().is_some_and(|draft| draft.pairings.is_none())
    }

    pub fn ask_for_pairing_again(&mut self) {
        if self.next.draft.take_if(|draft| draft.pairings.is_none()).is_some() {
            self.wake();
        }
    }

    pub fn drafted(&self) -> &[Pairing] {
        self.next.draft.as_ref().and_then(|draft| draft.pairings.as_ref()?.as_deref()).unwrap_or_default()
    }

    pub fn round_begins_at(&self) -> Option<Duration> {
        let patience = if let Patience::Until(time) = self.next.patience { Some(time) } else { None };
        self.next
            .begins_at
            .filter(|_| self.next.patience != Patience::Pending)
            .map(|time| time.max(patience.unwrap_or(time)))
    }
}

impl Event {
    pub(crate) fn skip_pause(&mut self) -> Result<()> {
        if self.schedule.next.begins_at.is_none() {
            return Err(Refusal::illegal(text!("no-pause-to-skip")));
        }
        (self.schedule.next.begins_at, self.schedule.next.patience) = (Some(self.clock), Patience::Until(self.clock));
        self.schedule.due = Some(Duration::ZERO);
        Ok(())
    }

    /// Returns when it should be called again, if only time is missing.
    pub(super) fn pair_round(&mut self, out: &mut Effects) -> Option<Duration> {
        let is_knockout = self.setup.format == EventFormat::Knockout;
        if is_knockout && let Err(replay_due) = self.finish_knockout_round(out) {
            return replay_due;
        }
        if !self.state.running.is_empty() {
            return None;
        }
        let contenders = self.contenders();
        let quorum = if is_knockout { 1 } else { self.quorum() };
        if Some(self.state.round) >= self.state.rounds || contenders.len() < quorum {
            self.end(out);
            return None;
        }
        let ready = Vec::from_iter(contenders.iter().copied().filter(|&id| self.is_present(id)));
        let (is_everyone, begins_at) = (ready.len() == contenders.len(), self.end_of_pause());
        let next = &mut self.schedule.next;
        let due = match next.patience {
            _ if ready.len() < quorum => {
                (next.patience, next.draft) = (Patience::Pending, None);
                return None;
            }
            _ if is_everyone => begins_at,
            Patience::Unused => begins_at,
            Patience::Until(time) => begins_at.max(time),
            Patience::Pending => {
                next.patience = Patience::Until(self.clock + PATIENCE);
                self.publisher.note_presence();
                begins_at.max(self.clock + PATIENCE)
            }
        };
        if is_everyone {
            next.patience = Patience::Unused;
        }
        let is_due = due <= self.clock;
        let is_outdated = |it: &Draft| is_due && it.pairings.is_some() && !it.is_final && it.among != ready;
        if next.draft.as_ref().is_none_or(is_outdated) {
            self.draft(ready.clone(), is_due);
        }
        let draft = self.schedule.next.draft.as_ref()?;
        let (pairings, is_current) = (draft.pairings.clone()?, draft.among == ready);
        let has_games = pairings.iter().flatten().any(|pairing| pairing.second.is_some() || self.has_bots());
        match pairings {
            None if is_everyone && is_current => self.end(out),
            _ if !is_due => return Some(due),
            _ if !has_games && !is_everyone && self.schedule.next.patience == Patience::Unused => {
                (self.schedule.next.patience, self.schedule.next.draft) = (Patience::Pending, None);
                return Some(self.clock);
            }
            None => self.end(out),
            Some(pairings) => {
                self.begin_round(pairings);
                return (!has_games).then_some(self.clock);
            }
        }
        None
    }

    /// Those who could play in the next round, if they were connected.
    fn contenders(&self) -> Vec<EntrantId> {
        match self.state.places.last() {
            Some(places) => Vec::from_iter(places.iter().flatten().copied().filter(|&id| self.is_in(id))),
            None => self.state.entrants.active().collect(),
        }
    }

    pub(super) fn is_in(&self, id: EntrantId) -> bool {
        self.state.entrants[id].status() == Status::In
    }

    /// Begins the pause, unless it has begun. A round that nobody played in needs none.
    fn end_of_pause(&mut self) -> Duration {
        if let Some(time) = self.schedule.next.begins_at {
            return time;
        }
        let mut last_round = self.state.games.iter().rev().take_while(|game| game.round == self.state.round);
        let pause = if last_round.any(|game| game.table.is_some()) { self.setup.pause } else { Duration::ZERO };
        *self.schedule.next.begins_at.insert(self.clock + pause)
    }

    fn draft(&mut self, among: Vec<EntrantId>, is_final: bool) {
        self.schedule.serial += 1;
        let pairings = match (self.setup.format, self.state.places.last()) {
            (EventFormat::RoundRobin, Some(places)) => {
                Some(Some(only_among(round_robin::round(places, self.state.round), &among)))
            }
            (_, Some(places)) => Some(Some(only_among(self.knockout_ties(places), &among))),
            (_, None) => match SwissRound::new(self, &among, self.schedule.serial) {
                round if among.len() <= PAIRED_IN_PLACE => Some(round.pairings()),
                round => {
                    self.requests.push(Request::Pair(round));
                    None
                }
            },
        };
        self.schedule.next.draft = Some(Draft { among, is_final, pairings });
        self.publisher.note_presence();
    }

    fn begin_round(&mut self, pairings: Vec<Pairing>) {
        let round = self.state.round + 1;
        self.schedule.next = NextRound::default();
        self.change(Change::RoundBegan(round));
        for pairing in pairings {
            // Someone may have left while it was being paired.
            let mut players = Vec::from_iter(pairing.entrants().filter(|&id| self.is_in(id))).into_iter();
            players.next().inspect(|&first| self.begin_game(round, Pairing { first, second: players.next() }));
        }
    }
}

/// Whoever's opponent is missing has a bye.
fn only_among(ties: impl IntoIterator<Item = [Option<EntrantId>; 2]>, ready: &[EntrantId]) -> Vec<Pairing> {
    let ready = HashSet::<_>::from_iter(ready);
    let pairing = |tie: [Option<EntrantId>; 2]| {
        let mut players = tie.into_iter().flatten().filter(|id| ready.contains(id));
        Some(Pairing { first: players.next()?, second: players.next() })
    };
    ties.into_iter().filter_map(pairing).collect()
}
