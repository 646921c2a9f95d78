//! Tournaments and quizzes with many entrants.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use liget_engine::{Chance, Seed};
use serde_json::Value;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::time::sleep;

use super::{Load, Pace};
use crate::link::Link;
use crate::report::Target::AtMost;
use crate::report::{Report, quantile};
use crate::server::Server;
use crate::table::Contender::HallOverTcp;
use crate::table::{Table, hall};

const SWISS_ROUNDS: usize = 10;
const QUESTIONS: usize = 10;
/// Longer than an event gathers changes, so that all that it sends is counted.
const THINKING_TIME: Duration = Duration::from_millis(600);

/// An event whose entrants have all joined. Each answers every question, and in a game one of the two resigns.
struct Crowd {
    server: Server,
    host: Link,
    load: Load,
    /// When an entrant got a question, or was seated.
    arrivals: UnboundedReceiver<Instant>,
}

pub async fn measure(pace: Pace, report: &mut Report) -> Result<()> {
    let (pairing, move_meanwhile) = swiss().await?;
    report.judge("ms from a Swiss round's last result until all 500 are seated, at worst", pairing, AtMost(1000.0));
    report.judge("ms that a move at another table takes meanwhile, at worst", move_meanwhile, AtMost(100.0));
    let (latencies, _) = quiz(1000).await?;
    report.judge("ms until 99% of 1,000 entrants have a question", quantile(latencies, 0.99), AtMost(100.0));
    let [few, many] = pace.compare([500, 2000], async |entrants| Ok(quiz(entrants).await?.1)).await?;
    report.note("µs of CPU for an entrant's question, among 2,000", many);
    report.judge("the same ÷ among 500", many / few, AtMost(1.3));
    let [few, many] = pace.compare([500, 2000], async |entrants| arena(entrants, pace).await).await?;
    report.note("µs of CPU for an arena's game, among 2,000", many);
    report.judge("the same ÷ among 500", many / few, AtMost(1.3));
    Ok(())
}

impl Crowd {
    async fn gather(words: &str, entrants: usize) -> Result<Self> {
        let (server, mut load) = (Server::hall()?, Load::default());
        let (mut host, (arrived, arrivals)) = (Link::tcp(server.address("telnet")).await?, unbounded_channel());
        hall::greet(&mut host).await?;
        hall::say(&mut host, &format!("/event new {words}")).await?;
        let event: Value = serde_json::from_str(&host.await_text(r#""type":"event""#).await?)?;
        let join = format!("/event join {}", event["code"].as_str().context("an event has no code")?);
        for number in 0..entrants {
            let (mut link, arrived, join) = (Link::tcp(server.address("telnet")).await?, arrived.clone(), join.clone());
            let mut chance = Chance::new(Seed::from_number(number as u64));
            load.add(|games| async move {
                hall::greet(&mut link).await?;
                hall::say(&mut link, &join).await?;
                let mut seated_at = String::new();
                loop {
                    let line = link.await_text("").await?;
                    let is_question = line.starts_with(r#"{"type":"question""#);
                    let table = line.strip_prefix(r#"{"type":"state","table":""#).and_then(|it| it.split('"').next());
                    if !is_question && table.is_none_or(|table| table == seated_at) {
                        continue;
                    }
                    seated_at = table.unwrap_or_default().to_owned();
                    arrived.send(Instant::now())?;
                    if is_question || line.contains(r#""seat":1,"#) {
                        sleep(THINKING_TIME + Duration::from_millis(chance.below(600) as u64)).await;
                        let answer = chance.below(2000).to_string();
                        hall::say(&mut link, if is_question { &answer } else { "/resign" }).await?;
                        games.add_one();
                    }
                }
            });
        }
        host.await_text(&format!(r#""entrants":{entrants},"#)).await?;
        Ok(Self { server, host, load, arrivals })
    }

    async fn arrival(&mut self) -> Result<Instant> {
        tokio::select! {
            Some(time) = self.arrivals.recv() => Ok(time),
            ended = self.load.run_for(Duration::from_secs(60)) => Err(ended.err().context("nobody is asked")?),
        }
    }
}

/// The longest wait for a round, and the longest move at another table, in milliseconds.
async fn swiss() -> Result<(f64, f64)> {
    const ENTRANTS: u64 = 500;
    let mut crowd =
        Crowd::gather(&format!("swiss --pause 0 --rounds {SWISS_ROUNDS} negyes"), ENTRANTS as usize).await?;
    let (mut table, longest_move) = (Table::open(HallOverTcp, &crowd.server).await?, Arc::new(AtomicU64::new(0)));
    let longest = Arc::clone(&longest_move);
    crowd.load.add(|_| async move {
        loop {
            let began = Instant::now();
            table.play().await?;
            longest.fetch_max(began.elapsed().as_micros() as u64, Relaxed);
        }
    });
    hall::say(&mut crowd.host, "/event start").await?;
    let mut longest_wait = Duration::ZERO;
    for round in 0..SWISS_ROUNDS as u64 {
        while crowd.load.done.0.load(Relaxed) < round * ENTRANTS / 2 {
            crowd.load.run_for(Duration::from_millis(1)).await?;
        }
        let began = Instant::now();
        for _ in 0..ENTRANTS {
            longest_wait = longest_wait.max(crowd.arrival().await?.saturating_duration_since(began));
        }
    }
    Ok((longest_wait.as_secs_f64() * 1e3, longest_move.load(Relaxed) as f64 / 1e3))
}

/// The milliseconds from the host's word to each entrant, and the microseconds of CPU for one entrant's question.
async fn quiz(entrants: usize) -> Result<(Vec<f64>, f64)> {
    let (mut crowd, mut latencies) =
        (Crowd::gather(&format!("quiz --questions {QUESTIONS}"), entrants).await?, Vec::new());
    crowd.load.run_for(THINKING_TIME).await?;
    let cpu_time = crowd.server.process.cpu_time()?;
    for question in 0..QUESTIONS {
        let began = Instant::now();
        hall::say(&mut crowd.host, if question == 0 { "/event start" } else { "/event next" }).await?;
        for _ in 0..entrants {
            latencies.push((crowd.arrival().await? - began).as_secs_f64() * 1e3);
        }
        crowd.host.await_text(r#""result":{"#).await?;
        crowd.load.run_for(Duration::from_millis(200)).await?;
    }
    Ok((latencies, (crowd.server.process.cpu_time()? - cpu_time).as_secs_f64() * 1e6 / (QUESTIONS * entrants) as f64))
}

/// The microseconds of CPU for one game.
async fn arena(entrants: usize, pace: Pace) -> Result<f64> {
    let Crowd { server, mut host, mut load, arrivals: _arrivals } =
        Crowd::gather("arena --pause 1 negyes", entrants).await?;
    hall::say(&mut host, "/event start").await?;
    load.add(|_| async move { host.await_text(r#""phase":"over""#).await.map(drop) });
    Ok(1e6 / load.done_per_cpu_second(&[&server.process], pace).await?)
}
