//! A server with one room and no lobby.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use liget_engine::Room;
use liget_engine::room::{Person, PersonId};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_util::task::TaskTracker;

use crate::room::{BotPool, Door, Keeper};
use crate::session::{Session, Turnstile};
use crate::wire::StreamWire;
use crate::{Listener, Settings};

const PARTING_TIME: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
#[error("the room has closed because of an internal error")]
pub struct RoomFailure;

impl Keeper for Arc<AtomicBool> {
    fn note_failure(&mut self) {
        AtomicBool::store(self, true, Ordering::Relaxed);
    }
}

pub struct Host {
    door: Door,
    has_failed: Arc<AtomicBool>,
    settings: Settings,
    sessions: TaskTracker,
    arrivals: u64,
    queue: Box<dyn FnMut() -> Turnstile + Send>,
}

impl Host {
    pub fn open(room: impl Room, settings: Settings) -> Self {
        let has_failed = Arc::<AtomicBool>::default();
        let door = Door::open(Box::new(room), Arc::clone(&has_failed), &BotPool::new(), &settings.stop);
        Self {
            door,
            has_failed,
            settings,
            sessions: TaskTracker::new(),
            arrivals: 0,
            queue: Box::new(Turnstile::queue()),
        }
    }

    /// Lets one connection in.
    pub fn connect(&mut self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static) {
        self.arrivals += 1;
        let person = Person { id: PersonId(self.arrivals), name: None };
        let (door, settings) = (self.door.clone(), self.settings.clone());
        self.sessions.spawn(Session::in_room(StreamWire::new(stream), door, person, (self.queue)(), settings));
    }

    /// Runs until the room closes or the server is stopped, and everyone has been told.
    pub async fn serve(mut self, listener: Listener) -> Result<(), RoomFailure> {
        loop {
            tokio::select! {
                (stream, _) = listener.next() => self.connect(stream),
                () = self.door.closed() => break,
                () = self.settings.stop.cancelled() => break,
            }
        }
        drop(listener);
        self.sessions.close();
        // Someone who has stopped reading does not keep the server alive.
        let _ = tokio::time::timeout(PARTING_TIME, self.sessions.wait()).await;
        if self.has_failed.load(Ordering::Relaxed) { Err(RoomFailure) } else { Ok(()) }
    }
}
