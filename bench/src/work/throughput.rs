//! Tables whose players move as soon as they may.

use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;

use super::{Load, Pace};
use crate::link::FRAME_BYTES;
use crate::report::Report;
use crate::report::Target::{AtLeast, AtMost};
use crate::table::Contender::{self, BoardgameIo, Colyseus, Floor, HallOverTcp, HallOverWebSocket, HallToBrowser};
use crate::table::Table;

pub const BUSY_TABLES: usize = 500;
const SAMPLED_GAMES: usize = 200;

pub async fn over_tcp(pace: Pace, report: &mut Report) -> Result<()> {
    let [floor, liget] = race([Floor, HallOverTcp], pace, report).await?;
    report.judge("liget over TCP ÷ the floor", liget / floor, AtLeast(0.45));
    Ok(())
}

pub async fn over_websocket(pace: Pace, report: &mut Report) -> Result<()> {
    let [liget, colyseus, boardgame] = race([HallOverWebSocket, Colyseus, BoardgameIo], pace, report).await?;
    report.judge("liget over WebSocket ÷ Colyseus", liget / colyseus, AtLeast(2.0));
    report.judge("liget over WebSocket ÷ boardgame.io", liget / boardgame, AtLeast(12.0));
    Ok(())
}

pub async fn to_browsers(pace: Pace, report: &mut Report) -> Result<()> {
    let [liget, colyseus] = race([HallToBrowser, Colyseus], pace, report).await?;
    report.judge("liget to a browser ÷ Colyseus", liget / colyseus, AtLeast(1.5));
    report.judge("bytes to a browser, a move", bytes_per_move().await?, AtMost(600.0));
    Ok(())
}

/// Bytes sent to one player per move, averaged over many games with their results and rematches.
async fn bytes_per_move() -> Result<f64> {
    let server = HallToBrowser.start()?;
    let (mut table, mut games, mut moves) = (Table::open(HallToBrowser, &server).await?, 0, 0);
    let before = FRAME_BYTES.load(Relaxed);
    while games < SAMPLED_GAMES {
        table.play().await?;
        (games, moves) = (games + usize::from(table.is_over()), moves + 1);
    }
    Ok((FRAME_BYTES.load(Relaxed) - before) as f64 / 2.0 / f64::from(moves))
}

pub async fn at_scale(pace: Pace, report: &mut Report) -> Result<()> {
    let [few, many] =
        pace.compare([750, 7500], async |tables| moves_per_cpu_second(HallOverTcp, tables, pace).await).await?;
    report.note("µs of CPU a move, with 1,500 connections", 1e6 / few);
    report.note("µs of CPU a move, with 15,000 connections", 1e6 / many);
    report.judge("a move's cost with 15,000 connections ÷ with 1,500", few / many, AtMost(1.3));
    Ok(())
}

async fn race<const N: usize>(contenders: [Contender; N], pace: Pace, report: &Report) -> Result<[f64; N]> {
    let speeds = pace.compare(contenders, async |it| moves_per_cpu_second(it, BUSY_TABLES, pace).await).await?;
    for (contender, speed) in contenders.into_iter().zip(speeds) {
        report.note(&format!("moves a CPU-second, {}", contender.name()), speed);
    }
    Ok(speeds)
}

pub async fn moves_per_cpu_second(contender: Contender, tables: usize, pace: Pace) -> Result<f64> {
    let server = contender.start()?;
    keep_busy(contender.open_tables(&server, tables).await?).done_per_cpu_second(&[&server.process], pace).await
}

pub(super) fn keep_busy(tables: Vec<Table>) -> Load {
    let mut load = Load::default();
    for mut table in tables {
        load.add(|moves| async move {
            loop {
                table.play().await?;
                moves.add_one();
            }
        });
    }
    load
}
