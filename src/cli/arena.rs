//! `liget arena`.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::available_parallelism;

use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use liget_arena::{Entrant, Ledger, Played, Terms, Tournament, as_csv, as_json, as_table, standings};
use liget_engine::{Lang, Seed};

use super::WrongUsage;
use super::game::{GameChoice, refused};
use super::server::stop_on_signal;

/// Play bots and programs against each other, and rank them
#[derive(Args)]
#[command(
    after_help = "A game's own flags, and --seed, follow its name: liget arena GAME --help\n\nExample:\n  liget arena negyes --player bot:2 --player 'cmd:python3 bot.py' --games 20"
)]
pub struct Arena {
    #[command(subcommand)]
    game: GameChoice<false>,
    /// random, bot:LEVEL, cmd:COMMAND, uci:COMMAND or gomocup:COMMAND; give two or more. NAME=P names one
    // Its id must differ from that of the game option `--players`, which would hide it.
    #[arg(id = "player", long = "player", value_name = "P", global = true)]
    players: Vec<Entrant>,
    /// How many games each pair plays
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=1_000_000), global = true)]
    games: u32,
    /// The time for a move
    #[arg(long, value_name = "MS", default_value_t = 100, value_parser = value_parser!(u64).range(1..=3_600_000), global = true)]
    move_ms: u64,
    /// How many games run at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256), global = true)]
    jobs: Option<u16>,
    /// Keep the games here, to resume the run and for liget replay
    #[arg(long, value_name = "FILE", global = true)]
    records: Option<PathBuf>,
    /// Set an option of every UCI engine
    #[arg(long = "uci-option", value_name = "NAME=VALUE", value_parser = uci_option, global = true)]
    uci_options: Vec<String>,
    /// Print the standings as JSON
    #[arg(long, global = true)]
    json: bool,
    /// Print the standings as CSV
    #[arg(long, conflicts_with = "json", global = true)]
    csv: bool,
}

fn uci_option(word: &str) -> Result<String, &'static str> {
    let is_sound = word.contains('=') && !word.contains(char::is_control);
    is_sound.then(|| word.to_owned()).ok_or("give NAME=VALUE, such as UCI_Elo=1800")
}

impl Arena {
    pub async fn run(self) -> Result<()> {
        let mut tournament = self.tournament()?;
        let open = |path: &PathBuf| Ledger::open(path, &mut tournament.terms, self.game.seed().is_some());
        let mut ledger = self.records.as_ref().map(open).transpose()?.unwrap_or_default();
        let (signalled, stop) = (stop_on_signal()?, Arc::<AtomicBool>::default());
        let stopper = Arc::clone(&stop);
        tokio::spawn(async move {
            signalled.cancelled().await;
            stopper.store(true, Relaxed);
        });

        let (Terms { players, seed, .. }, length) = (&tournament.terms, tournament.length());
        // The file may be of a run with more --games.
        ledger.games.retain(|played| played.number <= length);
        let done = ledger.games.len();
        let resumed = if done > 0 { format!("; {done} played already") } else { String::new() };
        eprintln!("Games: {length}, with --seed {seed}{resumed}");
        if tournament.plan.game.is_cooperative() {
            eprintln!("The players of this game are a team, so only a forfeit tells them apart.");
        }
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
        let bar = ProgressBar::new(length as u64).with_style(style).with_position(done as u64);
        bar.reset_eta();
        bar.tick();
        let outcome = tournament.run(&mut ledger, &stop, |played| {
            bar.suspend(|| print_forfeits(played, players));
            bar.inc(1);
        });
        bar.finish_and_clear();
        outcome?;

        if stop.load(Relaxed) {
            let advice = if self.records.is_some() {
                "The same command goes on."
            } else {
                "With --records FILE, a run can be resumed."
            };
            eprintln!("Stopped at {} of {length}. {advice}", ledger.games.len());
        }
        let standings = standings(players, &ledger.games);
        let report = match (self.json, self.csv) {
            (true, _) => as_json(&standings),
            (_, true) => as_csv(&standings)?,
            _ => as_table(&standings),
        };
        Ok(io::stdout().write_all(report.as_bytes())?)
    }

    fn tournament(&self) -> Result<Tournament> {
        let plan = self.game.plan(Lang::En)?;
        let setup = plan.game.prepare(&plan.options, Seed::from_number(0)).map_err(refused)?;
        if self.players.len() < 2 {
            return Err(
                WrongUsage("give --player at least twice, such as --player bot:3 --player random".into()).into()
            );
        }
        if plan.options.players() < 2 {
            return Err(WrongUsage("this is a game for one, so nobody could meet in it".into()).into());
        }
        self.players.iter().try_for_each(|player| player.check(&plan)).map_err(|why| WrongUsage(why.to_string()))?;
        let terms = Terms {
            game: plan.game.info().id.to_owned(),
            options: plan.to_words(),
            setup: Seed::from_number(plan.game.info().rules_version.into()).derive(&setup, 0).to_hex(),
            players: self.players.clone(),
            uci_options: self.uci_options.clone(),
            move_ms: self.move_ms,
            seed: self.game.seed().unwrap_or_else(unguessable_seed),
        };
        let jobs = self.jobs.map_or_else(|| available_parallelism().map_or(1, NonZero::get), usize::from);
        Ok(Tournament { terms, plan, games: self.games as usize, jobs })
    }
}

/// Too long for a program to find from a state's `seed_hash`, yet exact as a JSON number.
fn unguessable_seed() -> u64 {
    liget_server::fresh_seed().0[..6].iter().fold(0, |number, byte| number << 8 | u64::from(*byte))
}

fn print_forfeits(played: &Played, players: &[Entrant]) {
    played
        .forfeits
        .iter()
        .for_each(|forfeit| eprintln!("Game {}: {}", played.number, forfeit.describe(played, players)));
}
