//! Choosing a move where cards are hidden: information-set Monte Carlo.
//!
//! Each move is played out in many deals that would give the mover's view. It grows no tree: after the first move
//! every seat goes by rules of thumb on its own cards, so no plan can rest on a card that its player has not seen.

mod contest;
#[cfg(test)]
mod tests;

use contest::Contest;

use crate::{Chance, Cx, Effort, Game, Seat};

/// What the search needs to know of a game beyond its rules. The defaults play at random, and count wins.
pub trait Playout: Game {
    /// The most deals to sample for one decision.
    const DEALS: usize = 2000;

    /// The rollout policy, which must use only what the seat can see. Its move stands unless another tests better.
    fn policy(&self, seat: Seat, chance: &mut Chance) -> Option<Self::Move> {
        self.random_move(seat, chance)
    }

    /// How many moves are played from here before the [`payoff`](Self::payoff) is taken, if the game lasts that long.
    fn horizon(&self) -> usize {
        100
    }

    /// How well the seat has done, in any unit.
    fn payoff(&self, seat: Seat) -> f64 {
        self.status().outcome().map_or(0.5, |outcome| match outcome.winners {
            winners if winners.is_empty() => 0.5,
            winners => winners.contains(seat).into(),
        })
    }

    /// The moves worth trying.
    fn candidates(view: &Self::View) -> Vec<Self::Move> {
        Self::legal(view).unwrap_or_default()
    }

    /// Samples a deal. Unlike [`imagine`](Game::imagine), it may draw inferences from how the others have played.
    fn suspect(view: &Self::View, chance: &mut Chance) -> Self {
        Self::imagine(view, chance)
    }
}

/// The best move for `seat`, whose view this is. With time to spare, it depends only on the view and on chance.
pub fn best_move<G: Playout>(view: &G::View, seat: Seat, effort: Effort, chance: &mut Chance) -> Option<G::Move> {
    let mut moves = G::candidates(view);
    if moves.len() <= 1 {
        return moves.pop();
    }
    let habit = G::imagine(view, chance).policy(seat, chance);
    let mut contest = Contest::new(moves, habit.as_ref());
    for _ in 0..G::DEALS {
        let time_left = effort.time_left();
        if time_left.is_zero() || contest.is_decided() {
            break;
        }
        let deal = G::suspect(view, chance);
        // Common random numbers: every move gets the same luck, which reduces the variance of their differences.
        contest.run_round(|mv| play_out(deal.clone(), seat, mv, &mut chance.clone()));
        // Two more deals as long as this one might not fit.
        if effort.time_left() < time_left * 2 / 3 {
            break;
        }
    }
    contest.winner()
}

fn play_out<G: Playout>(mut game: G, mover: Seat, first: &G::Move, chance: &mut Chance) -> f64 {
    let horizon = game.horizon();
    game.play(mover, first, &mut Cx::silent(chance));
    for _ in 1..horizon {
        let Some(seat) = game.status().to_move().first() else { break };
        let Some(mv) = game.policy(seat, chance) else { break };
        game.play(seat, &mv, &mut Cx::silent(chance));
    }
    game.payoff(mover)
}
