//! What it costs to keep a hall in PostgreSQL, and to spread it over nodes.

mod cluster;
mod handover;
mod spectators;

use std::time::Duration;

use anyhow::Result;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::{Instant, interval_at};

use super::throughput::{self, BUSY_TABLES, keep_busy};
use super::{Load, Pace};
use crate::report::Report;
use crate::report::Target::AtMost;
use crate::table::Contender::HallOverTcp;
use crate::table::Table;
use cluster::Cluster;

const OPENED_AT_ONCE: usize = 50;
const PACED_TABLES_A_NODE: usize = 100;
const MOVE_EVERY: Duration = Duration::from_secs(1);

pub async fn measure(pace: Pace, report: &mut Report) -> Result<()> {
    let sample = async |nodes| match nodes {
        None => throughput::moves_per_cpu_second(HallOverTcp, BUSY_TABLES, pace).await,
        // More nodes have as many tables each as two.
        Some(nodes) => moves_per_cpu_second(nodes, BUSY_TABLES * nodes.max(2) / 2, keep_busy, pace).await,
    };
    let [sqlite, postgres, two, eight] = pace.compare([None, Some(1), Some(2), Some(8)], sample).await?;
    report.note("µs of CPU a move, on SQLite", 1e6 / sqlite);
    report.note("µs of CPU a move, on PostgreSQL", 1e6 / postgres);
    report.note("µs of CPU a move, across 2 nodes", 1e6 / two);
    report.note("µs of CPU a move, across 8 nodes", 1e6 / eight);
    report.judge("a move on PostgreSQL ÷ on SQLite", sqlite / postgres, AtMost(2.0));
    report.judge("a move across 2 nodes ÷ on SQLite", sqlite / two, AtMost(3.0));
    report.judge("a move across 8 nodes ÷ across 2", two / eight, AtMost(1.3));

    // Above, the nodes share one machine's cores, so each of eight gets a quarter of the moves that one of two gets.
    let sample = async |nodes| moves_per_cpu_second(nodes, PACED_TABLES_A_NODE * nodes, keep_pace, pace).await;
    let [two, eight] = pace.compare([2, 8], sample).await?;
    report.note("µs of CPU a move at 100 moves a second a node, across 2 nodes", 1e6 / two);
    report.note("the same across 8 nodes", 1e6 / eight);
    report.judge("across 8 nodes ÷ across 2, at that pace", two / eight, AtMost(1.3));
    spectators::measure(pace, report).await?;
    handover::measure(report).await
}

async fn moves_per_cpu_second(count: usize, tables: usize, play: fn(Vec<Table>) -> Load, pace: Pace) -> Result<f64> {
    let cluster = Cluster::start(count).await?;
    let tables = stream::iter(0..tables).map(|index| {
        // Every node's tables have their second players on all the other nodes in turn.
        let distance = 1 + index / count % (count - 1).max(1);
        Table::across([index, index + distance].map(|node| &cluster.nodes[node % count]))
    });
    let load = play(tables.buffer_unordered(OPENED_AT_ONCE).try_collect().await?);
    load.done_per_cpu_second(&cluster.processes()?, pace).await
}

/// A move a second at each table, evenly spread.
fn keep_pace(tables: Vec<Table>) -> Load {
    let (mut load, count, start) = (Load::default(), tables.len() as u32, Instant::now());
    for (index, mut table) in (0..).zip(tables) {
        let mut turns = interval_at(start + MOVE_EVERY * index / count, MOVE_EVERY);
        load.add(|moves| async move {
            loop {
                turns.tick().await;
                table.play().await?;
                moves.add_one();
            }
        });
    }
    load
}
