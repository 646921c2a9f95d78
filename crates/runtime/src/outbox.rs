//! The room's end of a visit: the way back to a connection, on this node or another.

use std::sync::Arc;

use liget_engine::Result;
use liget_engine::cache::{Span, prefetch};
use parking_lot::Mutex;

use crate::Interruption;
use crate::peer::{Event, Peer, Serial};
use crate::visit::State;

/// Dropping it dismisses the connection.
pub(crate) struct Outbox(Option<Way>);

enum Way {
    /// With where its connection lies, which the state would tell only under its lock.
    Here(Arc<Mutex<State>>, Span),
    Elsewhere(Arc<Peer>, Serial),
}

impl Outbox {
    pub fn here(state: &Arc<Mutex<State>>, connection: Span) -> Self {
        Self(Some(Way::Here(Arc::clone(state), connection)))
    }

    pub fn elsewhere(peer: &Arc<Peer>, serial: Serial) -> Self {
        Self(Some(Way::Elsewhere(Arc::clone(peer), serial)))
    }

    /// For someone who is not in the room, and wants only its [outcome](crate::visit::outcome).
    pub fn for_answer() -> (Arc<Mutex<State>>, Self) {
        let state = Arc::default();
        let outbox = Self::here(&state, Span::default());
        (state, outbox)
    }

    /// Output for another node is gathered in an [`OutputBatch`](crate::peer::OutputBatch), and not delivered one by one.
    pub fn peer(&self) -> Option<(&Arc<Peer>, Serial)> {
        if let Some(Way::Elsewhere(peer, serial)) = &self.0 { Some((peer, *serial)) } else { None }
    }

    pub fn prefetch(&self) {
        if let Some(Way::Here(state, connection)) = &self.0 {
            prefetch(&**state);
            connection.prefetch();
        }
    }

    /// Never waits. The answer is marked under the same lock, so it is there by the time that the client replies.
    pub fn deliver<'a>(&self, parts: impl ExactSizeIterator<Item = &'a str>, is_json: bool, is_answer: bool) {
        if let Some(Way::Here(state, _)) = &self.0 {
            state.lock().on_output(parts, is_json, is_answer);
        }
    }

    pub fn answer(self, answer: Result<()>) {
        self.end(Event::Answered(answer));
    }

    /// The room has left this node, and the connection should look for it.
    pub fn interrupt(self, interruption: Interruption) {
        self.end(Event::Interrupted(interruption));
    }

    pub fn end(mut self, event: Event) {
        self.tell(event);
        self.0 = None;
    }

    pub fn tell(&self, event: Event) {
        match &self.0 {
            Some(Way::Here(state, _)) => state.lock().on_event(event),
            Some(Way::Elsewhere(peer, serial)) => peer.tell(*serial, event),
            None => {}
        }
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.tell(Event::Dismissed);
    }
}
