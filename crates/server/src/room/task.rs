//! The one task that owns a room: mail in, effects out.

use std::any::Any;
use std::future::pending;
use std::io;
use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use liget_engine::room::{Effect, Effects, Input, To};
use liget_engine::{ErrorCode, Message, Refusal, Room, Ruling, Table, text};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use super::audience::Audience;
use super::bots::Thinking;
use super::{Arrival, Keeper, Mail, Ticket};
use crate::hall::unwritable;
use crate::observe::{self, TableWatch};

/// How much waiting mail is read before the output goes out.
const MAX_BATCH: usize = 64;

pub(super) struct RoomTask {
    room: Box<dyn Room>,
    keeper: Box<dyn Keeper>,
    thinking: Thinking,
    audience: Audience,
    watch: Option<TableWatch>,
    effects: Effects,
    stop: CancellationToken,
    opened: Instant,
    is_closed: bool,
}

impl RoomTask {
    pub fn new(room: Box<impl Room>, keeper: Box<dyn Keeper>, thinking: Thinking, stop: CancellationToken) -> Self {
        let (audience, effects) = Default::default();
        // A table that comes back from the store publishes nothing until something happens at it.
        let watch = (&*room as &dyn Any).downcast_ref::<Table>().map(|table| TableWatch::begin(&table.listing()));
        Self { room, keeper, thinking, audience, watch, effects, stop, opened: Instant::now(), is_closed: false }
    }

    pub async fn run(mut self, mut mailbox: UnboundedReceiver<Box<Mail>>) {
        while !self.is_closed {
            let due = self.room.next_tick().and_then(|time| self.opened.checked_add(time));
            let alarm = async move { if let Some(due) = due { sleep_until(due).await } else { pending().await } };
            let first = tokio::select! {
                mail = mailbox.recv() => if mail.is_some() { mail } else { break },
                () = alarm => None,
            };
            if AssertUnwindSafe(self.read_batch(first, &mut mailbox)).catch_unwind().await.is_err() {
                self.audience.send(&To::All, &Message::Notice(text!("room-has-failed")));
                observe::room_panicked();
                self.keeper.note_failure();
                self.is_closed = true;
            }
            self.audience.flush();
        }
    }

    /// Starts with the mail that woke the task, or with a tick if none did.
    async fn read_batch(&mut self, first: Option<Box<Mail>>, mailbox: &mut UnboundedReceiver<Box<Mail>>) {
        match first {
            Some(mail) => self.read(*mail).await,
            None => self.run_unasked(Input::Tick).await,
        }
        for _ in 1..MAX_BATCH {
            let Some(mail) = mailbox.try_recv().ok().filter(|_| !self.is_closed) else { break };
            self.read(*mail).await;
        }
    }

    async fn read(&mut self, mail: Mail) {
        match mail {
            Mail::Enter(arrival) => self.receive(*arrival).await,
            Mail::Line { from, text, ask, is_muted } if self.audience.is_valid(from) => {
                observe::line_heard();
                let mut ruling = self.handle(Input::Line { who: from.who, text, ask }).await;
                if is_muted && self.effects.drop_chat() {
                    self.room.unsay();
                    ruling = Err(ErrorCode::Forbidden.because(text!("you-are-muted")));
                }
                self.answer(from, ruling);
            }
            Mail::Refresh { from, person, style } if self.audience.is_valid(from) => {
                self.audience.restyle(from.who, style);
                let ruling = self.handle(Input::Refresh { person }).await;
                self.answer(from, ruling);
            }
            Mail::Interrupt { from } if self.audience.is_valid(from) => {
                let ruling = self.handle(Input::Interrupt { who: from.who }).await;
                self.answer(from, ruling);
            }
            // Those who go because the server stops have given nothing up.
            Mail::Away { from } if self.audience.is_valid(from) && !self.stop.is_cancelled() => {
                self.audience.dismiss(from.who);
                self.run_unasked(Input::Away { who: from.who }).await;
            }
            Mail::Line { .. } | Mail::Refresh { .. } | Mail::Interrupt { .. } | Mail::Away { .. } => {}
            Mail::Shut(verdict) => {
                let _ = verdict.send(self.handle(Input::Shut).await);
                self.apply_effects();
            }
            Mail::Thought { thought, awaited_by } => {
                self.run_unasked(Input::Thought(*thought)).await;
                awaited_by.into_iter().for_each(|ticket| self.audience.mark_answered(ticket));
            }
        }
    }

    async fn receive(&mut self, Arrival { ticket, person, role, style, outbox, verdict }: Arrival) {
        let ruling = self.handle(Input::Enter { person, role }).await;
        if ruling.is_ok() {
            self.audience.send(&To::One(ticket.who), &Message::Notice(text!("taken-over")));
            self.audience.dismiss(ticket.who);
            self.audience.admit(ticket, style, outbox);
            self.audience.mark_answered(ticket);
        }
        self.apply_effects();
        let _ = verdict.send(ruling);
    }

    fn answer(&mut self, from: Ticket, ruling: Ruling<()>) {
        if let Err(refusal) = ruling {
            self.audience.send(&To::One(from.who), &Message::Error(refusal));
        }
        if self.apply_effects() != Some(from) {
            self.audience.mark_answered(from);
        }
    }

    async fn run_unasked(&mut self, input: Input) {
        // Only a failed write refuses it. That is logged, and the room tries again by itself.
        let _ = self.handle(input).await;
        self.apply_effects();
    }

    /// Nobody sees what an input has done until that is stored.
    async fn handle(&mut self, input: Input) -> Ruling<()> {
        let ruling = self.room.handle(self.opened.elapsed(), input, &mut self.effects);
        let writes = self.effects.take_writes();
        if writes.is_empty() {
            return ruling;
        }
        // What earlier mail caused need not wait for the disk.
        self.audience.flush();
        let (count, began) = (writes.len(), Instant::now());
        let stored = self.keeper.store(writes).await;
        // Nobody can move meanwhile, so the room's time stands still.
        self.opened += began.elapsed();
        stored.map_err(|error| self.take_back(error))?;
        observe::stored(count);
        ruling
    }

    fn take_back(&mut self, error: io::Error) -> Refusal {
        self.effects = Effects::default();
        self.room.revert();
        unwritable(error)
    }

    /// Returns whose answer has to wait for a bot, if anyone's.
    fn apply_effects(&mut self) -> Option<Ticket> {
        let mut waiting = None;
        for effect in self.effects.drain() {
            match effect {
                Effect::Store(_) => unreachable!("`handle` has taken them out"),
                Effect::Send { to, message } => self.audience.send(&to, &message),
                Effect::Dismiss(who) => self.audience.dismiss(who),
                Effect::Verbatim { who, is_on } => self.audience.set_verbatim(who, is_on),
                Effect::Think(job) => {
                    let asker = job.asker().and_then(|who| self.audience.ticket_of(who));
                    self.thinking.start(job, asker);
                    waiting = waiting.or(asker);
                }
                Effect::Publish(listing) => {
                    self.watch.iter_mut().for_each(|watch| watch.follow(listing.phase));
                    self.keeper.list(listing);
                }
                Effect::Close => {
                    self.is_closed = true;
                    break;
                }
            }
        }
        waiting
    }
}
