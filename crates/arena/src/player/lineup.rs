//! One thread's players: started for a game, or kept alive from its last one.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Result;
use liget_engine::Seed;

use super::{Entrant, Fault, Player, Turn};
use crate::Tournament;

pub(crate) struct Lineup<'a> {
    pub tournament: &'a Tournament,
    pub stop: &'a AtomicBool,
    /// Each with its place among the terms' players.
    kept: Vec<(usize, Box<dyn Player + 'a>)>,
}

pub(crate) struct Seated<'a> {
    entrant: usize,
    seed: Seed,
    /// Or why it could not start.
    player: Result<Box<dyn Player + 'a>, String>,
    /// Whether it is from an earlier game, and has yet to answer in this one.
    may_have_left: bool,
    has_forfeited: bool,
}

impl<'a> Lineup<'a> {
    pub fn new(tournament: &'a Tournament, stop: &'a AtomicBool) -> Self {
        Self { tournament, stop, kept: Vec::new() }
    }

    fn entrant(&self, index: usize) -> &'a Entrant {
        &self.tournament.terms.players[index]
    }

    /// Ends the kept programs that have no part in this game. Fails if a `--player` cannot start.
    pub fn seat(&mut self, entrants: impl Iterator<Item = (usize, Seed)>) -> Result<Vec<Seated<'a>>> {
        let mut kept = std::mem::take(&mut self.kept);
        let seat = |(entrant, seed)| {
            let earlier = kept.iter().position(|(index, _)| *index == entrant).map(|at| kept.swap_remove(at).1);
            let may_have_left = earlier.is_some();
            let player = match earlier.map_or_else(|| self.entrant(entrant).start(self.tournament, seed, self.stop), Ok)
            {
                Err(why) if self.entrant(entrant).is_entry() => Err(format!("{why:#}")),
                started => Ok(started?),
            };
            Ok(Seated { entrant, seed, player, may_have_left, has_forfeited: false })
        };
        entrants.map(seat).collect()
    }

    /// A kept program that fails at once is taken for one that plays a single game, and gets a new start for each.
    pub fn choose(&self, seated: &mut Seated<'a>, turn: Turn) -> Result<String, Fault> {
        let player = seated.player.as_mut().map_err(|why| Fault(why.clone()))?;
        let answer = player.choose(turn);
        if !std::mem::take(&mut seated.may_have_left) || answer.is_ok() || self.stop.load(Relaxed) {
            return answer;
        }
        let entrant = self.entrant(seated.entrant);
        entrant.habits.plays_one_game.store(true, Relaxed);
        *player = entrant.start(self.tournament, seated.seed, self.stop).map_err(|why| Fault(format!("{why:#}")))?;
        player.choose(turn)
    }

    pub fn finish(&mut self, seated: Seated<'a>, turn: Turn) {
        let Ok(mut player) = seated.player else { return };
        let goes_on = player.finish(turn) && !self.entrant(seated.entrant).habits.plays_one_game.load(Relaxed);
        if goes_on && self.tournament.keeps_alive && !seated.has_forfeited {
            self.kept.push((seated.entrant, player));
        }
    }
}

impl Seated<'_> {
    /// Why it could not start, if it could not.
    pub fn absence(&self) -> Option<String> {
        self.player.as_ref().err().cloned()
    }

    /// It is someone else's turn.
    pub fn watch(&mut self, turn: Turn) {
        self.player.iter_mut().for_each(|player| player.watch(turn));
    }

    /// Stops the player, and returns the tail of its stderr.
    pub fn forfeit(&mut self) -> String {
        self.has_forfeited = true;
        self.player.as_mut().map(|player| player.stop_and_read_stderr()).unwrap_or_default()
    }
}
