//! Runs bots off the I/O threads, a few at a time.
//!
//! Each level has a queue and threads of its own, so that a quick answer never waits behind a long search.

use std::sync::{Arc, LazyLock};
use std::thread::available_parallelism;
use std::time::Instant;

use liget_engine::room::PersonId;
use liget_engine::table::Job;
use liget_engine::{Level, Seat};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;
use tokio_util::task::AbortOnDropHandle;

use crate::Ticket;
use crate::mailbox::{Mailbox, Work};

/// For each level. They are the bots' own, as a thread cannot raise its priority again.
static THREADS: LazyLock<[Runtime; 3]> = LazyLock::new(|| Level::ALL.map(threads_for));

fn threads_for(level: Level) -> Runtime {
    let mut threads = Builder::new_current_thread();
    // Without a limit, a job would start another thread whenever the last one has not yet had time to go idle.
    threads.thread_name("bot").max_blocking_threads(spare_cores());
    // The easy bots hardly search, so their moves are as urgent as people's.
    if level > Level::Easy {
        threads.on_thread_start(lower_priority);
    }
    threads.build().expect("a runtime without drivers needs nothing from the system")
}

/// Leaves one core to people's moves.
fn spare_cores() -> usize {
    available_parallelism().map_or(1, |cores| cores.get() - 1).max(1)
}

/// Lets people's moves go first, where they have to share a core with this thread.
fn lower_priority() {
    // Elsewhere, this would slow the whole process down.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(19);
}

/// Runs a long search on a thread of its own, which gets only what others leave. `None` if it panics.
pub async fn at_lowest_priority<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    let (sender, result) = tokio::sync::oneshot::channel();
    let run = move || {
        lower_priority();
        drop(sender.send(work()));
    };
    std::thread::Builder::new().name("background".into()).spawn(run).ok()?;
    result.await.ok()
}

/// The free threads of each level. A job waits for one here, where it can still be cancelled.
pub(crate) struct BotPool([Arc<Semaphore>; 3]);

impl BotPool {
    pub fn new() -> Self {
        Self(Level::ALL.map(|_| Arc::new(Semaphore::new(spare_cores()))))
    }

    #[cfg(test)]
    pub fn occupy(&self, level: Level) {
        self.0[level as usize - 1].forget_permits(spare_cores());
    }
}

/// One room's jobs. A newer job for the same seat and asker cancels an older one, so the queue stays bounded.
#[derive(Default)]
pub(crate) struct Jobs(Vec<Running>);

struct Running {
    key: (Seat, Option<PersonId>),
    task: AbortOnDropHandle<Option<()>>,
}

impl Jobs {
    pub fn start(&mut self, job: Job, asker: Option<Ticket>, mailbox: &Arc<Mailbox>) {
        let (key, lane, asked) = ((job.seat(), job.asker()), job.level() as usize - 1, Instant::now());
        let (cores, room) = (Arc::clone(&mailbox.services.bots.0[lane]), Arc::downgrade(mailbox));
        let task = mailbox.services.runtime.spawn(async move {
            let core = cores.acquire_owned().await.ok()?;
            // The thread holds the permit, as it runs on even if this task is cancelled.
            let (thought, _) = THREADS[lane].spawn_blocking(move || (job.run(asked.elapsed()), core)).await.ok()?;
            room.upgrade().map(|room| room.post(Work::Thought(Box::new(thought), asker)))
        });
        self.0.retain(|running| running.key != key && !running.task.is_finished());
        self.0.push(Running { key, task: AbortOnDropHandle::new(task) });
    }
}
