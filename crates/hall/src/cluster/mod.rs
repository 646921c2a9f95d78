//! The hall as one node of several, or alone on PostgreSQL.
//!
//! A node that cannot reach PostgreSQL or NATS lets go of all its rooms, and joins again as a new member. So a crash, a
//! pause, a cut cable and an upgrade all end the same way: the rooms come from the store, under new leases.

mod bulletin;
mod leases;
mod names;
mod pairing;
mod peers;

use std::collections::HashSet;
use std::io;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use liget_cluster::Mesh;
use liget_engine::room::PersonId;
use liget_engine::{ErrorCode, Refusal, Result, text};
use liget_runtime::Interruption;
use liget_store::{NodeId, PostgresStore};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

pub(crate) use bulletin::Bulletin;
pub(crate) use leases::Found;
pub use liget_cluster::NatsUrl;
pub(crate) use names::NameHold;
pub(crate) use peers::Peers;

use crate::Hall;
use crate::notifications::Notification;

/// Also lets a node that was frozen refuse the lines that have waited for it, and may be long out of date.
const REJOIN_AFTER: Duration = Duration::from_millis(300);
/// For the other nodes to tell of their people and rooms, before the first connection is taken.
const MAX_INTRODUCTION: Duration = Duration::from_secs(1);
const POLL_EVERY: Duration = Duration::from_millis(5);
/// Between two people whose standing is read again, so that the store has time for the others.
const RECHECK_PAUSE: Duration = Duration::from_millis(2);
const RECHECK_AT_MOST_EVERY: Duration = Duration::from_secs(1);

/// Without NATS, the process is the hall's only node.
pub struct Cluster {
    pub store: Arc<PostgresStore>,
    pub nats: Option<NatsUrl>,
}

pub(crate) struct Node {
    store: Arc<PostgresStore>,
    nats: Option<NatsUrl>,
    /// Its id, or why it is not a member just now.
    standing: Mutex<Result<NodeId, String>>,
    /// Leases that it may have without running their rooms.
    unused_leases: Mutex<HashSet<Arc<str>>>,
    may_have_orphans: Notify,
    /// It may have missed a ban or the like.
    may_have_missed: Notify,
    /// Those of whose change it has just been told.
    changed_people: Mutex<HashSet<PersonId>>,
    membership: TaskTracker,
}

pub(crate) fn silent_node() -> Refusal {
    ErrorCode::Busy.because(text!("node-is-silent"))
}

impl Node {
    pub fn new(Cluster { store, nats }: Cluster) -> Self {
        let (unused_leases, may_have_orphans, may_have_missed, changed_people, membership) = Default::default();
        let standing = Mutex::new(Err("the node is starting".into()));
        Self { store, nats, standing, unused_leases, may_have_orphans, may_have_missed, changed_people, membership }
    }

    /// It takes part until the hall stops.
    pub async fn start(&self, hall: &Arc<Hall>) -> io::Result<()> {
        hall.rooms.let_rooms_move(leases::RoomLocator(Arc::downgrade(hall)));
        let mesh = self.join().await?;
        let earlier = mesh.earlier_members().to_vec();
        self.membership.spawn(take_part(Arc::clone(hall), mesh));
        self.membership.close();
        let _ = timeout(MAX_INTRODUCTION, until(|| earlier.iter().all(|node| hall.peers.is_introduced(*node)))).await;
        Ok(())
    }

    async fn join(&self) -> io::Result<Mesh> {
        let mesh = Mesh::join(&self.store, self.nats.as_ref()).await?;
        self.unused_leases.lock().clear();
        *self.standing.lock() = Ok(mesh.id());
        tracing::info!(node = mesh.id().0, others = mesh.earlier_members().len(), "joined the hall");
        Ok(mesh)
    }

    fn note_failure(&self, error: &io::Error) {
        if std::mem::replace(&mut *self.standing.lock(), Err(error.to_string())) != Err(error.to_string()) {
            tracing::error!(%error, "out of the hall until it can be joined again");
        }
    }

    fn id(&self) -> Result<NodeId> {
        self.standing.lock().clone().map_err(|cause| ErrorCode::Busy.because(text!("node-is-out", cause)))
    }

    pub fn check_health(&self) -> io::Result<()> {
        self.standing.lock().clone().map(drop).map_err(io::Error::other)
    }

    pub async fn has_left(&self) {
        self.membership.wait().await;
    }
}

async fn take_part(hall: Arc<Hall>, mut mesh: Mesh) {
    let Some(node) = &hall.node else { return };
    loop {
        let chores = [
            tokio::spawn(leases::maintain(Arc::clone(&hall))),
            tokio::spawn(recheck_all(Arc::clone(&hall))),
            tokio::spawn(Arc::clone(&hall).list_shelved_tables_anew()),
        ];
        let chores = chores.map(AbortOnDropHandle::new);
        let hand_over = async {
            hall.settings.stop.cancelled().await;
            drop(chores);
            hall.peers.tell_all(|| Bulletin::Leaving);
            *node.standing.lock() = Err("the node is stopping".into());
            hall.let_go(Interruption::Moved).await;
        };
        let outcome = AssertUnwindSafe(mesh.run(&mut bulletin::Reader(&hall), hand_over)).catch_unwind().await;
        let Err(error) = outcome.unwrap_or_else(|_| Err(io::Error::other("the node has panicked"))) else { return };
        node.note_failure(&error);
        let rejoin = async {
            hall.peers.nodes().into_iter().for_each(|peer| hall.remove_node(peer));
            hall.let_go(Interruption::Failed).await;
            loop {
                sleep(REJOIN_AFTER).await;
                match node.join().await {
                    Ok(mesh) => return mesh,
                    Err(error) => node.note_failure(&error),
                }
            }
        };
        let Some(next) = hall.settings.stop.run_until_cancelled(rejoin).await else { return };
        mesh = next;
        // It may have missed an erasure.
        hall.people.lock().forget_departed();
        hall.complaints.forget_all();
        hall.recheck_everyone();
        hall.renamer.ask();
    }
}

async fn recheck_all(hall: Arc<Hall>) {
    while let Some(node) = &hall.node {
        node.may_have_missed.notified().await;
        let people = hall.people.lock().ids();
        for who in people {
            hall.people.lock().notify_here(who, &Notification::Recheck);
            sleep(RECHECK_PAUSE).await;
        }
        sleep(RECHECK_AT_MOST_EVERY).await;
    }
}

async fn until(holds: impl Fn() -> bool) {
    while !holds() {
        sleep(POLL_EVERY).await;
    }
}

impl Hall {
    /// Refuses, with the cause, while this node is out of the hall.
    pub(crate) fn require_membership(&self) -> Result<()> {
        self.node.iter().try_for_each(|node| node.id().map(drop))
    }

    /// Those who are connected to this node, in the background.
    pub(crate) fn recheck_everyone(&self) {
        self.node.iter().for_each(|node| node.may_have_missed.notify_one());
    }

    async fn let_go(&self, interruption: Interruption) {
        self.rooms.abandon_all(interruption);
        // A room that was just being fetched is the last.
        drop(self.fetching.lock().await);
        self.rooms.abandon_all(interruption);
        until(|| self.rooms.is_empty()).await;
    }
}
