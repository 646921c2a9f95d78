//! All that lasts of an event, and the changes that its journal is made of. Both are stored as JSON.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use liget_engine::protocol::EventPhase;
use liget_engine::room::PersonId;
use liget_engine::{Name, SeatSet};
use serde::{Deserialize, Serialize};

use crate::entrants::{EntrantId, Entrants, Status};
use crate::quiz::{Answer, Asked};
use crate::tournament::{Game, Pairing};

/// The founder, and the latest to have given the key.
const MAX_HOSTS: usize = 8;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct State {
    pub phase: EventPhase,
    pub hosts: Vec<PersonId>,
    pub banned: BTreeSet<PersonId>,
    /// Those whom a new connection does not bring back here, though they have a place.
    pub gone: BTreeSet<PersonId>,
    /// By a host. They stay, whatever someone joins as again.
    pub given_names: BTreeMap<PersonId, Name>,
    pub switches: BTreeSet<Switch>,
    pub entrants: Entrants,
    /// How long it had run when that was last noted, without its pauses.
    pub elapsed: Duration,
    pub round: u32,
    /// How many there will be at most.
    pub rounds: Option<u32>,
    pub games: Vec<Game>,
    /// The games that have no result yet, by table.
    pub running: BTreeMap<Arc<str>, usize>,
    /// A knockout's places in each round so far. A round robin has one entry: its places in the Berger table.
    pub places: Vec<Vec<Option<EntrantId>>>,
    pub questions: Vec<Asked>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Switch {
    Paused,
    Locked,
    Chat,
    Nicknames,
    /// It only waits to be erased.
    Deleted,
}

/// Each holds what was decided and not how, so that a journal comes out the same under any later rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Hosted(PersonId),
    /// For the first time, or again.
    Joined(PersonId, Name),
    Renamed(EntrantId, Name),
    /// By the hall: a name that a host has given them goes.
    NameReplaced(PersonId),
    Withdrawn(EntrantId, Status),
    Banned(PersonId),
    Gone(PersonId, bool),
    HandedOver {
        guest: PersonId,
        heir: PersonId,
    },
    Switched(Switch, bool),
    Elapsed(Duration),
    Started {
        rounds: Option<u32>,
    },
    Placed(Vec<Option<EntrantId>>),
    RoundBegan(u32),
    /// A game without a table is a bye.
    Paired {
        round: u32,
        pairing: Pairing,
        table: Option<Arc<str>>,
    },
    Scored {
        game: usize,
        winners: SeatSet,
    },
    /// By both players of this game.
    Forfeited(usize),
    /// The event has ended it. Without winners, it does not count.
    Cut {
        game: usize,
        winners: Option<SeatSet>,
    },
    Asked,
    Answered(EntrantId, Answer),
    /// With the points of those who were right.
    Closed(Vec<(EntrantId, u32)>),
    Ended,
}

impl State {
    pub fn is(&self, switch: Switch) -> bool {
        self.switches.contains(&switch)
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Hosted(who) => {
                self.hosts.push(who);
                (self.hosts.len() > MAX_HOSTS).then(|| self.hosts.remove(1));
            }
            Change::Joined(who, name) => match self.entrants.of_person(who) {
                Some(id) => {
                    self.entrants.set_status(id, Status::In);
                    self.entrants.rename(id, name);
                }
                None => self.entrants.add(who, name),
            },
            Change::Renamed(id, name) => {
                self.given_names.insert(self.entrants[id].person, name.clone());
                self.entrants.rename(id, name);
            }
            Change::NameReplaced(who) => _ = self.given_names.remove(&who),
            Change::Withdrawn(id, _) if self.phase == EventPhase::Waiting => self.entrants.forget(id),
            Change::Withdrawn(id, status) => self.entrants.set_status(id, status),
            Change::Banned(who) => _ = self.banned.insert(who),
            Change::Gone(who, true) => _ = self.gone.insert(who),
            Change::Gone(who, false) => _ = self.gone.remove(&who),
            Change::HandedOver { guest, heir } => {
                self.hosts.iter_mut().filter(|host| **host == guest).for_each(|host| *host = heir);
                if self.entrants.of_person(heir).is_none() {
                    self.entrants.hand_over(guest, heir);
                }
            }
            Change::Switched(switch, true) => _ = self.switches.insert(switch),
            Change::Switched(switch, false) => _ = self.switches.remove(&switch),
            Change::Elapsed(time) => self.elapsed = time,
            Change::Started { rounds } => (self.phase, self.rounds) = (EventPhase::Running, rounds),
            Change::Placed(places) => self.places.push(places),
            Change::Paired { round, pairing, table } => self.add_game(round, pairing, table),
            Change::Scored { game, winners } => self.finish_game(game, Some(winners), false),
            Change::Forfeited(game) => {
                self.games[game].is_forfeited = true;
                self.finish_game(game, Some(SeatSet::NONE), false);
            }
            Change::Cut { game, winners } => self.finish_game(game, winners, true),
            Change::RoundBegan(round) => self.round = round,
            Change::Asked => {
                self.questions.push(Asked::default());
                self.round += 1;
            }
            Change::Answered(id, answer) => _ = self.questions.last_mut().map(|it| it.answers.insert(id, answer)),
            Change::Closed(points) => {
                let Some(asked) = self.questions.last_mut() else { return };
                asked.is_closed = true;
                for (id, points) in points {
                    self.entrants[id].score += points;
                    asked.answers.entry(id).and_modify(|answer| answer.points = points);
                }
            }
            Change::Ended => {
                self.phase = EventPhase::Over;
                self.switches.remove(&Switch::Paused);
            }
        }
    }
}
