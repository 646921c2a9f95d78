//! The tricks of one deal: what may be played, and who takes what.

use liget_engine::cards::french::{Rank, Suit};
use liget_engine::cards::{self, Facet, French};
use liget_engine::{Seat, Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub type Trick = cards::Trick<French>;

pub const OPENER: French = French { rank: Rank::Two, suit: Suit::Clubs };
pub const CAT: French = French { rank: Rank::Queen, suit: Suit::Spades };
pub const ALL_POINTS: u32 = 26;

pub fn points(card: French) -> u32 {
    if card == CAT { 13 } else { (card.suit == Suit::Hearts).into() }
}

pub fn points_in(trick: &Trick) -> u32 {
    trick.cards.iter().copied().map(points).sum()
}

/// The index of the highest card of the suit led.
pub fn best(trick: &Trick) -> Option<usize> {
    let following = trick.cards.iter().enumerate().filter(|(_, card)| card.suit == trick.cards[0].suit);
    following.max_by_key(|(_, card)| card.rank).map(|(index, _)| index)
}

pub fn holder(trick: &Trick, players: usize) -> Seat {
    trick.player_of(best(trick).unwrap_or(0), players)
}

/// Whoever has taken all the points there are.
pub fn moon_shooter(taken: &[u32]) -> Option<Seat> {
    Seat::all(taken.len()).find(|&seat| taken[seat] == ALL_POINTS)
}

/// What a deal in which each seat has `taken` so many points adds to the totals.
pub fn penalties(taken: Vec<u32>) -> Vec<u32> {
    if moon_shooter(&taken).is_some() { taken.iter().map(|points| ALL_POINTS - points).collect() } else { taken }
}

/// A rule that narrows the choice of a card.
#[derive(Clone, Copy)]
pub enum Duty {
    Open,
    Follow(Suit),
    SparePoints,
    SpareHearts,
}

impl Duty {
    pub fn allows(self, card: French) -> bool {
        match self {
            Self::Open => card == OPENER,
            Self::Follow(suit) => card.suit == suit,
            Self::SparePoints => points(card) == 0,
            Self::SpareHearts => card.suit != Suit::Hearts,
        }
    }

    pub fn explain(self) -> Text {
        match self {
            Self::Open => text!("must-open"),
            Self::Follow(suit) => text!("must-follow", suit = suit.name()),
            Self::SparePoints => text!("no-points-yet"),
            Self::SpareHearts => text!("no-hearts-yet"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Tricks {
    /// The tricks of this deal that have been taken, oldest first.
    pub taken: Vec<Trick>,
    /// The one in play.
    pub current: Trick,
}

impl Tricks {
    pub fn new(leader: Seat) -> Self {
        Self { taken: Vec::new(), current: Trick::new(leader) }
    }

    pub fn played(&self) -> impl Iterator<Item = French> {
        self.taken.iter().chain([&self.current]).flat_map(|trick| trick.cards.iter().copied())
    }

    /// The rule that binds this hand. One that the hand cannot keep does not.
    pub fn duty(&self, hand: &[French]) -> Option<Duty> {
        let is_first = self.taken.is_empty();
        let duties = match self.current.cards.first() {
            Some(led) => [Some(Duty::Follow(led.suit)), is_first.then_some(Duty::SparePoints)],
            None => {
                let has_heart_fallen = self.played().any(|card| card.suit == Suit::Hearts);
                [is_first.then_some(Duty::Open), (!has_heart_fallen).then_some(Duty::SpareHearts)]
            }
        };
        duties.into_iter().flatten().find(|duty| hand.iter().any(|&card| duty.allows(card)))
    }

    pub fn playable(&self, hand: &[French]) -> impl Iterator<Item = French> {
        let duty = self.duty(hand);
        hand.iter().copied().filter(move |&card| duty.is_none_or(|duty| duty.allows(card)))
    }

    /// Returns the trick if the card completes it.
    pub fn add(&mut self, card: French, players: usize) -> Option<&Trick> {
        self.current.cards.push(card);
        if !self.current.is_between_rounds(players) {
            return None;
        }
        let next = Trick::new(holder(&self.current, players));
        self.taken.push(std::mem::replace(&mut self.current, next));
        self.taken.last()
    }

    /// How many points each seat has taken.
    pub fn points(&self, players: usize) -> Vec<u32> {
        let mut points = vec![0; players];
        self.taken.iter().for_each(|trick| points[holder(trick, players)] += points_in(trick));
        points
    }

    /// The suits that the seat has failed to follow.
    pub fn voids(&self, seat: Seat, players: usize) -> Vec<Suit> {
        let void = |trick: &Trick| {
            let led = trick.cards.first()?.suit;
            let mut cards = trick.cards.iter().enumerate();
            cards.any(|(index, card)| card.suit != led && trick.player_of(index, players) == seat).then_some(led)
        };
        self.taken.iter().chain([&self.current]).filter_map(void).collect()
    }
}
