//! Plays what a ledger lacks, several games at a time.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use liget_engine::table::Plan;
use serde::{Deserialize, Serialize};

use crate::launch::in_parallel;
use crate::player::Lineup;
use crate::schedule::Schedule;
use crate::{Entrant, Ledger, Played, Sandbox, referee};

/// How many games a pair plays in a row when programs are kept alive, as only those of the last game are.
const KEPT_STREAK: usize = 100;

/// All that decides the games. Only a run with the same terms can take up another's ledger.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Terms {
    pub game: String,
    pub options: Vec<String>,
    /// A digest of the rules' version and of what the options leave out: files and fixed chance.
    pub setup: String,
    pub players: Vec<Entrant>,
    /// Each `NAME=VALUE`.
    pub uci_options: Vec<String>,
    pub move_ms: u64,
    pub seed: u64,
    /// How many random moves each game begins with.
    #[serde(default)]
    pub openings: u32,
}

impl Terms {
    pub(crate) fn schedule(&self) -> Schedule {
        Schedule { entrants: self.players.len() }
    }
}

pub struct Tournament {
    pub terms: Terms,
    pub plan: Plan,
    /// For each pair.
    pub games: usize,
    pub jobs: usize,
    pub sandbox: Option<Sandbox>,
    pub keeps_alive: bool,
}

impl Tournament {
    pub fn length(&self) -> usize {
        self.games * self.terms.schedule().pair_count()
    }

    /// Returns early once `stop` is set. Games that it cuts short count for nothing.
    pub fn run(&self, ledger: &mut Ledger, stop: &AtomicBool, mut finished: impl FnMut(&Played)) -> Result<()> {
        let done: HashSet<usize> = ledger.games.iter().map(|played| played.number).collect();
        let streak = if self.keeps_alive { KEPT_STREAK } else { 1 };
        let fixtures = self.terms.schedule().fixtures(self.plan.options.players(), self.games, streak);
        let new_worker = || {
            let mut lineup = Lineup::new(self, stop);
            move |fixture| referee::play(&mut lineup, &fixture)
        };
        let waiting = fixtures.filter(|fixture| !done.contains(&fixture.number));
        in_parallel((waiting, self.jobs), stop, new_worker, |(played, record)| {
            finished(&played);
            ledger.add(played, record)
        })
    }
}
