//! One connection's visit to a room.
//!
//! The room's output goes straight to the connection. Its task is woken only for what it has to act on.

mod resuming;

use std::future::poll_fn;
use std::iter::once;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use liget_engine::cache::prefetch;
use liget_engine::room::{Person, Role};
use liget_engine::{ErrorCode, Result, text};
use liget_net::Sender;
use parking_lot::Mutex;

use crate::handle::Search;
use crate::outbox::Outbox;
use crate::peer::Event;
use crate::{Interruption, Mail, RoomHandle, Ticket, Viewer, Voice};
use resuming::Resumption;

/// Beyond this, a paused visit misses output.
const MAX_HELD: usize = 256 << 10;

#[derive(Debug, PartialEq, Eq)]
pub enum VisitEvent {
    /// The connection has fallen behind. It gets no more output until [`Visit::clear_missed`].
    Missed,
    /// The room has moved, and it is time to [look for it](Visit::resume).
    Interrupted,
    Dismissed,
}

#[derive(Default)]
pub(crate) struct State {
    /// `None` once the connection has left.
    sender: Option<Sender>,
    /// Output in the other format is left out, as it was under way when the connection switched.
    is_json: bool,
    /// The output of a paused visit.
    held: Option<String>,
    has_missed: bool,
    is_verbatim: bool,
    is_dismissed: bool,
    interruption: Option<Interruption>,
    /// Only where rooms can move.
    resumption: Option<Box<Resumption>>,
    /// `None` while a request is under way.
    answer: Option<Result<()>>,
    is_answer_awaited: bool,
    task: Option<Waker>,
}

impl State {
    pub fn on_output<'a>(&mut self, parts: impl ExactSizeIterator<Item = &'a str>, is_json: bool, is_answer: bool) {
        if parts.len() > 0 && is_json == self.is_json && !self.has_missed {
            self.send(parts);
        }
        if is_answer {
            self.set_answer(Ok(()));
        }
    }

    pub fn on_event(&mut self, event: Event) {
        match event {
            Event::Verbatim(is_on) => return self.is_verbatim = is_on,
            Event::Answered(answer) => (self.answer, self.is_dismissed) = (Some(answer), true),
            Event::Interrupted(interruption) => self.interruption = Some(interruption),
            Event::Dismissed => self.is_dismissed = true,
        }
        self.wake();
    }

    fn wake(&self) {
        self.task.as_ref().inspect(|task| task.wake_by_ref());
    }

    fn register(&mut self, cx: &Context) {
        self.task.get_or_insert_with(|| cx.waker().clone()).clone_from(cx.waker());
    }

    fn set_answer(&mut self, answer: Result<()>) {
        self.answer = Some(answer);
        if std::mem::take(&mut self.is_answer_awaited) {
            self.wake();
        }
    }

    fn send<'a>(&mut self, parts: impl Iterator<Item = &'a str>) {
        let is_taken = match (&mut self.held, &self.sender) {
            (Some(held), _) => (held.len() <= MAX_HELD).then(|| held.extend(parts)).is_some(),
            (None, sender) => sender.as_ref().is_none_or(|sender| sender.try_send(parts)),
        };
        if !is_taken {
            self.has_missed = true;
            self.wake();
        }
    }
}

/// What has come of a request.
pub(crate) enum Outcome {
    Answered(Result<()>),
    Interrupted,
    Dismissed,
}

pub(crate) fn outcome(state: &Mutex<State>) -> impl Future<Output = Outcome> {
    poll_fn(|cx| {
        let mut state = state.lock();
        match &*state {
            State { answer: Some(answer), .. } => return Poll::Ready(Outcome::Answered(answer.clone())),
            State { is_dismissed: true, .. } => return Poll::Ready(Outcome::Dismissed),
            State { interruption: Some(_), .. } => return Poll::Ready(Outcome::Interrupted),
            _ => {}
        }
        state.is_answer_awaited = true;
        state.register(cx);
        Poll::Pending
    })
}

/// Dropping it tells the room that the connection has gone.
///
/// Await [`answered`](Self::answered) between two requests: that keeps their order, and bounds the room's queue.
pub struct Visit {
    room: RoomHandle,
    ticket: Ticket,
    state: Arc<Mutex<State>>,
}

impl Visit {
    /// It starts [paused](Self::pause), so that the visit before it can be ended first.
    pub async fn begin(room: &RoomHandle, person: Person, role: Role, viewer: Viewer, sender: Sender) -> Result<Self> {
        let (mut search, mut ticket) = (Search::new(room), Ticket::new(person.id));
        loop {
            match Self::enter(&search.room, ticket, (&person, role, viewer), sender.clone()).await {
                (visit, Outcome::Answered(answer)) => return answer.map(|()| visit),
                (_, Outcome::Interrupted) if Box::pin(search.again()).await? => ticket = ticket.renewed(),
                _ => return Err(ErrorCode::NotFound.because(text!("room-has-closed"))),
            }
        }
    }

    async fn enter(
        room: &RoomHandle,
        ticket: Ticket,
        (person, role, viewer): (&Person, Role, Viewer),
        sender: Sender,
    ) -> (Self, Outcome) {
        let (connection, sender, is_json, held) = (sender.span(), Some(sender), viewer.is_json(), Some(String::new()));
        let resumption = room.locator().map(|_| Resumption::new(person.clone(), role, viewer));
        let state = Arc::new(Mutex::new(State { sender, is_json, held, resumption, ..State::default() }));
        let visit = Self { room: room.clone(), ticket, state };
        let mail = Mail::Enter { from: ticket, person: person.clone(), role, viewer };
        room.deliver(mail, Some(Outbox::here(&visit.state, connection)));
        let outcome = outcome(&visit.state).await;
        (visit, outcome)
    }

    pub fn room(&self) -> &RoomHandle {
        &self.room
    }

    pub fn prefetch(&self) {
        prefetch(&*self.state);
        self.room.mailbox().inspect(|mailbox| prefetch(*mailbox));
    }

    /// Call it after [`prefetch`](Self::prefetch), as it reads what that fetches.
    pub fn prefetch_room(&self) {
        self.room.mailbox().inspect(|mailbox| mailbox.prefetch_room());
    }

    /// It may run the room, so no lock may be held.
    pub fn send_line(&self, text: String, ask: Option<u64>, voice: Voice) {
        self.request(Mail::Line { from: self.ticket, text, ask, voice });
    }

    /// Tells the room the person's name and style, and has it show where they are.
    pub fn refresh(&self, person: Person, viewer: Viewer) {
        self.request(Mail::Refresh { from: self.ticket, person, viewer });
    }

    pub fn interrupt(&self) {
        self.request(Mail::Interrupt { from: self.ticket });
    }

    fn request(&self, mail: Mail) {
        if self.state.lock().on_request(&mail) {
            self.room.deliver(mail, None);
        }
    }

    /// Waits until all that the last request caused has been sent, or the room has dismissed the connection.
    pub async fn answered(&self) {
        outcome(&self.state).await;
    }

    /// An event stands until it is acted on.
    pub fn poll_event(&self, cx: &Context) -> Poll<VisitEvent> {
        let mut state = self.state.lock();
        if state.is_time_to_resume(cx) {
            return Poll::Ready(VisitEvent::Interrupted);
        }
        match *state {
            State { is_dismissed: true, .. } => Poll::Ready(VisitEvent::Dismissed),
            State { has_missed: true, .. } => Poll::Ready(VisitEvent::Missed),
            _ => {
                state.register(cx);
                Poll::Pending
            }
        }
    }

    /// Whether the room wants lines as they are typed.
    pub fn is_verbatim(&self) -> bool {
        self.state.lock().is_verbatim
    }

    /// From now on, the room's text is left out.
    pub fn switch_to_json(&self) {
        self.state.lock().is_json = true;
    }

    /// Holds the output back.
    pub fn pause(&self) {
        self.state.lock().held.get_or_insert_default();
    }

    pub fn unpause(&self) {
        let mut state = self.state.lock();
        state.held.take().filter(|held| !held.is_empty()).inspect(|held| state.send(once(&**held)));
    }

    /// Ends the gap that [`VisitEvent::Missed`] has reported.
    pub fn clear_missed(&self) {
        self.state.lock().has_missed = false;
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        *self.state.lock() = State::default();
        self.room.send(Mail::Away { from: self.ticket });
    }
}
