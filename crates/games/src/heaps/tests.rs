use std::collections::HashMap;

use liget_engine::{Chance, Level, Seat, Seed};

use super::{Variant, View, bot};
use crate::{kupac, nim};

/// Whether the seat to move can force a win, found by trying everything.
fn can_win<V: Variant>(view: &View, known: &mut HashMap<Vec<usize>, bool>) -> bool {
    if let Some(&verdict) = known.get(&view.heaps) {
        return verdict;
    }
    let verdict = match view.total() {
        0 => !V::TAKING_THE_LAST_WINS,
        _ => view.takes().any(|take| !can_win::<V>(&view.after(take), known)),
    };
    known.insert(view.heaps.clone(), verdict);
    verdict
}

fn never_misses_a_win<V: Variant>(heaps: u32, largest: usize, max: usize) {
    let (mut known, mut chance, base) = (HashMap::new(), Chance::new(Seed::from_number(1)), largest + 1);
    for number in 1..base.pow(heaps) {
        let heaps = (0..heaps).map(|place| number / base.pow(place) % base).collect();
        let view = View { heaps, max, turn: Seat::FIRST, last: None };
        let take = bot::choose::<V>(&view, Level::Hard, &mut chance).unwrap();
        assert_eq!(!can_win::<V>(&view.after(take), &mut known), can_win::<V>(&view, &mut known), "{take} in {view:?}");
    }
}

#[test]
fn the_hard_bot_plays_nim_perfectly() {
    never_misses_a_win::<nim::Rules>(4, 7, 7);
}

#[test]
fn the_hard_bot_plays_kupac_perfectly() {
    for max in [1, 2, 3, 4, 5, 12] {
        never_misses_a_win::<kupac::Rules>(3, 10, max);
    }
}
