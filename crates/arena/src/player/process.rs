//! Someone else's program, which may crash, stall, flood, or start others.

use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use liget_engine::harmless;

use super::Fault;

/// For a runtime to start, or an engine to load its tables.
pub(super) const STARTUP_TIMEOUT: Duration = Duration::from_secs(10);
/// Added to the time for a move, for a busy machine.
pub(super) const GRACE: Duration = Duration::from_secs(1);
/// For a program to save what it has learnt, and exit.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);
pub(super) const POLL_INTERVAL: Duration = Duration::from_millis(50);
const MAX_LINE: usize = 8 << 10;
const MAX_LINES_PER_ANSWER: usize = 10_000;
const MAX_UNREAD_LINES: usize = 1_024;
const STDERR_KEPT: usize = 2 << 10;
const STDERR_LINES_KEPT: usize = 20;

/// Dropping it ends the program, and all others in its process group.
pub(super) struct Process<'a> {
    child: Child,
    input: Input,
    output: Receiver<Result<String, Fault>>,
    stderr: Receiver<Vec<u8>>,
    is_killed: bool,
    stop: &'a AtomicBool,
}

/// A handle for writing to a program's stdin.
#[derive(Clone)]
pub(super) struct Input(Option<SyncSender<String>>);

impl Input {
    /// Never waits. A program that reads nothing misses lines, and so runs out of time.
    pub fn send(&self, lines: String) {
        if let Some(queue) = &self.0 {
            let _ = queue.try_send(lines);
        }
    }
}

impl<'a> Process<'a> {
    pub fn spawn(words: &[String], stop: &'a AtomicBool) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else { unreachable!("all three are piped") };
        let (input, unwritten) = mpsc::sync_channel::<String>(MAX_UNREAD_LINES);
        let ((lines, output), (tail, kept)) = (mpsc::sync_channel(16), mpsc::channel());
        thread::spawn(move || unwritten.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        thread::spawn(move || read_lines(stdout, &lines));
        thread::spawn(move || tail.send(read_tail(stderr)));
        Ok(Self { child, input: Input(Some(input)), output, stderr: kept, is_killed: false, stop })
    }

    /// `lines` has its own line endings.
    pub fn send(&self, lines: impl Into<String>) {
        self.input.send(lines.into());
    }

    /// For replying while [`expect`](Self::expect) runs.
    pub fn input(&self) -> Input {
        self.input.clone()
    }

    /// Reads lines until `answer` returns a value for one.
    pub fn expect<T>(
        &mut self,
        time: Duration,
        answer: impl FnMut(&str) -> Result<Option<T>, Fault>,
    ) -> Result<T, Fault> {
        let late = || Fault(format!("it gave no answer in {} ms (is its output flushed?)", time.as_millis()));
        self.wait_for(time, answer)?.ok_or_else(late)
    }

    /// `None` if the time runs out.
    pub fn wait_for<T>(
        &mut self,
        time: Duration,
        mut answer: impl FnMut(&str) -> Result<Option<T>, Fault>,
    ) -> Result<Option<T>, Fault> {
        let (deadline, mut lines, mut had_exited) = (Instant::now() + time, 0, false);
        while Instant::now() < deadline && !self.stop.load(Relaxed) {
            match self.output.recv_timeout(POLL_INTERVAL) {
                _ if lines == MAX_LINES_PER_ANSWER => {
                    return Err(Fault(format!("it wrote {lines} lines and no answer")));
                }
                Ok(line) => match answer(line?.trim())? {
                    Some(answer) => return Ok(Some(answer)),
                    None => lines += 1,
                },
                // Something that it started may hold its output open. Its last lines get one more wait to come through.
                Err(RecvTimeoutError::Timeout) if !had_exited => had_exited = self.has_exited(),
                Err(_) => return Err(self.ending()),
            }
        }
        Ok(None)
    }

    /// Leaves it unreaped, for [`end`](Self::end).
    fn has_exited(&self) -> bool {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, WaitId, WaitIdOptions as Options, waitid};
            let id = WaitId::Pid(Pid::from_child(&self.child));
            matches!(waitid(id, Options::EXITED | Options::NOHANG | Options::NOWAIT), Ok(Some(_)))
        }
        #[cfg(not(unix))]
        false
    }

    fn ending(&mut self) -> Fault {
        // Output closes a moment before the exit status is there.
        thread::sleep(POLL_INTERVAL);
        Fault(self.end().map_or_else(|| "it ended".into(), |status| format!("it ended ({status})")))
    }

    pub fn stop_and_read_stderr(&mut self) -> String {
        self.end();
        let tail = self.stderr.recv_timeout(GRACE).unwrap_or_default();
        let lines: Vec<_> = String::from_utf8_lossy(&tail).lines().map(harmless).collect();
        lines[lines.len().saturating_sub(STDERR_LINES_KEPT)..].join("\n")
    }

    fn end(&mut self) -> Option<ExitStatus> {
        // Only once, and before the child is reaped, as its pid may be reused after that.
        if !std::mem::replace(&mut self.is_killed, true) {
            #[cfg(unix)]
            {
                use rustix::process::{Pid, Signal, kill_process_group};
                let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
            }
            let _ = self.child.kill();
        }
        self.child.wait().ok()
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.input = Input(None);
        let deadline = Instant::now() + EXIT_TIMEOUT;
        while !self.is_killed && !self.stop.load(Relaxed) && Instant::now() < deadline {
            if matches!(self.output.recv_timeout(POLL_INTERVAL), Err(RecvTimeoutError::Disconnected))
                || self.has_exited()
            {
                break;
            }
        }
        self.end();
    }
}

/// A line may end in a bare CR, as Gomocup allows.
fn read_lines(pipe: impl Read, lines: &SyncSender<Result<String, Fault>>) -> Option<()> {
    let mut line = Vec::new();
    for byte in BufReader::new(pipe).bytes() {
        match byte.ok()? {
            b'\r' | b'\n' if line.is_empty() => {}
            b'\r' | b'\n' => lines.send(Ok(String::from_utf8_lossy(&std::mem::take(&mut line)).into_owned())).ok()?,
            _ if line.len() == MAX_LINE => {
                // Keep reading, as a broken pipe would add its own errors to the program's stderr.
                line.clear();
                lines.send(Err(Fault(format!("it wrote a line of over {MAX_LINE} bytes")))).ok()?;
            }
            byte => line.push(byte),
        }
    }
    None
}

fn read_tail(mut pipe: impl Read) -> Vec<u8> {
    let (mut tail, mut chunk) = (Vec::new(), [0; STDERR_KEPT]);
    while let Ok(count @ 1..) = pipe.read(&mut chunk) {
        tail.extend(&chunk[..count]);
        tail.drain(..tail.len().saturating_sub(STDERR_KEPT));
    }
    tail
}
