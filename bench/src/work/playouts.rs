//! The speed of the rules alone.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use liget_engine::table::Plan;
use liget_engine::{Chance, Cx, Game, Lang, Seed, Status};
use liget_games::{Amoba, Negyes};
use rustix::time::{ClockId, clock_gettime};

use super::Pace;
use crate::report::Report;
use crate::report::Target::AtLeast;
use crate::server::peer_script;

const CLOCK_INTERVAL: u32 = 1000;

pub fn measure(pace: Pace, report: &mut Report) -> Result<()> {
    compare::<Negyes>("connect_four", pace.sample, report)?;
    compare::<Amoba>("gomoku", pace.sample, report)
}

fn compare<G: Game>(peer_name: &str, time: Duration, report: &mut Report) -> Result<()> {
    let (id, ours, theirs) = (G::INFO.id, in_liget::<G>(time)?, in_openspiel(peer_name, time)?);
    report.note(&format!("playouts a CPU-second, `{id}`"), ours);
    report.note(&format!("playouts a CPU-second, OpenSpiel's `{peer_name}`"), theirs);
    report.judge(&format!("`{id}` ÷ OpenSpiel"), ours / theirs, AtLeast(10.0));
    Ok(())
}

fn in_liget<G: Game>(time: Duration) -> Result<f64> {
    let plan = Plan::new(liget_games::find(G::INFO.id).context("it is not in the catalogue")?, Lang::En);
    let mut chance = Chance::new(Seed::from_number(1));
    let opening = G::start(&G::prepare(&plan.options, &mut chance)?, &mut Cx::silent(&mut chance));
    let cpu_time = || Duration::try_from(clock_gettime(ClockId::ThreadCPUTime));
    let (start, mut playouts) = (cpu_time()?, 0);
    while cpu_time()? - start < time {
        for _ in 0..CLOCK_INTERVAL {
            play_out(opening.clone(), &mut chance).context("a game has got stuck")?;
        }
        playouts += CLOCK_INTERVAL;
    }
    Ok(f64::from(playouts) / (cpu_time()? - start).as_secs_f64())
}

fn play_out<G: Game>(mut game: G, chance: &mut Chance) -> Option<()> {
    while let Status::Awaiting(seats) = game.status() {
        let seat = seats.first()?;
        let mv = game.random_move(seat, chance)?;
        game.play(seat, &mv, &mut Cx::silent(chance));
    }
    Some(())
}

fn in_openspiel(game: &str, time: Duration) -> Result<f64> {
    let output =
        Command::new("python3").arg(peer_script("openspiel.py")).args([game, &time.as_secs().to_string()]).output()?;
    ensure!(output.status.success(), "OpenSpiel has failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().parse()?)
}
