//! What a sandboxed program may use. The kernel limits each of its processes, and a watchdog their sum.

use std::process::Child;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{fs, io};

use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process_group, setpriority_process, setrlimit};

use super::POLL_INTERVAL;

pub(super) const MAX_MEMORY_BYTES: u64 = 512 << 20;
pub(super) const MAX_FOLDER_BYTES: u64 = 128 << 20;
/// Threads count too.
const MAX_PROCESSES: u64 = 64;
const MAX_OPEN_FILES: u64 = 256;
/// How far it may get ahead of one core, as a runtime does while it starts.
const CPU_BURST: Duration = Duration::from_secs(5);
const NICENESS: i32 = 10;

pub(super) fn limit_this_process() -> io::Result<()> {
    let limits = [
        (Resource::Data, MAX_MEMORY_BYTES),
        (Resource::Nproc, MAX_PROCESSES),
        (Resource::Fsize, MAX_FOLDER_BYTES),
        (Resource::Nofile, MAX_OPEN_FILES),
        (Resource::Core, 0),
    ];
    for (resource, most) in limits {
        let most = Some(rustix::process::getrlimit(resource).maximum.map_or(most, |ours| ours.min(most)));
        setrlimit(resource, Rlimit { current: most, maximum: most })?;
    }
    // It fails only where the priority is lower already.
    let _ = setpriority_process(None, NICENESS);
    Ok(())
}

/// Kills a program that goes over a cap. It must be stopped before the program is reaped.
pub(super) struct Watchdog {
    running: Sender<()>,
    thread: JoinHandle<Option<String>>,
}

impl Watchdog {
    pub fn can_see() -> bool {
        fs::read("/proc/thread-self/children").is_ok()
    }

    pub fn start(child: &Child) -> Self {
        let (id, group, (running, stopped)) = (child.id(), Pid::from_child(child), mpsc::channel());
        let watch = move || {
            let (mut credit, mut spent, mut then) = (CPU_BURST, Duration::ZERO, Instant::now());
            while stopped.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let ((bytes, cpu), now) = (usage(id), Instant::now());
                credit = (credit + (now - then)).saturating_sub(cpu.saturating_sub(spent)).min(CPU_BURST);
                (spent, then) = (cpu, now);
                if bytes > MAX_MEMORY_BYTES {
                    return Some(format!("it used over {} MiB of memory", MAX_MEMORY_BYTES >> 20));
                }
                if credit.is_zero() {
                    return Some("it kept more than one core busy".to_owned());
                }
            }
            None
        };
        Self {
            running,
            thread: thread::spawn(move || watch().inspect(|_| _ = kill_process_group(group, Signal::KILL))),
        }
    }

    /// Returns why it has killed the program, if it has.
    pub fn stop(self) -> Option<String> {
        drop(self.running);
        self.thread.join().ok()?
    }
}

/// The resident bytes and the CPU time of a process and all below it. In a sandbox no orphan leaves that tree.
fn usage(root: u32) -> (u64, Duration) {
    let (mut waiting, mut pages, mut ticks) = (vec![root], 0, 0);
    while let Some(id) = waiting.pop() {
        let stat = fs::read(format!("/proc/{id}/stat")).unwrap_or_default();
        let stat = String::from_utf8_lossy(&stat);
        // The name, in parentheses, may hold anything. The numbers are those of proc_pid_stat(5).
        let fields = Vec::from_iter(stat.rsplit(')').next().unwrap_or_default().split_whitespace());
        let field = |number: usize| fields.get(number - 3).and_then(|field| field.parse::<u64>().ok()).unwrap_or(0);
        (pages, ticks) = (pages + field(24), ticks + (14..=17).map(field).sum::<u64>());
        for task in fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten() {
            let children = fs::read_to_string(task.path().join("children")).unwrap_or_default();
            waiting.extend(children.split_whitespace().filter_map(|child| child.parse::<u32>().ok()));
        }
    }
    let seconds = ticks as f64 / rustix::param::clock_ticks_per_second() as f64;
    (pages * rustix::param::page_size() as u64, Duration::from_secs_f64(seconds))
}
