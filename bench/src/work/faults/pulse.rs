//! How one party's play is going, for the judge of a fault to read.

use std::time::Duration;

use tokio::time::Instant;

#[derive(Debug)]
pub struct Pulse {
    pub table: String,
    /// The node where the table was opened, which has it until a fault moves it.
    pub home: Option<usize>,
    /// Where the two players are connected, or are connecting.
    pub nodes: [Option<usize>; 2],
    /// When the latest accepted move was sent.
    sent: Option<Instant>,
    silent_since: Instant,
    longest_gap: Duration,
    /// The most that a clock has lost over one move.
    pub most_charged: Duration,
}

impl Pulse {
    pub fn new() -> Self {
        Self {
            table: String::new(),
            home: None,
            nodes: [None; 2],
            sent: None,
            silent_since: Instant::now(),
            longest_gap: Duration::ZERO,
            most_charged: Duration::ZERO,
        }
    }

    pub fn start_measuring(&mut self) {
        (self.silent_since, self.longest_gap, self.most_charged) = (Instant::now(), Duration::ZERO, Duration::ZERO);
    }

    pub fn note_move(&mut self, sent: Instant) {
        self.longest_gap = self.longest_gap();
        (self.sent, self.silent_since) = (self.sent.max(Some(sent)), Instant::now());
    }

    /// A move that was already on its way does not count, as it may have been stored before.
    pub fn has_moved_since(&self, moment: Instant) -> bool {
        self.sent.is_some_and(|sent| sent >= moment)
    }

    pub fn longest_gap(&self) -> Duration {
        self.longest_gap.max(self.silent_since.elapsed())
    }
}
