//! The highest level plays by a book and a solver, perfectly if it has the time. The lowest plays as a child does, and
//! the middle one as a hasty highest with a lapse now and then.

mod beginner;
mod book;
mod book_maker;
mod follow_up;
mod master;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod tree;

use liget_engine::{Chance, Effort, Level};

pub use book_maker::make_book;
pub use master::assess;

use super::rack::{Column, Rack};

/// How often the middle level moves as a beginner.
const LAPSE_PERCENT: usize = 20;

pub fn choose(rack: Rack, effort: Effort, chance: &mut Chance) -> Option<Column> {
    let landing = match effort.level {
        Level::Easy => beginner::choose(rack, chance),
        Level::Medium if chance.percent(LAPSE_PERCENT) => beginner::choose(rack, chance),
        Level::Medium | Level::Hard => master::choose(rack, effort, chance),
    };
    landing.map(Column::of)
}
