//! What an opponent's moves tell: of their habits in this game, and of their cards in this hand.

use crate::holdem::deal::{Action, Player, Tally};

/// Until they have made many more moves than this, a player is taken to be much like anyone.
const PRIOR_MOVES: f64 = 3.0;
const USUAL_RAISE_RATE: f64 = 0.25;
const USUAL_STAY_RATE: f64 = 0.62;

pub struct Reading {
    /// The part of all hands, from the best down, that they would have played this way.
    pub range: f64,
    /// How likely they are to raise after our move.
    pub threat: f64,
    /// How often they go on when they are bet at.
    stay_rate: f64,
}

fn rate(count: u32, of: u32, usual: f64) -> f64 {
    (f64::from(count) + usual * PRIOR_MOVES) / (f64::from(of) + PRIOR_MOVES)
}

impl Reading {
    /// `weight` is how large their bet in this round is beside the pot that it went into.
    pub fn of(player: &Player, weight: f64) -> Self {
        let Tally { folds, checks, calls, raises } = player.this_game;
        let raise_rate = rate(raises, folds + checks + calls + raises, USUAL_RAISE_RATE);
        let stay_rate = rate(calls + raises / 2, folds + calls + raises / 2, USUAL_STAY_RATE);
        // An earlier round's raise says less, as the board has changed since.
        let is_fresh = matches!(player.action, Some(Action::Bet | Action::Raise));
        let emphasis = if is_fresh { (0.6 + 0.5 * weight).min(1.5) } else { 0.4 };
        // Nothing can be read from someone who raises whatever they hold.
        let emphasis = emphasis * (1.0 - raise_rate.powi(2));
        let range = raise_rate.powf(f64::from(player.this_hand.raises).sqrt() * emphasis)
            * stay_rate.powf(f64::from(player.this_hand.calls).sqrt() * 0.6);
        Self { range, threat: raise_rate.powi(2), stay_rate }
    }

    /// The part of their range that would pay `price` to play for `pot`, which holds the bet that they face.
    pub fn stays(&self, price: f64, pot: f64) -> f64 {
        let size = price / (pot - price).max(1.0);
        (self.stay_rate.powf((2.0 * size).sqrt()) / self.range.sqrt()).min(1.0)
    }
}
