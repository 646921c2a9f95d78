//! The workloads, and how a server is sampled under one.

mod authors;
mod crowds;
mod events;
mod faults;
mod latency;
mod memory;
mod nodes;
mod playouts;
mod soak;
mod start_up;
mod throughput;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, bail};
use clap::ValueEnum;
use tokio::task::JoinSet;

use crate::process::Process;
use crate::report::{Report, median};

/// For connections to settle, and a JIT compiler to do its work.
const WARM_UP: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Work {
    /// 500 busy tables over TCP, beside the floor
    Tcp,
    /// The same over WebSocket, beside Colyseus and boardgame.io
    Websocket,
    /// The same as the page asks for it, beside Colyseus
    Browser,
    /// 5,000 tables at a move a second, with and without bots thinking
    Latency,
    /// 5,000 seated, idle connections
    Memory,
    /// 15,000 busy connections, beside 1,500
    Scale,
    /// One table with 2,000 spectators
    Spectators,
    /// 50 players who look around
    Labyrinth,
    /// A Swiss tournament of 500, and quizzes and arenas of up to 2,000
    Events,
    /// 10,000 running and 1,000,000 finished games in the store, which takes 3 GB of disk
    StartUp,
    /// Random games, beside OpenSpiel
    Playouts,
    /// Steps with observations from Python, beside OpenSpiel
    Training,
    /// The starter bot in the arena, kept alive and not
    Arena,
    /// 1,000 ill-behaved clients, on a hall that is killed again and again
    Soak,
    /// A move's cost on PostgreSQL and across 2 and 8 nodes, spectators on another node, and a handover
    Nodes,
    /// Three nodes that are killed, frozen and cut off, while PostgreSQL and NATS restart; about 25 minutes
    Faults,
}

impl Work {
    pub async fn measure(self, pace: Pace, trial: Trial, report: &mut Report) -> Result<()> {
        match self {
            Self::Tcp => throughput::over_tcp(pace, report).await,
            Self::Websocket => throughput::over_websocket(pace, report).await,
            Self::Browser => throughput::to_browsers(pace, report).await,
            Self::Latency => latency::measure(pace, report).await,
            Self::Memory => memory::measure(pace, report).await,
            Self::Scale => throughput::at_scale(pace, report).await,
            Self::Spectators => crowds::spectators(pace, report).await,
            Self::Labyrinth => crowds::labyrinth(pace, report).await,
            Self::Events => events::measure(pace, report).await,
            Self::StartUp => start_up::measure(report).await,
            Self::Playouts => playouts::measure(pace, report),
            Self::Training => authors::training(pace, report).await,
            Self::Arena => authors::arena(pace, report).await,
            Self::Soak => soak::run(trial.seed, report).await,
            Self::Nodes => nodes::measure(pace, report).await,
            Self::Faults => faults::run(trial, report).await,
        }
    }

    /// Far longer than it takes, unless a server has stopped answering.
    pub fn time_limit(self, trial: Trial) -> Duration {
        Duration::from_secs(900 + if self == Self::Faults { 5 * u64::from(trial.faults) } else { 0 })
    }
}

/// The settings of the workloads that try to break a hall.
#[derive(Clone, Copy)]
pub struct Trial {
    pub seed: u64,
    pub faults: u32,
    /// Whether this process is already inside the fault run's namespaces.
    pub is_isolated: bool,
}

#[derive(Clone, Copy)]
pub struct Pace {
    pub sample: Duration,
    pub rounds: u8,
}

impl Pace {
    /// Each subject's median. They take turns, so that a change in the machine's speed touches all alike.
    async fn compare<T: Copy, const N: usize>(
        self,
        subjects: [T; N],
        sample: impl AsyncFn(T) -> Result<f64>,
    ) -> Result<[f64; N]> {
        let mut samples = subjects.map(|_| Vec::new());
        for _ in 0..self.rounds {
            for (subject, samples) in subjects.into_iter().zip(&mut samples) {
                samples.push(sample(subject).await?);
            }
        }
        Ok(samples.map(median))
    }
}

/// Clients that run until they are dropped, and count what they get done.
#[derive(Default)]
struct Load {
    clients: JoinSet<Result<()>>,
    done: Counter,
}

#[derive(Clone, Default)]
struct Counter(Arc<AtomicU64>);

impl Counter {
    fn add_one(&self) {
        self.0.fetch_add(1, Relaxed);
    }
}

impl Load {
    fn add<F: Future<Output = Result<()>> + Send + 'static>(&mut self, client: impl FnOnce(Counter) -> F) {
        self.clients.spawn(client(self.done.clone()));
    }

    /// Fails as soon as any client does.
    async fn run_for(&mut self, time: Duration) -> Result<()> {
        match tokio::time::timeout(time, self.clients.join_next()).await {
            Err(_elapsed) => Ok(()),
            Ok(ended) => bail!("a client has ended: {ended:?}"),
        }
    }

    /// How much gets done for each second of these processes' CPU time.
    async fn done_per_cpu_second(mut self, servers: &[&Process], pace: Pace) -> Result<f64> {
        self.run_for(WARM_UP).await?;
        let cpu_time = || servers.iter().map(|server| server.cpu_time()).sum::<Result<Duration>>();
        let (done, before) = (self.done.0.load(Relaxed), cpu_time()?);
        self.run_for(pace.sample).await?;
        Ok((self.done.0.load(Relaxed) - done) as f64 / (cpu_time()? - before).as_secs_f64())
    }
}
