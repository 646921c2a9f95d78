//! A trick, which may last several rounds.

use liget_engine::Seat;
use liget_engine::cards::hungarian::Rank;
use liget_engine::cards::{self, Hungarian};

use super::Move;

pub type Trick = cards::Trick<Hungarian>;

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

/// How a trick is fought over in zsír.
pub trait Contest {
    fn led(&self) -> Option<Rank>;

    /// The index of the card that would take it now.
    fn best(&self) -> Option<usize>;

    fn holder(&self, players: usize) -> Seat;

    fn allows(&self, mv: Move, players: usize) -> bool;

    fn is_taken_by(&self, card: Hungarian) -> bool {
        card.rank == Rank::Seven || Some(card.rank) == self.led()
    }

    fn moves(&self, hand: &[Hungarian], players: usize) -> impl Iterator<Item = Move> {
        hand.iter().copied().map(Move::Play).chain([Move::Pass]).filter(move |mv| self.allows(*mv, players))
    }
}

impl Contest for Trick {
    fn led(&self) -> Option<Rank> {
        self.cards.first().map(|card| card.rank)
    }

    fn best(&self) -> Option<usize> {
        self.cards.iter().rposition(|card| self.is_taken_by(*card))
    }

    fn holder(&self, players: usize) -> Seat {
        self.player_of(self.best().unwrap_or(0), players)
    }

    fn allows(&self, mv: Move, players: usize) -> bool {
        match mv {
            Move::Play(card) => !self.is_between_rounds(players) || self.is_taken_by(card),
            Move::Pass => self.is_between_rounds(players),
        }
    }
}
