//! Many people in one room.

use anyhow::Result;
use tokio::sync::mpsc;

use super::{Load, Pace};
use crate::floor::REQUEST;
use crate::link::Link;
use crate::report::Report;
use crate::report::Target::{AtLeast, AtMost};
use crate::server::Server;
use crate::table::Contender::{self, Floor, HallOverTcp};
use crate::table::{Table, hall};

const SPECTATORS: usize = 2000;
const LABYRINTH_PLAYERS: usize = 50;

pub async fn spectators(pace: Pace, report: &mut Report) -> Result<()> {
    let [floor, liget] = pace.compare([Floor, HallOverTcp], async |it| views_per_cpu_second(it, pace).await).await?;
    report.note("µs of CPU for the floor's bare write to one of 2,000", 1e6 / floor);
    report.note("µs of CPU to show a move to one of 2,000 spectators", 1e6 / liget);
    report.judge("a spectator ÷ a bare write", floor / liget, AtMost(1.3));
    Ok(())
}

/// The next move waits until all have seen the last, so that no server gains by batching writes.
async fn views_per_cpu_second(contender: Contender, pace: Pace) -> Result<f64> {
    let server = if contender == Floor { Server::floor(2 + SPECTATORS)? } else { Server::hall()? };
    let (mut table, mut load) = (Table::open(contender, &server).await?, Load::default());
    let (seen, mut sightings) = mpsc::unbounded_channel();
    for _ in 0..SPECTATORS {
        let (mut link, seen) = (Link::tcp(server.address("telnet")).await?, seen.clone());
        if contender != Floor {
            hall::watch(&mut link, &table.code).await?;
        }
        // A game's first state shows no move, and its last comes again with the wish for a rematch.
        let mut shown = None;
        load.add(|views| async move {
            loop {
                let line = link.await_text(if contender == Floor { "" } else { r#""seq":"# }).await?;
                let seq = line.split_once(r#""seq":"#).and_then(|(_, rest)| rest.split(',').next()?.parse::<u8>().ok());
                if contender == Floor || std::mem::replace(&mut shown, seq) != seq && seq != Some(0) {
                    views.add_one();
                    seen.send(())?;
                }
            }
        });
    }
    load.add(|_| async move {
        loop {
            table.play().await?;
            for _ in 0..SPECTATORS {
                sightings.recv().await;
            }
        }
    });
    load.done_per_cpu_second(&[&server.process], pace).await
}

pub async fn labyrinth(pace: Pace, report: &mut Report) -> Result<()> {
    let [floor, liget] = pace.compare([Floor, HallOverTcp], async |it| looks_per_cpu_second(it, pace).await).await?;
    report.note("lines a CPU-second, the floor answering the sender alone", floor);
    report.note("`nez` a CPU-second, 50 players in one room of the labyrinth", liget);
    report.judge("the labyrinth ÷ the floor", liget / floor, AtLeast(0.5));
    Ok(())
}

async fn looks_per_cpu_second(contender: Contender, pace: Pace) -> Result<f64> {
    let (server, mut load) =
        (if contender == Floor { Server::floor(1)? } else { Server::labyrinth()? }, Load::default());
    let (question, answer) = if contender == Floor { (REQUEST, "") } else { ("nez", "kincsesládád") };
    for number in 0..LABYRINTH_PLAYERS {
        let mut link = Link::tcp(server.address(if contender == Floor { "telnet" } else { "players" })).await?;
        if contender != Floor {
            link.send(&format!("Vendég{number}")).await?;
            link.await_text(answer).await?;
        }
        load.add(|looks| async move {
            loop {
                link.send(question).await?;
                link.await_text(answer).await?;
                looks.add_one();
            }
        });
    }
    load.done_per_cpu_second(&[&server.process], pace).await
}
