//! Plays what a ledger lacks, several games at a time.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::Result;
use liget_engine::table::Plan;
use serde::{Deserialize, Serialize};

use crate::schedule::fixtures;
use crate::{Entrant, Ledger, Played, referee};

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
}

pub struct Tournament {
    pub terms: Terms,
    pub plan: Plan,
    /// For each pair.
    pub games: usize,
    pub jobs: usize,
}

impl Tournament {
    pub fn length(&self) -> usize {
        let players = self.terms.players.len();
        self.games * players * (players - 1) / 2
    }

    /// Returns early once `stop` is set. Games that it cuts short count for nothing.
    pub fn run(&self, ledger: &mut Ledger, stop: &AtomicBool, mut finished: impl FnMut(&Played)) -> Result<()> {
        let done: HashSet<usize> = ledger.games.iter().map(|played| played.number).collect();
        let fixtures = fixtures(self.terms.players.len(), self.plan.options.players(), self.games);
        let waiting = Mutex::new(fixtures.filter(|fixture| !done.contains(&fixture.number)));
        let next = || waiting.lock().ok()?.next().filter(|_| !stop.load(Relaxed));
        let (sender, results) = mpsc::sync_channel(0);
        #[cfg(unix)]
        let orphans = crate::orphans::OrphanReaper::adopt();
        thread::scope(|scope| {
            for sender in vec![sender; self.jobs] {
                scope.spawn(move || {
                    while next().is_some_and(|fixture| sender.send(referee::play(self, &fixture, stop)).is_ok()) {}
                });
            }
            let keep = |result: Result<_>| {
                let (played, record) = result?;
                #[cfg(unix)]
                orphans.reap();
                finished(&played);
                ledger.add(played, record)
            };
            let outcome = results.into_iter().take_while(|_| !stop.load(Relaxed)).try_for_each(keep);
            outcome.inspect_err(|_| stop.store(true, Relaxed))
        })
    }
}
