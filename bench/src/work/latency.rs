//! How long a move takes to reach the opponent, in a hall that is full but not saturated.

use std::fs::File;
use std::io::Write;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::time::{Instant, interval_at};

use super::{Load, Pace, WARM_UP};
use crate::link::Link;
use crate::report::Target::AtMost;
use crate::report::{Report, median, quantile};
use crate::server::{Server, folder_on_disk};
use crate::table::{Contender, hall};

const TABLES: u32 = 5000;
const BOTS: usize = 20;
const REVIEWS: usize = 30;
const REVIEWED_MOVES: u64 = 60;
const MOVE_EVERY: Duration = Duration::from_secs(1);
const SYNCS: usize = 1000;

pub async fn measure(pace: Pace, report: &mut Report) -> Result<()> {
    let (server, mut load) = (Server::hall()?, Load::default());
    let (sender, latencies) = mpsc::channel();
    let tables = Contender::HallOverTcp.open_tables(&server, TABLES as usize).await?;
    let sync = sync_p99()?;
    let start = Instant::now();
    for (index, mut table) in (0..).zip(tables) {
        let (sender, mut turns) = (sender.clone(), interval_at(start + MOVE_EVERY * index / TABLES, MOVE_EVERY));
        load.add(|_| async move {
            loop {
                turns.tick().await;
                sender.send(milliseconds(table.play().await?))?;
            }
        });
    }

    let mut p99_with = async |bots: usize| {
        let mut opponents = Load::default();
        for _ in 0..bots {
            let link = Link::tcp(server.address("telnet")).await?;
            opponents.add(|_| keep_a_bot_thinking(link));
        }
        load.run_for(WARM_UP).await?;
        latencies.try_iter().for_each(drop);
        load.run_for(pace.sample).await?;
        ensure!(opponents.clients.try_join_next().is_none(), "a bot's opponent has failed");
        Ok(quantile(latencies.try_iter().collect(), 0.99))
    };
    let (mut quiet, mut thinking) = (Vec::new(), Vec::new());
    for _ in 0..pace.rounds {
        quiet.push(p99_with(0).await?);
        thinking.push(p99_with(BOTS).await?);
    }
    let mut reviewer = Link::tcp(server.address("telnet")).await?;
    queue_reviews(&mut reviewer).await?;
    let mut reviewing = Vec::new();
    for _ in 0..pace.rounds {
        reviewing.push(p99_with(0).await?);
    }
    ensure!(is_reviewing(&mut reviewer).await?, "the reviews were done before the samples: take shorter ones");
    let (quiet, thinking, reviewing) = (median(quiet), median(thinking), median(reviewing));
    report.note("p99 of the disk's own sync, ms", sync);
    report.note("p99 from a move to the opponent, ms", quiet);
    report.judge("the second less the first, ms", quiet - sync, AtMost(3.4));
    report.note("p99 while 20 level-3 bots think, ms", thinking);
    report.judge("p99 with the bots ÷ without", thinking / quiet, AtMost(2.0));
    report.note("p99 while chess games are reviewed, ms", reviewing);
    report.judge("p99 with the reviews ÷ without", reviewing / quiet, AtMost(2.0));
    Ok(())
}

/// Plays chess against level 3, and answers at once, so that it is nearly always the bot's turn.
async fn keep_a_bot_thinking(mut link: Link) -> Result<()> {
    hall::greet(&mut link).await?;
    hall::say(&mut link, "/new sakk --bots 1 --level 3").await?;
    let mut answered = None;
    loop {
        let state = hall::await_state(&mut link).await?;
        if state["phase"] == "over" {
            hall::say(&mut link, "again").await?;
        } else if let Some(ask) = state["ask"].as_u64().filter(|ask| Some(*ask) != answered) {
            answered = Some(ask);
            hall::say(&mut link, state["legal"][0].as_str().context("no legal move")?).await?;
        }
    }
}

/// Plays games of chess against the weakest bot, and asks for the review of each.
async fn queue_reviews(link: &mut Link) -> Result<()> {
    hall::greet(link).await?;
    for _ in 0..REVIEWS {
        hall::say(link, "/new sakk --bots 1 --level 600").await?;
        let (mut state, mut answered) = (hall::await_state(link).await?, None);
        while state["phase"] != "over" {
            if let Some(ask) = state["ask"].as_u64().filter(|ask| Some(*ask) != answered) {
                answered = Some(ask);
                let line = state["legal"][0].as_str().filter(|_| state["seq"].as_u64() < Some(REVIEWED_MOVES));
                hall::say(link, line.unwrap_or("/resign")).await?;
            }
            state = hall::await_state(link).await?;
        }
        ensure!(is_reviewing(link).await?, "a review was refused");
        hall::say(link, "/leave").await?;
        link.await_text(r#""type":"lobby""#).await?;
    }
    Ok(())
}

/// Asks for the review of the latest game, and tells whether a progress bar comes.
async fn is_reviewing(link: &mut Link) -> Result<bool> {
    hall::ping(link).await?;
    link.await_text(r#""type":"pong""#).await?;
    hall::say(link, "/review").await?;
    Ok(link.await_text(r#""text":"#).await?.contains(".]"))
}

/// The 99th percentile of the time to append a page to a file beside the hall's, and sync it.
fn sync_p99() -> Result<f64> {
    let folder = folder_on_disk()?;
    let mut file = File::create(folder.path().join("probe"))?;
    let sync = |_| {
        let start = Instant::now();
        file.write_all(&[1; 4096])?;
        file.sync_data()?;
        Ok(milliseconds(start.elapsed()))
    };
    Ok(quantile((0..SYNCS).map(sync).collect::<Result<_>>()?, 0.99))
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
