//! Where a room rests, and who runs it when.
//!
//! Whoever holds the [`Actor`] runs the room. Mail that finds it gone is queued, and read before it is put back.

use std::collections::VecDeque;
use std::sync::Arc;

use liget_engine::cache::{Span, prefetch};
use liget_engine::table::Thought;
use parking_lot::Mutex;

use crate::actor::{Actor, Progress};
use crate::directory::Services;
use crate::journal::{CommitError, RoomWrites};
use crate::outbox::Outbox;
use crate::{Epoch, Interruption, Mail, Ticket};

/// How much mail is read before the output goes out, and other tasks get their turn.
const MAX_READ: usize = 64;
/// The same for mail that shares one commit.
const MAX_SHARING: usize = 256;

pub(crate) enum Work {
    /// With the way back, if the room does not know it yet.
    Mail(Mail, Option<Outbox>),
    Thought(Box<Thought>, Option<Ticket>),
    Alarm,
    Abandon(Interruption),
}

impl Work {
    /// Other mail could overtake an admission that waits for the commit.
    fn may_share_commit(&self) -> bool {
        matches!(self, Self::Mail(Mail::Enter { .. } | Mail::Line { .. } | Mail::Post(_), _))
    }

    /// The sender of any mail without a way back is in the room, and is told with the others.
    fn return_unread(self, ending: Ending) {
        if let (Self::Mail(_, Some(outbox)), Ending::Abandoned) = (self, ending) {
            outbox.interrupt(Interruption::Moved);
        }
    }
}

/// Why a room is being run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Occasion {
    Mail,
    /// Other rooms of its batch are waiting for this task, so its queue is left to another.
    Commit,
    /// Its output has been held back once already.
    HeldOutput,
}

pub(crate) struct Mailbox {
    pub code: Arc<str>,
    pub kind: &'static str,
    epoch: Epoch,
    pub services: Arc<Services>,
    /// Those of its actor, wherever that is held.
    spans: [Span; 2],
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// `None` while someone runs it, or it waits for a commit.
    idle: Option<Box<Actor>>,
    /// It needs no bound of its own, as a connection has one request under way at a time.
    queue: VecDeque<Work>,
    ending: Option<Ending>,
}

#[derive(Clone, Copy)]
enum Ending {
    Closed,
    Abandoned,
}

/// A room whose writes are on their way to the journal.
pub(crate) struct Suspended(Arc<Mailbox>, Box<Actor>);

impl Suspended {
    pub fn prefetch(&self) {
        prefetch(&*self.0);
        prefetch(&*self.1);
    }

    /// Call it after [`prefetch`](Self::prefetch), as it reads what that fetches.
    pub fn prefetch_output(&self) {
        prefetch(&*self.0.code);
        self.1.prefetch_output();
    }

    pub fn resume(self, writes: &RoomWrites, committed: Result<(), CommitError>) {
        let Self(mailbox, mut actor) = self;
        let progress = actor.on_commit(&writes.writes, committed, &mailbox);
        mailbox.run(actor, progress, Occasion::Commit);
    }
}

impl Mailbox {
    pub fn new(code: Arc<str>, kind: &'static str, epoch: Epoch, services: Arc<Services>, actor: &Actor) -> Self {
        Self { code, kind, epoch, services, spans: actor.spans(), state: Mutex::default() }
    }

    /// Only if it is idle, or it would be taken out of the cache of the core that runs it.
    pub fn prefetch_room(&self) {
        if self.state.lock().idle.is_some() {
            self.spans.into_iter().for_each(Span::prefetch);
        }
    }

    /// Never runs the room itself, so it may be called with locks held.
    pub fn post(self: &Arc<Self>, work: Work) {
        if let Some((mut actor, work)) = self.claim(work) {
            let mailbox = Arc::clone(self);
            self.services.runtime.spawn(async move {
                let progress = actor.on_work(work, &mailbox);
                mailbox.run(actor, progress, Occasion::Mail);
            });
        }
    }

    /// Runs the room in this task, if it is idle.
    pub fn deliver(self: &Arc<Self>, work: Work) {
        if let Some((mut actor, work)) = self.claim(work) {
            let progress = actor.on_work(work, self);
            self.run(actor, progress, Occasion::Mail);
        }
    }

    fn claim(&self, work: Work) -> Option<(Box<Actor>, Work)> {
        let mut state = self.state.lock();
        match (state.idle.take(), state.ending) {
            (Some(actor), _) => return Some((actor, work)),
            (None, Some(ending)) => work.return_unread(ending),
            (None, None) => state.queue.push_back(work),
        }
        None
    }

    /// Goes on from the `progress` of the last piece of work.
    fn run(self: &Arc<Self>, mut actor: Box<Actor>, mut progress: Progress, occasion: Occasion) {
        for read in 1.. {
            match progress {
                Progress::Done => {}
                Progress::Closed { has_panicked } => return self.close(actor, has_panicked),
                Progress::Abandoned(interruption) => return self.abandon(actor, interruption),
                Progress::Writes(writes) => {
                    let may_share = |work: &mut Work| read < MAX_SHARING && work.may_share_commit();
                    let further = actor.serves_crowd().then(|| self.state.lock().queue.pop_front_if(may_share));
                    if let Some(work) = further.flatten() {
                        progress = actor.share_commit(work, writes, self);
                        continue;
                    }
                    let wakes_on = actor.wake_date(&writes);
                    let writes = RoomWrites {
                        code: Arc::clone(&self.code),
                        kind: self.kind,
                        epoch: self.epoch,
                        writes,
                        wakes_on,
                    };
                    let batcher = self.services.batcher.as_ref().expect("without a journal, writes are dropped");
                    return batcher.submit(writes, Suspended(Arc::clone(self), actor));
                }
            }
            let may_read = read < MAX_READ && occasion != Occasion::Commit;
            let Some(work) = may_read.then(|| self.state.lock().queue.pop_front()).flatten() else { break };
            progress = actor.on_work(work, self);
        }
        if occasion != Occasion::HeldOutput && actor.audience.is_worth_holding() {
            // Writing to a crowd takes long, so other tasks go first, and what they send meanwhile shares the writes.
            return self.continue_later(actor, Occasion::HeldOutput);
        }
        if occasion == Occasion::Commit && actor.audience.may_hold_once() && !self.state.lock().queue.is_empty() {
            // Lines that come together, such as two wishes for a rematch, are answered in one packet.
            return self.continue_later(actor, Occasion::Mail);
        }
        actor.audience.flush();
        self.rest(actor);
    }

    /// Leaves the room for whoever brings mail next.
    pub fn rest(self: &Arc<Self>, mut actor: Box<Actor>) {
        actor.set_alarm(self);
        let mut state = self.state.lock();
        if state.queue.is_empty() {
            (state.idle, state.queue) = (Some(actor), VecDeque::new());
        } else {
            drop(state);
            self.continue_later(actor, Occasion::Mail);
        }
    }

    fn continue_later(self: &Arc<Self>, actor: Box<Actor>, occasion: Occasion) {
        let mailbox = Arc::clone(self);
        self.services.runtime.spawn(async move {
            tokio::task::yield_now().await;
            mailbox.run(actor, Progress::Done, occasion);
        });
    }

    fn close(&self, mut actor: Box<Actor>, has_panicked: bool) {
        actor.on_close(has_panicked);
        self.services.unlist(&self.code);
        actor.audience.flush();
        self.end(Ending::Closed);
    }

    fn abandon(&self, mut actor: Box<Actor>, interruption: Interruption) {
        actor.on_abandon();
        // First, or its visitors would find it here again.
        self.services.unlist(&self.code);
        actor.interrupt(interruption);
        self.end(Ending::Abandoned);
    }

    fn end(&self, ending: Ending) {
        let before = std::mem::replace(&mut *self.state.lock(), State { ending: Some(ending), ..State::default() });
        before.queue.into_iter().for_each(|work| work.return_unread(ending));
    }
}
