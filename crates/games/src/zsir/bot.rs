//! Plays by rules of thumb. The easy bot is often greedy; the hard bot tries each move in many imagined deals.

use liget_engine::cards::Hungarian;
use liget_engine::cards::hungarian::Rank;
use liget_engine::monte_carlo::{self, Playout};
use liget_engine::{Chance, Effort, Game, Level, Seat};

use super::trick::{Contest, Trick, fat_in, is_fat, side};
use super::{Move, View, Zsir};

/// What winning is worth, in aces and tens.
const WIN_BONUS: f64 = 6.0;

pub fn choose(view: &View, effort: Effort, chance: &mut Chance) -> Move {
    let (hand, trick, players) = (&view.hand, &view.trick, view.players());
    let moves = trick.moves(hand, players);
    let choice = match effort.level {
        // Takes any trick that it can, however lean, and otherwise throws any card.
        Level::Easy if chance.percent(60) => {
            chance.best(moves, |mv| matches!(*mv, Move::Play(card) if trick.is_taken_by(card)))
        }
        Level::Easy | Level::Medium => chance.best(moves, |&mv| move_score(mv, hand, trick, players)),
        Level::Hard => monte_carlo::best_move::<Zsir>(view, trick.turn(players), effort, chance),
    };
    choice.unwrap_or(Move::Pass)
}

impl Playout for Zsir {
    fn policy(&self, seat: Seat, _: &mut Chance) -> Option<Move> {
        let (hand, players) = (&self.hands[seat], self.players());
        self.trick.moves(hand, players).max_by_key(|&mv| move_score(mv, hand, &self.trick, players))
    }

    fn payoff(&self, seat: Seat) -> f64 {
        self.fat_of(seat) as f64 + if self.winner().map(side) == Some(side(seat)) { WIN_BONUS } else { 0.0 }
    }

    /// A seat that has just given up a trick with aces or tens probably had no card to take it with.
    fn suspect(view: &View, chance: &mut Chance) -> Self {
        const TRIES: usize = 12;
        let (players, mut deal) = (view.players(), || Self::imagine(view, chance));
        let Some(last) = view.last_trick.as_ref().filter(|last| fat_in(&last.cards) > 0) else { return deal() };
        let (loser, drawn_since) = (last.holder(players).next(players), last.cards.len() / players);
        let is_likely = |deal: &Self| {
            Some(loser) == view.seat || !deal.hands[loser].iter().skip(drawn_since).any(|&card| last.is_taken_by(card))
        };
        (0..TRIES).map(|_| deal()).find(is_likely).unwrap_or_else(deal)
    }
}

/// Lead what you can back up, keep sevens for fat tricks, and give fat only to your partner.
fn move_score(mv: Move, hand: &[Hungarian], trick: &Trick, players: usize) -> i32 {
    let Move::Play(card) = mv else { return 0 };
    let others = |rank| hand.iter().filter(|held| held.rank == rank && **held != card).count() as i32;
    let (twins, is_seven) = (others(card.rank), card.rank == Rank::Seven);
    if trick.cards.is_empty() {
        return match card {
            _ if is_seven => -10,
            _ if is_fat(card) => 5 * (twins + others(Rank::Seven)) - 6,
            _ => twins,
        };
    }
    let is_ours = side(trick.holder(players)) == side(trick.turn(players));
    match (trick.is_taken_by(card), is_ours) {
        (true, false) if fat_in(&trick.cards) > 0 => 10 - i32::from(is_seven),
        _ if is_seven => -7,
        (true, false) => 3,
        (_, true) if is_fat(card) => 5,
        _ if is_fat(card) => -8,
        _ => -twins,
    }
}
