//! Hides any number, never lies, and halves what is left as well as its level allows.

use liget_engine::{Chance, Level};

use super::View;
use super::duel::Range;
use super::moves::{Answer, Move};

pub fn choose(view: &View, level: Level, chance: &mut Chance) -> Move {
    match (&view.duel, view.numbers.own.zip(view.open_guess())) {
        (None, _) => Move::Number(Range::up_to(view.max).random(chance)),
        (Some(_), Some((own, guess))) => Move::Answer(Answer::truth(own, guess)),
        (Some(duel), None) => Move::Number(guesses(duel.ranges[duel.guesser.other()], level).random(chance)),
    }
}

/// The guesses that a level finds good enough. It picks among them at random, so that it cannot be predicted.
pub fn guesses(range: Range, level: Level) -> Range {
    let count = range.count();
    let margin = match level {
        Level::Easy => 0,
        Level::Medium => count / 3,
        Level::Hard => {
            // So many guesses find `2^n - 1` numbers at best. That stays in reach for every n as long as each side of
            // the guess fills all but the last level of a search tree, and overflows none.
            let full_tree = (1 << (count + 1).ilog2()) - 1;
            (full_tree / 2).max((count - 1).saturating_sub(full_tree))
        }
    };
    Range { low: range.low + margin, high: range.high - margin }
}
