//! A child process, and the CPU time that it has used.

use std::fs;
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rustix::process::{Pid, Signal, kill_process};

use crate::wait::until;

/// Dropping it ends the process.
pub struct Process {
    child: Child,
    last_signal: Signal,
}

/// Runs a command to its end. If it fails, the error has what it said.
pub fn run(command: &mut Command) -> Result<String> {
    let output = command.stdin(Stdio::null()).output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} has failed: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8(output.stdout)?)
}

impl Process {
    pub fn start(command: &mut Command) -> Result<Self> {
        let child = command.spawn().with_context(|| format!("cannot start {command:?}"))?;
        Ok(Self { child, last_signal: Signal::KILL })
    }

    /// For a process that has children of its own to end.
    pub fn ended_by(mut self, signal: Signal) -> Self {
        self.last_signal = signal;
        self
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn stdout(&mut self) -> Result<&mut ChildStdout> {
        self.child.stdout.as_mut().context("no stdout")
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// Fails if the process has ended, as its id may be another's by now.
    pub fn signal(&mut self, signal: Signal) -> Result<()> {
        if let Some(status) = self.exit_status() {
            anyhow::bail!("the process has ended by itself, with {status}");
        }
        Ok(kill_process(Pid::from_child(&self.child), signal)?)
    }

    /// None if it has not exited in time.
    pub async fn stop(&mut self, signal: Signal, limit: Duration) -> Result<Option<ExitStatus>> {
        self.signal(signal)?;
        until(limit, || self.exit_status().is_some()).await;
        Ok(self.exit_status())
    }

    /// User and system time, of all its threads, and of its children whether they run or have exited.
    pub fn cpu_time(&self) -> Result<Duration> {
        let mut ticks = usage(self.id()).context("cannot read the process's stat")?.ticks;
        let ids = fs::read_dir("/proc")?.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
        ticks += ids.filter_map(usage).filter(|it| it.parent == self.id()).map(|child| child.ticks).sum::<u64>();
        Ok(Duration::from_secs_f64(ticks as f64 / rustix::param::clock_ticks_per_second() as f64))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.signal(self.last_signal);
        let _ = self.child.wait();
    }
}

struct Usage {
    parent: u32,
    /// Its own, and those of the children that it has waited for.
    ticks: u64,
}

fn usage(id: u32) -> Option<Usage> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    let mut fields = stat.rsplit_once(')')?.1.split_whitespace();
    let parent = fields.nth(1)?.parse().ok()?;
    Some(Usage { parent, ticks: fields.skip(9).take(4).map(|field| field.parse::<u64>().ok()).sum::<Option<_>>()? })
}
