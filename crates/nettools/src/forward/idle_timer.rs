//! The idle timer, which tells an idle connection from one whose receiver is slow.

use std::mem;
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::time::Instant;

use super::flow::Progress;
use super::system;

pub struct IdleTimer<'a> {
    /// Each receiver, with what has been written to it.
    receivers: [(&'a TcpStream, &'a Progress); 2],
    since: Instant,
    /// For each receiver that was behind at the last check, the bytes written and those still unacknowledged.
    backlogs: [Option<(u64, u64)>; 2],
}

impl<'a> IdleTimer<'a> {
    pub fn new(receivers: [(&'a TcpStream, &'a Progress); 2]) -> Self {
        Self { receivers, since: Instant::now(), backlogs: [None; 2] }
    }

    pub fn restart(&mut self) {
        self.since = Instant::now();
    }

    /// `None` once the connection has been idle for `limit`.
    pub fn time_left(&mut self, limit: Duration) -> Option<Duration> {
        self.since = self.receivers.iter().map(|(_, progress)| progress.last_active.get()).fold(self.since, Ord::max);
        limit.checked_sub(self.since.elapsed()).or_else(|| {
            self.restart();
            self.has_backlog_moved().then_some(limit)
        })
    }

    /// The kernel holds megabytes for a receiver, which may be taking them while we have no room to write.
    fn has_backlog_moved(&mut self) -> bool {
        let backlogs = self.receivers.map(|(socket, progress)| {
            let waiting = system::unacknowledged(socket);
            (waiting > 0).then(|| (progress.bytes.get(), waiting))
        });
        mem::replace(&mut self.backlogs, backlogs) != backlogs
    }
}
