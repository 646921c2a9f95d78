//! Someone else's program, which may crash, stall, flood, or start others.

#[cfg(target_os = "linux")]
mod caps;
#[cfg(target_os = "linux")]
mod inside;
#[cfg(target_os = "linux")]
mod mounts;
#[cfg(unix)]
mod orphans;
#[cfg_attr(not(target_os = "linux"), path = "no_sandbox.rs")]
mod sandbox;

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{self, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use liget_engine::harmless;

pub(crate) use sandbox::Network;
use sandbox::Watchdog;
pub use sandbox::{Sandbox, run_inside_sandbox};

/// For a runtime to start, or an engine to load its tables.
pub(crate) const STARTUP_TIMEOUT: Duration = Duration::from_secs(10);
pub(crate) const POLL_INTERVAL: Duration = Duration::from_millis(50);
pub(crate) const MAX_LINE: usize = 8 << 10;
pub(crate) const MAX_LINES_PER_ANSWER: usize = 10_000;
const NOTES_TIMEOUT: Duration = Duration::from_millis(300);
const NOTES_KEPT: usize = 2 << 10;
const NOTE_LINES_KEPT: usize = 20;

#[derive(Clone, Debug)]
pub(crate) struct CommandLine {
    /// At least one.
    pub words: Vec<String>,
    /// A league entry's, as a canonical path. Any other program runs where liget does.
    pub folder: Option<PathBuf>,
}

impl CommandLine {
    pub fn parse(command: &str) -> Option<Self> {
        shlex::split(command).filter(|words| !words.is_empty()).map(|words| Self { words, folder: None })
    }

    #[cfg(target_os = "linux")]
    fn working_folder(&self) -> io::Result<PathBuf> {
        self.folder.clone().map_or_else(std::env::current_dir, Ok)
    }

    fn unprotected(&self) -> Command {
        let program = Path::new(&self.words[0]);
        // Systems differ on whether a relative path starts from the old folder or from the new.
        let folder = self.folder.as_ref().filter(|_| program.components().nth(1).is_some());
        let mut command = Command::new(folder.map_or_else(|| program.to_owned(), |folder| folder.join(program)));
        command.args(&self.words[1..]);
        self.folder.as_ref().map(|folder| command.current_dir(folder));
        command
    }
}

/// Dropping it ends the program, and all others in its process group.
pub(crate) struct Child {
    process: process::Child,
    notes: Arc<Mutex<Vec<u8>>>,
    /// It is disconnected at the end of the notes.
    reader: Receiver<()>,
    watchdog: Option<Watchdog>,
    breach: Option<String>,
    is_killed: bool,
}

impl Child {
    /// One that is spoken to on its stdin and stdout.
    pub fn player(line: &CommandLine, sandbox: Option<&Sandbox>) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let mut command = sandbox.map_or_else(|| Ok(line.unprotected()), |sandbox| sandbox.player(line))?;
        let (notes, writer) = io::pipe()?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(writer);
        let mut child = Self::spawn(command, notes, sandbox)?;
        let (stdin, stdout) = child.process.stdin.take().zip(child.process.stdout.take()).expect("both are piped");
        Ok((child, stdin, stdout))
    }

    /// One that listens on loopback: in a sandbox, on that of its own network.
    pub fn server(line: &CommandLine, sandbox: Option<&Sandbox>) -> io::Result<(Self, Option<Network>)> {
        let (mut command, network) = match sandbox {
            Some(sandbox) => sandbox.server(line).map(|(command, network)| (command, Some(network)))?,
            None => {
                let mut command = line.unprotected();
                // It stays open, as a server may stop at the end of its input.
                command.stdin(Stdio::piped());
                (command, None)
            }
        };
        let (notes, writer) = io::pipe()?;
        command.stdout(writer.try_clone()?).stderr(writer);
        Ok((Self::spawn(command, notes, sandbox)?, network))
    }

    fn spawn(mut command: Command, notes: io::PipeReader, sandbox: Option<&Sandbox>) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let (process, tail, (reading, reader)) = (command.spawn()?, Arc::default(), mpsc::channel());
        let kept = Arc::clone(&tail);
        thread::spawn(move || {
            keep_tail(notes, &tail);
            drop(reading);
        });
        let watchdog = sandbox.map(|_| Watchdog::start(&process));
        Ok(Self { process, notes: kept, reader, watchdog, breach: None, is_killed: false })
    }

    pub fn is_killed(&self) -> bool {
        self.is_killed
    }

    /// Leaves it unreaped, so that its id still names its process group.
    pub fn has_exited(&mut self) -> bool {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, WaitId, WaitIdOptions as Options, waitid};
            let id = WaitId::Pid(Pid::from_child(&self.process));
            self.is_killed || matches!(waitid(id, Options::EXITED | Options::NOHANG | Options::NOWAIT), Ok(Some(_)))
        }
        #[cfg(not(unix))]
        matches!(self.process.try_wait(), Ok(Some(_)))
    }

    /// Ends it, and tells how: "it ended (exit status: 1)".
    pub fn ending(&mut self) -> String {
        let status = self.end().map(|status| format!(" ({status})")).unwrap_or_default();
        self.breach.clone().unwrap_or_else(|| format!("it ended{status}"))
    }

    /// The tail of a player's stderr, or of all that a server has printed.
    pub fn stop_and_read_notes(&mut self) -> String {
        self.end();
        // A process that has left its group may hold the pipe open.
        let _ = self.reader.recv_timeout(NOTES_TIMEOUT);
        let tail = self.notes.lock().unwrap_or_else(PoisonError::into_inner);
        let lines: Vec<_> = String::from_utf8_lossy(&tail).lines().map(harmless).collect();
        lines[lines.len().saturating_sub(NOTE_LINES_KEPT)..].join("\n")
    }

    pub fn end(&mut self) -> Option<ExitStatus> {
        // Only once, and before the child is reaped, as its pid may be reused after that.
        if !std::mem::replace(&mut self.is_killed, true) {
            self.breach = self.watchdog.take().and_then(Watchdog::stop);
            #[cfg(unix)]
            {
                use rustix::process::{Pid, Signal, kill_process_group};
                let _ = kill_process_group(Pid::from_child(&self.process), Signal::KILL);
            }
            let _ = self.process.kill();
        }
        self.process.wait().ok()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.end();
    }
}

fn keep_tail(mut pipe: impl Read, tail: &Mutex<Vec<u8>>) {
    let mut chunk = [0; NOTES_KEPT];
    while let Ok(count @ 1..) = pipe.read(&mut chunk) {
        let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
        tail.extend(&chunk[..count]);
        let surplus = tail.len().saturating_sub(NOTES_KEPT);
        tail.drain(..surplus);
    }
}

/// Does the `tasks` on `jobs` threads, each with a worker of its own, and leaves no process of theirs behind.
///
/// `keep` gets each result on this thread, which must be the main one. A task that `stop` cuts short has none.
pub(crate) fn in_parallel<Task, Done: Send, Worker: FnMut(Task) -> Result<Done>>(
    (tasks, jobs): (impl Iterator<Item = Task> + Send, usize),
    stop: &AtomicBool,
    new_worker: impl Fn() -> Worker + Sync,
    mut keep: impl FnMut(Done) -> Result<()>,
) -> Result<()> {
    let waiting = Mutex::new(tasks);
    let next = || waiting.lock().ok()?.next().filter(|_| !stop.load(Relaxed));
    let (sender, results) = mpsc::sync_channel(0);
    #[cfg(unix)]
    let orphans = orphans::OrphanReaper::adopt();
    thread::scope(|scope| {
        for sender in vec![sender; jobs] {
            let new_worker = &new_worker;
            scope.spawn(move || {
                let mut work = new_worker();
                while next().is_some_and(|task| sender.send(work(task)).is_ok()) {}
            });
        }
        let outcome = results.into_iter().take_while(|_| !stop.load(Relaxed)).try_for_each(|result| {
            #[cfg(unix)]
            orphans.reap();
            keep(result?)
        });
        outcome.inspect_err(|_| stop.store(true, Relaxed))
    })
}
