//! The two ends of one connection's visit to a room.
//!
//! The room's output goes straight to the connection. Its task is woken only for what it has to act on.

use std::future::poll_fn;
use std::iter::once;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use liget_engine::room::{Person, Role};
use liget_engine::{ErrorCode, Result, text};
use liget_net::Sender;
use parking_lot::Mutex;

use crate::mailbox::Work;
use crate::{Mail, RoomHandle, Ticket, Viewer, Voice};

/// Beyond this, a paused visit misses output.
const MAX_HELD: usize = 256 << 10;

#[derive(Debug, PartialEq, Eq)]
pub enum VisitEvent {
    /// The connection has fallen behind. It gets no more output until [`Visit::clear_missed`].
    Missed,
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
    /// `None` while a request is under way.
    answer: Option<Result<()>>,
    is_answer_awaited: bool,
    task: Option<Waker>,
}

impl State {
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

    fn send<'a>(&mut self, parts: impl Iterator<Item = &'a str> + Clone) {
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

/// `None` if the room has let go without one.
pub(crate) fn answer(state: &Mutex<State>) -> impl Future<Output = Option<Result<()>>> {
    poll_fn(|cx| {
        let mut state = state.lock();
        if state.answer.is_some() || state.is_dismissed {
            return Poll::Ready(state.answer.clone());
        }
        state.is_answer_awaited = true;
        state.register(cx);
        Poll::Pending
    })
}

/// The connection's end. Dropping it tells the room that the connection has gone.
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
        let (is_json, held) = (viewer.is_json(), Some(String::new()));
        let state = Arc::new(Mutex::new(State { sender: Some(sender), is_json, held, ..State::default() }));
        let visit = Self { room: room.clone(), ticket: Ticket::new(person.id), state };
        let mail = Mail::Enter { from: visit.ticket, person, role, viewer };
        room.0.deliver(Work::Mail(mail, Some(Outbox(Arc::clone(&visit.state)))));
        let closed = || Err(ErrorCode::NotFound.because(text!("room-has-closed")));
        answer(&visit.state).await.unwrap_or_else(closed).map(|()| visit)
    }

    pub fn room(&self) -> &RoomHandle {
        &self.room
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
        self.state.lock().answer = None;
        self.room.0.deliver(Work::Mail(mail, None));
    }

    /// Waits until all that the last request caused has been sent, or the room has dismissed the connection.
    pub async fn answered(&self) {
        answer(&self.state).await;
    }

    /// An event stands until it is acted on.
    pub fn poll_event(&self, cx: &Context) -> Poll<VisitEvent> {
        let mut state = self.state.lock();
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

/// The room's end. Dropping it dismisses the connection.
pub(crate) struct Outbox(Arc<Mutex<State>>);

impl Outbox {
    /// For someone who is not in the room, and wants only an [`answer`].
    pub fn for_answer() -> (Arc<Mutex<State>>, Self) {
        let state = Arc::default();
        (Arc::clone(&state), Self(state))
    }

    /// Never waits. The answer is marked under the same lock, so it is there by the time that the client replies.
    pub fn deliver<'a>(&self, parts: impl ExactSizeIterator<Item = &'a str> + Clone, is_json: bool, is_answer: bool) {
        let mut state = self.0.lock();
        if parts.len() > 0 && is_json == state.is_json && !state.has_missed {
            state.send(parts);
        }
        if is_answer {
            state.set_answer(Ok(()));
        }
    }

    pub fn answer(self, answer: Result<()>) {
        self.0.lock().set_answer(answer);
    }

    pub fn set_verbatim(&self, is_on: bool) {
        self.0.lock().is_verbatim = is_on;
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        let mut state = self.0.lock();
        state.is_dismissed = true;
        state.wake();
    }
}
