//! A table for games with stakes: players round the felt, and shared cards and pots in the middle.

use schemars::JsonSchema;
use serde::Serialize;

use super::Item;
use crate::{Seat, Text};

/// One deal.
#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct CardTable {
    /// Tells this deal from the others.
    pub title: Text,
    pub progress: Progress,
    /// Clockwise, from the one that is nearest to the viewer.
    pub places: Vec<Place>,
    /// The shared cards so far.
    pub board: Vec<Item>,
    /// How many there will be.
    pub board_size: usize,
    /// How many of them come first, together. The rest come one by one.
    pub first_batch: usize,
    pub pots: Vec<Text>,
    /// Small print on the felt.
    pub footnote: Text,
}

/// How far a deal has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Playing,
    /// It shows who won what.
    Ended,
    /// It has just ended, and a later deal follows it in the scene. A browser shows it for a while before that one; a
    /// terminal has been told of it, and leaves it out.
    Past,
}

/// A seat at a card table, and what lies before it.
#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Place {
    pub seat: Seat,
    pub name: Text,
    /// Those that it has not staked.
    pub chips: u32,
    pub cards: Vec<Item>,
    /// Such as the dealer's button.
    pub token: Option<Item>,
    /// What it has bet, or in the end what it has won; 0 for nothing.
    pub stake: u32,
    /// What it last did, or what its cards make.
    pub caption: Option<Text>,
    /// Whether it takes no more part in this deal.
    pub idle: bool,
}

impl CardTable {
    pub(super) fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        [&mut self.title, &mut self.footnote].into_iter().chain(&mut self.pots).for_each(&mut *visit);
        self.board.iter_mut().for_each(|card| card.each_text(visit));
        for place in &mut self.places {
            [&mut place.name].into_iter().chain(&mut place.caption).for_each(&mut *visit);
            place.cards.iter_mut().chain(&mut place.token).for_each(|item| item.each_text(visit));
        }
    }
}
