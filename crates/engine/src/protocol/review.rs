//! The review of a finished game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;

/// `/api/matches/CODE/review`. Asking starts it; ask again until `review` is there.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ReviewProgress {
    /// Positions. It is 0 while it waits for other reviews.
    pub done: usize,
    pub total: usize,
    pub review: Option<Review>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    /// One for the start, and one after each of the record's `moves`.
    pub points: Vec<ReviewPoint>,
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ReviewPoint {
    /// How the first seat stands: 100 has won, and 50 is even.
    pub percent: u8,
    /// Whether best play is known to end so.
    pub proved: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Mistake {
    /// Which of the record's `moves` it is, from 1.
    pub step: usize,
    pub seat: Seat,
    pub squandered: Squandered,
    pub proved: bool,
    /// As people write it.
    pub played_text: String,
    /// As listed under `legal`.
    pub better: String,
    pub better_text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Squandered {
    Win,
    /// Or an open game.
    Draw,
}
