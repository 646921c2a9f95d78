//! Games on three nodes that are killed, frozen and cut off, while PostgreSQL and NATS restart.

mod audit;
mod balancer;
mod cluster;
mod journal;
mod ledger;
mod network;
mod party;
mod plan;
mod pulse;
mod rounds;
mod sandbox;
mod visitor;

use std::cell::{Cell, RefCell};
use std::fs;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{StreamExt, TryStreamExt, stream};
use liget_engine::{Chance, Seed};
use tokio::task::{JoinSet, LocalSet, spawn_local};
use tokio::time::{Instant, timeout};

use super::Trial;
use crate::report::Report;
use crate::report::Target::AtMost;
use crate::server::folder_on_disk;
use balancer::Balancer;
use cluster::{Cluster, node_log};
use journal::{Journal, Problem};
use ledger::{Answer, Ledger};
use plan::{Fault, KINDS};
use pulse::Pulse;
use rounds::{Rounds, Timings};

const NODES: usize = 3;
const PARTIES: u64 = 24;
const TIME_TO_FINISH: Duration = Duration::from_secs(90);

/// What all the visitors share.
struct World {
    balancer: Rc<Balancer>,
    journal: Rc<Journal>,
    ledger: RefCell<Ledger>,
    /// No more tables are opened.
    is_closing: Cell<bool>,
}

pub async fn run(trial: Trial, report: &mut Report) -> Result<()> {
    if !trial.is_isolated {
        report.miss_if(!sandbox::enter(trial)?);
        return Ok(());
    }
    let logs = folder_on_disk()?.keep();
    eprintln!("The logs are in {}, and stay there unless the run passes.", logs.display());
    LocalSet::new().run_until(play_through_faults(trial, &logs, report)).await?;
    if !report.has_missed() {
        fs::remove_dir_all(logs)?;
    }
    Ok(())
}

async fn play_through_faults(trial: Trial, logs: &Path, report: &mut Report) -> Result<()> {
    let (seed, start) = (Seed::from_number(trial.seed), Instant::now());
    let (balancer, journal) = (Rc::<Balancer>::default(), Rc::new(Journal::open(logs)?));
    let cluster = Cluster::start(logs, Rc::clone(&balancer), Rc::clone(&journal)).await?;
    for node in 0..NODES {
        let balancer = Rc::clone(&balancer);
        spawn_local(async move { balancer.keep_probing(node).await });
    }
    let world = Rc::new(World { balancer, journal, ledger: RefCell::default(), is_closing: Cell::new(false) });
    let pulses = Vec::from_iter((0..PARTIES).map(|_| Rc::new(RefCell::new(Pulse::new()))));
    let mut parties = JoinSet::new();
    for (number, pulse) in (0..).zip(&pulses) {
        parties.spawn_local(party::play(Rc::clone(&world), Rc::clone(pulse), seed.derive("party", number)));
    }

    let plan = plan::rounds(trial.faults as usize, &mut Chance::new(seed));
    let (rounds, mut timings) = (Rounds { world: &world, cluster: &cluster, pulses: &pulses }, Timings::default());
    rounds.recover().await.context("before any fault")?;
    for (number, round) in (1..).zip(&plan) {
        rounds.inflict(round, &mut timings).await.with_context(|| format!("in round {number}: {round:?}"))?;
        if number % 20 == 0 {
            eprintln!("Round {number} of {} is over, after {} s.", plan.len(), start.elapsed().as_secs());
        }
    }
    world.is_closing.set(true);
    timeout(TIME_TO_FINISH, parties.join_all()).await.context("the last games do not end")?;

    describe(&plan, report);
    audit_games(&world, report).await?;
    world.journal.judge(report);
    let panics = (0..NODES).map(|node| Ok(fs::read_to_string(node_log(logs, node))?.matches("panicked").count()));
    report.judge("panics", panics.sum::<Result<usize>>()? as f64, AtMost(0.0));
    timings.judge(report);
    report.note("seconds that the run took", start.elapsed().as_secs_f64());
    Ok(())
}

fn describe(plan: &[Vec<Fault>], report: &Report) {
    let count = |is_counted: &dyn Fn(&Fault) -> bool| plan.iter().flatten().filter(|it| is_counted(it)).count() as f64;
    for (kind, name, _) in KINDS {
        report.note(name, count(&|fault| fault.kind == kind));
    }
    report.note("faults in all", count(&|_| true));
    report.note("those that outlasted a lease; the rest are short", count(&|fault| fault.kind.outlasts_a_lease()));
    let in_bursts = plan.iter().map(Vec::len).filter(|size| *size > 1).sum::<usize>();
    report.note("those that came in bursts, where they overlap", in_bursts as f64);
}

/// Every game has been played to its end, so each must have a record.
async fn audit_games(world: &World, report: &Report) -> Result<()> {
    let ledger = world.ledger.take();
    let audits = stream::iter(ledger.games.iter().enumerate()).map(async |(index, (game, seen))| {
        let problems = match game.record(world.balancer.ports(index % NODES)?.http).await? {
            Some(record) => audit::compare(seen, &record)?,
            None => vec![(Problem::NoRecord, format!("last seen as {:?}", seen.positions.last()))],
        };
        for (problem, details) in problems {
            world.journal.complain(problem, format_args!("{game:?}: {details}"));
        }
        anyhow::Ok(())
    });
    audits.buffer_unordered(20).try_collect::<()>().await?;
    report.note("games compared with their records", ledger.games.len() as f64);
    report.note("moves accepted", ledger.count(|answer| *answer == Answer::Accepted));
    report.note("moves refused", ledger.count(|answer| matches!(answer, Answer::Refused(_))));
    report.note("moves left in doubt", ledger.count(|answer| *answer == Answer::InDoubt));
    Ok(())
}
