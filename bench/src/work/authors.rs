//! What those who write bots get: the Python package, and the arena.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::Pace;
use crate::report::Report;
use crate::report::Target::AtLeast;
use crate::server::liget;

pub async fn training(pace: Pace, report: &mut Report) -> Result<()> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("training.py");
    let steps = async |subject: &str| {
        // Or numpy's idle threads would spin, and be counted.
        let output = Command::new("python3")
            .env("OMP_NUM_THREADS", "1")
            .arg(&script)
            .args([subject, &pace.sample.as_secs().to_string()])
            .output()?;
        ensure!(output.status.success(), "{subject} has failed: {}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?.trim().parse()?)
    };
    let [theirs, game, batch] = pace.compare(["openspiel", "game", "batch"], steps).await?;
    report.note("steps a CPU-second from Python, OpenSpiel", theirs);
    report.note("the same, `liget.Game`", game);
    report.note("the same, `liget.Batch`", batch);
    report.judge("`Game` ÷ OpenSpiel", game / theirs, AtLeast(1.0));
    report.judge("`Batch` ÷ OpenSpiel", batch / theirs, AtLeast(20.0));
    Ok(())
}

pub async fn arena(pace: Pace, report: &mut Report) -> Result<()> {
    let starter = format!("cmd:python3 '{}/../examples/bot.py'", env!("CARGO_MANIFEST_DIR"));
    let rate = async |(games, flags): (u32, &[&str])| {
        let (mut arena, before) = (Command::new(liget()?), cpu_seconds_of_children()?);
        arena.args(["arena", "negyes", "--player", &starter, "--player", "random", "--games", &games.to_string()]);
        ensure!(
            arena.args(flags).stdout(Stdio::null()).stderr(Stdio::null()).status()?.success(),
            "the arena has failed"
        );
        Ok(f64::from(games) / (cpu_seconds_of_children()? - before))
    };
    let [anew, kept] = pace.compare([(100, &[][..]), (4_000, &["--keep-alive"])], rate).await?;
    report.note("the starter bot's games a CPU-second, with the arena's own time", anew);
    report.note("the same with `--keep-alive`", kept);
    report.judge("kept alive ÷ started anew", kept / anew, AtLeast(20.0));
    Ok(())
}

/// Of all that have been waited for, and of theirs.
fn cpu_seconds_of_children() -> Result<f64> {
    let stat = std::fs::read_to_string("/proc/self/stat")?;
    let ticks = stat.rsplit(')').next().context("no stat")?.split_whitespace().skip(13).take(2).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / rustix::param::clock_ticks_per_second() as f64)
}
