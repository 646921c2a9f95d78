//! The top of the pile, and what may be played on it.

use std::fmt;

use liget_engine::cards::hungarian::{Rank, Suit};
use liget_engine::cards::{Facet, Hungarian};
use liget_engine::{Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Move;

/// What an over or an under asks for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Suit(Suit),
    Rank(Rank),
}

impl Request {
    pub fn parse(word: &str) -> Option<Self> {
        Suit::parse(word).map(Self::Suit).or_else(|| Rank::parse(word).map(Self::Rank))
    }

    pub fn is_met_by(self, card: Hungarian) -> bool {
        self == Self::Suit(card.suit) || self == Self::Rank(card.rank)
    }

    pub fn name(self) -> Text {
        match self {
            Self::Suit(suit) => suit.name(),
            Self::Rank(rank) => rank.name(),
        }
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Suit(suit) => suit.fmt(f),
            Self::Rank(rank) => rank.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Top {
    pub card: Hungarian,
    /// What was asked for with it, if anything.
    pub request: Option<Request>,
    /// How many cards the seat to move must draw, unless it plays a VII.
    pub penalty: u8,
    /// Which of `felso` and `also` asks for a suit; the other asks for a rank.
    pub suit_card: Rank,
}

impl Top {
    pub fn takes(self, card: Hungarian) -> bool {
        match self.request {
            _ if self.penalty > 0 => card.rank == Rank::Seven,
            Some(request) => request.is_met_by(card),
            None => card.suit == self.card.suit || card.rank == self.card.rank,
        }
    }

    /// What it [`takes`](Self::takes), as a sentence.
    pub fn demand(self) -> Text {
        match self.request {
            _ if self.penalty > 0 => text!("needs-seven", penalty = self.penalty),
            Some(Request::Suit(suit)) => text!("needs-suit", suit = suit.name()),
            Some(Request::Rank(rank)) => text!("needs-rank", rank = rank.name()),
            None => text!("needs-match", suit = self.card.suit.name(), rank = self.card.rank.name()),
        }
    }

    /// All that may be asked for with this card.
    pub fn requests(self, card: Hungarian) -> Vec<Request> {
        match card.rank {
            rank if rank == self.suit_card => Suit::ALL.iter().copied().map(Request::Suit).collect(),
            Rank::Under | Rank::Over => Rank::ALL.iter().copied().map(Request::Rank).collect(),
            _ => Vec::new(),
        }
    }

    /// Every way to play a card of the hand. The last card ends the game, so it need not ask for anything.
    pub fn plays(self, hand: &[Hungarian]) -> Vec<Move> {
        let mut moves = Vec::new();
        for (index, &card) in hand.iter().enumerate().filter(|(_, card)| self.takes(**card)) {
            let requests = self.requests(card);
            if requests.is_empty() || hand.len() == 1 {
                moves.push(Move::Play { index, request: None });
            } else {
                moves.extend(requests.into_iter().map(|request| Move::Play { index, request: Some(request) }));
            }
        }
        moves
    }
}
