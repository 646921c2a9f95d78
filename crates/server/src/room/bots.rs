//! Runs bots off the I/O threads, a few at a time.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};
use std::thread::available_parallelism;
use std::time::Instant;

use liget_engine::Seat;
use liget_engine::room::PersonId;
use liget_engine::table::Job;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::{Semaphore, mpsc};
use tokio_util::task::AbortOnDropHandle;

use super::{Mail, Ticket};

/// Threads of their own, as a thread that has given way cannot take its priority back.
static THREADS: LazyLock<Runtime> = LazyLock::new(|| {
    let mut threads = Builder::new_current_thread();
    // Without a limit, a job would start another thread whenever the last one has not yet had time to go idle.
    threads.thread_name("bot").on_thread_start(give_way).max_blocking_threads(spare_cores());
    threads.build().expect("a runtime without drivers needs nothing from the system")
});

/// Leaves one core to people's moves.
fn spare_cores() -> usize {
    available_parallelism().map_or(1, |cores| cores.get() - 1).max(1)
}

/// Lets people's moves go first, where they have to share a core with this thread.
fn give_way() {
    // Elsewhere, this would slow the whole process down.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(19);
}

pub(crate) struct BotPool(Arc<Semaphore>);

impl BotPool {
    pub(crate) fn new() -> Arc<Self> {
        Arc::new(Self(Arc::new(Semaphore::new(spare_cores()))))
    }
}

/// One room's jobs. A newer job for the same seat and asker cancels an older one, so the queue stays bounded.
pub(super) struct Thinking {
    pool: Arc<BotPool>,
    mailbox: mpsc::WeakUnboundedSender<Box<Mail>>,
    jobs: HashMap<(Seat, Option<PersonId>), AbortOnDropHandle<Option<()>>>,
}

impl Thinking {
    pub fn new(pool: Arc<BotPool>, mailbox: mpsc::WeakUnboundedSender<Box<Mail>>) -> Self {
        Self { pool, mailbox, jobs: HashMap::new() }
    }

    pub fn start(&mut self, job: Job, awaited_by: Option<Ticket>) {
        let (key, cores, mailbox) = ((job.seat(), job.asker()), Arc::clone(&self.pool.0), self.mailbox.clone());
        let asked = Instant::now();
        let work = async move {
            let core = cores.acquire_owned().await.ok()?;
            // The thread holds the permit, as it runs on even if this task is cancelled.
            let (thought, _) = THREADS.spawn_blocking(move || (job.run(asked.elapsed()), core)).await.ok()?;
            mailbox.upgrade()?.send(Box::new(Mail::Thought { thought: Box::new(thought), awaited_by })).ok()
        };
        self.jobs.retain(|_, job| !job.is_finished());
        self.jobs.insert(key, AbortOnDropHandle::new(tokio::spawn(work)));
    }
}
