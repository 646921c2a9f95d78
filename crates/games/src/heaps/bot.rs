//! Plays by the nim-sum. The lower levels, like people, see it mostly near the end, and otherwise follow a habit.

use std::cmp::Reverse;

use liget_engine::review::{Assessment, Prospect};
use liget_engine::{Chance, Level};

use super::{Take, Variant, View};

/// What a player does who has no plan.
#[derive(Clone, Copy)]
enum Habit {
    /// Takes all that it may.
    Grab,
    /// Takes one from the largest heap.
    Nibble,
    /// Makes a heap like another.
    EvenUp,
}

pub fn choose<V: Variant>(view: &View, level: Level, chance: &mut Chance) -> Option<Take> {
    let can_finish = view.takes().into_iter().any(|take| take.count == view.total());
    let sees_the_way = match level {
        Level::Easy => view.total() <= 3 || can_finish || chance.percent(25),
        Level::Medium => view.total() <= 7 || can_finish || chance.percent(70),
        Level::Hard => true,
    };
    if !sees_the_way {
        return by_habit(view, *chance.pick(&[Habit::Grab, Habit::Nibble, Habit::EvenUp])?, chance);
    }
    // With no winning move it takes little from a large heap, which leaves the most room for a mistake.
    chance.best(view.takes(), |&take| (is_lost::<V>(&view.after(take)), Reverse(take.count), view.left_in(take.heap)))
}

fn by_habit(view: &View, habit: Habit, chance: &mut Chance) -> Option<Take> {
    chance.best(view.takes(), |&Take { heap, count }| {
        let left = view.left_in(heap) - count;
        match habit {
            Habit::Grab => count,
            Habit::Nibble => usize::from(count == 1) * (left + 1),
            Habit::EvenUp => usize::from(left > 0 && view.heaps.contains(&left)),
        }
    })
}

pub fn assess<V: Variant>(view: &View, chance: &mut Chance) -> Option<Assessment<Take>> {
    let prospect = if is_lost::<V>(view) { Prospect::LOSS } else { Prospect::WIN };
    choose::<V>(view, Level::Hard, chance).map(|best| Assessment { best, prospect })
}

/// Whether the seat to move loses against the best play.
fn is_lost<V: Variant>(view: &View) -> bool {
    // Taking up to `max` can always be answered by taking the rest of `max + 1`, so only the remainders count.
    let remainders = view.heaps.iter().map(|left| left % (view.max + 1));
    let nim_sum = remainders.clone().fold(0, |sum, remainder| sum ^ remainder);
    // Where the last one loses, the play is the same until only single ones are left.
    let is_reversed = !V::TAKING_THE_LAST_WINS && remainders.max() <= Some(1);
    nim_sum == usize::from(is_reversed)
}
