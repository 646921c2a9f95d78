//! Ill-behaved clients, on a hall that is killed again and again.

mod client;
mod ledger;
mod ssh;

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{StreamExt, TryStreamExt, stream};
use liget_engine::{Chance, Seed};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::link::get;
use crate::report::Report;
use crate::report::Target::{AtLeast, AtMost};
use crate::server::{LOG_FILE, Server, folder_on_disk};
use client::{Client, Ports};
use ledger::Ledger;

const CLIENTS: u64 = 1000;
const KILLS: usize = 8;
/// Without a kill, so that a leak has time to show. The first lets the allocator's and SQLite's caches fill.
const CALM_WAVES: usize = 4;
const CALM_WAVE: Duration = Duration::from_secs(15);
const TIME_TO_EMPTY: Duration = Duration::from_secs(20);

pub async fn run(seed: u64, report: &mut Report) -> Result<()> {
    let (seed, data, ledger) = (Seed::from_number(seed), folder_on_disk()?, Arc::<Ledger>::default());
    let mut chance = Chance::new(seed);
    let mut clients = Vec::from_iter((0..CLIENTS).map(|number| Client::new(number, seed, Arc::clone(&ledger))));
    let mut hall = Server::hall_in(data.path())?;
    let (first_files, first_kib) = (hall.open_files()?, hall.resident_kib()?);

    let mut audited = 0;
    for _ in 0..KILLS {
        let lifetime = Duration::from_millis(4000 + chance.below(4000) as u64);
        let wave = spawn_clients(clients, &hall, lifetime);
        sleep(lifetime).await;
        drop(hall);
        clients = join_clients(wave).await?;
        hall = Server::hall_in(data.path())?;
        audited += ledger.audit(&hall).await?;
    }
    let mut resident_kib = Vec::new();
    for _ in 0..CALM_WAVES {
        clients = join_clients(spawn_clients(clients, &hall, CALM_WAVE)).await?;
        audited += ledger.audit(&hall).await?;
        let ports = Ports::of(&hall);
        stream::iter(&mut clients).map(|it| it.leave_for_good(ports)).buffer_unordered(50).try_collect::<()>().await?;
        let deadline = Instant::now() + TIME_TO_EMPTY;
        while (hall.open_files()? > first_files || tables(&hall).await? > 0.0) && Instant::now() < deadline {
            sleep(Duration::from_millis(500)).await;
        }
        resident_kib.push(hall.resident_kib()?);
    }

    let files_left = hall.open_files()? - first_files;
    let panics = fs::read_to_string(data.path().join(LOG_FILE))?.matches("panicked").count();
    report.note("connections made", clients.iter().map(|client| f64::from(client.visits)).sum());
    report.note("games audited, with no move lost and no bot stuck", audited as f64);
    report.judge("kinds of game among them", ledger.kinds() as f64, AtLeast(liget_games::GAMES.len() as f64));
    report.judge("panics", panics as f64, AtMost(0.0));
    report.judge("tables left when all have gone", tables(&hall).await?, AtMost(0.0));
    report.judge("descriptors more than at the start", files_left, AtMost(0.0));
    report.note("MiB at the start", first_kib / 1024.0);
    for (wave, kib) in (1..).zip(&resident_kib) {
        report.note(&format!("MiB after calm wave {wave}"), kib / 1024.0);
    }
    report.judge("MiB after the last ÷ after the second", resident_kib[CALM_WAVES - 1] / resident_kib[1], AtMost(1.1));
    Ok(())
}

/// Their last visits outlast `time`, so that a kill at that moment finds them busy.
fn spawn_clients(clients: Vec<Client>, hall: &Server, time: Duration) -> JoinSet<Result<Client>> {
    let (ports, end) = (Ports::of(hall), Instant::now() + time);
    clients.into_iter().map(|client| client.run_until(ports, end)).collect()
}

async fn join_clients(wave: JoinSet<Result<Client>>) -> Result<Vec<Client>> {
    wave.join_all().await.into_iter().collect()
}

async fn tables(hall: &Server) -> Result<f64> {
    let metrics = get(hall.address("http"), "/metrics").await?;
    let gauges = metrics.lines().filter(|line| line.starts_with("liget_tables{"));
    gauges.map(|line| Ok(line.split_once(' ').context("a gauge has no value")?.1.parse::<f64>()?)).sum()
}
