//! Proves whether a move wins or draws, by a boolean (null-window) depth-first search.

use std::cmp::Reverse;

use liget_engine::{Effort, Seat};
use multiversion::multiversion;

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

impl Value {
    /// The other player's.
    pub fn opposed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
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

    /// Whether a move to any of these safe landings reaches the goal, in a rack where the mover cannot win at once.
    ///
    /// `None` if the time is spent, or the budget of positions. Asked again, it goes on from about where it stopped.
    pub fn reaches(&mut self, goal: Goal, rack: Rack, landings: Cells, budget: u64) -> Option<bool> {
        self.limit = self.searched.saturating_add(budget);
        self.any_reaches(goal, rack, rack.turn(), landings)
    }

    /// The mover's value, in a rack where the mover cannot win at once. `None` if the time is spent.
    pub fn value(&mut self, rack: Rack) -> Option<Value> {
        for (goal, value) in [(Goal::Win, Value::Win), (Goal::Draw, Value::Draw)] {
            if self.reaches(goal, rack, rack.safe_landings(), u64::MAX)? {
                return Some(value);
            }
        }
        Some(Value::Loss)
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
            children[count] = Child { rack: after, replies, ..Child::default() };
            count += 1;
        }
        // Hashing first lets the processor fetch all the entries at once.
        for child in &mut children[..count] {
            child.key = Key::of(child.rack);
        }
        let (foil, mut unknown) = (goal.opposed(), 0);
        for index in 0..count {
            match self.table.get(children[index].key, foil) {
                Some(false) => return Some(true),
                Some(true) => {}
                None => (children[unknown], unknown) = (children[index], unknown + 1),
            }
        }
        let children = &mut children[..unknown];
        if unknown > 1 {
            children.iter_mut().for_each(|child| child.move_score = move_score(rack, mover, child.rack, child.replies));
            children.sort_unstable_by_key(|child| Reverse(child.move_score));
        }
        for child in children {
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
#[multiversion(targets("x86_64+popcnt+bmi1"))]
fn move_score(rack: Rack, mover: Seat, after: Rack, replies: Cells) -> i32 {
    let (landing, count) = (after.filled() ^ rack.filled(), |cells: Cells| cells.count_ones() as i32);
    // A threat right above one of the opponent's comes too late.
    let threats = after.threats(after.waiter) & !(rack.threats(rack.waiter) << 1);
    // When the rack fills up, the first player gets the odd rows.
    let lasting = threats & !after.landings() & if mover == Seat::FIRST { ODD_ROWS } else { EVEN_ROWS };
    let spoils_a_threat = rack.threats(rack.mover) & landing << 1 != 0;
    let extended_or_cut =
        cells::fours_begun(landing, rack.mover, rack.waiter) + cells::fours_begun(landing, rack.waiter, rack.mover);
    64 * count(threats)
        + 76 * count(lasting)
        + 19 * extended_or_cut as i32
        + 7 * i32::from(cells::fours_through(landing))
        - 24 * count(replies)
        - 105 * i32::from(spoils_a_threat)
}
