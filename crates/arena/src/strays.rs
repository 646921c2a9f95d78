//! Processes that have left their program's process group, and so would outlive it.
//!
//! Linux hands orphans to the main thread of a "subreaper". Programs are started by other threads, so they are never
//! mistaken for strays. On other systems this finds nothing.

use std::collections::HashSet;
use std::{fs, process};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

/// Dropping it ends all that it has adopted.
pub(crate) struct Strays {
    /// Children from before, such as the `tee` of a shell's `2> >(tee log)`.
    inherited: HashSet<Pid>,
}

impl Strays {
    pub fn adopt() -> Self {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Self { inherited: children_of_main_thread() }
    }

    /// Reaps those that have ended. The others may be serving a game that is still on.
    pub fn reap(&self) {
        for stray in self.list() {
            let _ = waitpid(Some(stray), WaitOptions::NOHANG);
        }
    }

    fn list(&self) -> HashSet<Pid> {
        &children_of_main_thread() - &self.inherited
    }
}

impl Drop for Strays {
    fn drop(&mut self) {
        let end = |stray| kill_process(stray, Signal::KILL).and_then(|()| waitpid(Some(stray), WaitOptions::empty()));
        // Each leaves its own children to us.
        while self.list().into_iter().filter_map(|stray| end(stray).ok()).count() > 0 {}
    }
}

fn children_of_main_thread() -> HashSet<Pid> {
    let ids = fs::read_to_string(format!("/proc/self/task/{}/children", process::id())).unwrap_or_default();
    ids.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
}
