//! Many matches of one game, which move in step.

use super::{Encode, observe};
use crate::{Chance, Match, Options, Result, Seat, Seed};

/// Where several seats are to move, the lowest goes first.
pub trait Batch: Send {
    /// Starts all its games anew.
    fn reset(&mut self, out: Rows);

    /// Makes a move in each game, and starts another in place of each that ends. `rewards` has a zero for each seat of
    /// each game, and gets [`Outcome::reward`](crate::Outcome::reward). If any action is illegal, nothing changes.
    fn step(&mut self, actions: &[i64], out: Rows, rewards: &mut [f32], done: &mut [bool])
    -> Result<(), IllegalAction>;

    /// Who is to move in each game.
    fn seats(&self) -> Vec<Seat>;
}

/// A row a game, all zeros, for the seat that is to move next.
pub struct Rows<'a> {
    pub observations: &'a mut [f32],
    pub masks: &'a mut [bool],
}

#[derive(Debug, PartialEq, Eq)]
pub struct IllegalAction {
    pub row: usize,
}

pub(super) struct Games<G: Encode> {
    dealer: Dealer<G>,
    games: Vec<Running<G>>,
    choices: Vec<G::Move>,
}

struct Dealer<G: Encode> {
    setup: G::Setup,
    players: usize,
    seed: Seed,
    dealt: u64,
}

struct Running<G: Encode> {
    game: Match<G>,
    seat: Seat,
    /// By action, for those that are legal. Empty until it has been observed.
    moves: Vec<Option<G::Move>>,
}

impl<G: Encode> Dealer<G> {
    /// A deal can be over before its first move, as when the blinds take all the chips.
    const MAX_EMPTY_DEALS: usize = 100;

    fn deal(&mut self) -> Match<G> {
        let mut deal = || {
            self.dealt += 1;
            Match::start(&self.setup, self.players, self.seed.derive("game", self.dealt), &mut Vec::new())
        };
        let playable = (0..Self::MAX_EMPTY_DEALS).map(|_| deal()).find(|game| game.status().outcome().is_none());
        playable.unwrap_or_else(deal)
    }
}

impl<G: Encode> Running<G> {
    fn show(&mut self, observation: &mut [f32], mask: &mut [bool]) {
        self.seat = self.game.status().to_move().first().unwrap_or(Seat::FIRST);
        let view = self.game.game().view(Some(self.seat));
        observe::<G>(&view, self.seat, observation);
        self.moves.clear();
        self.moves.resize(mask.len(), None);
        for mv in G::legal(&view).filter(|_| self.game.status().outcome().is_none()).into_iter().flatten() {
            let action = G::action(&view, &mv);
            (mask[action], self.moves[action]) = (true, Some(mv));
        }
    }
}

impl<'a> Rows<'a> {
    fn split(self, count: usize) -> impl Iterator<Item = (&'a mut [f32], &'a mut [bool])> {
        let (values, actions) = (self.observations.len() / count, self.masks.len() / count);
        self.observations.chunks_exact_mut(values).zip(self.masks.chunks_exact_mut(actions))
    }
}

impl<G: Encode> Games<G> {
    /// `size` is at least 1.
    pub fn new(options: &Options, size: usize, seed: Seed) -> Result<Self> {
        let setup = G::prepare(options, &mut Chance::new(seed.derive("setup", 0)))?;
        let mut dealer = Dealer { setup, players: options.players(), seed, dealt: 0 };
        let games = (0..size).map(|_| Running { game: dealer.deal(), seat: Seat::FIRST, moves: Vec::new() }).collect();
        Ok(Self { dealer, games, choices: Vec::new() })
    }
}

impl<G: Encode<Setup: Send, Move: Send>> Batch for Games<G> {
    fn reset(&mut self, out: Rows) {
        for ((observation, mask), running) in out.split(self.games.len()).zip(&mut self.games) {
            running.game = self.dealer.deal();
            running.show(observation, mask);
        }
    }

    fn step(
        &mut self,
        actions: &[i64],
        out: Rows,
        rewards: &mut [f32],
        done: &mut [bool],
    ) -> Result<(), IllegalAction> {
        self.choices.clear();
        for (row, (running, chosen)) in self.games.iter().zip(actions).enumerate() {
            let choice = usize::try_from(*chosen).ok().and_then(|action| running.moves.get(action)?.clone());
            self.choices.push(choice.ok_or(IllegalAction { row })?);
        }
        let players = self.dealer.players;
        for (row, ((observation, mask), running)) in out.split(self.games.len()).zip(&mut self.games).enumerate() {
            running.game.play(running.seat, &self.choices[row], None);
            if let Some(outcome) = running.game.status().outcome() {
                Seat::all(players).for_each(|seat| rewards[row * players + seat.index()] = outcome.reward(seat));
                (done[row], running.game) = (true, self.dealer.deal());
            }
            running.show(observation, mask);
        }
        Ok(())
    }

    fn seats(&self) -> Vec<Seat> {
        self.games.iter().map(|running| running.seat).collect()
    }
}
