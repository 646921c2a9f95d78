//! When a search must stop.

use std::time::Duration;

use crate::Effort;

/// Positions between clock checks. This many are searched even after the deadline, which avoids the worst blunders.
const CLOCK_INTERVAL: u32 = 256;

/// A number of positions to visit, and a deadline. Counting positions makes a level play alike on every machine.
pub struct Budget {
    effort: Effort,
    /// Time set aside for detecting the deadline, unwinding and freeing memory.
    reserve: Duration,
    positions: u32,
    soft_limit: u32,
    visited: u32,
}

impl Budget {
    pub fn new(effort: Effort, positions: u32) -> Self {
        let reserve = Duration::from_millis(1) + effort.time_left() / 50;
        Self { effort, reserve, positions, soft_limit: u32::MAX, visited: 0 }
    }

    /// Past so many positions, the depth in hand is finished, but [no other is begun](Self::may_deepen).
    pub fn with_soft_limit(self, soft_limit: u32) -> Self {
        Self { soft_limit, ..self }
    }

    pub fn may_deepen(&self) -> bool {
        self.visited <= self.soft_limit
    }

    /// A separate budget with `1 / parts` of the positions and the time that are left, and no soft limit.
    pub fn share(&self, parts: u32) -> Self {
        Self::new(Effort::new(self.effort.level, self.effort.time_left() / parts), self.positions_left() / parts)
    }

    /// Counts a position. `None` once the budget is spent, so that `?` unwinds the search.
    #[inline]
    pub fn visit(&mut self) -> Option<()> {
        self.visited = self.visited.saturating_add(1);
        if self.visited.is_multiple_of(CLOCK_INTERVAL) && self.effort.time_left() <= self.reserve {
            self.positions = 0;
        }
        (self.visited <= self.positions).then_some(())
    }

    /// An estimate of how many more nodes can be searched, at a microsecond each.
    pub fn outlook(&self) -> usize {
        self.effort.time_left().as_micros().min(self.positions_left().into()) as usize
    }

    fn positions_left(&self) -> u32 {
        self.positions.saturating_sub(self.visited)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_the_soft_limit_a_depth_may_be_finished_but_not_begun() {
        let mut budget = Budget::new(Effort::unhurried(), 4).with_soft_limit(2);
        let allowed = [(); 5].map(|()| (budget.visit().is_some(), budget.may_deepen()));
        assert_eq!(allowed, [(true, true), (true, true), (true, false), (true, false), (false, false)]);
    }
}
