//! Answers the built-in questions with some noise, and guesses others from the kind of number that they ask for.

use liget_engine::{Chance, Level, fold};
use liget_lists::Number;

use super::question::{BUILT_IN, Wording};

/// Folded.
const ASKS_FOR_A_YEAR: [&str; 6] = ["evben", "mikor ", "hanyban", "which year", "what year", "when "];
const ASKS_FOR_A_SHARE: [&str; 3] = ["szazalek", "percent", "%"];
/// No built-in question is about anything later.
const LATEST_YEAR: i64 = 2010;

pub fn guess(wording: &Wording, level: Level, chance: &mut Chance) -> Number {
    let folded = fold(&wording.hu);
    let mentions = |phrases: &[&str]| {
        phrases.iter().any(|phrase| folded.starts_with(phrase) || folded.contains(&format!(" {phrase}")))
    };
    let Some(known) = BUILT_IN.iter().find(|question| question.wording == *wording) else {
        let estimate = if mentions(&ASKS_FOR_A_YEAR) {
            1800 + chance.below(200)
        } else if mentions(&ASKS_FOR_A_SHARE) {
            20 + chance.below(60)
        } else {
            (1 + chance.below(9)) * 10_usize.pow(chance.below(3) as u32)
        };
        return Number::from(estimate as i64);
    };
    // In years or in percent.
    let noise = match level {
        Level::Easy => 80,
        Level::Medium => 40,
        Level::Hard => 18,
    };
    let error = chance.below(noise + 1) as i64 - chance.below(noise + 1) as i64;
    if mentions(&ASKS_FOR_A_YEAR) {
        known.answer.plus(error).min(LATEST_YEAR.into())
    } else {
        known.answer.percent(100 + error)
    }
}
