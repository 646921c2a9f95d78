//! Two players and a spectator, and then the next three at a new table, until the run ends.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use liget_engine::{Chance, Seed};
use tokio::task::{JoinSet, spawn_local};
use tokio::time::timeout;

use super::World;
use super::journal::Problem;
use super::pulse::Pulse;
use super::visitor::{Goal, Visitor};

/// Longer than a burst of faults and the recovery from it.
const TIME_TO_SEE_THE_END: Duration = Duration::from_secs(60);

/// New tables keep coming, as otherwise a node that has been restarted would have none to lose.
pub async fn play(world: Rc<World>, pulse: Rc<RefCell<Pulse>>, seed: Seed) {
    let mut endings = JoinSet::new();
    for number in (0..).take_while(|_| !world.is_closing.get()) {
        let seed = seed.derive("table", number);
        let mut chance = Chance::new(seed);
        let visitor = |index: usize| {
            let player = (index < 2).then(|| (index, Rc::clone(&pulse)));
            Visitor::new(Rc::clone(&world), player, Chance::new(seed.derive("visitor", index as u64)))
        };
        let [mut host, mut guest, mut spectator] = [0, 1, 2].map(visitor);
        pulse.borrow_mut().nodes = [None; 2];

        host.pursue(Goal::Open(if chance.percent(50) { "/new negyes --clock 3+0" } else { "/new negyes" })).await;
        let table = host.table();
        (pulse.borrow_mut().table, pulse.borrow_mut().home) = (table.clone(), host.node);
        // So that a fault can take the table's node and spare its players.
        if chance.percent(70) {
            host.hang_up();
        }
        let games = if chance.percent(25) { 2 } else { 1 };
        let watched = table.clone();
        let mut watching = spawn_local(async move { spectator.pursue(Goal::Follow { table: &watched, games }).await });
        let goal = Goal::Follow { table: &table, games };
        tokio::join!(host.pursue(goal), guest.pursue(goal));
        pulse.borrow_mut().home = None;

        // The table closes when its players leave, so they wait for the spectator, beside the next table's game.
        let world = Rc::clone(&world);
        endings.spawn_local(async move {
            if timeout(TIME_TO_SEE_THE_END, &mut watching).await.is_err() {
                watching.abort();
                world.journal.complain(Problem::StuckSpectator, format_args!("at {table}"));
            }
            tokio::join!(host.leave(), guest.leave());
        });
        while endings.try_join_next().is_some() {}
    }
    endings.join_all().await;
}
