//! A program that is spoken to in lines, on its stdin and stdout.

use std::io::{self, BufReader, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::Fault;
use crate::Sandbox;
use crate::launch::{Child, CommandLine, MAX_LINE, MAX_LINES_PER_ANSWER, POLL_INTERVAL};

/// Added to the time for a move, for a busy machine.
pub(super) const GRACE: Duration = Duration::from_secs(1);
/// For a program to save what it has learnt, and exit.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);
const MAX_UNREAD_LINES: usize = 1_024;

pub(super) struct Process<'a> {
    child: Child,
    input: Input,
    output: Receiver<Result<String, Fault>>,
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
    pub fn spawn(command: &CommandLine, sandbox: Option<&Sandbox>, stop: &'a AtomicBool) -> io::Result<Self> {
        let (child, mut stdin, stdout) = Child::player(command, sandbox)?;
        let (input, unwritten) = mpsc::sync_channel::<String>(MAX_UNREAD_LINES);
        let (lines, output) = mpsc::sync_channel(16);
        thread::spawn(move || unwritten.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        thread::spawn(move || read_lines(stdout, &lines));
        Ok(Self { child, input: Input(Some(input)), output, stop })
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
                Err(RecvTimeoutError::Timeout) if !had_exited => had_exited = self.child.has_exited(),
                Err(_) => return Err(self.ending()),
            }
        }
        Ok(None)
    }

    fn ending(&mut self) -> Fault {
        // Output closes a moment before the exit status is there.
        let deadline = Instant::now() + POLL_INTERVAL;
        while !self.child.has_exited() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        Fault(self.child.ending())
    }

    pub fn stop_and_read_stderr(&mut self) -> String {
        self.child.stop_and_read_notes()
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.input = Input(None);
        let deadline = Instant::now() + EXIT_TIMEOUT;
        while !self.child.is_killed() && !self.stop.load(Relaxed) && Instant::now() < deadline {
            if matches!(self.output.recv_timeout(POLL_INTERVAL), Err(RecvTimeoutError::Disconnected))
                || self.child.has_exited()
            {
                break;
            }
        }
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
