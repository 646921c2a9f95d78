//! Gives a pure room a task, a clock and connections.

mod audience;
mod bots;
mod task;
#[cfg(test)]
mod tests;
mod visit;

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use futures_util::future::BoxFuture;
use liget_engine::room::{Person, PersonId, Role, Write};
use liget_engine::table::{Listing, Thought};
use liget_engine::{ErrorCode, Room, Ruling, Style, text};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

pub(crate) use bots::BotPool;
pub(crate) use visit::{Delivery, Visit};

use visit::Outbox;

/// Whoever keeps a room, and wants to hear from it. It is dropped when the room ends, however that happens.
pub(crate) trait Keeper: Send + 'static {
    /// Makes the writes durable: all of them, or none.
    fn store(&mut self, _writes: Vec<Write>) -> BoxFuture<'_, io::Result<()>> {
        Box::pin(async { Ok(()) })
    }

    fn list(&mut self, _listing: Listing) {}

    /// The room has panicked, and is closing.
    fn note_failure(&mut self) {}
}

impl Keeper for () {}

/// One connection's stay in a room. A person's later stay replaces an earlier one, whose mail is then ignored.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Ticket {
    who: PersonId,
    serial: u64,
}

enum Mail {
    Enter(Box<Arrival>),
    Line { from: Ticket, text: String, ask: Option<u64>, is_muted: bool },
    Refresh { from: Ticket, person: Person, style: Style },
    Interrupt { from: Ticket },
    Away { from: Ticket },
    Shut(oneshot::Sender<Ruling<()>>),
    Thought { thought: Box<Thought>, awaited_by: Option<Ticket> },
}

struct Arrival {
    ticket: Ticket,
    person: Person,
    role: Role,
    style: Style,
    outbox: Outbox,
    verdict: oneshot::Sender<Ruling<()>>,
}

/// The way into a running room.
///
/// Its mailbox needs no bound of its own, as a connection waits for each answer before it sends again. Mail
/// is boxed, as even an empty mailbox holds room for 32 pieces.
#[derive(Clone)]
pub(crate) struct Door(mpsc::UnboundedSender<Box<Mail>>);

impl Door {
    pub(crate) fn open(
        room: Box<impl Room>,
        keeper: impl Keeper,
        bots: &Arc<BotPool>,
        stop: &CancellationToken,
    ) -> Self {
        let (sender, mailbox) = mpsc::unbounded_channel();
        let thinking = bots::Thinking::new(Arc::clone(bots), sender.downgrade());
        tokio::spawn(task::RoomTask::new(room, Box::new(keeper), thinking, stop.clone()).run(mailbox));
        Self(sender)
    }

    /// [`Delivery::Answered`] follows the welcome.
    pub(crate) async fn enter(&self, person: Person, role: Role, style: Style) -> Ruling<Visit> {
        static SERIAL: AtomicU64 = AtomicU64::new(0);
        let ticket = Ticket { who: person.id, serial: SERIAL.fetch_add(1, Ordering::Relaxed) };
        let (visit, outbox) = Visit::new(self.clone(), ticket);
        let (verdict, answer) = oneshot::channel();
        self.post(Mail::Enter(Box::new(Arrival { ticket, person, role, style, outbox, verdict })));
        answer.await.unwrap_or_else(|_| Err(ErrorCode::NotFound.because(text!("room-has-closed"))))?;
        Ok(visit)
    }

    /// The request is sent at once, whether or not its answer is awaited.
    pub(crate) fn shut(&self) -> impl Future<Output = Ruling<()>> + use<> {
        let (verdict, answer) = oneshot::channel();
        self.post(Mail::Shut(verdict));
        async { answer.await.unwrap_or(Ok(())) }
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.0.is_closed()
    }

    pub(crate) async fn closed(&self) {
        self.0.closed().await;
    }

    /// Mail to a closed room is lost; its sender learns of the closing from their visit.
    fn post(&self, mail: Mail) {
        let _ = self.0.send(Box::new(mail));
    }
}
