//! A PostgreSQL or NATS server of our own.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::os::unix::fs::chown;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rustix::process::{Signal, geteuid};
use tempfile::TempDir;
use tokio::time::{Instant, sleep};

use crate::process::{Process, run};
use crate::server::open_log;
use crate::wait::until;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Dropping it ends the server, and then deletes its data.
pub struct Service {
    /// What tells liget to use it.
    pub flags: [String; 2],
    process: Option<Process>,
    command: Command,
    log: PathBuf,
    /// What it logs once it takes connections.
    ready: &'static str,
    last_signal: Signal,
    _data: Option<TempDir>,
}

pub fn free_address(host: Ipv4Addr) -> Result<SocketAddr> {
    Ok(TcpListener::bind((host, 0))?.local_addr()?)
}

impl Service {
    /// With its default durability. Its data goes under `parent`, which any user must be able to enter.
    pub async fn postgres(address: SocketAddr, parent: &Path, settings: &[&str], logs: &Path) -> Result<Self> {
        let data = TempDir::with_prefix_in("liget-bench-", parent)?;
        if geteuid().is_root() {
            chown(&data, Some(NOBODY), Some(NOBODY))?;
        }
        let flags = ["--username=liget", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"];
        run(postgres_command("initdb", data.path()).args(flags)).context("PostgreSQL is needed")?;
        fs::write(data.path().join("pg_hba.conf"), "host all all samenet trust\n")?;

        let mut command = postgres_command("postgres", data.path());
        command.args(["-h", &address.ip().to_string(), "-p", &address.port().to_string()]);
        let usual = ["unix_socket_directories=", "max_connections=300"];
        command.args(usual.iter().chain(settings).flat_map(|setting| ["-c", setting]));
        let service = Self {
            flags: ["--database".to_owned(), format!("postgres://liget@{address}/postgres")],
            process: None,
            command,
            log: logs.join("postgres.log"),
            ready: "ready to accept connections",
            last_signal: Signal::QUIT,
            _data: Some(data),
        };
        service.started().await
    }

    /// `monitor` is a port for its HTTP statistics.
    pub async fn nats(address: SocketAddr, monitor: Option<u16>, logs: &Path) -> Result<Self> {
        let mut command = Command::new("nats-server");
        command.args(["--addr", &address.ip().to_string(), "--port", &address.port().to_string()]);
        command.args(monitor.map(|port| format!("--http_port={port}")));
        let service = Self {
            flags: ["--nats".to_owned(), format!("nats://{address}")],
            process: None,
            command,
            log: logs.join("nats.log"),
            ready: "Server is ready",
            last_signal: Signal::KILL,
            _data: None,
        };
        service.started().await
    }

    async fn started(mut self) -> Result<Self> {
        self.command.stderr(open_log(&self.log)?);
        self.start().await?;
        Ok(self)
    }

    /// Tries again and again, since a killed PostgreSQL's children hold its memory for a moment.
    pub async fn start(&mut self) -> Result<()> {
        let deadline = Instant::now() + TIME_LIMIT;
        loop {
            let known = fs::metadata(&self.log)?.len() as usize;
            let news = || Some(String::from_utf8_lossy(fs::read(&self.log).ok()?.get(known..)?).into_owned());
            let mut process = Process::start(&mut self.command)?.ended_by(self.last_signal);
            let is_ready = || news().is_some_and(|news| news.contains(self.ready));
            if until(TIME_LIMIT, || is_ready() || process.exit_status().is_some()).await && is_ready() {
                self.process = Some(process);
                return Ok(());
            }
            ensure!(Instant::now() < deadline, "{:?} does not start: {}", self.command, news().unwrap_or_default());
            sleep(Duration::from_millis(100)).await;
        }
    }

    pub async fn stop(&mut self, signal: Signal) -> Result<()> {
        let mut process = self.process.take().context("the service is not running")?;
        process.stop(signal, TIME_LIMIT).await?.with_context(|| format!("{:?} does not stop", self.command)).map(drop)
    }

    pub fn process(&self) -> Result<&Process> {
        self.process.as_ref().context("the service is not running")
    }
}

/// Debian keeps these programs off the `PATH`, in a folder for each version.
fn postgres_command(program: &str, data: &Path) -> Command {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let newest = versions.map(|version| version.path().join("bin").join(program)).filter(|path| path.exists()).max();
    let mut command = Command::new(newest.unwrap_or_else(|| program.into()));
    command.arg("-D").arg(data).current_dir(data);
    if geteuid().is_root() {
        command.uid(NOBODY).gid(NOBODY);
    }
    command
}
