//! How strong five cards are.

use std::cmp::Reverse;

use liget_engine::cards::french::Rank;
use liget_engine::cards::{Facet, French};
use liget_engine::{Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub type Hand = [French; 5];

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Combination {
    HighCard,
    Pair,
    TwoPairs,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
    RoyalFlush,
}

/// The stronger hand compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength {
    pub combination: Combination,
    /// In the order in which they break ties: larger groups first, then higher ranks.
    ranks: [Rank; 5],
}

pub fn count_of(rank: Rank, hand: &Hand) -> usize {
    hand.iter().filter(|card| card.rank == rank).count()
}

impl Strength {
    pub fn of(hand: &Hand) -> Self {
        let mut groups = hand.map(|card| (count_of(card.rank, hand), card.rank));
        groups.sort_unstable_by_key(|&group| Reverse(group));
        let mut ranks = groups.map(|(_, rank)| rank);
        let is_wheel = ranks == [Rank::Ace, Rank::Five, Rank::Four, Rank::Three, Rank::Two];
        if is_wheel {
            ranks.rotate_left(1);
        }
        let is_straight = is_wheel || ranks[0].number() == ranks[4].number() + 4;
        let is_flush = hand.iter().all(|card| card.suit == hand[0].suit);
        let combination = match groups.map(|(count, _)| count) {
            [4, ..] => Combination::FourOfAKind,
            [3, .., 2] => Combination::FullHouse,
            [3, ..] => Combination::ThreeOfAKind,
            [2, 2, 2, ..] => Combination::TwoPairs,
            [2, ..] => Combination::Pair,
            _ if is_straight && is_flush && ranks[0] == Rank::Ace => Combination::RoyalFlush,
            _ if is_straight && is_flush => Combination::StraightFlush,
            _ if is_flush => Combination::Flush,
            _ if is_straight => Combination::Straight,
            _ => Combination::HighCard,
        };
        Self { combination, ranks }
    }

    /// "two pairs, king and 5".
    pub fn name(self) -> Text {
        let [top, _, third, _, last] = self.ranks.map(Rank::name);
        match self.combination {
            Combination::HighCard => text!("high-card", top),
            Combination::Pair => text!("pair", top),
            Combination::TwoPairs => text!("two-pairs", top, third),
            Combination::ThreeOfAKind => text!("three-of-a-kind", top),
            Combination::Straight => text!("straight", top, last),
            Combination::Flush => text!("flush", top),
            Combination::FullHouse => text!("full-house", top, last),
            Combination::FourOfAKind => text!("four-of-a-kind", top),
            Combination::StraightFlush => text!("straight-flush", top, last),
            Combination::RoyalFlush => text!("royal-flush"),
        }
    }
}
