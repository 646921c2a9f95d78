//! Holds a connection to its rate by making it wait, so that a pasted block still runs whole.

use std::mem;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

/// A quiet connection may send this much of its allowance at once.
const BURST: Duration = Duration::from_secs(2);

pub(super) struct Throttle {
    interval: Duration,
    /// When the lines so far would be done if they had come at the allowed rate.
    paid_until: Instant,
    has_warned: bool,
}

impl Throttle {
    /// A `rate` of 0 is unlimited.
    pub fn new(rate: u32) -> Self {
        let interval = Duration::from_secs(1).checked_div(rate).unwrap_or_default();
        Self { interval, paid_until: Instant::now(), has_warned: false }
    }

    /// Waits until another line may run. Returns true the first time that it has to wait.
    pub async fn wait(&mut self) -> bool {
        if self.interval.is_zero() {
            return false;
        }
        let now = Instant::now();
        self.paid_until = self.paid_until.max(now) + self.interval;
        if self.paid_until <= now + BURST {
            return false;
        }
        sleep_until(self.paid_until - BURST).await;
        !mem::replace(&mut self.has_warned, true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_burst_is_free_and_the_rest_keeps_to_the_rate() {
        let (mut throttle, start, mut warnings) = (Throttle::new(10), Instant::now(), 0);
        for _ in 0..50 {
            warnings += u32::from(throttle.wait().await);
        }
        assert_eq!((start.elapsed(), warnings), (Duration::from_secs(3), 1));
    }
}
