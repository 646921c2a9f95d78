//! A transposition table.

use crate::cache::prefetch_to_read;

const MIN_SLOTS: usize = 1 << 6;
const MAX_SLOTS: usize = 1 << 18;

/// What a search learnt of a position.
#[derive(Clone, Copy)]
pub struct TableEntry<M> {
    /// The best move, or the one that caused a cutoff.
    pub best: Option<M>,
    pub depth: i16,
    at_least: i32,
    at_most: i32,
}

impl<M> TableEntry<M> {
    /// A value on or outside the window that it was searched with is only a bound.
    pub fn new(best: Option<M>, depth: i32, value: i32, [alpha, beta]: [i32; 2]) -> Self {
        let at_least = if value > alpha { value } else { i32::MIN };
        let at_most = if value < beta { value } else { i32::MAX };
        Self { best, depth: depth as i16, at_least, at_most }
    }

    /// The nearest value to an estimate that the stored bounds allow.
    pub fn bound(&self, estimate: i32) -> i32 {
        estimate.max(self.at_least).min(self.at_most)
    }

    /// The value, if the stored bounds allow a cutoff with this window.
    pub fn settles(&self, [alpha, beta]: [i32; 2]) -> Option<i32> {
        if self.at_least >= beta || self.at_least == self.at_most {
            Some(self.at_least)
        } else {
            (self.at_most <= alpha).then_some(self.at_most)
        }
    }
}

/// Entries by their position's key. Its size is fixed: a new entry pushes out the one in its slot.
pub struct TranspositionTable<M>(Vec<Option<(u64, TableEntry<M>)>>);

impl<M: Copy> TranspositionTable<M> {
    /// Sized for a search of so many positions, as clearing a large one would take all the time of a short search.
    pub fn new(positions: usize) -> Self {
        Self(vec![None; (positions / 4).clamp(MIN_SLOTS, MAX_SLOTS).next_power_of_two()])
    }

    pub fn get(&self, key: u64) -> Option<TableEntry<M>> {
        self.0[self.slot(key)].filter(|(known, _)| *known == key).map(|(_, entry)| entry)
    }

    /// For a position that is soon to be looked up.
    pub fn prefetch(&self, key: u64) {
        prefetch_to_read(&self.0[self.slot(key)]);
    }

    pub fn insert(&mut self, key: u64, entry: TableEntry<M>) {
        let slot = self.slot(key);
        self.0[slot] = Some((key, entry));
    }

    /// The same, unless its slot has an entry that is deeper than `evicts`.
    pub fn offer(&mut self, key: u64, entry: TableEntry<M>, evicts: i16) {
        if self.0[self.slot(key)].is_none_or(|(_, known)| known.depth <= evicts) {
            self.insert(key, entry);
        }
    }

    #[doc(hidden)]
    pub fn recall(&self, key: u64) -> Option<TableEntry<M>> {
        self.get(key)
    }

    #[doc(hidden)]
    pub fn keep(&mut self, key: u64, entry: TableEntry<M>) {
        self.insert(key, entry);
    }

    /// Fibonacci hashing, so that a key may be a plain packing of the position.
    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - self.0.len().ilog2())) as usize
    }
}
