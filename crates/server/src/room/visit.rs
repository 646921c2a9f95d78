//! The two ends of one connection's stay in a room.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use liget_engine::Style;
use liget_engine::room::Person;
use tokio::sync::mpsc;

use super::{Door, Mail, Ticket};

/// How many bytes may wait for a slow reader. Beyond that it misses output, and is shown the present when it catches up.
const MAX_BACKLOG: usize = 256 << 10;

pub(crate) enum Delivery {
    /// Whole lines, in the format that the room last knew the connection to want.
    Output { lines: String, is_json: bool },
    /// All that the last request caused has been delivered.
    Answered,
    /// Some output was dropped.
    Missed,
    /// Whether the room wants lines as they are typed.
    Verbatim(bool),
}

#[derive(Default)]
struct Backlog {
    bytes: AtomicUsize,
    is_overflowing: AtomicBool,
}

/// The connection's end. Dropping it tells the room that the connection has gone.
pub(crate) struct Visit {
    door: Door,
    ticket: Ticket,
    deliveries: mpsc::UnboundedReceiver<Delivery>,
    backlog: Arc<Backlog>,
    pub(crate) is_verbatim: bool,
}

/// The room's end. Dropping it dismisses the connection.
pub(super) struct Outbox {
    deliveries: mpsc::UnboundedSender<Delivery>,
    backlog: Arc<Backlog>,
}

impl Visit {
    pub(super) fn new(door: Door, ticket: Ticket) -> (Self, Outbox) {
        let ((sender, deliveries), backlog) = (mpsc::unbounded_channel(), Arc::<Backlog>::default());
        (
            Self { door, ticket, deliveries, backlog: Arc::clone(&backlog), is_verbatim: false },
            Outbox { deliveries: sender, backlog },
        )
    }

    /// [`Delivery::Answered`] follows.
    pub(crate) fn say(&self, text: String, ask: Option<u64>, is_muted: bool) {
        self.door.post(Mail::Line { from: self.ticket, text, ask, is_muted });
    }

    /// [`Delivery::Answered`] follows.
    pub(crate) fn refresh(&self, person: Person, style: Style) {
        self.door.post(Mail::Refresh { from: self.ticket, person, style });
    }

    /// [`Delivery::Answered`] follows.
    pub(crate) fn interrupt(&self) {
        self.door.post(Mail::Interrupt { from: self.ticket });
    }

    /// `None` once the room has dismissed the connection.
    pub(crate) async fn next(&mut self) -> Option<Delivery> {
        let delivery = self.deliveries.recv().await?;
        match &delivery {
            Delivery::Output { lines, .. } => drop(self.backlog.bytes.fetch_sub(lines.len(), Relaxed)),
            Delivery::Missed => self.backlog.is_overflowing.store(false, Relaxed),
            Delivery::Verbatim(is_on) => self.is_verbatim = *is_on,
            Delivery::Answered => {}
        }
        Some(delivery)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.door.post(Mail::Away { from: self.ticket });
    }
}

impl Outbox {
    /// Never waits.
    pub(super) fn send(&self, lines: String, is_json: bool) {
        if self.backlog.bytes.load(Relaxed) <= MAX_BACKLOG {
            self.backlog.bytes.fetch_add(lines.len(), Relaxed);
            self.deliver(Delivery::Output { lines, is_json });
        } else if !self.backlog.is_overflowing.swap(true, Relaxed) {
            self.deliver(Delivery::Missed);
        }
    }

    pub(super) fn deliver(&self, delivery: Delivery) {
        // If the connection has gone, its `Away` is on the way.
        let _ = self.deliveries.send(delivery);
    }
}
