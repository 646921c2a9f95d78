//! The one thread that writes. All that queues up during one commit goes into the next, and shares its sync.

use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::{io, iter};

use rusqlite::Connection;
use rusqlite::ErrorCode::ConstraintViolation;
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::checkpoints::{self, Checkpointer};
use super::health::LastCommit;

const MAX_GROUP: usize = 4096;

pub(super) struct Writer {
    /// It needs no bound of its own, as everyone waits for their write before they make another.
    queue: Option<mpsc::Sender<Job>>,
    thread: Option<JoinHandle<()>>,
    pub last_commit: LastCommit,
}

enum Job {
    Change(Box<dyn Change>),
    /// It runs outside any transaction.
    Alone(Box<dyn FnOnce(&Connection) + Send>),
}

trait Change: Send {
    fn apply(&mut self, db: &Connection) -> rusqlite::Result<()>;

    fn report(self: Box<Self>, failure: Option<&rusqlite::Error>);
}

struct Queued<F, T> {
    change: F,
    value: Option<T>,
    reply: oneshot::Sender<io::Result<T>>,
}

impl<T: Send, F: Fn(&Connection) -> rusqlite::Result<T> + Send> Change for Queued<F, T> {
    fn apply(&mut self, db: &Connection) -> rusqlite::Result<()> {
        self.value = Some((self.change)(db)?);
        Ok(())
    }

    fn report(self: Box<Self>, failure: Option<&rusqlite::Error>) {
        let is_at_fault = failure.and_then(rusqlite::Error::sqlite_error_code) == Some(ConstraintViolation);
        let kind = if is_at_fault { io::ErrorKind::InvalidInput } else { io::ErrorKind::Other };
        let error = || io::Error::new(kind, failure.map(ToString::to_string).unwrap_or_default());
        let _ = self.reply.send(self.value.filter(|_| failure.is_none()).ok_or_else(error));
    }
}

impl Writer {
    pub fn start(db: Connection, mut checkpointer: Checkpointer) -> Self {
        let (queue, waiting) = mpsc::channel();
        let last_commit = LastCommit::default();
        let noted = last_commit.clone();
        let thread = thread::spawn(move || {
            while let Ok(first) = waiting.recv() {
                let (mut group, mut alone) = (Vec::new(), Vec::new());
                iter::once(first).chain(waiting.try_iter()).take(MAX_GROUP).for_each(|job| match job {
                    Job::Change(change) => group.push(change),
                    Job::Alone(work) => alone.push(work),
                });
                if !group.is_empty() {
                    let started = Instant::now();
                    let failure = commit(&db, &mut group).err();
                    noted.note(started, failure.as_ref());
                    group.into_iter().for_each(|change| change.report(failure.as_ref()));
                    checkpointer.after_commit(&db);
                }
                for work in alone {
                    checkpointer.wait();
                    work(&db);
                }
            }
            checkpointer.wait();
        });
        Self { queue: Some(queue), thread: Some(thread), last_commit }
    }

    /// A change that breaks a constraint fails as `InvalidInput`.
    pub async fn run<T: Send + 'static>(
        &self,
        change: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> io::Result<T> {
        let (reply, answer) = oneshot::channel();
        self.submit(Job::Change(Box::new(Queued { change, value: None, reply })), answer).await
    }

    /// Between two commits.
    pub async fn run_alone<T: Send + 'static>(&self, work: fn(&Connection) -> io::Result<T>) -> io::Result<T> {
        let (reply, answer) = oneshot::channel();
        self.submit(Job::Alone(Box::new(move |db| _ = reply.send(work(db)))), answer).await
    }

    async fn submit<T>(&self, job: Job, answer: oneshot::Receiver<io::Result<T>>) -> io::Result<T> {
        let _ = self.queue.as_ref().map(|queue| queue.send(job));
        answer.await.map_err(|_| io::Error::other("the database has closed"))?
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.queue = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn commit(db: &Connection, group: &mut Vec<Box<dyn Change>>) -> rusqlite::Result<()> {
    let outcome = loop {
        let mut applied = 0;
        let outcome = in_transaction(db, || group.iter_mut().try_for_each(|it| it.apply(db).map(|()| applied += 1)));
        match outcome {
            // A change that is at fault itself takes no other with it. That is rare, so doing the others again costs
            // less than a savepoint round each would.
            Err(error) if error.sqlite_error_code() == Some(ConstraintViolation) && applied < group.len() => {
                group.remove(applied).report(Some(&error));
            }
            outcome => break outcome,
        }
    };
    if outcome.is_err() {
        // On a full disk, this lets the log's own space be used again.
        let _ = checkpoints::copy(db);
    }
    outcome
}

fn in_transaction(db: &Connection, work: impl FnOnce() -> rusqlite::Result<()>) -> rusqlite::Result<()> {
    let execute = |sql: &str| db.prepare_cached(sql)?.execute([]).map(drop);
    let outcome = execute("BEGIN IMMEDIATE").and_then(|()| work()).and_then(|()| execute("COMMIT"));
    outcome.inspect_err(|_| _ = execute("ROLLBACK"))
}
