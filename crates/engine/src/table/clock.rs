//! Chess clocks, for any game.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Each seat's time for the game, and what every move adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    initial_ms: u32,
    increment_ms: u32,
}

impl TimeControl {
    pub(super) const MAX_MINUTES: u32 = 180;
    pub(super) const MAX_INCREMENT_SECONDS: u32 = 180;
    const MOVES_TO_PLAN_FOR: u32 = 30;

    /// Reads `5+3`: minutes, and seconds a move. The minutes may be a fraction, and the increment may be left off.
    pub(super) fn parse(words: &str) -> Option<Self> {
        let (minutes, seconds) = words.split_once('+').unwrap_or((words, "0"));
        let minutes: f64 = minutes.trim().replace(',', ".").parse().ok()?;
        let seconds: u32 = seconds.trim().parse().ok().filter(|seconds| *seconds <= Self::MAX_INCREMENT_SECONDS)?;
        let is_in_range = (0.001..=Self::MAX_MINUTES.into()).contains(&minutes);
        is_in_range.then(|| Self { initial_ms: (minutes * 60_000.0).round() as u32, increment_ms: seconds * 1000 })
    }

    pub(super) fn initial(self) -> Duration {
        Duration::from_millis(self.initial_ms.into())
    }

    pub(super) fn increment(self) -> Duration {
        Duration::from_millis(self.increment_ms.into())
    }

    /// What one move may take of the time that is `left`. It is never all of it, however long the game lasts.
    pub(super) fn share_of(self, left: Duration) -> Duration {
        (left / Self::MOVES_TO_PLAN_FOR + self.increment()).min(left / 2)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}+{}", f64::from(self.initial_ms) / 60_000.0, self.increment_ms / 1000)
    }
}

#[cfg(test)]
mod tests {
    use super::TimeControl;

    #[test]
    fn it_is_read_as_players_write_it() {
        let read = |words| TimeControl::parse(words).map(|control| control.to_string());
        assert_eq!(["5+3", "10", "0,5+0"].map(|words| read(words).unwrap()), ["5+3", "10+0", "0.5+0"]);
        assert!(
            ["0+1", "181+0", "5+181", "5+-1", "NaN", "inf", "5+", ""].into_iter().all(|words| read(words).is_none())
        );
    }
}
