//! A hall's nodes and services, on loopback.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;
use tempfile::TempDir;

use crate::link::get;
use crate::process::Process;
use crate::server::{Server, folder_on_disk, liget};
use crate::service::{Service, free_address};

const HOST: Ipv4Addr = Ipv4Addr::LOCALHOST;
/// It is on a disk, and unlike the build's folder it is open to PostgreSQL's user.
const DATA_PARENT: &str = "/var/tmp";

pub struct Cluster {
    pub nodes: Vec<Server>,
    services: Vec<Service>,
    monitor: SocketAddr,
    _logs: TempDir,
}

impl Cluster {
    /// A lone node has no NATS.
    pub async fn start(count: usize) -> Result<Self> {
        let logs = folder_on_disk()?;
        let mut services =
            vec![Service::postgres(free_address(HOST)?, Path::new(DATA_PARENT), &[], logs.path()).await?];
        let monitor = free_address(HOST)?;
        if count > 1 {
            services.push(Service::nats(free_address(HOST)?, Some(monitor.port()), logs.path()).await?);
        }
        let flags = Vec::from_iter(services.iter().flat_map(|service| service.flags.clone()));
        let log = |node| logs.path().join(format!("node{node}.log"));
        match (1..=count).map(|node| Server::node(Command::new(liget()?), HOST, &flags, &log(node))).collect() {
            Ok(nodes) => Ok(Self { nodes, services, monitor, _logs: logs }),
            Err(error) => Err(error.context(format!("the logs are kept in {}", logs.keep().display()))),
        }
    }

    pub fn processes(&self) -> Result<Vec<&Process>> {
        self.nodes.iter().map(|node| Ok(&node.process)).chain(self.services.iter().map(Service::process)).collect()
    }

    /// How many messages the nodes have published, and their payloads' bytes.
    pub async fn published(&self) -> Result<[f64; 2]> {
        let counters: Value = serde_json::from_str(&get(self.monitor, "/varz").await?)?;
        let read = |name: &str| counters[name].as_f64().with_context(|| format!("NATS does not count {name}"));
        Ok([read("in_msgs")?, read("in_bytes")?])
    }
}
