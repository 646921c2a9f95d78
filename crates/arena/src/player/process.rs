//! Someone else's program, which may crash, stall, flood, or start others.

use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use liget_engine::harmless;

use super::Fault;

/// For a runtime to start, or an engine to load its tables.
pub(super) const STARTING_TIME: Duration = Duration::from_secs(10);
/// Added to the time for a move, for a busy machine.
pub(super) const GRACE: Duration = Duration::from_secs(1);
const PARTING_TIME: Duration = Duration::from_millis(200);
const STOP_CHECK: Duration = Duration::from_millis(50);
const MAX_LINE: usize = 8 << 10;
const MAX_LINES_AN_ANSWER: usize = 10_000;
const MAX_UNREAD_LINES: usize = 256;
const STDERR_KEPT: usize = 2 << 10;

/// Dropping it ends the program, and all others in its process group.
pub(super) struct Process<'a> {
    child: Child,
    input: Option<SyncSender<String>>,
    output: Receiver<Result<String, Fault>>,
    stderr: Receiver<Vec<u8>>,
    is_deaf: bool,
    is_killed: bool,
    stop: &'a AtomicBool,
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
        Ok(Self { child, input: Some(input), output, stderr: kept, is_deaf: false, is_killed: false, stop })
    }

    /// Never waits. `lines` has its own line endings.
    pub fn send(&mut self, lines: impl Into<String>) {
        let sent = self.input.as_ref().map(|input| input.try_send(lines.into()));
        self.is_deaf |= matches!(sent, Some(Err(TrySendError::Full(_))));
    }

    /// Reads lines until `answer` makes something of one.
    pub fn expect<T>(
        &mut self,
        time: Duration,
        answer: impl FnMut(&str) -> Result<Option<T>, Fault>,
    ) -> Result<T, Fault> {
        self.wait_for(time, answer)?.ok_or_else(|| Fault(format!("it gave no answer in {} ms", time.as_millis())))
    }

    /// `None` if the time runs out.
    pub fn wait_for<T>(
        &mut self,
        time: Duration,
        mut answer: impl FnMut(&str) -> Result<Option<T>, Fault>,
    ) -> Result<Option<T>, Fault> {
        let (deadline, mut lines) = (Instant::now() + time, 0);
        while Instant::now() < deadline && !self.stop.load(Relaxed) {
            match self.output.recv_timeout(STOP_CHECK) {
                _ if self.is_deaf => return Err(Fault("it does not read its input".into())),
                _ if lines == MAX_LINES_AN_ANSWER => {
                    return Err(Fault(format!("it wrote {lines} lines and no answer")));
                }
                Ok(line) => match answer(line?.trim())? {
                    Some(answer) => return Ok(Some(answer)),
                    None => lines += 1,
                },
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.ending()),
            }
        }
        Ok(None)
    }

    fn ending(&mut self) -> Fault {
        // Output closes a moment before the exit status is there.
        thread::sleep(STOP_CHECK);
        self.kill();
        Fault(
            self.child
                .wait()
                .map_or_else(|error| format!("it is lost: {error}"), |status| format!("its output ended ({status})")),
        )
    }

    pub fn last_words(&mut self) -> String {
        self.kill();
        let tail = self.stderr.recv_timeout(GRACE).unwrap_or_default();
        String::from_utf8_lossy(&tail).lines().map(harmless).collect::<Vec<_>>().join("\n")
    }

    /// Only once, and before the child is reaped, while its id can be nobody else's.
    fn kill(&mut self) {
        if std::mem::replace(&mut self.is_killed, true) {
            return;
        }
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.input = None;
        let deadline = Instant::now() + PARTING_TIME;
        while deadline.checked_duration_since(Instant::now()).is_some_and(|left| self.output.recv_timeout(left).is_ok())
        {
        }
        self.kill();
        let _ = self.child.wait();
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
                return lines.send(Err(Fault(format!("it wrote a line of over {MAX_LINE} bytes")))).ok();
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
