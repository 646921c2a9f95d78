//! The log lines and metrics about connections, tables and the store.
//!
//! All of it is here, so that one can see that it holds no name, no typed line and no private table's code.

mod metrics;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use liget_engine::protocol::Phase;
use liget_engine::table::Listing;

pub use metrics::{exposition, resident_bytes};

use metrics::METRICS;

/// The `tracing` target of the lines about connections and tables.
pub const ACTIVITY: &str = module_path!();

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Transport {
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
pub enum Limit {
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

pub fn connection_refused(limit: Limit, transport: Transport, peer: SocketAddr) {
    METRICS.refusals[limit as usize].inc();
    tracing::warn!(limit = limit.name(), transport = transport.name(), %peer, "connection refused");
}

pub fn limit_met(limit: Limit) {
    METRICS.refusals[limit as usize].inc();
    tracing::info!(limit = limit.name(), "limit met");
}

pub fn line_received() {
    METRICS.lines.inc();
}

pub fn stored(writes: usize) {
    METRICS.writes.inc_by(writes as u64);
}

pub fn committed(duration: Duration, has_failed: bool) {
    METRICS.commits.observe(duration.as_secs_f64());
    METRICS.failed_commits.inc_by(has_failed.into());
}

pub fn room_panicked() {
    METRICS.panics.inc();
    tracing::error!("room closed after a panic");
}

/// Counts and logs an open connection, until it is dropped.
pub struct ConnectionGauge {
    transport: Transport,
    peer: SocketAddr,
    since: Instant,
}

impl ConnectionGauge {
    pub fn new(transport: Transport, peer: SocketAddr) -> Self {
        let gauge = Self { transport, peer, since: Instant::now() };
        gauge.count(1);
        // Every page makes several of those.
        if transport != Transport::Http {
            tracing::info!(transport = transport.name(), %peer, "connected");
        }
        gauge
    }

    pub fn peer(&self) -> SocketAddr {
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

impl Drop for ConnectionGauge {
    fn drop(&mut self) {
        self.count(-1);
        if self.transport != Transport::Http {
            let seconds = self.since.elapsed().as_secs();
            tracing::info!(transport = self.transport.name(), peer = %self.peer, seconds, "disconnected");
        }
    }
}

/// Counts and logs a table in memory, until it is dropped.
pub struct TableGauge {
    /// Only a public table's.
    code: Option<Arc<str>>,
    game: &'static str,
    phase: Phase,
}

impl TableGauge {
    pub fn new(listing: &Listing) -> Self {
        let code = (!listing.is_private).then(|| Arc::clone(&listing.code));
        let gauge = Self { code, game: listing.game.id, phase: listing.phase };
        METRICS.tables_in(gauge.phase).inc();
        tracing::info!(table = gauge.name(), game = gauge.game, "table opened");
        gauge
    }

    pub fn update(&mut self, &Listing { game, phase, .. }: &Listing) {
        self.game = game.id;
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

impl Drop for TableGauge {
    fn drop(&mut self) {
        METRICS.tables_in(self.phase).dec();
    }
}
