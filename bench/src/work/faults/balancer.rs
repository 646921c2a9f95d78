//! Where the nodes are and whether they are well, as a load balancer knows it.

use std::cell::Cell;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result};
use liget_engine::Chance;
use tokio::time::{Instant, sleep, timeout};

use super::NODES;
use super::plan::one_of;
use crate::link::get;
use crate::server::Server;

const PROBE_EVERY: Duration = Duration::from_millis(100);
const PROBE_TIMEOUT: Duration = Duration::from_millis(900);

#[derive(Default)]
pub struct Balancer {
    nodes: [Node; NODES],
    /// Gets no new connections. Otherwise even a sick node does, as it must turn them away properly.
    pub avoided: Cell<Option<usize>>,
}

#[derive(Default)]
struct Node {
    ports: Cell<Option<Ports>>,
    /// When the latest probe that was answered with `ok` was sent.
    well_at: Cell<Option<Instant>>,
}

#[derive(Clone, Copy)]
pub struct Ports {
    pub http: SocketAddr,
    pub telnet: SocketAddr,
}

impl Balancer {
    pub fn enlist(&self, node: usize, server: &Server) {
        self.nodes[node].ports.set(Some(Ports { http: server.address("http"), telnet: server.address("telnet") }));
    }

    pub fn ports(&self, node: usize) -> Result<Ports> {
        self.nodes[node].ports.get().context("the node has not started")
    }

    /// Any node but the one that is being left.
    pub fn pick(&self, left: Option<usize>, chance: &mut Chance) -> usize {
        one_of(&Vec::from_iter((0..NODES).filter(|node| ![left, self.avoided.get()].contains(&Some(*node)))), chance)
    }

    pub fn was_well_since(&self, node: usize, moment: Instant) -> bool {
        self.nodes[node].well_at.get().is_some_and(|well_at| well_at >= moment)
    }

    /// Returns once the node has been silent or sick for so long.
    pub async fn lose_patience(&self, node: usize, patience: Duration) {
        loop {
            sleep(3 * PROBE_EVERY).await;
            if !self.was_well_since(node, Instant::now() - patience) {
                return;
            }
        }
    }

    /// What its `/healthz` says, if anything.
    pub async fn health(&self, node: usize) -> Option<String> {
        let reply = timeout(PROBE_TIMEOUT, get(self.ports(node).ok()?.http, "/healthz")).await;
        Some(reply.ok()?.ok()?.trim().to_owned())
    }

    pub async fn keep_probing(&self, node: usize) {
        loop {
            let sent = Instant::now();
            if self.health(node).await.is_some_and(|health| health == "ok") {
                self.nodes[node].well_at.set(Some(sent));
            }
            sleep(PROBE_EVERY).await;
        }
    }
}
