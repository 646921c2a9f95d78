//! The lower levels look a few moves ahead. The highest solves the position, and estimates what it has no time to prove.

mod follow_up;
mod master;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod tree;

use liget_engine::search::{Position, WIN, best_move};
use liget_engine::{Chance, Effort, Level};

pub use master::assess;

use super::cells::Cells;
use super::rack::{Column, Rack};

const MIDDLE_FIRST: [usize; 7] = [4, 3, 5, 2, 6, 1, 7];
/// How often the easy bot considers the opponent's reply. Otherwise it takes a win, or plays at random.
const LOOKAHEAD_PERCENT: usize = 60;

pub fn choose(rack: Rack, effort: Effort, chance: &mut Chance) -> Option<Column> {
    match effort.level {
        Level::Easy if chance.percent(LOOKAHEAD_PERCENT) => best_move(&rack, 2, effort, chance),
        Level::Easy => {
            let open = rack.moves();
            let winning = open.iter().find(|&&column| rack.dropped(column).winner().is_some());
            winning.or_else(|| chance.pick(&open)).copied()
        }
        Level::Medium => best_move(&rack, 4, effort, chance),
        Level::Hard => master::choose(rack, effort, chance).map(Column::of),
    }
}

impl Position for Rack {
    type Move = Column;

    fn moves(&self) -> Vec<Column> {
        let is_open = |column: &Column| self.has_room(*column);
        if self.winner().is_some() {
            Vec::new()
        } else {
            MIDDLE_FIRST.map(Column::numbered).into_iter().filter(is_open).collect()
        }
    }

    fn after(&self, column: Column) -> Self {
        self.dropped(column)
    }

    /// Values threats and the middle of the rack.
    fn value(&self) -> i32 {
        let evaluate = |discs: Cells| {
            let in_column = |number| (discs & Column::numbered(number).cells()).count_ones();
            (8 * self.threats(discs).count_ones() + 3 * in_column(4) + in_column(3) + in_column(5)) as i32
        };
        match self.winner() {
            Some(_) => -WIN,
            None if self.is_full() => 0,
            None => evaluate(self.mover) - evaluate(self.waiter),
        }
    }
}
