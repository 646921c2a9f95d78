//! How strong a poker hand is.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::french::Rank;
use super::{Facet, French};
use crate::{Text, text};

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

/// Some ranks, a bit for each. Bots rank thousands of hands for a move, so nothing is sorted.
type Ranks = u16;

const fn bit(rank: Rank) -> Ranks {
    1 << rank as u16
}

fn highest(ranks: Ranks) -> Option<Rank> {
    ranks.checked_ilog2().map(|index| Rank::ALL[index as usize])
}

/// The highest five ranks in a row, from the top. The ace also stands below the 2.
fn straight(ranks: Ranks) -> Option<[Rank; 5]> {
    let row = ranks << 1 | ranks >> Rank::Ace as u16;
    let bottom = (row & row >> 1 & row >> 2 & row >> 3 & row >> 4).checked_ilog2()? as usize;
    Some([4, 3, 2, 1, 0].map(|step| (bottom + step).checked_sub(1).map_or(Rank::Ace, |index| Rank::ALL[index])))
}

/// The groups, each with its size, and then the highest of the other ranks.
fn with_kickers(groups: &[(Rank, usize)], held: Ranks) -> [Rank; 5] {
    let (mut ranks, mut filled, mut rest) = ([Rank::Two; 5], 0, held);
    for &(rank, size) in groups {
        ranks[filled..filled + size].fill(rank);
        (filled, rest) = (filled + size, rest & !bit(rank));
    }
    for kicker in &mut ranks[filled..] {
        *kicker = highest(rest).unwrap_or(Rank::Two);
        rest &= !bit(*kicker);
    }
    ranks
}

impl Strength {
    /// That of the best five among up to seven different cards.
    pub fn of(cards: &[French]) -> Self {
        // `held[n]` has the ranks that there are more than `n` cards of.
        let (mut suits, mut held) = ([0; 4], [0; 4]);
        for card in cards {
            let rank = bit(card.rank);
            suits[card.suit as usize] |= rank;
            held = [held[0] | rank, held[1] | held[0] & rank, held[2] | held[1] & rank, held[3] | held[2] & rank];
        }
        let [all, pairs, threes, fours] = held;
        let pair_beside = |rank| highest(pairs & !bit(rank));
        // Seven cards are too few for a flush beside a full house or four of a kind.
        let (combination, ranks) = if let Some(suit) = suits.into_iter().find(|suit: &Ranks| suit.count_ones() >= 5) {
            match straight(suit) {
                Some(ranks @ [Rank::Ace, ..]) => (Combination::RoyalFlush, ranks),
                Some(ranks) => (Combination::StraightFlush, ranks),
                None => (Combination::Flush, with_kickers(&[], suit)),
            }
        } else if let Some(four) = highest(fours) {
            (Combination::FourOfAKind, with_kickers(&[(four, 4)], all))
        } else if let Some((three, pair)) = highest(threes).and_then(|three| Some((three, pair_beside(three)?))) {
            (Combination::FullHouse, with_kickers(&[(three, 3), (pair, 2)], all))
        } else if let Some(ranks) = straight(all) {
            (Combination::Straight, ranks)
        } else if let Some(three) = highest(threes) {
            (Combination::ThreeOfAKind, with_kickers(&[(three, 3)], all))
        } else {
            match highest(pairs).map(|pair| (pair, pair_beside(pair))) {
                Some((high, Some(low))) => (Combination::TwoPairs, with_kickers(&[(high, 2), (low, 2)], all)),
                Some((pair, None)) => (Combination::Pair, with_kickers(&[(pair, 2)], all)),
                None => (Combination::HighCard, with_kickers(&[], all)),
            }
        };
        Self { combination, ranks }
    }

    /// The five of the cards that make their strength. Of two that would do alike, the earlier is kept.
    pub fn best_five(cards: &[French]) -> Vec<French> {
        let (strength, mut kept) = (Self::of(cards), cards.to_vec());
        for index in (0..cards.len()).rev() {
            let without = [&kept[..index], &kept[index + 1..]].concat();
            if without.len() >= 5 && Self::of(&without) == strength {
                kept = without;
            }
        }
        kept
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::cards::{Card, Deck};
    use crate::{Chance, Seed};

    fn each_five(cards: &[French], chosen: &mut Vec<French>, visit: &mut impl FnMut(&[French])) {
        if chosen.len() == 5 {
            return visit(chosen);
        }
        for (index, &card) in cards.iter().enumerate() {
            chosen.push(card);
            each_five(&cards[index + 1..], chosen, visit);
            chosen.pop();
        }
    }

    #[test]
    fn each_combination_is_as_frequent_as_it_is_known_to_be() {
        let (mut counts, mut strengths) = ([0; 10], BTreeSet::new());
        each_five(&Vec::from_iter(French::pack()), &mut Vec::new(), &mut |five| {
            let strength = Strength::of(five);
            counts[strength.combination as usize] += 1;
            strengths.insert(strength);
        });
        assert_eq!(counts, [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 36, 4]);
        assert_eq!(strengths.len(), 7462);
    }

    #[test]
    fn seven_cards_are_as_strong_as_their_best_five() {
        let mut chance = Chance::new(Seed::from_number(1));
        for deal in 0..5000 {
            // A short pack makes the rare combinations common.
            let pack = French::pack().filter(|card| deal % 2 == 0 || card.rank <= Rank::Six || card.rank == Rank::Ace);
            let (seven, mut best) = (Deck::shuffled(pack, &mut chance).draw_several(7), None);
            each_five(&seven, &mut Vec::new(), &mut |five| best = best.max(Some(Strength::of(five))));
            let five = Strength::best_five(&seven);
            assert_eq!(
                (five.len(), [&seven, &five].map(|cards| Some(Strength::of(cards)))),
                (5, [best; 2]),
                "{seven:?}"
            );
        }
    }
}
