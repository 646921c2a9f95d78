//! Plays towards what it holds most of. The easy bot has no plan; the hard bot tries each move in many imagined deals.

use liget_engine::cards::Hungarian;
use liget_engine::cards::hungarian::Rank;
use liget_engine::monte_carlo::{self, Playout};
use liget_engine::{Chance, Effort, Level, Seat};

use super::top::Request;
use super::{Makao, Move, View};

pub fn choose(view: &View, effort: Effort, chance: &mut Chance) -> Move {
    let plays = view.distinct_plays();
    let choice = match effort.level {
        // Overlooks that a card fits, unless it is the last one.
        Level::Easy if view.hand.len() > 1 && view.can_draw() && chance.percent(15) => None,
        Level::Easy => chance.pick(&plays).copied(),
        Level::Medium => chance.best(plays, |&mv| move_score(mv, &view.hand)),
        Level::Hard => monte_carlo::best_move::<Makao>(view, view.turn, effort, chance),
    };
    choice.unwrap_or(Move::Draw)
}

impl Playout for Makao {
    fn policy(&self, seat: Seat, _: &mut Chance) -> Option<Move> {
        let hand = &self.hands[seat];
        self.top.plays(hand).into_iter().max_by_key(|&mv| move_score(mv, hand)).or(Some(Move::Draw))
    }

    /// Later moves depend mostly on luck, so playouts stop early.
    fn horizon(&self) -> usize {
        12 * self.playing.len()
    }

    /// Roughly the chance of going out first: the fewer cards, the better.
    fn payoff(&self, seat: Seat) -> f64 {
        let pace = |seat: Seat| 1.0 / (self.hands[seat].len() + 1) as f64;
        match self.winner() {
            Some(winner) => (winner == seat).into(),
            None => pace(seat) / self.playing.into_iter().map(pace).sum::<f64>(),
        }
    }

    /// Drawing by choice is seldom right, and would cost a playout in every deal.
    fn candidates(view: &View) -> Vec<Move> {
        view.distinct_plays()
    }
}

/// Leave on top what the rest of the hand can follow, and hinder the next player.
fn move_score(mv: Move, hand: &[Hungarian]) -> usize {
    let Move::Play { index, request } = mv else { return 0 };
    let card = hand[index];
    let wanted = request.unwrap_or(Request::Suit(card.suit));
    let followers = hand.iter().enumerate().filter(|&(other, &held)| other != index && wanted.is_met_by(held)).count();
    let hinders = matches!(card.rank, Rank::Ace | Rank::Seven) || matches!(wanted, Request::Rank(_)) && followers > 0;
    2 * followers + usize::from(hinders)
}
