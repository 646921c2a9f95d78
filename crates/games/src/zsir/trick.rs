//! A trick, which may last several rounds.

use liget_engine::Seat;
use liget_engine::cards::Hungarian;
use liget_engine::cards::hungarian::Rank;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Move;

/// 0 or 1. Partners sit opposite each other.
pub fn side(seat: Seat) -> usize {
    seat.index() % 2
}

pub fn is_fat(card: Hungarian) -> bool {
    matches!(card.rank, Rank::Ace | Rank::Ten)
}

pub fn fat_in(cards: &[Hungarian]) -> usize {
    cards.iter().filter(|card| is_fat(**card)).count()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Trick {
    /// Who plays its first card.
    pub leader: Seat,
    /// In the order of play, round the table from the leader.
    pub cards: Vec<Hungarian>,
}

impl Trick {
    pub fn new(leader: Seat) -> Self {
        Self { leader, cards: Vec::new() }
    }

    pub fn led(&self) -> Option<Rank> {
        self.cards.first().map(|card| card.rank)
    }

    pub fn is_taken_by(&self, card: Hungarian) -> bool {
        card.rank == Rank::Seven || Some(card.rank) == self.led()
    }

    /// The index of the card that would take it now.
    pub fn best(&self) -> Option<usize> {
        self.cards.iter().rposition(|card| self.is_taken_by(*card))
    }

    pub fn holder(&self, players: usize) -> Seat {
        self.player_of(self.best().unwrap_or(0), players)
    }

    pub fn turn(&self, players: usize) -> Seat {
        self.player_of(self.cards.len(), players)
    }

    pub fn player_of(&self, index: usize, players: usize) -> Seat {
        Seat::from_index((self.leader.index() + index) % players)
    }

    /// Whether everyone has played, and it is for the leader to go on or give it up.
    pub fn is_between_rounds(&self, players: usize) -> bool {
        !self.cards.is_empty() && self.cards.len().is_multiple_of(players)
    }

    pub fn allows(&self, mv: Move, players: usize) -> bool {
        match mv {
            Move::Play(card) => !self.is_between_rounds(players) || self.is_taken_by(card),
            Move::Pass => self.is_between_rounds(players),
        }
    }

    pub fn moves(&self, hand: &[Hungarian], players: usize) -> impl Iterator<Item = Move> {
        hand.iter().copied().map(Move::Play).chain([Move::Pass]).filter(move |mv| self.allows(*mv, players))
    }
}
