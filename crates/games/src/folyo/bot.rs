//! Finds the shortest way across, breadth first. Even fifty of each have only about 300 safe positions.

use std::collections::{HashSet, VecDeque};

use super::banks::{Banks, Party};

#[derive(Clone, Copy)]
pub struct Way {
    pub first: Party,
    pub crossings: usize,
}

pub fn way_across(start: Banks, boat: u8) -> Option<Way> {
    let mut seen = HashSet::from([start]);
    let mut queue: VecDeque<_> =
        start.crossings(boat).map(|first| (start.after(first), Way { first, crossings: 1 })).collect();
    while let Some((banks, way)) = queue.pop_front() {
        if banks.is_solved() {
            return Some(way);
        }
        if seen.insert(banks) {
            let further = Way { crossings: way.crossings + 1, ..way };
            queue.extend(banks.crossings(boat).map(|party| (banks.after(party), further)));
        }
    }
    None
}
