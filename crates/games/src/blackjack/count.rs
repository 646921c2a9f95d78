//! What a hand is worth.

use liget_engine::cards::french::Rank;
use liget_engine::cards::{Call, French};

/// What an ace gains by counting 11 rather than 1.
const ACE_BONUS: u8 = 10;

fn with_low_aces(hand: &[French]) -> u8 {
    hand.iter().map(|card| if card.rank == Rank::Ace { 1 } else { card.rank.number().min(10) }).sum()
}

/// Whether an ace counts 11, so that no card can take the hand over.
pub fn is_soft(hand: &[French]) -> bool {
    hand.iter().any(|card| card.rank == Rank::Ace) && with_low_aces(hand) + ACE_BONUS <= Call::GOAL
}

pub fn total(hand: &[French]) -> u8 {
    with_low_aces(hand) + if is_soft(hand) { ACE_BONUS } else { 0 }
}

pub fn is_blackjack(hand: &[French]) -> bool {
    hand.len() == 2 && total(hand) == Call::GOAL
}
