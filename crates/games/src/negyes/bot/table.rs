//! The solver's transposition table, of bounded size.

use std::time::Duration;

use super::solver::Goal;
use crate::negyes::cells;
use crate::negyes::rack::Rack;

/// An entry is, from the top: the low bits of a key, the logarithm of the work that it saves, and four facts.
const FACT_BITS: u32 = 4;
const WORK_BITS: u32 = 6;
const KEY_SHIFT: u32 = WORK_BITS + FACT_BITS;
/// Enough for the index to stand for the bits of the key that an entry leaves out.
const MIN_BUCKETS: u128 = 1 << KEY_SHIFT;
/// 8 MiB.
const MAX_BUCKETS: u128 = 1 << 19;

/// A hash that is the same for mirror images, and for racks that differ only in discs that can never be part of a four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key(u64);

impl Key {
    pub fn of(rack: Rack) -> Self {
        let live = |discs| discs & cells::in_fours(discs | rack.empty());
        // The sum marks the height of each column.
        let plain = [(rack.filled() + cells::BOTTOM) | live(rack.mover), live(rack.waiter)];
        let stir = |hash: u64, cells: u64| (hash ^ hash >> 32 ^ cells).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Self(plain.min(plain.map(cells::mirrored)).into_iter().fold(0, stir))
    }

    fn owns(self, entry: u64) -> bool {
        (entry ^ self.0 << KEY_SHIFT) >> KEY_SHIFT == 0
    }
}

pub struct Table {
    /// Two-tier replacement: each holds the entry that took the most work, and the latest of the others.
    buckets: Vec<[u64; 2]>,
}

impl Table {
    /// No larger than a search can fill in this time, as allocating the memory takes time too.
    pub fn for_search_of(time: Duration) -> Self {
        let buckets = time.as_micros().clamp(MIN_BUCKETS, MAX_BUCKETS).next_power_of_two();
        Self { buckets: vec![[0; 2]; buckets as usize] }
    }

    /// Whether the mover reaches the goal, if that is known.
    pub fn get(&self, key: Key, goal: Goal) -> Option<bool> {
        let entry = self.buckets[self.index(key)].into_iter().find(|&entry| key.owns(entry))?;
        [true, false].into_iter().find(|&is_reached| entry & fact(goal, is_reached) != 0)
    }

    /// `work` is the number of positions that the proof took.
    pub fn put(&mut self, key: Key, goal: Goal, is_reached: bool, work: u64) {
        let facts = fact(goal, is_reached) | fact(if is_reached { Goal::Draw } else { Goal::Win }, is_reached);
        let new = key.0 << KEY_SHIFT | u64::from((work + 1).ilog2()) << FACT_BITS | facts;
        let work_of = |entry: u64| entry >> FACT_BITS & ((1 << WORK_BITS) - 1);
        let index = self.index(key);
        match &mut self.buckets[index] {
            [known, _] | [_, known] if key.owns(*known) => *known |= facts,
            [costliest, latest] if work_of(new) >= work_of(*costliest) => (*costliest, *latest) = (new, *costliest),
            [_, latest] => *latest = new,
        }
    }

    fn index(&self, key: Key) -> usize {
        (key.0 >> (u64::BITS - self.buckets.len().trailing_zeros())) as usize
    }
}

fn fact(goal: Goal, is_reached: bool) -> u64 {
    1 << (2 * u8::from(goal == Goal::Win) + u8::from(is_reached))
}
