//! The latest finished games.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use liget_engine::table::Record;

use super::{Hall, lock};

/// The oldest records are dropped to keep the rest to about this many bytes.
const MAX_BYTES: usize = 64 << 20;

type Key = (Arc<str>, u32);

#[derive(Default)]
pub(super) struct Archive {
    records: BTreeMap<Key, Arc<Record>>,
    oldest_first: VecDeque<Key>,
    bytes: usize,
}

fn approximate_size(record: &Record) -> usize {
    1024 + record.moves.iter().map(|recorded| 64 + recorded.line.len()).sum::<usize>()
}

impl Archive {
    pub fn add(&mut self, record: Record) {
        let key = (Arc::clone(&record.code), record.number);
        self.bytes += approximate_size(&record);
        self.oldest_first.push_back(key.clone());
        self.records.insert(key, Arc::new(record));
        while self.bytes > MAX_BYTES
            && let Some(oldest) = self.oldest_first.pop_front()
        {
            self.bytes -= self.records.remove(&oldest).map_or(0, |record| approximate_size(&record));
        }
    }
}

impl Hall {
    /// The table's game with this number, or else its latest.
    pub(crate) fn record(&self, code: &str, number: Option<u32>) -> Option<Arc<Record>> {
        let (first, last) = number.map_or((0, u32::MAX), |number| (number, number));
        let archive = lock(&self.archive);
        archive.records.range((code.into(), first)..=(code.into(), last)).next_back().map(|(_, it)| Arc::clone(it))
    }
}
