//! How the hall's chat and labyrinth write: a line for each change, and now and then a whole base.

use std::mem;
use std::time::Duration;

use liget_engine::room::{Effect, Effects, PersonId, Write};
use liget_engine::table::to_json;
use serde::Serialize;

/// A journal may grow as long as its base, so that compacting costs no more than appending has; and at least this long.
const MIN_BYTES: usize = 64 << 10;
const RETRY_AFTER: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Journal {
    /// Zero also when it is not known what is stored, so that the next write is a whole base.
    bytes_left: usize,
    places: Places,
    /// Those whose stored places are yet to be removed.
    gone: Vec<PersonId>,
    /// When to write a base, though nothing else asks for one.
    rewrite_at: Option<Duration>,
}

/// What becomes of people's places.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Places {
    #[default]
    Unstored,
    /// Another hall has stored some, and this one must remove them.
    LeftOver,
    Stored,
}

impl Journal {
    pub fn with_places_left_over() -> Self {
        Self { places: Places::LeftOver, rewrite_at: Some(Duration::ZERO), ..Self::default() }
    }

    pub fn storing_places() -> Self {
        Self { places: Places::Stored, ..Self::default() }
    }

    pub fn stores_places(&self) -> bool {
        self.places == Places::Stored
    }

    pub fn may_hold_places(&self) -> bool {
        self.places != Places::Unstored
    }

    pub fn note_gone(&mut self, who: PersonId) {
        if self.stores_places() {
            self.gone.push(who);
        }
    }

    pub fn has_gone(&self) -> bool {
        !self.gone.is_empty()
    }

    pub fn take_gone(&mut self) -> Vec<PersonId> {
        mem::take(&mut self.gone)
    }

    /// Returns whether it fits. If not, a base must stand for it.
    #[must_use]
    pub fn append(&mut self, entry: &impl Serialize, out: &mut Effects) -> bool {
        let line = to_json(entry);
        let Some(bytes_left) = self.bytes_left.checked_sub(line.len()) else { return false };
        self.bytes_left = bytes_left;
        out.push(Effect::Store(Write::Append(line)));
        true
    }

    pub fn replace(&mut self, base: &impl Serialize, out: &mut Effects) {
        let base = to_json(base);
        *self = Self { bytes_left: base.len().max(MIN_BYTES), places: self.places, ..Self::default() };
        out.push(Effect::Store(Write::Replace(base)));
    }

    /// What nobody asked for, such as the end of a place that was kept, is not taken back, but stored later.
    pub fn note_failure(&mut self, now: Duration) {
        self.bytes_left = 0;
        self.rewrite_at = self.may_hold_places().then_some(now + RETRY_AFTER);
    }

    pub fn is_rewrite_due(&self, now: Duration) -> bool {
        self.rewrite_at.is_some_and(|due| due <= now)
    }

    pub fn next_tick(&self, now: Duration) -> Option<Duration> {
        if self.has_gone() { Some(now) } else { self.rewrite_at }
    }
}
