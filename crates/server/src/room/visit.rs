//! The two ends of one connection's stay in a room.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::mem;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};

use liget_engine::Style;
use liget_engine::room::Person;

use super::{Door, Mail, Ticket};
use crate::lock;

/// How many bytes may wait for a slow reader. Beyond that it misses output, and is shown the present when it catches up.
const MAX_BACKLOG: usize = 256 << 10;
const USUAL_DELIVERIES: usize = 4;

pub(crate) enum Delivery {
    /// Whole lines, in the format that the room last knew the connection to want.
    Output { lines: Arc<str>, is_json: bool },
    /// All that the last request caused has been delivered.
    Answered,
    /// Some output was dropped.
    Missed,
    /// Whether the room wants lines as they are typed.
    Verbatim(bool),
}

/// What waits for the connection. A channel would cost every idle one a kilobyte or two.
#[derive(Default)]
struct Backlog {
    deliveries: VecDeque<Delivery>,
    bytes: usize,
    is_overflowing: bool,
    is_closed: bool,
    reader: Option<Waker>,
}

/// The connection's end. Dropping it tells the room that the connection has gone.
pub(crate) struct Visit {
    door: Door,
    ticket: Ticket,
    backlog: Arc<Mutex<Backlog>>,
    pub(crate) is_verbatim: bool,
}

/// The room's end. Dropping it dismisses the connection.
pub(super) struct Outbox(Arc<Mutex<Backlog>>);

impl Visit {
    pub(super) fn new(door: Door, ticket: Ticket) -> (Self, Outbox) {
        let backlog = Arc::default();
        (Self { door, ticket, backlog: Arc::clone(&backlog), is_verbatim: false }, Outbox(backlog))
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
    pub(crate) fn next(&mut self) -> impl Future<Output = Option<Delivery>> {
        poll_fn(|cx| self.poll_next(cx))
    }

    fn poll_next(&mut self, cx: &Context) -> Poll<Option<Delivery>> {
        let mut backlog = lock(&self.backlog);
        let delivery = backlog.deliveries.pop_front();
        match &delivery {
            Some(Delivery::Output { lines, .. }) => backlog.bytes -= lines.len(),
            Some(Delivery::Missed) => backlog.is_overflowing = false,
            Some(Delivery::Verbatim(is_on)) => self.is_verbatim = *is_on,
            Some(Delivery::Answered) => {}
            None if backlog.is_closed => {}
            None => {
                backlog.deliveries.shrink_to(USUAL_DELIVERIES);
                backlog.reader.get_or_insert_with(|| cx.waker().clone()).clone_from(cx.waker());
                return Poll::Pending;
            }
        }
        Poll::Ready(delivery)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.door.post(Mail::Away { from: self.ticket });
    }
}

impl Outbox {
    /// Never waits.
    pub(super) fn deliver(&self, deliveries: impl IntoIterator<Item = Delivery>) {
        self.change(|backlog| deliveries.into_iter().for_each(|delivery| backlog.add(delivery)));
    }

    fn change(&self, change: impl FnOnce(&mut Backlog)) {
        let mut backlog = lock(&self.0);
        change(&mut backlog);
        let reader = backlog.reader.take();
        drop(backlog);
        reader.into_iter().for_each(Waker::wake);
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.change(|backlog| backlog.is_closed = true);
    }
}

impl Backlog {
    fn add(&mut self, delivery: Delivery) {
        if let Delivery::Output { lines, .. } = &delivery {
            if self.bytes > MAX_BACKLOG {
                let is_news = !mem::replace(&mut self.is_overflowing, true);
                return self.deliveries.extend(is_news.then_some(Delivery::Missed));
            }
            self.bytes += lines.len();
        }
        self.deliveries.push_back(delivery);
    }
}
