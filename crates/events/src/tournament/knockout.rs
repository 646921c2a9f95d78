//! A seeded bracket.

use std::time::Duration;

use liget_engine::protocol::EventFormat;
use liget_engine::room::{Effects, To};
use liget_engine::{Chance, Seat, text};

use super::Pairing;
use crate::Event;
use crate::entrants::EntrantId;
use crate::state::Change;

/// Enough to read the result of a draw before it is replayed.
const MAX_PAUSE_BEFORE_REPLAY: Duration = Duration::from_secs(5);

enum Tie {
    Playing,
    Drawn(Pairing),
    /// With whoever goes on, if anyone does.
    Decided(Option<EntrantId>),
    /// The same after two draws.
    DrawnByLot(EntrantId),
}

/// The first round's places, for entrants from the top seed down. The top seeds meet last, and get the byes.
pub fn seed(entrants: &[EntrantId]) -> Vec<Option<EntrantId>> {
    let mut seeds = vec![0];
    while seeds.len() < entrants.len() {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds.into_iter().map(|seed| entrants.get(seed).copied()).collect()
}

impl Event {
    /// Whoever has moved first less often does so now.
    pub(super) fn knockout_ties(&self, places: &[Option<EntrantId>]) -> Vec<[Option<EntrantId>; 2]> {
        let seated = |tie: &[Option<EntrantId>; 2]| {
            let mut tie = *tie;
            tie.sort_by_key(|place| place.map(|id| self.state.first_moves_of(id)));
            tie
        };
        places.as_chunks().0.iter().map(seated).collect()
    }

    /// Replays draws, and fills in the next round's places once every tie is decided. Until then, it fails with the
    /// time of the next replay.
    pub(super) fn finish_knockout_round(&mut self, out: &mut Effects) -> Result<(), Option<Duration>> {
        let round = self.state.round;
        let Some(places) = self.state.places.last().filter(|_| self.state.places.len() == round as usize) else {
            return Ok(());
        };
        let ties = Vec::from_iter(places.chunks(2).map(|tie| self.tie(tie)));
        let (mut winners, mut replay_due) = (Vec::new(), None);
        for tie in &ties {
            match *tie {
                Tie::Playing => {}
                Tie::Decided(winner) => winners.push(winner),
                Tie::DrawnByLot(winner) => winners.push(Some(winner)),
                Tie::Drawn(replay) => {
                    let ended = self.schedule.finished_at.get(&replay.first).copied().unwrap_or_default();
                    match ended + self.setup.pause.min(MAX_PAUSE_BEFORE_REPLAY) {
                        due if due <= self.clock => self.begin_game(round, replay),
                        due => replay_due = Some(due.min(replay_due.unwrap_or(due))),
                    }
                }
            }
        }
        if winners.len() < ties.len() {
            return Err(replay_due);
        }
        for tie in ties {
            if let Tie::DrawnByLot(winner) = tie {
                out.notice(To::All, text!("lot-decides", name = self.state.entrants[winner].name()));
            }
        }
        self.change(Change::Placed(winners));
        Ok(())
    }

    /// When it ends in the middle of a round, those who have won in it have got further than the rest.
    pub(crate) fn place_winners_so_far(&mut self) {
        let is_mid_round =
            self.setup.format == EventFormat::Knockout && self.state.places.len() == self.state.round as usize;
        let Some(places) = self.state.places.last().filter(|_| is_mid_round) else { return };
        let winner = |places| match self.tie(places) {
            Tie::Decided(winner) => winner,
            Tie::DrawnByLot(winner) => Some(winner),
            Tie::Playing | Tie::Drawn(_) => None,
        };
        self.change(Change::Placed(places.chunks(2).map(winner).collect()));
    }

    fn tie(&self, places: &[Option<EntrantId>]) -> Tie {
        let games_of = |&id| self.state.games_of(id).rev().take_while(|game| game.round == self.state.round);
        let games = places.iter().flatten().map(|id| Vec::from_iter(games_of(id))).find(|games| !games.is_empty());
        let Some([game, earlier @ ..]) = games.as_deref() else { return Tie::Decided(None) };
        let Some(winners) = game.winners else { return Tie::Playing };
        let (first, second) = (game.pairing.first, game.pairing.second);
        if game.is_forfeited {
            return Tie::Decided(None);
        }
        if winners.len() == 1 {
            return Tie::Decided(if winners.contains(Seat::FIRST) { Some(first) } else { second });
        }
        match Vec::from_iter(game.pairing.entrants().filter(|&id| self.is_in(id)))[..] {
            [first, second] if earlier.is_empty() => Tie::Drawn(Pairing::between(second, first)),
            [first, second] => {
                let lot = self.setup.seed.derive("lot", first as u64).derive("round", self.state.round.into());
                Tie::DrawnByLot(if Chance::new(lot).percent(50) { first } else { second })
            }
            ref remaining => Tie::Decided(remaining.first().copied()),
        }
    }

    /// Whether they have no place in a later round, nor can still get one.
    pub(crate) fn is_knocked_out(&self, id: EntrantId, reached: u32) -> bool {
        let has_lost =
            self.state.games_of(id).next_back().is_some_and(|game| {
                game.winners.is_some_and(|winners| winners.len() == 1) && game.half_points_of(id) == 0
            });
        has_lost || (reached as usize) < self.state.places.len()
    }
}
