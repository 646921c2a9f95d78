//! The games' own bots, and random play.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use liget_engine::{Chance, Effort, Level};

use super::{Fault, Player, Turn};

pub(super) struct BuiltIn {
    /// `None` picks among the listed moves, and plays as level 1 where there is no list.
    pub level: Option<Level>,
    pub time: Duration,
    pub chance: Chance,
}

impl Player for BuiltIn {
    fn choose(&mut self, Turn { table, seat }: Turn) -> Result<String, Fault> {
        let view = table.view_of(seat).expect("the game has begun");
        let listed = self.level.is_none().then(|| view.legal()).flatten();
        if let Some(picked) = listed.and_then(|moves| self.chance.pick(&moves).cloned()) {
            return Ok(picked);
        }
        let effort = Effort::new(self.level.unwrap_or(Level::Easy), self.time);
        let thought = catch_unwind(AssertUnwindSafe(|| view.suggest(effort, &mut self.chance)));
        Ok(thought.map_err(|_| Fault("it panicked".into()))?.unwrap_or_else(|_| "/resign".to_owned()))
    }
}
