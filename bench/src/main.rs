//! Measures liget beside a server that does nothing, and beside its peers. It needs Linux, and uses only loopback.

mod floor;
mod link;
mod report;
mod server;
mod table;
mod work;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};

use report::Report;
use work::{Pace, Work};

/// Far longer than any workload takes, unless a server has stopped answering.
const TIMEOUT: Duration = Duration::from_secs(900);

/// Measure liget, and exit with 1 if it misses a target
#[derive(Parser)]
#[command(name = "bench/run")]
struct Flags {
    /// What to measure [default: all]
    works: Vec<Work>,
    /// How long each sample takes
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u64).range(1..=30))]
    seconds: u64,
    /// How many samples each median is of
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=9))]
    rounds: u8,
    /// What the soak's clients do, and when its hall is killed
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Be the floor, for groups of this many connections
    #[arg(long, hide = true)]
    floor: Option<usize>,
}

fn main() -> Result<ExitCode> {
    let flags = Flags::parse();
    if let Some(group) = flags.floor {
        return tokio::runtime::Runtime::new()?.block_on(floor::serve(group));
    }
    let pace = Pace { sample: Duration::from_secs(flags.seconds), rounds: flags.rounds };
    let mut report = Report::begin();
    for work in if flags.works.is_empty() { Work::value_variants() } else { &flags.works } {
        // One thread, which leaves the rest of the machine to the server.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let outcome = runtime
            .block_on(async { tokio::time::timeout(TIMEOUT, work.measure(pace, flags.seed, &mut report)).await? });
        outcome.with_context(|| format!("cannot measure {work:?}"))?;
    }
    Ok(if report.has_missed() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
