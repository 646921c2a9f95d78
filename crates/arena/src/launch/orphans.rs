//! Processes that have left their program's process group, and so would outlive it.
//!
//! Linux hands orphans to the main thread of a "subreaper". Programs are started by other threads, so they are never
//! mistaken for orphans. On other systems this finds nothing.

use std::collections::HashSet;
use std::{fs, process};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

/// Dropping it kills all the processes that it has adopted.
pub(crate) struct OrphanReaper {
    /// Children from before, such as the `tee` of a shell's `2> >(tee log)`.
    inherited: HashSet<Pid>,
}

impl OrphanReaper {
    pub fn adopt() -> Self {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Self { inherited: children_of_main_thread() }
    }

    /// Reaps those that have ended. The others may be serving a game that is still on.
    pub fn reap(&self) {
        for orphan in self.list() {
            let _ = waitpid(Some(orphan), WaitOptions::NOHANG);
        }
    }

    fn list(&self) -> HashSet<Pid> {
        &children_of_main_thread() - &self.inherited
    }
}

impl Drop for OrphanReaper {
    fn drop(&mut self) {
        let end =
            |orphan| kill_process(orphan, Signal::KILL).and_then(|()| waitpid(Some(orphan), WaitOptions::empty()));
        // Repeat, as the children of each killed process are reparented to us.
        while self.list().into_iter().filter_map(|orphan| end(orphan).ok()).count() > 0 {}
    }
}

fn children_of_main_thread() -> HashSet<Pid> {
    let ids = fs::read_to_string(format!("/proc/self/task/{}/children", process::id())).unwrap_or_default();
    ids.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
}
