//! Ducks tricks and sheds its dangerous cards. The easy bot often just plays low; the hard bot tries each move in many
//! imagined deals.

use std::cmp::Reverse;

use liget_engine::cards::French;
use liget_engine::cards::french::{Rank, Suit};
use liget_engine::monte_carlo::{self, Playout};
use liget_engine::{Chance, Effort, Game, Level, Seat, SeatSet};

use super::deal::{arrange, gifts};
use super::tricks::{CAT, Trick, best, points, points_in};
use super::{Macska, Move, View};

/// The hard bot chooses its pass among this many of its most dangerous cards.
const SHORTLIST: usize = 6;
/// What winning the game is worth, in points.
const WIN_BONUS: f64 = 30.0;

pub fn choose(view: &View, effort: Effort, chance: &mut Chance) -> Option<Move> {
    let is_naive = effort.level == Level::Easy && chance.percent(60);
    let playable = view.tricks.playable(&view.hand);
    match (effort.level, &view.pass) {
        (Level::Hard, _) => monte_carlo::best_move::<Macska>(view, view.seat?, effort, chance),
        (_, Some(_)) if is_naive => passes(&view.hand, 3, |card| card.rank.number().into()).pop(),
        (_, Some(_)) => passes(&view.hand, 3, danger).pop(),
        // Safe for now, but it is left with the high cards.
        (_, None) if is_naive => chance.best(playable, |card| Reverse(card.rank)).map(Move::Play),
        (_, None) => {
            chance.best(playable, |&card| move_score(card, &view.tricks.current, view.players())).map(Move::Play)
        }
    }
}

impl Playout for Macska {
    const DEALS: usize = 1000;

    fn policy(&self, seat: Seat, _: &mut Chance) -> Option<Move> {
        let (hand, tricks) = (&self.deal.hands[seat], &self.deal.tricks);
        if self.deal.pass_by.is_some() {
            return passes(hand, 3, danger).pop();
        }
        tricks.playable(hand).max_by_key(|&card| move_score(card, &tricks.current, self.players())).map(Move::Play)
    }

    /// To the end of this deal.
    fn horizon(&self) -> usize {
        let passes = if self.deal.pass_by.is_some() { self.deal.to_move().len() } else { 0 };
        passes + self.deal.hands.iter().map(Vec::len).sum::<usize>()
    }

    /// How far the seat's total is below the others' average.
    fn payoff(&self, seat: Seat) -> f64 {
        let own = f64::from(self.totals[seat]);
        let lead = self.totals.iter().map(|&total| f64::from(total) - own).sum::<f64>() / (self.players() - 1) as f64;
        match self.is_over() {
            false => lead,
            true if self.lowest(SeatSet::all(self.players())).contains(seat) => lead + WIN_BONUS / 2.0,
            true => lead - WIN_BONUS / 2.0,
        }
    }

    fn candidates(view: &View) -> Vec<Move> {
        match view.pass {
            Some(_) => passes(&view.hand, SHORTLIST, danger),
            None => Self::legal(view).unwrap_or_default(),
        }
    }
}

/// Every way to pass three of the `count` worst cards.
fn passes(hand: &[French], count: usize, badness: fn(French) -> i32) -> Vec<Move> {
    let mut worst = hand.to_vec();
    worst.sort_by_key(|&card| Reverse(badness(card)));
    worst.truncate(count);
    arrange(&mut worst);
    gifts(&worst).map(Move::Pass).collect()
}

/// How much one would like to be rid of a card.
fn danger(card: French) -> i32 {
    i32::from(card.rank.number())
        + match card.suit {
            _ if card == CAT => 30,
            Suit::Spades if card.rank > Rank::Queen => 15,
            Suit::Hearts => 3,
            _ => 0,
        }
}

/// Lead low, stay just under the best card, and when a trick is safe or cannot be dodged, spend a high card on it.
fn move_score(card: French, trick: &Trick, players: usize) -> i32 {
    let Some(best) = best(trick).map(|index| trick.cards[index]) else { return -danger(card) };
    let is_last = trick.cards.len() + 1 == players;
    match card {
        _ if card.suit != best.suit || card.rank < best.rank => 50 + danger(card),
        CAT => -100,
        _ if is_last && points_in(trick) + points(card) == 0 => 50 + danger(card),
        _ if is_last => danger(card),
        _ => -danger(card),
    }
}
