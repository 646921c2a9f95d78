//! The nodes and the services, and how each is harmed and healed.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};
use rustix::process::Signal;
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, timeout};

use super::NODES;
use super::balancer::Balancer;
use super::journal::{Journal, Problem};
use super::network::{Network, Peer, inside};
use super::plan::Harm;
use super::sandbox::SCRATCH;
use crate::server::{Server, liget};
use crate::service::{Service, free_address};

/// Its data is in memory, so a delay stands in for the disk: a fault must be able to come in the middle of a commit.
const POSTGRES_SETTINGS: [&str; 3] = ["commit_delay=2000", "commit_siblings=0", "dynamic_shared_memory_type=sysv"];
const TIME_TO_EXIT: Duration = Duration::from_secs(20);
const TIME_TO_START: Duration = Duration::from_secs(60);

/// Each part is locked while it is harmed, so it has one fault at a time.
pub struct Cluster {
    nodes: Vec<Mutex<Server>>,
    postgres: Mutex<Service>,
    nats: Mutex<Service>,
    network: Network,
    launcher: Launcher,
    journal: Rc<Journal>,
}

struct Launcher {
    services: Vec<String>,
    logs: PathBuf,
    balancer: Rc<Balancer>,
}

pub fn node_log(logs: &Path, node: usize) -> PathBuf {
    logs.join(format!("node{node}.log"))
}

impl Cluster {
    pub async fn start(logs: &Path, balancer: Rc<Balancer>, journal: Rc<Journal>) -> Result<Self> {
        let network = Network::lay().await?;
        let address = free_address(Peer::Postgres.address())?;
        let postgres = Service::postgres(address, Path::new(SCRATCH), &POSTGRES_SETTINGS, logs).await?;
        let nats = Service::nats(free_address(Peer::Nats.address())?, None, logs).await?;
        let services = [postgres.flags.clone(), nats.flags.clone()].concat();
        let (launcher, mut nodes) = (Launcher { services, logs: logs.to_owned(), balancer }, Vec::new());
        for node in 0..NODES {
            nodes.push(Mutex::new(launcher.start(node).await?));
        }
        Ok(Self { nodes, postgres: Mutex::new(postgres), nats: Mutex::new(nats), network, launcher, journal })
    }

    /// Does the harm, awaits `meanwhile`, and undoes it.
    pub async fn inflict(&self, harm: Harm, is_alone: bool, meanwhile: impl Future<Output = ()>) -> Result<()> {
        let begin = || self.journal.write(format_args!("begins: {harm:?}"));
        match harm {
            Harm::Stop(node, signal) => {
                let mut server = self.nodes[node].lock().await;
                begin();
                let status = server.process.stop(signal, TIME_TO_EXIT).await?;
                // With a service away, it may fail to hand its rooms over, but must still exit.
                if status.is_none_or(|status| signal == Signal::TERM && is_alone && !status.success()) {
                    self.journal.complain(Problem::BadExit, format_args!("node {node} has the status {status:?}"));
                }
                meanwhile.await;
                *server = self.launcher.start_when_possible(node).await?;
            }
            Harm::Freeze(node) => {
                let mut server = self.nodes[node].lock().await;
                begin();
                server.process.signal(Signal::STOP)?;
                meanwhile.await;
                server.process.signal(Signal::CONT)?;
            }
            Harm::Cut(node, peers) => {
                let _server = self.nodes[node].lock().await;
                begin();
                for peer in peers {
                    self.network.cut(node, *peer).await?;
                }
                meanwhile.await;
                for peer in peers {
                    self.network.mend(node, *peer).await?;
                }
            }
            Harm::StopPostgres(signal) | Harm::StopNats(signal) => {
                let service = if matches!(harm, Harm::StopNats(_)) { &self.nats } else { &self.postgres };
                let mut service = service.lock().await;
                begin();
                service.stop(signal).await?;
                meanwhile.await;
                service.start().await?;
            }
        }
        self.journal.write(format_args!("ends: {harm:?}"));
        Ok(())
    }
}

impl Launcher {
    async fn start(&self, node: usize) -> Result<Server> {
        let (mut command, services, log) = (inside(node), self.services.clone(), node_log(&self.logs, node));
        command.arg(liget()?);
        let starting = spawn_blocking(move || Server::node(command, Peer::Players.address_of(node), &services, &log));
        let server =
            timeout(TIME_TO_START, starting).await.with_context(|| format!("node {node} hangs at its start"))???;
        self.balancer.enlist(node, &server);
        Ok(server)
    }

    /// A node exits if a service is away at its start.
    async fn start_when_possible(&self, node: usize) -> Result<Server> {
        let deadline = Instant::now() + TIME_TO_START;
        loop {
            match self.start(node).await {
                Err(_) if Instant::now() < deadline => sleep(Duration::from_millis(200)).await,
                outcome => return outcome,
            }
        }
    }
}
