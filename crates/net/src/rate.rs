//! The one rate limiter: for lines, wrong passwords and the log.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::Quota;
use governor::clock::Clock;
use governor::middleware::NoOpMiddleware;
use governor::state::{InMemoryState, NotKeyed};

/// A quiet connection may send this many seconds' worth of lines at once.
const BURST_SECONDS: u32 = 2;

/// `None` is unlimited.
pub struct RateLimiter(Option<governor::RateLimiter<NotKeyed, InMemoryState, TokioClock, NoOpMiddleware<Instant>>>);

type Instant = std::time::Instant;

/// Tests can pause it.
struct TokioClock;

impl Clock for TokioClock {
    type Instant = Instant;

    fn now(&self) -> Instant {
        tokio::time::Instant::now().into_std()
    }
}

impl RateLimiter {
    /// Allows `burst` at once, and then one each `interval`. If either is zero, it allows all.
    pub fn new(interval: Duration, burst: u32) -> Self {
        let quota = Quota::with_period(interval).zip(NonZeroU32::new(burst));
        Self(quota.map(|(quota, burst)| governor::RateLimiter::direct_with_clock(quota.allow_burst(burst), TokioClock)))
    }

    /// For a connection, at a [`Settings::rate`](crate::Settings::rate).
    pub fn for_lines(rate: u32) -> Self {
        Self::new(Duration::from_secs(1).checked_div(rate).unwrap_or_default(), rate.saturating_mul(BURST_SECONDS))
    }

    /// Counts one, or else says how long it is until one is allowed.
    pub fn check(&self) -> Result<(), Duration> {
        let Some(limiter) = &self.0 else { return Ok(()) };
        limiter.check().map_err(|refusal| refusal.wait_time_from(TokioClock.now()))
    }

    /// Waits until one is allowed, so that a pasted block still runs whole. Returns whether it had to.
    pub async fn wait(&self) -> bool {
        let mut has_waited = false;
        while let Err(time) = self.check() {
            tokio::time::sleep(time).await;
            has_waited = true;
        }
        has_waited
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_burst_is_free_and_the_rest_keeps_to_the_rate() {
        let (limiter, start, mut waits) = (RateLimiter::for_lines(10), tokio::time::Instant::now(), 0);
        for _ in 0..50 {
            waits += u32::from(limiter.wait().await);
        }
        assert_eq!((start.elapsed(), waits), (Duration::from_secs(3), 30));
    }
}
