//! The command line, with a module for each command, and the terminal client.

mod arena;
mod backup;
mod banner;
mod browser;
mod check;
mod client;
mod completions;
mod config;
mod data;
mod database;
mod desktop;
mod entry;
mod files;
mod folyo;
mod forward;
mod game;
mod games;
mod health;
mod host;
mod labirintus;
mod log;
mod manual;
mod netadmin;
mod play;
mod programs;
mod reach;
mod replay;
mod restore;
mod serve;
mod server;
mod share;
mod terms;

use std::fmt;

use anyhow::Result;
use clap::{Parser, Subcommand};

pub use entry::main;

/// The classic games of Hungarian schools and kitchens, on any network.
///
/// Without a command it starts the hall, as `liget serve` does.
#[derive(Parser)]
// The hall's flags must not pass into the other commands, where they would do nothing.
#[command(name = "liget", version, args_conflicts_with_subcommands = true, mut_args = |flag| flag.global(false))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Serve),
    Desktop(desktop::Desktop),
    Backup(backup::Backup),
    Restore(restore::Restore),
    Health(health::Health),
    Host(host::Host),
    Play(play::Play),
    Games(games::Games),
    Arena(arena::Arena),
    Replay(replay::Replay),
    Check(check::Check),
    #[command(hide = true)]
    Sandboxed(programs::Sandboxed),
    Labirintus(labirintus::Labirintus),
    #[command(visible_alias = "river")]
    Folyo(folyo::Folyo),
    Tracker(share::Tracker),
    Share(share::Share),
    Forward(forward::Forward),
    Netadmin(netadmin::Netadmin),
    Completions(completions::Completions),
    Manual(manual::Manual),
}

impl Cli {
    async fn run(self) -> Result<()> {
        match self.command.unwrap_or(Command::Serve(self.serve)) {
            Command::Serve(serve) => serve.run().await,
            Command::Desktop(desktop) => desktop.run().await,
            Command::Backup(backup) => backup.run().await,
            Command::Restore(restore) => restore.run().await,
            Command::Health(health) => health.run().await,
            Command::Host(host) => host.run().await,
            Command::Play(play) => play.run().await,
            Command::Games(games) => games.run(),
            Command::Arena(arena) => arena.run().await,
            Command::Replay(replay) => replay.run(),
            Command::Check(check) => check.run().await,
            Command::Sandboxed(sandboxed) => sandboxed.run(),
            Command::Labirintus(labirintus) => labirintus.run().await,
            Command::Folyo(folyo) => folyo.run().await,
            Command::Tracker(tracker) => tracker.run().await,
            Command::Share(share) => share.run().await,
            Command::Forward(forward) => forward.run().await,
            Command::Netadmin(netadmin) => netadmin.run().await,
            Command::Completions(completions) => completions.run(),
            Command::Manual(manual) => manual.run(),
        }
    }
}

/// A mistake on the command line that clap cannot see. It gives exit status 2, as clap's own do.
#[derive(Debug)]
struct WrongUsage(String);

impl fmt::Display for WrongUsage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WrongUsage {}
