//! Inflicting a round of faults, and timing how the tables get over it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::future::try_join_all;
use tokio::time::{Instant, sleep};

use super::cluster::Cluster;
use super::journal::Problem;
use super::network::Peer;
use super::plan::{Fault, Harm, Kind};
use super::pulse::Pulse;
use super::{NODES, World};
use crate::report::Report;
use crate::report::Target::{AtLeast, AtMost};
use crate::wait::until;

const TIME_TO_GET_A_TABLE: Duration = Duration::from_secs(5);
/// Beyond the target, so that a miss has a figure.
const TIME_TO_GO_ON: Duration = Duration::from_secs(15);
/// TCP may take as long again as a cut has lasted to try its connections.
const TIME_TO_RECOVER: Duration = Duration::from_secs(40);
/// So that games get on between two rounds.
const CALM: Duration = Duration::from_millis(300);

pub struct Rounds<'a> {
    pub world: &'a World,
    pub cluster: &'a Cluster,
    pub pulses: &'a [Rc<RefCell<Pulse>>],
}

/// The worst of the run.
#[derive(Default)]
pub struct Timings {
    after_kill: Duration,
    after_freeze_or_cut: Duration,
    after_sigterm: Duration,
    charged: Duration,
    recovery: Duration,
    faults: u32,
    /// Of the tables that were timed, those that had been opened on the harmed node.
    orphans: usize,
}

impl Rounds<'_> {
    pub async fn inflict(&self, round: &[Fault], timings: &mut Timings) -> Result<()> {
        let is_timed = |kind: Kind| kind.outlasts_a_lease() || matches!(kind, Kind::Kill | Kind::Terminate);
        match round {
            [fault] if is_timed(fault.kind) => self.time(fault, timings).await?,
            _ => {
                let faults = round.iter().map(async |fault| {
                    sleep(fault.after).await;
                    let inflicted = self.cluster.inflict(fault.harm, false, async { sleep(fault.lasts).await });
                    inflicted.await.with_context(|| format!("during {fault:?}"))
                });
                try_join_all(faults).await?;
            }
        }
        timings.recovery = timings.recovery.max(self.recover().await?);
        Ok(())
    }

    /// The fault lasts until the tables whose players it has spared have gone on, so its end cannot be what helps them.
    async fn time(&self, fault: &Fault, timings: &mut Timings) -> Result<()> {
        let node = fault.harm.node().context("only a node's faults are timed")?;
        let spared = || self.pulses.iter().filter(|pulse| !pulse.borrow().nodes.contains(&Some(node)));
        let orphans = || spared().filter(|pulse| pulse.borrow().home == Some(node)).count();
        until(TIME_TO_GET_A_TABLE, || orphans() > 0).await;
        (timings.faults, timings.orphans) = (timings.faults + 1, timings.orphans + orphans());
        let spared = Vec::from_iter(spared());
        spared.iter().for_each(|pulse| pulse.borrow_mut().start_measuring());
        self.world.balancer.avoided.set(Some(node));

        let meanwhile = async {
            let harmed = Instant::now();
            until(TIME_TO_GO_ON, || spared.iter().all(|pulse| pulse.borrow().has_moved_since(harmed))).await;
            sleep(fault.lasts.saturating_sub(harmed.elapsed())).await;
            self.note_gaps(fault.kind, &spared, timings);
            if let Harm::Cut(_, [peer @ (Peer::Nats | Peer::Postgres)]) = fault.harm {
                let health = self.world.balancer.health(node).await;
                if health.as_deref().is_none_or(|health| health == "ok") {
                    let details = format_args!("node {node} says {health:?} without {peer:?}");
                    self.world.journal.complain(Problem::FalseHealth, details);
                }
            }
        };
        self.cluster.inflict(fault.harm, true, meanwhile).await.with_context(|| format!("during {fault:?}"))?;
        self.world.balancer.avoided.set(None);
        Ok(())
    }

    fn note_gaps(&self, kind: Kind, spared: &[&Rc<RefCell<Pulse>>], timings: &mut Timings) {
        let pulses = || spared.iter().map(|pulse| pulse.borrow());
        let Some(slowest) = pulses().max_by_key(|pulse| pulse.longest_gap()) else { return };
        let (gap, charged) =
            (slowest.longest_gap(), pulses().map(|pulse| pulse.most_charged).max().unwrap_or_default());
        self.world.journal.write(format_args!("timed: {kind:?}, {gap:?} at {}, {charged:?} charged", slowest.table));
        let worst = match kind {
            Kind::Kill => &mut timings.after_kill,
            Kind::Terminate => &mut timings.after_sigterm,
            _ => &mut timings.after_freeze_or_cut,
        };
        (*worst, timings.charged) = (gap.max(*worst), charged.max(timings.charged));
    }

    /// Waits until every node is well and every table has moved, and returns how long that took.
    pub async fn recover(&self) -> Result<Duration> {
        let healed = Instant::now();
        let sick = || (0..NODES).filter(|node| !self.world.balancer.was_well_since(*node, healed));
        let stuck = || self.pulses.iter().map(|pulse| pulse.borrow()).filter(|pulse| !pulse.has_moved_since(healed));
        if !until(TIME_TO_RECOVER, || sick().count() + stuck().count() == 0).await {
            let stuck = Vec::from_iter(stuck().map(|it| format!("{} with players on {:?}", it.table, it.nodes)));
            bail!(
                "after {TIME_TO_RECOVER:?}, nodes {:?} are not well, and {stuck:?} are stuck",
                Vec::from_iter(sick())
            );
        }
        let took = healed.elapsed();
        self.world.journal.write(format_args!("recovered in {took:?}"));
        sleep(CALM).await;
        Ok(took)
    }
}

impl Timings {
    pub fn judge(&self, report: &mut Report) {
        report.note("faults that came alone and were timed", self.faults.into());
        let least = f64::from(self.faults.min(1));
        report.judge("tables timed that had been opened on the harmed node", self.orphans as f64, AtLeast(least));
        for (what, time, bound) in [
            ("longest gap at a table whose players were spared, s: after a kill", self.after_kill, 10.0),
            ("after a freeze or a cut", self.after_freeze_or_cut, 10.0),
            // The aim is 1 s, which `nodes` holds a release build to. This run must also pass on a busy machine.
            ("after SIGTERM", self.after_sigterm, 5.0),
            ("most that a clock there was charged for a move, s", self.charged, 3.0),
        ] {
            report.judge(what, time.as_secs_f64(), AtMost(bound));
        }
        report.note(
            "longest from healing until all nodes were well and all tables moved, s",
            self.recovery.as_secs_f64(),
        );
    }
}
