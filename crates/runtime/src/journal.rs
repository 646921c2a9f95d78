//! Gathers the writes of many rooms into one commit, as a sync costs as much CPU as several moves.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use liget_engine::room::{Date, Write};
use liget_engine::{ErrorCode, Refusal, text};
use smallvec::SmallVec;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep_until};

use crate::mailbox::Suspended;
use crate::workers::Napping;

const MAX_BATCH: usize = 4096;
/// Only thousands of moves a second make a batch so large.
const BUSY_BATCH: usize = 64;
/// The timer knows nothing shorter.
const MIN_PAUSE: Duration = Duration::from_millis(1);
/// How many rooms one task resumes, so that a large batch spreads over the cores.
const ROOMS_A_TASK: usize = 256;

/// Each lease on a room has a higher one than the last.
pub type Epoch = i64;

/// Inline for a move, as an allocation that waits for a commit leaves the cache.
pub type Writes = SmallVec<[Write; 1]>;

/// What one input has changed in one room.
#[derive(Clone, Debug)]
pub struct RoomWrites {
    pub code: Arc<str>,
    pub kind: &'static str,
    /// That of its lease, in a store that several nodes may share. Other stores ignore it.
    pub epoch: Epoch,
    pub writes: Writes,
    /// With a [`Write::Shelve`]: when the room must be brought back, if nobody has asked for it by then.
    pub wakes_on: Option<Date>,
}

#[derive(Debug)]
pub enum CommitError {
    /// Nothing was written.
    Failed(io::Error),
    /// Nothing was written, as the room's lease has ended.
    Fenced,
    /// It may have been written, or may yet be, until the room's lease ends.
    InDoubt(io::Error),
}

/// The next commit starts `a_room` later for each room in this one. So a batch grows only if moves come faster.
#[derive(Clone, Copy)]
pub struct Pause {
    pub a_room: Duration,
    pub most: Duration,
}

#[async_trait]
pub trait Journal: Send + Sync + 'static {
    /// Makes each room's writes durable, all of them or none, and has a result for each. No room comes twice.
    async fn commit(&self, batch: Arc<[RoomWrites]>) -> Vec<Result<(), CommitError>>;

    /// It is asked after each commit. With more for a room, 5,000 moves a second would settle at a commit every 3
    /// or 4 ms, as the timer rounds up.
    fn pause(&self) -> Pause {
        Pause { a_room: Duration::from_micros(110), most: Duration::from_millis(10) }
    }
}

/// Logs the failure too.
pub fn not_stored(error: io::Error) -> Refusal {
    tracing::error!(%error, "cannot store a change");
    ErrorCode::NotStored.because(text!("not-stored", cause = error.to_string()))
}

/// Its queue needs no bound of its own, as each room is in it once at most.
pub(crate) struct Batcher(UnboundedSender<(RoomWrites, Suspended)>);

impl Batcher {
    pub fn start(journal: Arc<dyn Journal>) -> Self {
        let (sender, queue) = unbounded_channel();
        tokio::spawn(commit_all(journal, queue));
        Self(sender)
    }

    pub fn submit(&self, writes: RoomWrites, room: Suspended) {
        // It fails only while the runtime shuts down.
        let _ = self.0.send((writes, room));
    }
}

async fn commit_all(journal: Arc<dyn Journal>, mut queue: UnboundedReceiver<(RoomWrites, Suspended)>) {
    let mut waiting = Vec::new();
    while queue.recv_many(&mut waiting, MAX_BATCH).await > 0 {
        let began = Instant::now();
        let (batch, rooms): (Vec<_>, Vec<_>) = waiting.drain(..).unzip();
        let batch = Arc::<[_]>::from(batch);
        let results = journal.commit(Arc::clone(&batch)).await;
        let stored = batch.iter().zip(&results).filter(|(_, result)| result.is_ok());
        liget_observe::stored(stored.map(|(room, _)| room.writes.len()).sum());
        let mut rooms = rooms.into_iter().zip(results);
        for start in (0..batch.len()).step_by(ROOMS_A_TASK) {
            let (share, batch) = (rooms.by_ref().take(ROOMS_A_TASK).collect(), Arc::clone(&batch));
            tokio::spawn(async move { resume_all(share, &batch[start..]) });
        }
        let Pause { a_room, most } = journal.pause();
        let pause = most.min(a_room * batch.len() as u32);
        if pause > began.elapsed() + MIN_PAUSE {
            let _napping = (batch.len() >= BUSY_BATCH).then(Napping::begin);
            sleep_until(began + pause).await;
        }
    }
}

/// While one room's output is written, the next rooms are on their way into the cache.
fn resume_all(mut rooms: VecDeque<(Suspended, Result<(), CommitError>)>, writes: &[RoomWrites]) {
    for writes in writes {
        let Some((room, result)) = rooms.pop_front() else { return };
        rooms.get(1).inspect(|(after_next, _)| after_next.prefetch());
        rooms.front().inspect(|(next, _)| next.prefetch_output());
        room.resume(writes, result);
    }
}
