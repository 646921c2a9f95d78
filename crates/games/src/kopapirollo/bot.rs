//! Plays at random, which nobody can exploit, until the opponent shows a habit.

use liget_engine::{Chance, Level, Seat};

use super::View;
use super::sign::Sign;

pub fn choose(view: &View, level: Level, chance: &mut Chance) -> Sign {
    let seat = view.choices.seat.unwrap_or(Seat::FIRST);
    let planned = match level {
        // As people do, it tends to answer the round that has just been played.
        Level::Easy => view.history.last().filter(|_| chance.percent(60)).map(|last| last[seat.other()]),
        Level::Medium => expected(&view.history, seat.other(), &[seat.other()]),
        Level::Hard => expected(&view.history, seat.other(), &Seat::BOTH),
    };
    planned.map_or_else(|| Sign::random(chance), Sign::counter)
}

/// A way of choosing: the last sign of `follows`, moved on by some steps round the circle of signs.
#[derive(Clone, Copy)]
struct Habit {
    follows: Seat,
    steps: usize,
}

impl Habit {
    fn after(self, signs: [Sign; 2]) -> Sign {
        (0..self.steps).fold(signs[self.follows], |sign, _| sign.counter())
    }
}

/// What the opponent shows next, if one habit explains most of their signs so far.
fn expected(history: &[[Sign; 2]], opponent: Seat, followed: &[Seat]) -> Option<Sign> {
    let hits = |habit: &Habit| history.windows(2).filter(|pair| habit.after(pair[0]) == pair[1][opponent]).count();
    let habits = followed.iter().flat_map(|&follows| (0..Sign::ALL.len()).map(move |steps| Habit { follows, steps }));
    let habit = habits.max_by_key(hits).filter(|habit| 2 * hits(habit) > history.len())?;
    history.last().map(|&last| habit.after(last))
}
