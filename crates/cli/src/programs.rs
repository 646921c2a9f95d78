//! What the commands that run other people's programs share.

use std::io;
use std::num::NonZero;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::available_parallelism;

use anyhow::Result;
use clap::{Args, value_parser};
use liget_arena::Sandbox;

use super::server::stop_on_signal;

#[derive(Args)]
pub struct ProgramFlags {
    /// How many games run at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256), global = true)]
    jobs: Option<u16>,
    /// Keep each program from the network and from others' files, and cap what it uses
    #[arg(long, global = true)]
    sandbox: bool,
}

impl ProgramFlags {
    pub fn jobs(&self) -> usize {
        self.jobs.map_or_else(|| available_parallelism().map_or(1, NonZero::get), usize::from)
    }

    pub fn sandbox(&self, league: Option<&Path>) -> Result<Option<Sandbox>> {
        self.sandbox.then(|| Sandbox::new(league.unwrap_or(Path::new(".")))).transpose()
    }
}

/// Ctrl-C and SIGTERM set it.
pub fn stop_flag() -> io::Result<Arc<AtomicBool>> {
    let (signalled, stop) = (stop_on_signal()?, Arc::<AtomicBool>::default());
    let stopper = Arc::clone(&stop);
    tokio::spawn(async move {
        signalled.cancelled().await;
        stopper.store(true, Relaxed);
    });
    Ok(stop)
}

/// The first process of a sandbox; liget starts it itself
#[derive(Args)]
pub struct Sandboxed {
    #[arg(long)]
    server: bool,
    #[arg(last = true)]
    command: Vec<String>,
}

impl Sandboxed {
    pub fn run(self) -> Result<()> {
        liget_arena::run_inside_sandbox(self.server, &self.command)
    }
}
