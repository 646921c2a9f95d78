//! Runs bots off the I/O threads, a few at a time.
//!
//! Each level has a queue and threads of its own, so that a quick answer never waits behind a long search.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};
use std::thread::available_parallelism;
use std::time::Instant;

use liget_engine::room::PersonId;
use liget_engine::table::Job;
use liget_engine::{Level, Seat};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::{Semaphore, mpsc};
use tokio_util::task::AbortOnDropHandle;

use super::{Mail, Ticket};

/// For each level. They are the bots' own, as a thread that has given way cannot take its priority back.
static THREADS: LazyLock<[Runtime; 3]> = LazyLock::new(|| Level::ALL.map(threads_for));

fn threads_for(level: Level) -> Runtime {
    let mut threads = Builder::new_current_thread();
    // Without a limit, a job would start another thread whenever the last one has not yet had time to go idle.
    threads.thread_name("bot").max_blocking_threads(spare_cores());
    // The easy bots hardly search, so their moves are as urgent as people's.
    if level > Level::Easy {
        threads.on_thread_start(give_way);
    }
    threads.build().expect("a runtime without drivers needs nothing from the system")
}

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

/// The free threads of each level. A job waits for one here, where it can still be cancelled.
pub(crate) struct BotPool([Arc<Semaphore>; 3]);

impl BotPool {
    pub(crate) fn new() -> Arc<Self> {
        Arc::new(Self(Level::ALL.map(|_| Arc::new(Semaphore::new(spare_cores())))))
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
        let (key, lane, asked) = ((job.seat(), job.asker()), job.level() as usize - 1, Instant::now());
        let (cores, mailbox) = (Arc::clone(&self.pool.0[lane]), self.mailbox.clone());
        let work = async move {
            let core = cores.acquire_owned().await.ok()?;
            // The thread holds the permit, as it runs on even if this task is cancelled.
            let (thought, _) = THREADS[lane].spawn_blocking(move || (job.run(asked.elapsed()), core)).await.ok()?;
            mailbox.upgrade()?.send(Box::new(Mail::Thought { thought: Box::new(thought), awaited_by })).ok()
        };
        self.jobs.retain(|_, job| !job.is_finished());
        self.jobs.insert(key, AbortOnDropHandle::new(tokio::spawn(work)));
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use liget_engine::room::{Effect, Effects, Input, Person, Role};
    use liget_engine::table::{Plan, Policy};
    use liget_engine::{Lang, Room, Seed, Table};

    use super::*;

    #[tokio::test]
    async fn an_easy_bot_answers_while_all_the_stronger_ones_threads_are_taken() {
        let (pool, (sender, mut mailbox)) = (BotPool::new(), mpsc::unbounded_channel());
        pool.0[1..].iter().for_each(|threads| _ = threads.forget_permits(spare_cores()));
        let plan = Plan::from_hall_words(liget_games::find("erme").unwrap(), Lang::En, "--bots 1 --level 1").unwrap();
        let (mut table, mut out) = (Table::new("T", plan, Policy::Hall, Seed([0; 32])).unwrap(), Effects::default());
        let person = Person { id: PersonId(1), name: None };
        table.handle(Duration::ZERO, Input::Enter { person, role: Role::Player }, &mut out).unwrap();
        let job = out.drain().find_map(|effect| if let Effect::Think(job) = effect { Some(job) } else { None });
        let mut thinking = Thinking::new(pool, sender.downgrade());
        thinking.start(job.unwrap(), None);
        assert!(matches!(*mailbox.recv().await.unwrap(), Mail::Thought { .. }));
    }
}
