//! The mail between nodes that a table's spectators cause.

use std::time::{Duration, Instant};

use anyhow::Result;
use tokio::time::sleep;

use super::cluster::Cluster;
use crate::link::Link;
use crate::report::Report;
use crate::report::Target::AtMost;
use crate::table::{Table, hall};
use crate::work::Pace;

/// For the mail about those who have just come to pass.
const SETTLING: Duration = Duration::from_millis(500);

pub async fn measure(pace: Pace, report: &mut Report) -> Result<()> {
    let [one, bytes_for_one] = mail_per_move(1, pace).await?;
    let [many, bytes_for_many] = mail_per_move(200, pace).await?;
    report.note("NATS messages a move, with 1 spectator on another node", one);
    report.note("their bytes, with 1 spectator", bytes_for_one);
    report.note("their bytes, with 200", bytes_for_many);
    // Beyond the one, there are confirmations: at most twenty a second, however many moves that is.
    report.judge("NATS messages a move, with 200 spectators", many, AtMost(1.5));
    Ok(())
}

/// Messages and bytes. Both players are on the table's own node, so all the mail is for the spectators.
async fn mail_per_move(count: usize, pace: Pace) -> Result<[f64; 2]> {
    let cluster = Cluster::start(2).await?;
    let (mut table, mut spectators) = (Table::across([&cluster.nodes[0]; 2]).await?, Vec::new());
    for _ in 0..count {
        let mut link = Link::tcp(cluster.nodes[1].address("telnet")).await?;
        hall::watch(&mut link, &table.code).await?;
        spectators.push(link);
    }
    sleep(SETTLING).await;
    let at_first = cluster.published().await?;
    sleep(pace.sample).await;
    let after_idling = cluster.published().await?;

    let (start, mut moves) = (Instant::now(), 0.0);
    while start.elapsed() < pace.sample {
        table.play().await?;
        // The next move waits for them, so that no two can share a message.
        for link in &mut spectators {
            hall::await_discs(link, table.discs).await?;
        }
        moves += 1.0;
    }
    let (at_last, idle_share) = (cluster.published().await?, start.elapsed().div_duration_f64(pace.sample));
    Ok([0, 1].map(|it| (at_last[it] - after_idling[it] - (after_idling[it] - at_first[it]) * idle_share) / moves))
}
