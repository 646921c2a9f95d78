//! What a hall's room keeps for a while for those whose connection has gone.

use std::collections::VecDeque;
use std::time::Duration;

use liget_engine::room::PersonId;

const KEPT_FOR: Duration = Duration::from_secs(5 * 60);
const MAX_KEPT: usize = 1000;

/// Oldest first, each with the time that it is kept until.
pub struct Absences<T>(VecDeque<(PersonId, Duration, T)>);

impl<T> Default for Absences<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T> Absences<T> {
    /// Returns the oldest, if there is no longer room for it.
    pub fn keep(&mut self, who: PersonId, now: Duration, kept: T) -> Option<T> {
        self.0.push_back((who, now + KEPT_FOR, kept));
        (self.0.len() > MAX_KEPT).then(|| self.take_oldest())?
    }

    pub fn take(&mut self, who: PersonId) -> Option<T> {
        self.0.remove(self.0.iter().position(|(other, ..)| *other == who)?).map(|(.., kept)| kept)
    }

    pub fn next_expiry(&self) -> Option<Duration> {
        self.0.front().map(|(_, until, _)| *until)
    }

    pub fn take_expired(&mut self, now: Duration) -> Option<T> {
        (self.next_expiry()? <= now).then(|| self.take_oldest())?
    }

    fn take_oldest(&mut self) -> Option<T> {
        self.0.pop_front().map(|(.., kept)| kept)
    }
}
