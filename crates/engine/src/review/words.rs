//! A review for a terminal.

use crate::protocol::{Mistake, Review, Squandered};
use crate::{Text, text};

const MAX_COLUMNS: usize = 72;
/// How far from even each row of the graph begins, in percent.
const ROWS: [i32; 3] = [8, 22, 38];

/// `players` has a name for each seat.
pub fn in_words(review: &Review, players: &[String]) -> Text {
    let name = |index: usize| players.get(index).cloned().unwrap_or_default();
    let entry = |it: &Mistake| {
        let what = text!("review-entry", step = it.step, player = name(it.seat.index()), played = &it.played_text);
        Text::join([what, mistake_in_words(it)], " ")
    };
    let mistakes =
        review.mistakes.iter().map(entry).chain(review.mistakes.is_empty().then(|| text!("review-is-clean")));
    let head = [text!("review-graph", upper = name(0), lower = name(1)), graph(review).into()];
    Text::join(head.into_iter().chain(mistakes), "\n")
}

pub fn mistake_in_words(mistake: &Mistake) -> Text {
    let better = &mistake.better_text;
    match (mistake.squandered, mistake.proved) {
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
