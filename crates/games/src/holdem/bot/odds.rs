//! Deals the unknown cards many times over, to see whom a hand would beat.

use std::cmp::{Ordering, Reverse};

use liget_engine::cards::french::Rank;
use liget_engine::cards::{Card, Combination, French, Strength};
use liget_engine::{Chance, Effort};

use crate::holdem::deal::{BOARD_SIZE, Hole};

/// How often a player holds cards from outside the range that their betting tells of.
const BLUFF_PERCENT: usize = 12;
/// Dealt even when time is up, and between looks at the clock.
const BATCH: usize = 100;

pub struct Odds<'a> {
    hole: Hole,
    board: &'a [French],
    unseen: Vec<French>,
    /// All that an opponent could hold; once [`ranked`](Self::ranked), the most promising first.
    holes: Vec<Hole>,
}

/// How one opponent fared in one deal.
#[derive(Clone, Copy)]
pub struct Duel {
    /// Where their cards stood in their range, from 0 for the best to 1.
    pub rank: f64,
    /// Theirs, compared with ours.
    pub result: Ordering,
}

/// For each deal, a duel with each opponent.
pub struct Deals(pub Vec<Vec<Duel>>);

impl Deals {
    /// The share of the pot to expect if nobody folds.
    pub fn equity(&self) -> f64 {
        self.0.iter().map(|duels| share(duels.iter().map(|duel| duel.result))).sum::<f64>() / self.0.len() as f64
    }
}

/// Our part of a pot that is contested with these results.
pub fn share(results: impl Iterator<Item = Ordering>) -> f64 {
    let mut winners = 1.0;
    for result in results {
        match result {
            Ordering::Greater => return 0.0,
            Ordering::Equal => winners += 1.0,
            Ordering::Less => {}
        }
    }
    1.0 / winners
}

impl<'a> Odds<'a> {
    pub fn new(hole: Hole, board: &'a [French]) -> Self {
        let unseen = Vec::from_iter(French::pack().filter(|card| !hole.contains(card) && !board.contains(card)));
        let pairs = (0..unseen.len()).flat_map(|high| (0..high).map(move |low| [high, low]));
        let holes = pairs.map(|pair| pair.map(|index| unseen[index])).collect();
        Self { hole, board, unseen, holes }
    }

    pub fn ranked(mut self) -> Self {
        match self.board {
            [] => self.holes.sort_by_cached_key(|&hole| Reverse(promise(hole))),
            board => self.holes.sort_by_cached_key(|&hole| Reverse(worth(hole, board))),
        }
        self
    }

    /// Each opponent holds one of the best hands: their entry of `ranges` says what part of all.
    pub fn deal_out(&self, ranges: &[f64], deals: usize, effort: Effort, chance: &mut Chance) -> Deals {
        let has_time = |deal: &usize| *deal == 0 || !deal.is_multiple_of(BATCH) || !effort.is_spent();
        Deals((0..deals).take_while(has_time).map(|_| self.deal_once(ranges, chance)).collect())
    }

    fn deal_once(&self, ranges: &[f64], chance: &mut Chance) -> Vec<Duel> {
        let mut dealt = 0;
        let held = Vec::from_iter(ranges.iter().map(|&range| self.draw_hole(range, &mut dealt, chance)));
        let mut cards = [self.hole[0]; BOARD_SIZE + 2];
        cards[..self.board.len()].copy_from_slice(self.board);
        for card in &mut cards[self.board.len()..BOARD_SIZE] {
            *card = loop {
                let card = self.unseen[chance.below(self.unseen.len())];
                if take(&[card], &mut dealt) {
                    break card;
                }
            };
        }
        let mut strength = |hole: Hole| {
            cards[BOARD_SIZE..].copy_from_slice(&hole);
            Strength::of(&cards)
        };
        let own = strength(self.hole);
        held.into_iter().map(|(hole, rank)| Duel { rank, result: strength(hole).cmp(&own) }).collect()
    }

    /// A bluff is always possible, so this ends even when others hold all of a narrow range.
    fn draw_hole(&self, range: f64, dealt: &mut u64, chance: &mut Chance) -> (Hole, f64) {
        let (all, likely) = (self.holes.len(), (self.holes.len() as f64 * range).ceil().max(1.0));
        loop {
            let among = if chance.percent(BLUFF_PERCENT) { all } else { all.min(likely as usize) };
            let index = chance.below(among);
            if take(&self.holes[index], dealt) {
                return (self.holes[index], (index as f64 / likely).min(1.0));
            }
        }
    }
}

/// Adds the cards to the set, unless one is in it already.
fn take(cards: &[French], dealt: &mut u64) -> bool {
    let bits = cards.iter().fold(0, |bits, card| bits | 1 << (card.rank as u8 * 4 + card.suit as u8));
    let are_free = *dealt & bits == 0;
    *dealt |= if are_free { bits } else { 0 };
    are_free
}

/// Orders starting hands: pairs and high cards first, with a little for one suit and for neighbours.
fn promise([one, other]: Hole) -> u8 {
    let (high, low) = (one.rank.max(other.rank).number(), one.rank.min(other.rank).number());
    match high - low {
        0 => 34 + 5 * high / 2,
        gap => 2 * high + low + 4 * u8::from(one.suit == other.suit) + 3_u8.saturating_sub(gap) + 3 * (high / 14),
    }
}

/// What the cards make now. With cards to come, four of a suit are bet like a middling pair.
fn worth(hole: Hole, board: &[French]) -> Strength {
    let cards = [board, &hole].concat();
    let made = Strength::of(&cards);
    let is_drawing = |own: &French| cards.iter().filter(|card| card.suit == own.suit).count() == 4;
    match board.len() < BOARD_SIZE && made.combination == Combination::HighCard && hole.iter().any(is_drawing) {
        true => Strength::of(&hole.map(|card| French { rank: Rank::Eight, ..card })),
        false => made,
    }
}
