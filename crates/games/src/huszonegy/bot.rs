//! Never commits renonsz. The easy bot often draws too much; the hard bot tries both calls in many sampled deals.

use liget_engine::cards::Call;
use liget_engine::monte_carlo::{self, Playout};
use liget_engine::{Chance, Effort, Level, Seat};

use super::{Huszonegy, View, total};

/// From this total on, most cards would bust the hand.
const STAND_THRESHOLD: u8 = 15;

pub fn choose(view: &View, effort: Effort, chance: &mut Chance) -> Call {
    match effort.level {
        Level::Easy => drawing_to(view.stand_from.max(STAND_THRESHOLD + chance.below(5) as u8), view.total),
        Level::Medium => drawing_to(view.stand_from.max(STAND_THRESHOLD), view.total),
        Level::Hard => monte_carlo::best_move::<Huszonegy>(view, view.turn, effort, chance).unwrap_or(Call::Hit),
    }
}

fn drawing_to(enough: u8, total: u8) -> Call {
    if total < enough { Call::Hit } else { Call::Stand }
}

impl Playout for Huszonegy {
    fn policy(&self, seat: Seat, _: &mut Chance) -> Option<Call> {
        Some(drawing_to(self.stand_from.max(STAND_THRESHOLD), total(&self.hands[seat])))
    }

    fn payoff(&self, seat: Seat) -> f64 {
        self.scores[seat].into()
    }

    fn candidates(view: &View) -> Vec<Call> {
        if view.total < view.stand_from { vec![Call::Hit] } else { Call::BOTH.into() }
    }
}
