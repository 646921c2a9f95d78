//! A server under test, as a child process, and what it has used.

use std::collections::HashMap;
use std::env::current_exe;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

/// In a hall's data folder.
pub const LOG_FILE: &str = "hall.log";

/// Dropping it kills the process.
pub struct Server {
    child: Child,
    addresses: HashMap<String, SocketAddr>,
    _data: Option<TempDir>,
}

/// A new folder beside the build, as the system's temporary one may be in memory.
pub fn folder_on_disk() -> Result<TempDir> {
    Ok(TempDir::new_in(current_exe()?.with_file_name(""))?)
}

pub fn peer_script(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("peers").join(name)
}

impl Server {
    pub fn floor(group_size: usize) -> Result<Self> {
        Self::start(Command::new(current_exe()?).args(["--floor", &group_size.to_string()]), 1)
    }

    pub fn peer(script: &str) -> Result<Self> {
        Self::start(
            Command::new("node").arg(peer_script(script)).env("NODE_ENV", "production").stderr(Stdio::null()),
            1,
        )
    }

    pub fn hall() -> Result<Self> {
        let data = folder_on_disk()?;
        let mut hall = Self::hall_in(data.path())?;
        hall._data = Some(data);
        Ok(hall)
    }

    /// With its defaults, except that it lets clients send as fast as they can.
    pub fn hall_in(data: &Path) -> Result<Self> {
        let flags = ["serve", "--http", "0", "--telnet", "0", "--ssh", "0", "--rate", "0", "--data"];
        let log = File::options().create(true).append(true).open(data.join(LOG_FILE))?;
        Self::start(Command::new(current_exe()?.with_file_name("liget")).args(flags).arg(data).stderr(log), 3)
    }

    /// Where everyone starts in the same room.
    pub fn labyrinth() -> Result<Self> {
        let flags = ["labirintus", "0", "0", "--start", "1", "--gold-every", "0", "--rate", "0"];
        Self::start(Command::new(current_exe()?.with_file_name("liget")).args(flags).stderr(Stdio::null()), 1)
    }

    /// Returns once it has announced this many listeners.
    fn start(command: &mut Command, listeners: usize) -> Result<Self> {
        let child = command.stdout(Stdio::piped()).spawn();
        let child = child.with_context(|| format!("cannot start {command:?}"))?;
        let mut server = Self { child, addresses: HashMap::new(), _data: None };
        let mut lines = BufReader::new(server.child.stdout.as_mut().context("no stdout")?).lines();
        while server.addresses.len() < listeners {
            let line = lines.next().with_context(|| format!("{command:?} has ended"))??;
            if let Some((role, address)) = line.strip_prefix("listening ").and_then(|rest| rest.split_once(' ')) {
                let address: SocketAddr = address.parse()?;
                ensure!(address.ip().is_loopback(), "{command:?} is not on loopback");
                server.addresses.insert(role.to_owned(), address);
            }
        }
        Ok(server)
    }

    pub fn address(&self, role: &str) -> SocketAddr {
        self.addresses[role]
    }

    /// User and system time, of all its threads.
    pub fn cpu_time(&self) -> Result<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let after_name = stat.rsplit_once(')').context("no name in stat")?.1;
        let ticks: u64 = after_name.split_whitespace().skip(11).take(2).map(str::parse::<u64>).sum::<Result<_, _>>()?;
        Ok(Duration::from_secs_f64(ticks as f64 / rustix::param::clock_ticks_per_second() as f64))
    }

    pub fn open_files(&self) -> Result<f64> {
        Ok(fs::read_dir(format!("/proc/{}/fd", self.child.id()))?.count() as f64)
    }

    pub fn resident_kib(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("no VmRSS in status")?;
        Ok(line.trim_end_matches("kB").trim().parse()?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
