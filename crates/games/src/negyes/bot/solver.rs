//! Proves whether a move wins or draws, by a boolean (null-window) depth-first search.

use std::cmp::Reverse;

use liget_engine::{Effort, Seat};

use super::follow_up;
use super::table::{Key, Table};
use crate::negyes::cells::{self, COLUMNS, Cells, EVEN_ROWS, ODD_ROWS};
use crate::negyes::rack::Rack;

const CLOCK_INTERVAL: u64 = 256;

/// How a game ends if both play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Loss,
    Draw,
    Win,
}

/// The least that a player would settle for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Draw,
    Win,
}

impl Goal {
    /// The goal that the opponent must reach to foil this one.
    fn opposed(self) -> Self {
        match self {
            Self::Draw => Self::Win,
            Self::Win => Self::Draw,
        }
    }

    fn is_met_by(self, value: Value) -> bool {
        value >= if self == Self::Win { Value::Win } else { Value::Draw }
    }
}

pub struct Solver {
    table: Table,
    effort: Effort,
    searched: u64,
    limit: u64,
}

/// A position after a move.
#[derive(Clone, Copy, Default)]
struct Child {
    rack: Rack,
    key: Key,
    replies: Cells,
    move_score: i32,
}

impl Solver {
    pub fn new(effort: Effort) -> Self {
        Self { table: Table::for_search_of(effort.time_left()), effort, searched: 0, limit: 0 }
    }

    /// Whether a move to this safe landing reaches the goal, in a rack where nobody can win at once.
    ///
    /// `None` if the time is spent, or the budget of positions. Asked again, it goes on from about where it stopped.
    pub fn reaches(&mut self, goal: Goal, rack: Rack, landing: Cells, budget: u64) -> Option<bool> {
        self.limit = self.searched.saturating_add(budget);
        self.any_reaches(goal, rack, rack.turn(), landing)
    }

    /// Only safe moves are ever tried, so no position in the search has a four, or a way to make one at once.
    fn any_reaches(&mut self, goal: Goal, rack: Rack, mover: Seat, landings: Cells) -> Option<bool> {
        self.searched += 1;
        let is_late = self.searched.is_multiple_of(CLOCK_INTERVAL) && self.effort.is_spent();
        if is_late || self.searched > self.limit {
            return None;
        }
        if !cells::are_several(rack.empty()) {
            return Some(goal == Goal::Draw);
        }

        // The cheapest proofs come first, for all the moves: by rule, then the transposition table, and then by search.
        let (mut children, mut count) = ([Child::default(); COLUMNS], 0);
        for landing in cells::each(landings) {
            let after = rack.with(landing);
            let replies = after.safe_landings();
            if replies == 0 || goal.is_met_by(follow_up::secured(after, mover)) {
                return Some(true);
            }
            let move_score = move_score(rack, mover, landing, replies);
            children[count] = Child { rack: after, replies, move_score, ..Child::default() };
            count += 1;
        }
        let (children, foil) = (&mut children[..count], goal.opposed());
        for child in children.iter_mut() {
            child.key = Key::of(child.rack);
        }
        if children.iter().any(|child| self.table.get(child.key, foil) == Some(false)) {
            return Some(true);
        }
        children.sort_unstable_by_key(|child| Reverse(child.move_score));
        for child in children {
            if self.table.get(child.key, foil) == Some(true) {
                continue;
            }
            let before = self.searched;
            let is_foiled = self.any_reaches(foil, child.rack, mover.other(), child.replies)?;
            self.table.put(child.key, foil, is_foiled, self.searched - before);
            if !is_foiled {
                return Some(true);
            }
        }
        Some(false)
    }
}

/// How likely a move is to lead to a short proof.
fn move_score(rack: Rack, mover: Seat, landing: Cells, replies: Cells) -> i32 {
    let (after, count) = (rack.with(landing), |cells: Cells| cells::each(cells).count() as i32);
    // A threat right above one of the opponent's comes too late.
    let threats = after.threats(after.waiter) & !(rack.threats(rack.waiter) << 1);
    // When the rack fills up, the first player gets the odd rows.
    let lasting = threats & !after.landings() & if mover == Seat::FIRST { ODD_ROWS } else { EVEN_ROWS };
    let spoils_a_threat = rack.threats(rack.mover) & landing << 1 != 0;
    8 * (count(threats) + count(lasting)) + i32::from(cells::fours_through(landing))
        - 2 * count(replies)
        - 15 * i32::from(spoils_a_threat)
}
