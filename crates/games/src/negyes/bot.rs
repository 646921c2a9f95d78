//! Looks ahead, and values threats and the middle of the rack.

use liget_engine::search::{Position, WIN, best_move};
use liget_engine::{Chance, Effort, Level, Seat};

use super::rack::{Column, Rack};

const MIDDLE_FIRST: [usize; 7] = [4, 3, 5, 2, 6, 1, 7];

pub fn choose(rack: Rack, effort: Effort, chance: &mut Chance) -> Option<Column> {
    let depth = match effort.level {
        Level::Easy => 1 + u32::from(chance.percent(60)),
        Level::Medium => 4,
        Level::Hard => 12,
    };
    best_move(&rack, depth, effort, chance)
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

    fn value(&self) -> i32 {
        let promise = |seat: Seat| {
            let in_column = |number| (self.discs[seat] & Column::numbered(number).cells()).count_ones();
            (8 * self.threats(seat).count_ones() + 3 * in_column(4) + in_column(3) + in_column(5)) as i32
        };
        match self.winner() {
            Some(_) => -WIN,
            None if self.is_full() => 0,
            None => promise(self.turn()) - promise(self.turn().other()),
        }
    }
}
