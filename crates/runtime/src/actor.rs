//! A pure room with its clock and its audience: it turns mail into inputs, and carries out the effects.

use std::iter::once;
use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use liget_engine::cache::{Span, prefetch};
use liget_engine::room::{Date, Effect, Effects, Input, PersonId, To, Write};
use liget_engine::{ErrorCode, Message, Result, Room, text};
use liget_observe as observe;
use tokio::time::{Instant, sleep_until};
use tokio_util::task::AbortOnDropHandle;

use crate::audience::Audience;
use crate::bots::Jobs;
use crate::mailbox::{Mailbox, Work};
use crate::outbox::Outbox;
use crate::{CommitError, Interruption, Mail, Observer, Ticket, Viewer, Voice, Writes, not_stored, today};

pub(crate) struct Actor {
    room: Box<dyn Room>,
    observer: Box<dyn Observer>,
    pub audience: Audience,
    jobs: Jobs,
    /// Those of the input in hand. Nobody sees them until its writes are stored.
    effects: Effects,
    uncommitted: Option<Uncommitted>,
    /// The zero of the room's time.
    opened: Instant,
    next_tick: Option<Duration>,
    /// It may be set for too early, which costs less than moving it with each move.
    alarm: Option<(Instant, AbortOnDropHandle<()>)>,
}

pub(crate) enum Progress {
    Done,
    /// [`Actor::on_commit`] must come next.
    Writes(Writes),
    Closed {
        has_panicked: bool,
    },
    /// It leaves this node, to go on from what is stored.
    Abandoned(Interruption),
}

/// Who waits for what comes of an input.
enum Asker {
    Newcomer(Ticket, Viewer, Outbox),
    Member {
        ticket: Ticket,
        voice: Voice,
    },
    /// They have asked for a hint, and the input is the bot's answer.
    ForHint(Ticket),
    Outsider(Outbox),
    Nobody,
}

struct Uncommitted {
    asker: Asker,
    answer: Result<()>,
    since: Instant,
    /// Where its output begins.
    mark: usize,
    /// The inputs that share its commit, in a room that [serves a crowd](Room::serves_crowd).
    later: Vec<(Asker, Result<()>, Effects)>,
}

impl Actor {
    pub fn new(room: Box<dyn Room>, observer: Box<dyn Observer>) -> Box<Self> {
        let (audience, jobs, effects) = Default::default();
        let (opened, next_tick) = (Instant::now(), room.next_tick());
        Box::new(Self { room, observer, audience, jobs, effects, uncommitted: None, opened, next_tick, alarm: None })
    }

    pub fn spans(&self) -> [Span; 2] {
        [Span::of(self), Span::of(&*self.room)]
    }

    pub fn prefetch_output(&self) {
        prefetch(&*self.observer);
        self.audience.prefetch();
    }

    pub fn on_work(&mut self, work: Work, mailbox: &Arc<Mailbox>) -> Progress {
        if let Work::Abandon(interruption) = work {
            return Progress::Abandoned(interruption);
        }
        self.audience.prefetch_baselines();
        self.guarded(|actor| {
            let now = Instant::now();
            let Some((mut answer, asker)) = actor.run(work, now, mailbox) else { return Progress::Done };
            actor.next_tick = actor.room.next_tick();
            if let Asker::Member { ticket, voice } = &asker {
                answer = actor.moderate_chat(ticket.who, voice).and(answer);
            }
            let writes = Writes::from_iter(actor.effects.drain_writes());
            if writes.is_empty() || mailbox.services.batcher.is_none() {
                actor.settle();
                return actor.finish(asker, answer, mailbox);
            }
            actor.audience.flush_or_hold();
            // Now, while all that they are made of is in the cache. But a refusal or an admission must come first.
            let renders_now = answer.is_ok() && !matches!(asker, Asker::Newcomer(..));
            actor.uncommitted =
                Some(Uncommitted { asker, answer, since: now, mark: actor.audience.mark(), later: Vec::new() });
            if renders_now {
                let Self { room, audience, effects, .. } = actor;
                effects.take_sends().for_each(|(to, message)| audience.send(&to, &worded(&**room, &to, message)));
            }
            actor.effects.shrink_to_fit();
            Progress::Writes(writes)
        })
    }

    /// Keeps what the input in hand has said from those who must not hear it.
    fn moderate_chat(&mut self, speaker: PersonId, Voice { silence, blocks }: &Voice) -> Result<()> {
        if let Some(silence) = silence.filter(|_| self.effects.drop_chat()) {
            self.room.unsay(&mut self.effects);
            return Err(silence.refusal());
        }
        for (to, words) in self.effects.chat() {
            self.observer.on_chat(speaker, words);
            if !blocks.is_empty() {
                *to = To::Many(
                    self.audience.people().filter(|who| to.includes(*who) && !blocks.contains(*who)).collect(),
                );
            }
        }
        Ok(())
    }

    pub fn serves_crowd(&self) -> bool {
        self.room.serves_crowd()
    }

    pub fn wake_date(&self, writes: &[Write]) -> Option<Date> {
        writes.iter().any(|write| matches!(write, Write::Shelve(_))).then(|| self.room.wake_date())?
    }

    /// Adds the writes of one more input to those in hand.
    pub fn share_commit(&mut self, work: Work, mut writes: Writes, mailbox: &Mailbox) -> Progress {
        self.guarded(|actor| {
            let earlier = mem::take(&mut actor.effects);
            let handled = actor.run(work, Instant::now(), mailbox);
            let mut effects = mem::replace(&mut actor.effects, earlier);
            writes.extend(effects.drain_writes());
            let uncommitted = actor.uncommitted.as_mut().expect("it has asked for a commit");
            uncommitted.later.extend(handled.map(|(answer, asker)| (asker, answer, effects)));
            Progress::Writes(writes)
        })
    }

    pub fn on_commit(
        &mut self,
        writes: &[Write],
        committed: Result<(), CommitError>,
        mailbox: &Arc<Mailbox>,
    ) -> Progress {
        let failure = match committed {
            Ok(()) => None,
            Err(CommitError::Failed(error)) => Some(not_stored(error)),
            Err(CommitError::Fenced) => return Progress::Abandoned(Interruption::Failed),
            Err(CommitError::InDoubt(error)) => {
                tracing::error!(%error, "cannot tell whether a change was stored");
                return Progress::Abandoned(Interruption::InDoubt);
            }
        };
        self.guarded(|actor| {
            let Uncommitted { asker, answer, since, mark, later } = actor.uncommitted.take().expect("it asked for one");
            if !actor.room.serves_crowd() {
                // Nobody can move meanwhile, so the room's time stands still.
                actor.opened += since.elapsed();
            }
            if failure.is_some() {
                actor.audience.discard_since(mark);
                actor.room.revert();
            } else {
                actor.observer.on_stored(writes);
                actor.settle();
            }
            if failure.is_some() || !later.is_empty() {
                actor.next_tick = actor.room.next_tick();
            }
            let first = (asker, answer, mem::take(&mut actor.effects));
            for (asker, mut answer, mut effects) in once(first).chain(later) {
                if let Some(refusal) = &failure {
                    (answer, effects) = (Err(refusal.clone()), Effects::default());
                }
                actor.effects = effects;
                if let closed @ Progress::Closed { .. } = actor.finish(asker, answer, mailbox) {
                    return closed;
                }
            }
            Progress::Done
        })
    }

    fn settle(&mut self) {
        self.room.settle().into_iter().for_each(|post| self.observer.on_post(post));
    }

    pub fn on_close(&mut self, has_panicked: bool) {
        self.guarded(|actor| {
            actor.observer.on_close(has_panicked);
            Progress::Done
        });
    }

    pub fn on_abandon(&mut self) {
        self.guarded(|actor| {
            actor.observer.on_abandon();
            Progress::Done
        });
    }

    /// Nobody sees anything of a commit that has not succeeded.
    pub fn interrupt(&mut self, interruption: Interruption) {
        if let Some(Uncommitted { asker, mark, later, .. }) = self.uncommitted.take() {
            self.audience.discard_since(mark);
            for asker in once(asker).chain(later.into_iter().map(|(asker, ..)| asker)) {
                if let Asker::Newcomer(.., outbox) | Asker::Outsider(outbox) = asker {
                    outbox.interrupt(interruption);
                }
            }
        }
        self.audience.interrupt(interruption);
    }

    /// A panic ends this room alone.
    fn guarded(&mut self, work: impl FnOnce(&mut Self) -> Progress) -> Progress {
        catch_unwind(AssertUnwindSafe(|| work(self))).unwrap_or_else(|_| {
            self.uncommitted.take().inspect(|unstored| self.audience.discard_since(unstored.mark));
            self.audience.send(&To::All, &Message::Notice(text!("room-has-failed")));
            observe::room_panicked();
            Progress::Closed { has_panicked: true }
        })
    }

    /// Gives the room its input, and returns its answer. `None` if the work has become pointless.
    fn run(&mut self, work: Work, now: Instant, mailbox: &Mailbox) -> Option<(Result<()>, Asker)> {
        self.room.set_date(today());
        let (time, member) = (now - self.opened, |ticket| Asker::Member { ticket, voice: Voice::default() });
        let outsider = |outbox: Option<Outbox>| outbox.map_or(Asker::Nobody, Asker::Outsider);
        let (input, asker) = match work {
            Work::Thought(thought, asker) => (Input::Thought(*thought), asker.map_or(Asker::Nobody, Asker::ForHint)),
            Work::Alarm => {
                self.alarm = None;
                self.due().filter(|due| *due <= now).map(|_| (Input::Tick, Asker::Nobody))?
            }
            Work::Abandon(_) => unreachable!("it is no input"),
            Work::Mail(mail, outbox) => match mail {
                Mail::Enter { from, .. }
                    if self.audience.ticket_of(from.who).is_some_and(|it| !from.may_replace(it)) =>
                {
                    return Some((Err(ErrorCode::Forbidden.because(text!("taken-over"))), outsider(outbox)));
                }
                Mail::Enter { from, person, role, viewer } => {
                    (Input::Enter { person, role }, Asker::Newcomer(from, viewer, outbox?))
                }
                Mail::Line { from, .. }
                | Mail::Refresh { from, .. }
                | Mail::Interrupt { from }
                | Mail::Away { from }
                    if self.audience.ticket_of(from.who) != Some(from) =>
                {
                    return None;
                }
                Mail::Line { from, text, ask, voice } => {
                    observe::line_received();
                    self.room.set_blocks(&voice.blocks);
                    (Input::Line { who: from.who, text, ask }, Asker::Member { ticket: from, voice })
                }
                Mail::Refresh { from, person, viewer } => {
                    self.audience.set_viewer(from.who, viewer);
                    (Input::Refresh { person }, member(from))
                }
                Mail::Interrupt { from } => (Input::Interrupt { who: from.who }, member(from)),
                // Those who go because the server stops have given nothing up.
                Mail::Away { .. } if mailbox.services.stop.is_cancelled() => return None,
                Mail::Away { from } => {
                    self.audience.dismiss(from.who);
                    (Input::Away { who: from.who }, Asker::Nobody)
                }
                Mail::HandOver { guest, heir } => {
                    return Some((self.room.hand_over(time, guest, heir, &mut self.effects), outsider(outbox)));
                }
                Mail::ReplaceName(renaming) => {
                    return Some((self.room.replace_name(time, &renaming, &mut self.effects), outsider(outbox)));
                }
                Mail::Expel(who) => return Some((self.room.expel(time, who, &mut self.effects), Asker::Nobody)),
                Mail::Post(post) => return Some((self.room.on_post(time, &post, &mut self.effects), Asker::Nobody)),
                Mail::Evict if !self.audience.is_empty() => return None,
                Mail::Shut | Mail::Evict => (Input::Shut, outsider(outbox)),
            },
        };
        Some((self.room.handle(time, input, &mut self.effects), asker))
    }

    /// Answers the asker, and carries out the effects.
    fn finish(&mut self, asker: Asker, answer: Result<()>, mailbox: &Arc<Mailbox>) -> Progress {
        let answered = match asker {
            Asker::Newcomer(ticket, viewer, outbox) if answer.is_ok() => {
                self.audience.send(&To::One(ticket.who), &Message::Notice(text!("taken-over")));
                self.audience.admit(ticket, viewer, outbox);
                // At once, as the effects may dismiss them again.
                self.audience.mark_answered(ticket);
                None
            }
            Asker::Newcomer(.., outbox) | Asker::Outsider(outbox) => {
                outbox.answer(answer);
                None
            }
            Asker::Member { ticket, .. } => {
                if let Err(refusal) = answer {
                    self.audience.send(&To::One(ticket.who), &Message::Error(refusal));
                }
                Some(ticket)
            }
            Asker::ForHint(ticket) => Some(ticket),
            // Only a failed write refuses such an input. That is logged, and the room tries again by itself.
            Asker::Nobody => None,
        };
        self.apply_effects(answered, mailbox)
    }

    fn apply_effects(&mut self, mut answered: Option<Ticket>, mailbox: &Arc<Mailbox>) -> Progress {
        // Taken, as their buffer would cost an idle room more than a kilobyte.
        let mut effects = mem::take(&mut self.effects);
        effects.take_calls().for_each(|call| self.observer.on_call(call));
        for effect in effects.drain() {
            match effect {
                Effect::Store(_) => unreachable!("they have been taken out"),
                Effect::Send { to, message } => self.audience.send(&to, &worded(&*self.room, &to, message)),
                Effect::Dismiss(who) => self.audience.dismiss(who),
                Effect::Verbatim { who, is_on } => self.audience.set_verbatim(who, is_on),
                Effect::Think(job) => {
                    let asker = job.asker().and_then(|who| self.audience.ticket_of(who));
                    // Their answer waits for the bot.
                    answered.take_if(|answered| Some(*answered) == asker);
                    self.jobs.start(job, asker, mailbox);
                }
                Effect::Publish(listing) => self.observer.on_listing(listing),
                Effect::Close => return Progress::Closed { has_panicked: false },
            }
        }
        answered.inspect(|ticket| self.audience.mark_answered(*ticket));
        Progress::Done
    }

    fn due(&self) -> Option<Instant> {
        self.opened.checked_add(self.next_tick?)
    }

    pub fn set_alarm(&mut self, mailbox: &Arc<Mailbox>) {
        let Some(due) = self.due() else { return self.alarm = None };
        if self.alarm.as_ref().is_none_or(|(set_for, _)| due < *set_for) {
            let room = Arc::downgrade(mailbox);
            let task = mailbox.services.runtime.spawn(async move {
                sleep_until(due).await;
                room.upgrade().inspect(|room| room.post(Work::Alarm));
            });
            self.alarm = Some((due, AbortOnDropHandle::new(task)));
        }
    }
}

fn worded(room: &dyn Room, to: &To, message: Message) -> Message {
    let Message::Hint(line) = message else { return message };
    let words = room.hint_in_words(to, &line);
    Message::hint(line, words)
}
