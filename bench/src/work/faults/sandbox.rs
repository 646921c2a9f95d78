//! Running this program again in namespaces of its own. They end with it, and so does every process in them.

use std::env::current_exe;
use std::process::Command;

use anyhow::{Context, Result};
use rustix::process::geteuid;

use crate::process::run;
use crate::work::Trial;

/// In memory, and seen only from inside.
pub const SCRATCH: &str = "/run";

/// Returns whether the run has passed.
pub fn enter(trial: Trial) -> Result<bool> {
    run(isolated().arg("true"))
        .context("the fault run cannot make its namespaces: it needs root or user namespaces")?;
    let (seed, faults) = (trial.seed.to_string(), trial.faults.to_string());
    let flags = ["faults", "--isolated", "--seed", &seed, "--faults", &faults];
    Ok(isolated().arg(current_exe()?).args(flags).status()?.success())
}

fn isolated() -> Command {
    let mut command = Command::new("setpriv");
    command.args(["--pdeathsig", "KILL", "unshare", "--net", "--ipc", "--pid", "--mount-proc", "--kill-child"]);
    if !geteuid().is_root() {
        command.args(["--map-current-user", "--keep-caps"]);
    }
    // The shell stays as the first process, to reap the children of a killed PostgreSQL.
    command.args(["sh", "-c", &format!(r#"mount -n -t tmpfs scratch {SCRATCH} && "$@"; exit"#), "sh"]);
    command
}
