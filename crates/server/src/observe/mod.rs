//! What the host is told of people's doings, as log lines and as metrics.
//!
//! All of it is here, so that one can see that it holds no name, no typed line and no private table's code.

mod metrics;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use liget_engine::protocol::Phase;
use liget_engine::table::Listing;

pub(crate) use metrics::exposition;

use metrics::METRICS;

/// The `tracing` target of the lines about connections and tables.
pub const ACTIVITY: &str = module_path!();

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Transport {
    Http,
    WebSocket,
    /// Plain TCP, whether text or JSON.
    Telnet,
    Ssh,
}

impl Transport {
    const NAMES: [&str; 4] = ["http", "websocket", "telnet", "ssh"];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Connections,
    Address,
    Hello,
    Line,
    Rate,
    Backlog,
    /// Any other that is answered with the error `busy`, such as those on tables.
    Busy,
}

impl Limit {
    const NAMES: [&str; 7] = ["connections", "address", "hello", "line", "rate", "backlog", "busy"];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

pub(crate) fn turned_away(limit: Limit, transport: Transport, peer: SocketAddr) {
    METRICS.refusals[limit as usize].inc();
    tracing::warn!(limit = limit.name(), transport = transport.name(), %peer, "connection refused");
}

pub(crate) fn limit_met(limit: Limit) {
    METRICS.refusals[limit as usize].inc();
    tracing::info!(limit = limit.name(), "limit met");
}

pub(crate) fn line_heard() {
    METRICS.lines.inc();
}

pub(crate) fn stored(writes: usize) {
    METRICS.writes.inc_by(writes as u64);
}

pub(crate) fn committed(duration: Duration, has_failed: bool) {
    METRICS.commits.observe(duration.as_secs_f64());
    METRICS.failed_commits.inc_by(has_failed.into());
}

pub(crate) fn room_panicked() {
    METRICS.panics.inc();
    tracing::error!("room closed after a panic");
}

/// An open connection.
pub(crate) struct Stay {
    transport: Transport,
    peer: SocketAddr,
    since: Instant,
}

impl Stay {
    pub(crate) fn begin(transport: Transport, peer: SocketAddr) -> Self {
        let stay = Self { transport, peer, since: Instant::now() };
        stay.count(1);
        // Every page makes several of those.
        if transport != Transport::Http {
            tracing::info!(transport = transport.name(), %peer, "connected");
        }
        stay
    }

    pub(crate) fn peer(&self) -> SocketAddr {
        self.peer
    }

    fn count(&self, change: i64) {
        METRICS.connections[self.transport as usize].inc_by(change);
        // Its socket was accepted as HTTP, and is counted there until it closes.
        if self.transport == Transport::WebSocket {
            METRICS.connections[Transport::Http as usize].dec_by(change);
        }
    }
}

impl Drop for Stay {
    fn drop(&mut self) {
        self.count(-1);
        if self.transport != Transport::Http {
            let seconds = self.since.elapsed().as_secs();
            tracing::info!(transport = self.transport.name(), peer = %self.peer, seconds, "disconnected");
        }
    }
}

/// A table in memory.
pub(crate) struct TableWatch {
    /// Only a public table's.
    code: Option<Arc<str>>,
    game: &'static str,
    phase: Phase,
}

impl TableWatch {
    pub(crate) fn begin(listing: &Listing) -> Self {
        let code = (!listing.is_private).then(|| Arc::clone(&listing.code));
        let watch = Self { code, game: listing.game.id, phase: listing.phase };
        METRICS.tables_in(watch.phase).inc();
        tracing::info!(table = watch.name(), game = watch.game, "table opened");
        watch
    }

    pub(crate) fn follow(&mut self, phase: Phase) {
        if phase == self.phase {
            return;
        }
        METRICS.tables_in(std::mem::replace(&mut self.phase, phase)).dec();
        METRICS.tables_in(phase).inc();
        if phase == Phase::Over {
            METRICS.games.inc();
            tracing::info!(table = self.name(), game = self.game, "game finished");
        }
    }

    fn name(&self) -> &str {
        self.code.as_deref().unwrap_or("private")
    }
}

impl Drop for TableWatch {
    fn drop(&mut self) {
        METRICS.tables_in(self.phase).dec();
    }
}
