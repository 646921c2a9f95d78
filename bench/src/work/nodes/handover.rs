//! How long players wait when the node that has their table is told to stop.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use rustix::process::Signal;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::cluster::Cluster;
use super::{MOVE_EVERY, OPENED_AT_ONCE};
use crate::link::Link;
use crate::report::Target::AtMost;
use crate::report::{Report, quantile};
use crate::table::hall;

const TABLES: u32 = 1000;
const MOVES_BEFORE: u32 = 2;
/// At each table. Filling the columns in turn wins no game as soon as this.
const MOVES: u32 = 7;
const RETRY_AFTER: Duration = Duration::from_millis(50);
const TIME_LIMIT: Duration = Duration::from_secs(30);

pub async fn measure(report: &mut Report) -> Result<()> {
    let mut cluster = Cluster::start(2).await?;
    let tables = stream::iter(0..TABLES).map(|_| open_elsewhere(&cluster)).buffer_unordered(OPENED_AT_ONCE);
    let tables: Vec<_> = tables.try_collect().await?;

    let start = Instant::now();
    // The tables take turns, so that some move is sent at the worst moment.
    let games = (0..).zip(tables).map(|(index, links)| longest_wait(links, start + MOVE_EVERY * index / TABLES));
    let stopping = async {
        sleep(MOVE_EVERY * MOVES_BEFORE).await;
        let told = Instant::now();
        let status = cluster.nodes[0].process.stop(Signal::TERM, TIME_LIMIT).await?;
        ensure!(status.is_some_and(|status| status.success()), "after SIGTERM, the node's status is {status:?}");
        Ok(told.elapsed())
    };
    let (waits, exit) = tokio::try_join!(try_join_all(games), stopping)?;
    let moves_after = MOVE_EVERY * (MOVES - MOVES_BEFORE - 1);
    report.judge(
        "s from SIGTERM to the exit, with 1,000 tables",
        exit.as_secs_f64(),
        AtMost(moves_after.as_secs_f64()),
    );
    report.note("s of a table's longest wait for a move meanwhile, the median", quantile(waits.clone(), 0.5));
    report.judge("the same at the worst table", waits.into_iter().fold(0.0, f64::max), AtMost(1.0));
    Ok(())
}

/// A table on the first node, with both its players on the second.
async fn open_elsewhere(cluster: &Cluster) -> Result<[Link; 2]> {
    let connect = |node: usize| Link::tcp(cluster.nodes[node].address("telnet"));
    let mut opener = connect(0).await?;
    let token = hall::greet(&mut opener).await?;
    let code = hall::open_table(&mut opener).await?;
    let mut links = [connect(1).await?, connect(1).await?];
    let [first, second] = &mut links;
    first.send(&hall::hello(Some(&token))).await?;
    hall::await_state(first).await?;
    hall::greet(second).await?;
    hall::say(second, &format!("/join {code}")).await?;
    hall::await_start(&mut links).await?;
    Ok(links)
}

/// In seconds, from first sending a move until both players have seen it.
async fn longest_wait(mut links: [Link; 2], start: Instant) -> Result<f64> {
    let mut longest = Duration::ZERO;
    for made in 0..MOVES {
        sleep_until(start + MOVE_EVERY * made).await;
        let sent = Instant::now();
        timeout(TIME_LIMIT, make_move(&mut links, made + 1)).await.context("a table has not gone on")??;
        longest = longest.max(sent.elapsed());
        links.reverse();
    }
    Ok(longest.as_secs_f64())
}

/// Sending it again is safe even if it is in doubt, as the opponent waits.
async fn make_move([mover, opponent]: &mut [Link; 2], number: u32) -> Result<()> {
    let column = number.to_string();
    hall::say(mover, &column).await?;
    while !is_shown(mover, number).await? {
        sleep(RETRY_AFTER).await;
        hall::say(mover, &column).await?;
    }
    while !is_shown(opponent, number).await? {}
    Ok(())
}

/// Reads up to the state after this move, or to an error.
async fn is_shown(link: &mut Link, number: u32) -> Result<bool> {
    loop {
        let message = hall::next_message(link).await?;
        if message["type"] == "error" || message["seq"] == number {
            return Ok(message["seq"] == number);
        }
    }
}
