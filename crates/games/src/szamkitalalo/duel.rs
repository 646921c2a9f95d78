//! A round's guessing, as everyone sees it.

use liget_engine::{Chance, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::moves::Answer;

const REMEMBERED_GUESSES: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Duel {
    /// Who is to guess, or has just guessed.
    pub guesser: Seat,
    /// The guess that awaits an answer.
    pub guess: Option<u32>,
    /// Where each seat's own number must lie, by the answers so far.
    pub ranges: [Range; 2],
    /// The last forty answered guesses at most, oldest first.
    pub history: Vec<Exchange>,
}

/// A guess and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Exchange {
    /// Who guessed.
    pub seat: Seat,
    pub guess: u32,
    pub answer: Answer,
}

/// The numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Range {
    pub low: u32,
    pub high: u32,
}

impl Range {
    pub fn up_to(high: u32) -> Self {
        Self { low: 1, high }
    }

    pub fn count(self) -> u32 {
        self.high - self.low + 1
    }

    pub fn random(self, chance: &mut Chance) -> u32 {
        self.low + chance.below(self.count() as usize) as u32
    }
}

impl Duel {
    pub fn new(guesser: Seat, max: u32) -> Self {
        Self { guesser, guess: None, ranges: [Range::up_to(max); 2], history: Vec::new() }
    }

    pub fn to_move(&self) -> Seat {
        if self.guess.is_some() { self.guesser.other() } else { self.guesser }
    }

    /// Takes in a true answer, after which the other seat guesses.
    pub fn record(&mut self, exchange @ Exchange { seat, guess, answer }: Exchange) {
        let range = &mut self.ranges[seat.other()];
        match answer {
            Answer::Smaller => range.high = range.high.min(guess - 1),
            Answer::Larger => range.low = range.low.max(guess + 1),
            Answer::Hit => *range = Range { low: guess, high: guess },
        }
        if self.history.len() == REMEMBERED_GUESSES {
            self.history.remove(0);
        }
        self.history.push(exchange);
        (self.guesser, self.guess) = (seat.other(), None);
    }
}
