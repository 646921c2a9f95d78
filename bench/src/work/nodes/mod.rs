//! What it costs to keep a hall in PostgreSQL, and to spread it over nodes.

mod cluster;
mod handover;
mod spectators;

use anyhow::Result;
use futures_util::{StreamExt, TryStreamExt, stream};

use super::Pace;
use super::throughput::{self, BUSY_TABLES, keep_busy};
use crate::report::Report;
use crate::report::Target::AtMost;
use crate::table::Contender::HallOverTcp;
use crate::table::Table;
use cluster::Cluster;

const OPENED_AT_ONCE: usize = 50;

pub async fn measure(pace: Pace, report: &mut Report) -> Result<()> {
    let sample = async |nodes| match nodes {
        None => throughput::moves_per_cpu_second(HallOverTcp, BUSY_TABLES, pace).await,
        Some(nodes) => moves_per_cpu_second(nodes, pace).await,
    };
    let [sqlite, postgres, two, eight] = pace.compare([None, Some(1), Some(2), Some(8)], sample).await?;
    report.note("µs of CPU a move, on SQLite", 1e6 / sqlite);
    report.note("µs of CPU a move, on PostgreSQL", 1e6 / postgres);
    report.note("µs of CPU a move, across 2 nodes", 1e6 / two);
    report.note("µs of CPU a move, across 8 nodes", 1e6 / eight);
    report.judge("a move on PostgreSQL ÷ on SQLite", sqlite / postgres, AtMost(2.0));
    report.judge("a move across 2 nodes ÷ on SQLite", sqlite / two, AtMost(3.0));
    report.judge("a move across 8 nodes ÷ across 2", two / eight, AtMost(1.3));
    spectators::measure(pace, report).await?;
    handover::measure(report).await
}

/// One node and two have the single hall's tables. More nodes have as many each as those two.
async fn moves_per_cpu_second(count: usize, pace: Pace) -> Result<f64> {
    let cluster = Cluster::start(count).await?;
    let tables = stream::iter(0..BUSY_TABLES * count.max(2) / 2).map(|index| {
        // Every node's tables have their second players on all the other nodes in turn.
        let distance = 1 + index / count % (count - 1).max(1);
        Table::across([index, index + distance].map(|node| &cluster.nodes[node % count]))
    });
    let load = keep_busy(tables.buffer_unordered(OPENED_AT_ONCE).try_collect().await?);
    load.done_per_cpu_second(&cluster.processes()?, pace).await
}
