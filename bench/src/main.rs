//! Measures liget beside a server that does nothing, and beside its peers. It needs Linux, and uses only loopback
//! and network namespaces of its own.

mod floor;
mod link;
mod process;
mod records;
mod report;
mod server;
mod service;
mod table;
mod wait;
mod work;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};

use report::Report;
use work::{Pace, Trial, Work};

/// Measure liget, and exit with 1 if it misses a target
#[derive(Parser)]
#[command(name = "bench/run", after_help = "BENCH_LIGET names another binary to try than the one built here.")]
struct Flags {
    /// What to measure [default: all but faults]
    works: Vec<Work>,
    /// How long each sample takes
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u64).range(1..=30))]
    seconds: u64,
    /// How many samples each median is of
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=9))]
    rounds: u8,
    /// What the clients of soak and faults do, and what befalls their hall
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many faults to inflict; the first 11 are one of each kind
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    faults: u32,
    /// Go on with the fault run, inside the namespaces that it has made
    #[arg(long, hide = true)]
    isolated: bool,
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
    let trial = Trial { seed: flags.seed, faults: flags.faults, is_isolated: flags.isolated };
    let mut report = if flags.isolated { Report::default() } else { Report::begin() };
    let usual = Work::value_variants().iter().copied().filter(|work| *work != Work::Faults);
    for work in if flags.works.is_empty() { usual.collect() } else { flags.works } {
        // One thread, which leaves the rest of the machine to the server.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let measured = work.measure(pace, trial, &mut report);
        let outcome = runtime.block_on(async { tokio::time::timeout(work.time_limit(trial), measured).await? });
        // A thread may still wait for a server that never came up.
        runtime.shutdown_background();
        outcome.with_context(|| format!("cannot measure {work:?}"))?;
    }
    Ok(if report.has_missed() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
