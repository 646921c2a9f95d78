//! The numbers behind `/metrics`. Every series exists from the start, so that counting is one atomic addition.

use std::fs;
use std::ops::Index;
use std::sync::LazyLock;

use liget_engine::protocol::Phase;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::{Limit, Transport};

pub(super) static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

pub(super) struct Metrics {
    pub connections: Labelled<Gauge>,
    pub refusals: Labelled<Counter>,
    tables: Labelled<Gauge>,
    pub games: Counter,
    pub lines: Counter,
    pub writes: Counter,
    pub commits: Histogram,
    pub failed_commits: Counter,
    pub panics: Counter,
}

/// A family with one label, whose series are reached by index and without its lock.
pub(super) struct Labelled<M> {
    family: Family<[(&'static str, &'static str); 1], M>,
    series: Vec<M>,
}

impl<M: Clone + Default> Labelled<M> {
    fn new(label: &'static str, values: &[&'static str]) -> Self {
        let family = Family::<_, M>::default();
        Self { series: values.iter().map(|value| family.get_or_create_owned(&[(label, *value)])).collect(), family }
    }
}

impl<M> Index<usize> for Labelled<M> {
    type Output = M;

    fn index(&self, index: usize) -> &M {
        &self.series[index]
    }
}

impl Metrics {
    fn new() -> Self {
        Self {
            connections: Labelled::new("transport", &Transport::NAMES),
            refusals: Labelled::new("limit", &Limit::NAMES),
            tables: Labelled::new("phase", &["waiting", "playing", "over"]),
            games: Counter::default(),
            lines: Counter::default(),
            writes: Counter::default(),
            commits: Histogram::new(exponential_buckets(0.000_25, 2.0, 15)),
            failed_commits: Counter::default(),
            panics: Counter::default(),
        }
    }

    pub fn tables_in(&self, phase: Phase) -> &Gauge {
        &self.tables[match phase {
            Phase::Waiting => 0,
            Phase::Playing => 1,
            Phase::Over => 2,
        }]
    }

    fn register(&self, into: &mut Registry) {
        into.register("connections", "Open connections", self.connections.family.clone());
        into.register("tables", "Tables in memory", self.tables.family.clone());
        into.register("games_finished", "Games that have ended", self.games.clone());
        into.register("room_lines", "Moves and other lines that rooms have received", self.lines.clone());
        into.register("stored_writes", "Moves and other changes of rooms that were stored", self.writes.clone());
        into.register("commit_duration_seconds", "Commits, each with its sync", self.commits.clone());
        into.register("commit_failures", "Commits that failed", self.failed_commits.clone());
        into.register("room_panics", "Rooms that an internal error has closed", self.panics.clone());
        into.register("refusals", "Times that a limit was met", self.refusals.family.clone());
    }
}

/// All metrics as OpenMetrics text. It reads files, so it may block.
pub fn exposition(people: usize, capacity: usize) -> String {
    let gauge = |value: usize| ConstGauge::new(value as i64);
    let mut registry = Registry::default();
    let own = registry.sub_registry_with_prefix("liget");
    own.register("people", "People who are connected", gauge(people));
    own.register("max_connections", "The limit on connections", gauge(capacity));
    METRICS.register(own);
    if let Some(bytes) = resident_bytes() {
        registry.register("process_resident_memory_bytes", "Resident memory", gauge(bytes));
    }
    if let Ok(descriptors) = fs::read_dir("/dev/fd") {
        registry.register("process_open_fds", "Open file descriptors", gauge(descriptors.count()));
    }
    let mut text = String::new();
    encode(&mut text, &registry).expect("a string takes all that is written to it");
    text
}

/// Known only on Linux.
pub fn resident_bytes() -> Option<usize> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.trim().strip_suffix(" kB")?;
    Some(kibibytes.parse::<usize>().ok()? << 10)
}
