//! `liget check`.

use std::io::{self, Write};
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Result, ensure};
use clap::Args;
use liget_arena::check::{self, Checker, Server};
use liget_engine::{Lang, Seed};

use super::WrongUsage;
use super::game::{GameChoice, refused};
use super::programs::{ProgramFlags, stop_flag};

/// Test servers that speak the protocol of liget host --terse
#[derive(Args)]
#[command(
    after_help = "A game's own flags, and --seed, follow its name: liget check GAME --help\n\nExample:\n  liget check negyes --server 'python3 server.py {port}'"
)]
pub struct Check {
    #[command(subcommand)]
    game: GameChoice<false>,
    /// Starts a server that listens on {port}; may be repeated. NAME=COMMAND names one
    #[arg(long = "server", value_name = "COMMAND", global = true)]
    servers: Vec<Server>,
    #[command(flatten)]
    programs: ProgramFlags,
    /// Print the results as JSON
    #[arg(long, global = true)]
    json: bool,
    /// Print the results as CSV, with a row for each server
    #[arg(long, conflicts_with = "json", global = true)]
    csv: bool,
}

impl Check {
    pub async fn run(self) -> Result<()> {
        ensure!(!self.servers.is_empty(), WrongUsage("give a server: --server 'python3 server.py {port}'".into()));
        let (plan, seed) = (self.game.plan(Lang::Hu)?, Seed::from_number(self.game.seed().unwrap_or(1)));
        plan.verify(seed).map_err(refused)?;
        let checker = Checker::new(plan, seed).map_err(|why| WrongUsage(why.to_string()))?;
        let (sandbox, stop, mut out) = (self.programs.sandbox(None)?, stop_flag()?, io::stdout());
        let entries = checker.run(&self.servers, self.programs.jobs(), sandbox.as_ref(), &stop, |entry| {
            match self.json || self.csv {
                true => eprintln!("{}", entry.summary()),
                false => out.write_all(entry.in_words().as_bytes())?,
            }
            Ok(())
        })?;
        ensure!(!stop.load(Relaxed), "stopped after {} of {} servers", entries.len(), self.servers.len());
        match (self.json, self.csv) {
            (true, _) => out.write_all(check::as_json(&entries).as_bytes())?,
            (_, true) => out.write_all(check::as_csv(&entries)?.as_bytes())?,
            _ => {}
        }
        let failed = entries.iter().filter(|entry| !entry.has_passed()).count();
        ensure!(failed == 0, "{failed} of {} failed", entries.len());
        Ok(())
    }
}
