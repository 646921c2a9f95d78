//! The games' own bots, and random play.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use liget_engine::{Chance, Effort, Level, Strength};

use super::{Fault, Player, Turn};
use crate::launch::POLL_INTERVAL;

pub(super) struct BuiltIn<'a> {
    /// `None` picks among the listed moves, and plays as level 1 where there is no list.
    pub strength: Option<Strength>,
    pub time: Duration,
    pub chance: Chance,
    pub stop: &'a AtomicBool,
}

impl Player for BuiltIn<'_> {
    fn choose(&mut self, Turn { table, seat }: Turn) -> Result<String, Fault> {
        let view = table.view_of(seat).expect("the game has begun");
        let listed = self.strength.is_none().then(|| view.legal()).flatten();
        if let Some(picked) = listed.and_then(|moves| self.chance.pick(&moves).cloned()) {
            return Ok(picked);
        }
        let (effort, mut chance) =
            (Effort::new(self.strength.unwrap_or(Level::Easy.into()), self.time), self.chance.clone());
        let (sender, thoughts) = mpsc::channel();
        // A search cannot be interrupted, so it gets a thread that can be left behind.
        thread::spawn(move || _ = sender.send((view.suggest(effort, &mut chance), chance)));
        while !self.stop.load(Relaxed) {
            match thoughts.recv_timeout(POLL_INTERVAL) {
                Ok((thought, chance)) => {
                    self.chance = chance;
                    return Ok(thought.unwrap_or_else(|_| "/resign".to_owned()));
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Fault("it panicked".into())),
            }
        }
        Err(Fault("the tournament was stopped".into()))
    }
}
