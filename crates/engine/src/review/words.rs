//! A review for a terminal.

use crate::protocol::{Mistake, Review, ReviewPoint, Squandered};
use crate::{Seat, Text, text};

const MAX_COLUMNS: usize = 72;
/// How far from even each row of the graph begins, in percent.
const ROWS: [i32; 3] = [8, 22, 38];

/// `players` has a name for each seat.
pub fn in_words(review: &Review, players: &[String]) -> Text {
    let name = |index: usize| players.get(index).cloned().unwrap_or_default();
    let entry = |it: &Mistake| {
        let what = text!("review-entry", step = it.step, player = name(it.seat.index()), played = &it.played_text);
        Text::join([what, mistake_in_words(review, it)], " ")
    };
    let mistakes =
        review.mistakes.iter().map(entry).chain(review.mistakes.is_empty().then(|| text!("review-is-clean")));
    let head = [text!("review-graph", upper = name(0), lower = name(1)), graph(review).into()];
    Text::join(head.into_iter().chain(mistakes), "\n")
}

pub fn mistake_in_words(review: &Review, mistake: &Mistake) -> Text {
    let better = &mistake.better_text;
    let lost = ReviewPoint { percent: if mistake.seat == Seat::FIRST { 0 } else { 100 }, proved: true };
    let is_lost = review.points.get(mistake.step) == Some(&lost);
    match (mistake.squandered, mistake.proved) {
        // What it has thrown away is an estimate, but the loss is certain.
        (_, false) if is_lost => text!("review-forced-loss", better),
        (Squandered::Win, true) if is_lost => text!("review-win-to-loss", better),
        (Squandered::Win, true) => text!("review-win-proved", better),
        (Squandered::Win, false) => text!("review-win", better),
        (Squandered::Draw, true) => text!("review-draw-proved", better),
        (Squandered::Draw, false) => text!("review-draw", better),
    }
}

fn graph(review: &Review) -> String {
    let width = review.points.len().div_ceil(MAX_COLUMNS).max(1);
    let leads = Vec::from_iter(review.points.chunks(width).filter_map(|it| Some(i32::from(it.last()?.percent) - 50)));
    let row = |sign: i32, least: i32| {
        String::from_iter(leads.iter().map(|lead| if sign * lead >= least { '█' } else { ' ' }))
    };
    let has_mistake = |column| review.mistakes.iter().any(|it| it.step / width == column);
    let axis = (0..leads.len()).map(|column| if has_mistake(column) { '?' } else { '─' }).collect();
    let rows = ROWS.map(|least| row(1, least)).into_iter().rev().chain([axis]).chain(ROWS.map(|least| row(-1, least)));
    Vec::from_iter(rows.map(|row| format!("  │{}", row.trim_end()))).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Lang;

    fn words(seat: Seat, squandered: Squandered, (percent, proved): (u8, bool)) -> String {
        let (played_text, better, better_text) = (String::new(), String::new(), "e4".to_owned());
        let mistake = Mistake { step: 1, seat, squandered, proved: false, played_text, better, better_text };
        let points = vec![ReviewPoint { percent: 50, proved: false }, ReviewPoint { percent, proved }];
        mistake_in_words(&Review { points, mistakes: Vec::new() }, &mistake).in_lang(Lang::En)
    }

    #[test]
    fn a_certain_loss_does_not_only_seem_so() {
        let ([first, second], forced) = (Seat::BOTH, "It loses by force. e4 seems better.");
        assert_eq!(words(first, Squandered::Draw, (0, true)), forced);
        assert_eq!(words(second, Squandered::Win, (100, true)), forced);
        assert_eq!(words(first, Squandered::Draw, (2, false)), "It seems to lose the game. e4 was better.");
        assert_eq!(
            words(second, Squandered::Win, (50, true)),
            "It seems to give away a winning position. e4 was better."
        );
    }
}
