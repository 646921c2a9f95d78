//! `liget arena`.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use liget_arena::{
    Entrant, League, Ledger, Played, Terms, Tournament, as_csv, as_json, as_table, standings, write_pages,
};
use liget_engine::table::Plan;
use liget_engine::{Lang, Seed};

use super::WrongUsage;
use super::game::{GameChoice, refused};
use super::programs::{ProgramFlags, stop_flag};

/// Play bots and programs against each other, and rank them
#[derive(Args)]
#[command(
    after_help = "A game's own flags, and --seed, follow its name: liget arena GAME --help\n\nExample:\n  liget arena negyes --player bot:2 --player 'cmd:python3 bot.py' --games 20"
)]
pub struct Arena {
    #[command(subcommand)]
    game: GameChoice<false>,
    /// random, bot:LEVEL (1-3, or a rating in chess), cmd:COMMAND, uci:COMMAND or gomocup:COMMAND; give two or more. NAME=P names one
    // Its id must differ from that of the game option `--players`, which would hide it.
    #[arg(id = "player", long = "player", value_name = "P", global = true)]
    players: Vec<Entrant>,
    /// Each subfolder is a player too, run there by the line in its file named command
    #[arg(long, value_name = "DIR", global = true)]
    league: Option<PathBuf>,
    /// How many games each pair plays
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=1_000_000), global = true)]
    games: u32,
    /// The time for a move
    #[arg(long, value_name = "MS", default_value_t = 100, value_parser = value_parser!(u64).range(1..=3_600_000), global = true)]
    move_ms: u64,
    /// Begin each pair of games with this many random moves
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=1_000), global = true)]
    openings: u32,
    /// Let a program play many games, rather than start it anew for each
    #[arg(long, global = true)]
    keep_alive: bool,
    #[command(flatten)]
    programs: ProgramFlags,
    /// Keep the games here, to resume the run and for liget replay [default: in a league, DIR/GAME.jsonl]
    #[arg(long, value_name = "FILE", global = true)]
    records: Option<PathBuf>,
    /// Write the standings, a cross-table and the replays here, as web pages
    #[arg(long, value_name = "DIR", global = true)]
    html: Option<PathBuf>,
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
        let plan = self.game.plan(Lang::En)?;
        let league = self.read_league(&plan)?;
        let loose_files = league.iter().flat_map(|league| &league.loose_files).filter(|name| !name.contains(".jsonl"));
        loose_files.for_each(|name| eprintln!("warning: {name} is no folder, so it is left out"));
        let entries = league.map(|league| league.entries).unwrap_or_default();
        let mut tournament = self.tournament(plan, &entries)?;
        let kept = self.records.clone();
        let kept = kept.or_else(|| Some(self.league.as_ref()?.join(format!("{}.jsonl", tournament.terms.game))));
        // The pages are made from the records.
        let scratch = self.html.as_deref().map(prepare_pages).transpose()?;
        let records = kept.clone().or_else(|| Some(scratch.as_ref()?.path().join("records")));
        let open = |path: &PathBuf| Ledger::open(path, &mut tournament.terms, self.game.seed().is_some());
        let (mut ledger, stop) = (records.as_ref().map(open).transpose()?.unwrap_or_default(), stop_flag()?);
        if ledger.dropped > 0 {
            eprintln!("Dropped {} games of entries that have changed or gone; a .bak file has them.", ledger.dropped);
        }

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
        let mut shown = ShownForfeits::default();
        ledger.games.iter().for_each(|played| shown.print_new(played, players));
        let outcome = tournament.run(&mut ledger, &stop, |played| {
            if !played.forfeits.is_empty() {
                bar.suspend(|| shown.print_new(played, players));
            }
            bar.inc(1);
        });
        bar.finish_and_clear();
        outcome?;

        // Windows lets nobody read the records while they are locked.
        let games = std::mem::take(&mut ledger.games);
        drop(ledger);
        if shown.repeats > 0 {
            eprintln!("{} more forfeits were the same as one above.", shown.repeats);
        }
        let entries_now = self.read_league(&tournament.plan).ok().flatten().map(|league| league.entries);
        for entry in entries.iter().filter(|entry| entries_now.as_ref().is_some_and(|now| !now.contains(entry))) {
            eprintln!("warning: the folder of {} has changed during the run, so it will play again", entry.name);
        }
        if let Some((folder, records)) = self.html.as_ref().zip(records) {
            write_pages(folder, &tournament, &records)?;
            eprintln!("The pages start at {}", folder.join("index.html").display());
        }
        if stop.load(Relaxed) {
            let advice =
                if kept.is_some() { "The same command goes on." } else { "With --records FILE, a run can be resumed." };
            eprintln!("Stopped at {} of {length}. {advice}", games.len());
        }
        let standings = standings(players, &games);
        let report = match (self.json, self.csv) {
            (true, _) => as_json(&standings),
            (_, true) => as_csv(&standings)?,
            _ => as_table(&standings),
        };
        Ok(io::stdout().write_all(report.as_bytes())?)
    }

    fn read_league(&self, plan: &Plan) -> Result<Option<League>> {
        let outputs = Vec::from_iter([&self.records, &self.html].into_iter().filter_map(Option::as_deref));
        self.league.as_deref().map(|folder| League::read(folder, plan, &outputs)).transpose()
    }

    fn tournament(&self, plan: Plan, entries: &[Entrant]) -> Result<Tournament> {
        let setup = plan.game.prepare(&plan.options, Seed::from_number(0)).map_err(refused)?;
        if self.players.is_empty() && entries.len() == 1 {
            return Err(
                WrongUsage("the league has one entry; give it an opponent, such as --player bot:1".into()).into()
            );
        }
        if self.players.len() + entries.len() < 2 {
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
            players: [&self.players, entries].concat(),
            uci_options: self.uci_options.clone(),
            move_ms: self.move_ms,
            seed: self.game.seed().unwrap_or_else(unguessable_seed),
            openings: self.openings,
        };
        let (jobs, sandbox) = (self.programs.jobs(), self.programs.sandbox(self.league.as_deref())?);
        Ok(Tournament { terms, plan, games: self.games as usize, jobs, sandbox, keeps_alive: self.keep_alive })
    }
}

/// Makes their folder, before any game is played in vain. Returns a place for records that are not to be kept.
fn prepare_pages(folder: &Path) -> Result<tempfile::TempDir> {
    let made = fs::create_dir_all(folder).and_then(|()| tempfile::tempdir_in(folder));
    made.with_context(|| format!("cannot write in {}", folder.display()))
}

/// Too long for a program to find from a state's `seed_hash`, yet exact as a JSON number.
fn unguessable_seed() -> u64 {
    liget_server::fresh_seed().0[..6].iter().fold(0, |number, byte| number << 8 | u64::from(*byte))
}

#[derive(Default)]
struct ShownForfeits {
    descriptions: HashSet<String>,
    repeats: usize,
}

impl ShownForfeits {
    fn print_new(&mut self, played: &Played, players: &[Entrant]) {
        for description in played.forfeits.iter().map(|forfeit| forfeit.describe(played, players)) {
            match self.descriptions.insert(description.clone()) {
                true => eprintln!("Game {}: {description}", played.number),
                false => self.repeats += 1,
            }
        }
    }
}
