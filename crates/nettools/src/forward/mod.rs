//! The forwarder: joins each client to a connection of its own to the real server.
//!
//! A `connection` runs two `flow`s, one each way, and decides how they end. The kernel does nearly all of the work, so
//! one thread serves everybody, and the buffers and pipes need no locks.

#[cfg(target_os = "linux")]
mod backlog;
mod connection;
mod flow;
mod idle_timer;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;
mod target;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::time::Duration;

use liget_net::{CancellationToken, Listener};
use tokio::task::LocalSet;

use connection::Connection;
use flow::BufferPool;
#[cfg(target_os = "linux")]
use linux as system;
#[cfg(not(target_os = "linux"))]
use portable as system;
pub use target::Target;

/// `Duration::MAX` stands for no limit.
#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    /// For looking up the real server and connecting to it.
    pub connect: Duration,
    /// For silence in both directions.
    pub idle: Duration,
    /// For silence after one direction has ended, or one side has reset.
    pub half_closed: Duration,
}

pub struct Forwarder {
    target: Target,
    timeouts: Timeouts,
    pool: BufferPool,
}

impl Forwarder {
    /// Without `splice`, or where the system has none, all bytes are read and written.
    pub fn new(target: Target, timeouts: Timeouts, splice: bool) -> Self {
        Self { target, timeouts, pool: BufferPool::new(splice) }
    }

    /// Serves until `stop`, which resets the open connections. It is fastest on a current-thread runtime.
    pub async fn serve(self, listener: Listener, stop: CancellationToken) {
        system::raise_descriptor_limit();
        let forwarder = Rc::new(self);
        let tasks = LocalSet::new();
        tasks.spawn_local(async move {
            loop {
                let (client, address) = listener.next().await;
                tokio::task::spawn_local(Connection::new(client, address).run(Rc::clone(&forwarder)));
            }
        });
        tasks.run_until(stop.cancelled()).await;
    }
}
