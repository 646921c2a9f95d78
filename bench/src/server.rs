//! A server under test, as a child process, and what it has used.

use std::collections::HashMap;
use std::env::{self, current_exe};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::process::Process;

/// In a hall's data folder.
pub const LOG_FILE: &str = "hall.log";

/// Dropping it kills the process.
pub struct Server {
    pub process: Process,
    addresses: HashMap<String, SocketAddr>,
    _data: Option<TempDir>,
}

/// A new folder beside the build, as the system's temporary one may be in memory.
pub fn folder_on_disk() -> Result<TempDir> {
    Ok(TempDir::new_in(current_exe()?.with_file_name(""))?)
}

/// The binary under test: `$BENCH_LIGET`, or the one that was built with this program.
pub fn liget() -> Result<PathBuf> {
    Ok(match env::var_os("BENCH_LIGET") {
        Some(path) => path.into(),
        None => current_exe()?.with_file_name("liget"),
    })
}

pub fn open_log(path: &Path) -> Result<File> {
    File::options().create(true).append(true).open(path).with_context(|| format!("cannot open {}", path.display()))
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
        let log = open_log(&data.join(LOG_FILE))?;
        Self::start(Command::new(liget()?).args(flags).arg(data).stderr(log), 3)
    }

    /// The same on the services that these flags name. `launcher` runs liget, which must listen on `host`.
    pub fn node(mut launcher: Command, host: Ipv4Addr, services: &[String], log: &Path) -> Result<Self> {
        let flags = ["serve", "--http", "0", "--telnet", "0", "--ssh", "off", "--rate", "0", "--bind"];
        launcher.args(flags).arg(host.to_string()).args(services).stderr(open_log(log)?);
        // So that nothing is read from the user's own hall, or written to it.
        launcher.env("XDG_DATA_HOME", log.with_extension("data"));
        Self::start_on(host, &mut launcher, 2).with_context(|| format!("see {}", log.display()))
    }

    /// Where everyone starts in the same room.
    pub fn labyrinth() -> Result<Self> {
        let flags = ["labirintus", "0", "0", "--start", "1", "--gold-every", "0", "--rate", "0"];
        Self::start(Command::new(liget()?).args(flags).stderr(Stdio::null()), 1)
    }

    fn start(command: &mut Command, listeners: usize) -> Result<Self> {
        Self::start_on(Ipv4Addr::LOCALHOST, command, listeners)
    }

    /// Returns once it has announced this many listeners.
    fn start_on(host: Ipv4Addr, command: &mut Command, listeners: usize) -> Result<Self> {
        // These would put the load on somebody's real hall.
        command.env_remove("LIGET_DATABASE").env_remove("LIGET_NATS");
        let process = Process::start(command.stdout(Stdio::piped()))?;
        let mut server = Self { process, addresses: HashMap::new(), _data: None };
        let mut lines = BufReader::new(server.process.stdout()?).lines();
        while server.addresses.len() < listeners {
            let line = lines.next().with_context(|| format!("{command:?} has ended"))??;
            if let Some((role, address)) = line.strip_prefix("listening ").and_then(|rest| rest.split_once(' ')) {
                let address: SocketAddr = address.parse()?;
                ensure!(address.ip() == host, "{command:?} is not on {host}");
                server.addresses.insert(role.to_owned(), address);
            }
        }
        Ok(server)
    }

    pub fn address(&self, role: &str) -> SocketAddr {
        self.addresses[role]
    }

    pub fn open_files(&self) -> Result<f64> {
        Ok(fs::read_dir(format!("/proc/{}/fd", self.process.id()))?.count() as f64)
    }

    pub fn resident_kib(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("no VmRSS in status")?;
        Ok(line.trim_end_matches("kB").trim().parse()?)
    }
}
