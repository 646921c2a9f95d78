//! `liget labirintus`.

mod autosave;
mod storage;

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use liget_engine::{Refusal, Seed};
use liget_games::labirintus::{Keeping, Labyrinth, RoomId, Settings, World};
use liget_server::{Entrance, Host, Storage};

use super::server::{ServerFlags, announce, local_address};
use super::{WrongUsage, files};
use autosave::Autosave;
use storage::MapStorage;

/// Run the labyrinth, with a port for players and one for admins
#[derive(Args)]
#[command(
    override_usage = "liget labirintus [OPTIONS] <PLAYER_PORT> <ADMIN_PORT> [MAP]\n       liget labirintus --check <MAP>\n       \
                      liget labirintus --print-park",
    after_help = "Examples:\n  liget labirintus 4000 4001\n  liget labirintus 4000 4001 castle.txt --start 1\n  \
                  liget labirintus --check castle.txt\n  liget labirintus --print-park > park.txt"
)]
pub struct Labirintus {
    /// The port for players; 0 picks a free one
    #[arg(required_unless_present_any = ["check", "print_park"])]
    player_port: Option<u16>,
    /// The port for admins; 0 picks a free one
    #[arg(required_unless_present_any = ["check", "print_park"])]
    admin_port: Option<u16>,
    /// The map file [default: the built-in park]
    map: Option<PathBuf>,
    /// Only print a map, or its autosave, in clean form, and warn of unreachable rooms and dead ends
    #[arg(long, value_name = "MAP", conflicts_with = "player_port")]
    check: Option<PathBuf>,
    /// Only print the built-in map, to build on
    #[arg(long, conflicts_with_all = ["player_port", "check"])]
    print_park: bool,
    /// The room where players start [default: a random one]
    #[arg(long, value_name = "ID", allow_negative_numbers = true)]
    start: Option<RoomId>,
    /// The average time between two new pieces of gold; 0 is never [default: 20]
    #[arg(long, value_name = "SECONDS", value_parser = gold_interval, allow_negative_numbers = true)]
    gold_every: Option<Duration>,
    /// Makes chance repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Admins must give this file's first line; without it their port stays on loopback
    #[arg(long, value_name = "FILE")]
    admin_secret_file: Option<PathBuf>,
    #[command(flatten)]
    server: ServerFlags,
}

fn gold_interval(word: &str) -> Result<Duration, &'static str> {
    let seconds = word.replace(',', ".").parse().ok().filter(|it| *it == 0.0 || (0.001..=1e9).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or("give seconds from 0.001 to 1000000000, or 0 for no gold")
}

impl Labirintus {
    pub async fn run(self) -> Result<()> {
        match (&self.check, self.player_port.zip(self.admin_port)) {
            (Some(map), _) => check(map, self.start),
            (None, Some((player_port, admin_port))) => self.serve(player_port, admin_port).await,
            // Clap lets the ports be missing only for `--print-park`.
            (None, None) => print(World::park()),
        }
    }

    async fn serve(&self, player_port: u16, admin_port: u16) -> Result<()> {
        let secret = self.admin_secret_file.as_deref().map(files::secret).transpose()?;
        let admin_ip = if secret.is_some() { self.server.bind } else { Ipv4Addr::LOCALHOST.into() };
        let (labyrinth, storage) = self.open()?;
        let settings = self.server.settings()?;
        let players = self.server.listen(player_port, "PLAYER_PORT")?;
        let admins = self.server.listen_on(admin_ip, admin_port, "ADMIN_PORT")?;
        for (whom, address) in [("Players", local_address(&players)), ("Admins", local_address(&admins))] {
            eprintln!("{whom}: telnet {} {}", address.ip(), address.port());
        }
        if secret.is_none() {
            eprintln!("The admin port asks for no login, so it stays on loopback; --admin-secret-file opens it up.");
        }
        announce("players", &players);
        announce("admin", &admins);
        let ports = vec![(players, Entrance::Named), (admins, Entrance::Admin(secret))];
        Ok(Host::open(labyrinth, storage, settings).serve(ports).await?)
    }

    fn open(&self) -> Result<(Labyrinth, Option<Box<dyn Storage>>)> {
        let seed = self.seed.map_or_else(liget_server::fresh_seed, Seed::from_number);
        let gold_every = self.gold_every.unwrap_or(Settings::default().gold_every);
        let keeping = if self.map.is_some() { Keeping::File } else { Keeping::Nowhere };
        let settings = Settings { start: self.start, gold_every, keeping };
        let Some(map) = &self.map else {
            return Ok((Labyrinth::park(settings, seed).map_err(wrong_start)?, None));
        };
        let (storage, world) = MapStorage::open(map)?;
        Ok((Labyrinth::new(world, settings, seed).map_err(wrong_start)?, Some(Box::new(storage))))
    }
}

fn wrong_start(refusal: Refusal) -> WrongUsage {
    WrongUsage(format!("--start: {refusal}"))
}

fn check(path: &Path, start: Option<RoomId>) -> Result<()> {
    let (world, damage) = if autosave::is_one(path) {
        Autosave::read(path).map(|autosave| (autosave.world, autosave.damage))?
    } else {
        (World::read(&files::read(path)?)?, None)
    };
    for warning in world.warnings(start).map_err(wrong_start)? {
        // A closed pipe only means that the reader has seen enough.
        let _ = writeln!(io::stderr(), "warning: {}: {warning}", path.display());
    }
    print(&world)?;
    damage.map_or(Ok(()), |error| Err(error.context("the map is printed with only the edits before this line")))
}

fn print(world: &World) -> Result<()> {
    match io::stdout().write_all(world.to_string().as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
