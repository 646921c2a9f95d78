//! The log on stderr. The hall's can neither flood a disk nor hold up a game.

use std::collections::HashMap;
use std::io;
use std::panic::{self, PanicHookInfo};
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use liget_net::RateLimiter;
use tracing::callsite::Identifier;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Subscriber};
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{Layer, fmt, registry};

const PERIOD: Duration = Duration::from_secs(10);
/// For each kind of line, so that a flood of one hides no other.
const LINES_PER_PERIOD: u32 = 50;
const MAX_UNWRITTEN: usize = 1024;
const FLUSH_TIMEOUT: Duration = Duration::from_secs(1);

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
    registry().with(without_activity()).with(fmt::layer().with_writer(io::stderr).with_target(false)).init();
}

/// The services' clients only repeat what the hall says of their failures.
fn with_activity() -> Targets {
    let clients = ["async_nats", "deadpool", "tokio_postgres"].map(|name| (name, LevelFilter::OFF));
    Targets::new().with_default(LevelFilter::INFO).with_targets(clients)
}

fn without_activity() -> Targets {
    with_activity().with_target(liget_server::ACTIVITY, LevelFilter::OFF)
}

/// Dropping it writes out what is left.
pub struct HallLog {
    left_out: Arc<DroppedLines>,
    writer: Option<WorkerGuard>,
}

impl HallLog {
    pub fn start(format: Format) -> Self {
        Self::filtered(format, with_activity())
    }

    /// For a window whose first lines should stay in sight.
    pub fn start_quiet() -> Self {
        Self::filtered(Format::Text, without_activity())
    }

    fn filtered(format: Format, filter: Targets) -> Self {
        // On a thread, as stderr blocks when it is a paused terminal or a pipe that nobody reads.
        let (stderr, writer) = NonBlockingBuilder::default().buffered_lines_limit(MAX_UNWRITTEN).finish(io::stderr());
        let (over_rate, reported) = Default::default();
        let left_out = Arc::new(DroppedLines { over_rate, unwritten: stderr.error_counter(), reported });
        let lines = fmt::layer().with_writer(stderr).with_target(false);
        let lines = if format == Format::Json { lines.json().flatten_event(true).boxed() } else { lines.boxed() };
        let limit = RateLimit { by_kind: Mutex::default(), left_out: Arc::clone(&left_out) };
        registry().with(filter).with(limit).with(lines).init();
        panic::set_hook(Box::new(log_panic));
        let log = Self { left_out: Arc::clone(&left_out), writer: Some(writer) };
        thread::spawn(move || {
            loop {
                thread::sleep(PERIOD);
                left_out.report();
            }
        });
        log
    }
}

impl Drop for HallLog {
    fn drop(&mut self) {
        self.left_out.report();
        // If stderr is stuck, the guard says so on stdout, which may be stuck too.
        let (writer, (done, wait)) = (self.writer.take(), mpsc::channel::<()>());
        thread::spawn(move || drop((writer, done)));
        let _ = wait.recv_timeout(FLUSH_TIMEOUT);
    }
}

/// A formatted message is left out, as it may quote a game's hidden state.
fn log_panic(info: &PanicHookInfo) {
    let cause = info.payload().downcast_ref::<&str>().copied();
    tracing::error!(at = info.location().map(tracing::field::display), cause, "panic");
}

/// Counts of lines, since the start.
struct DroppedLines {
    over_rate: AtomicUsize,
    unwritten: ErrorCounter,
    reported: AtomicUsize,
}

impl DroppedLines {
    fn report(&self) {
        let total = self.over_rate.load(Relaxed) + self.unwritten.dropped_lines();
        if let lines @ 1.. = total.saturating_sub(self.reported.swap(total, Relaxed)) {
            tracing::warn!(lines, "log lines left out");
        }
    }
}

struct RateLimit {
    by_kind: Mutex<HashMap<Identifier, RateLimiter>>,
    left_out: Arc<DroppedLines>,
}

impl<S: Subscriber> Layer<S> for RateLimit {
    fn event_enabled(&self, event: &Event, _: Context<S>) -> bool {
        let mut by_kind = self.by_kind.lock().unwrap_or_else(PoisonError::into_inner);
        let fresh = || RateLimiter::new(PERIOD / LINES_PER_PERIOD, LINES_PER_PERIOD);
        let is_allowed = by_kind.entry(event.metadata().callsite()).or_insert_with(fresh).check().is_ok();
        self.left_out.over_rate.fetch_add((!is_allowed).into(), Relaxed);
        is_allowed
    }
}
