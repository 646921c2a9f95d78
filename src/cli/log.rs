//! The log on stderr. The hall's can neither flood a disk nor hold up a game.

use std::collections::HashMap;
use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use tracing::callsite::Identifier;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{Layer, fmt, registry};

const PERIOD: Duration = Duration::from_secs(10);
/// For each kind of line, so that a flood of one hides no other.
const LINES_A_PERIOD: u32 = 50;
const MAX_UNWRITTEN: usize = 1024;
const FLUSH_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match word {
            "text" => Ok(Self::Text),
            "json" => Ok(Self::Json),
            _ => Err("give text or json"),
        }
    }
}

/// For all commands but the hall: someone may be playing in this terminal.
pub fn start_plain() {
    let filter = Targets::new().with_default(LevelFilter::INFO).with_target(liget_server::ACTIVITY, LevelFilter::OFF);
    registry().with(filter).with(fmt::layer().with_writer(io::stderr).with_target(false)).init();
}

/// Dropping it writes out what is left.
pub struct HallLog(Arc<Outlet>);

impl HallLog {
    pub fn start(format: Format) -> Self {
        let outlet = Arc::new(Outlet::open());
        let lines = fmt::layer().with_writer(Arc::clone(&outlet)).with_target(false);
        let lines = if format == Format::Json { lines.json().flatten_event(true).boxed() } else { lines.boxed() };
        registry().with(LevelFilter::INFO).with(Ration(Arc::clone(&outlet))).with(lines).init();
        panic::set_hook(Box::new(log_panic));
        let log = Self(Arc::clone(&outlet));
        thread::spawn(move || {
            loop {
                thread::sleep(PERIOD);
                outlet.end_period();
            }
        });
        log
    }
}

impl Drop for HallLog {
    fn drop(&mut self) {
        self.0.end_period();
        let (flushed, wait) = mpsc::channel();
        if self.0.queue.try_send(Job::Report(flushed)).is_ok() {
            let _ = wait.recv_timeout(FLUSH_PATIENCE);
        }
    }
}

/// A formatted message is left out, as it may quote a game's hidden state.
fn log_panic(info: &PanicHookInfo) {
    let cause = info.payload().downcast_ref::<&str>().copied();
    tracing::error!(at = info.location().map(tracing::field::display), cause, "panic");
}

enum Job {
    Write(Vec<u8>),
    Report(mpsc::Sender<()>),
}

/// Hands lines to a thread, as stderr blocks when it is a paused terminal or a pipe that nobody reads.
struct Outlet {
    queue: SyncSender<Job>,
    seen: Mutex<HashMap<Identifier, u32>>,
    left_out: AtomicU64,
}

impl Outlet {
    fn open() -> Self {
        let (queue, jobs) = mpsc::sync_channel(MAX_UNWRITTEN);
        thread::spawn(move || {
            for job in jobs {
                match job {
                    Job::Write(line) => drop(io::stderr().write_all(&line)),
                    Job::Report(flushed) => drop(flushed.send(())),
                }
            }
        });
        Self { queue, seen: Mutex::default(), left_out: AtomicU64::new(0) }
    }

    fn end_period(&self) {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).clear();
        if let lines @ 1.. = self.left_out.swap(0, Relaxed) {
            tracing::warn!(lines, "log lines left out");
        }
    }
}

impl Write for &Outlet {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let is_lost = self.queue.try_send(Job::Write(line.to_vec())).is_err();
        self.left_out.fetch_add(is_lost.into(), Relaxed);
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Ration(Arc<Outlet>);

impl<S: Subscriber> Layer<S> for Ration {
    fn event_enabled(&self, event: &Event, _: Context<S>) -> bool {
        let mut seen = self.0.seen.lock().unwrap_or_else(PoisonError::into_inner);
        let count = seen.entry(event.metadata().callsite()).or_default();
        *count = count.saturating_add(1);
        self.0.left_out.fetch_add((*count > LINES_A_PERIOD).into(), Relaxed);
        *count <= LINES_A_PERIOD
    }
}
