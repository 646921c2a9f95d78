//! Cards played in turn round the table. Which of them takes the trick is for each game to say.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Trick<C> {
    /// Who plays its first card.
    pub leader: Seat,
    /// In the order of play, round the table from the leader.
    pub cards: Vec<C>,
}

impl<C> Trick<C> {
    pub fn new(leader: Seat) -> Self {
        Self { leader, cards: Vec::new() }
    }

    pub fn turn(&self, players: usize) -> Seat {
        self.player_of(self.cards.len(), players)
    }

    /// Who plays the card at this index.
    pub fn player_of(&self, index: usize, players: usize) -> Seat {
        Seat::from_index((self.leader.index() + index) % players)
    }

    /// Whether everyone has played, and it is back with the leader.
    pub fn is_between_rounds(&self, players: usize) -> bool {
        !self.cards.is_empty() && self.cards.len().is_multiple_of(players)
    }
}
