//! A server with one room and no lobby.

use std::time::Duration;

use liget_engine::Room;
use liget_engine::room::{Person, PersonId};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_util::task::TaskTracker;

use crate::room::{BotPool, Door};
use crate::session::{Session, Turnstile};
use crate::wire::StreamWire;
use crate::{Listener, Settings};

const PARTING_TIME: Duration = Duration::from_secs(2);

pub struct Host {
    door: Door,
    settings: Settings,
    sessions: TaskTracker,
    arrivals: u64,
    queue: Box<dyn FnMut() -> Turnstile + Send>,
}

impl Host {
    pub fn open(room: impl Room, settings: Settings) -> Self {
        let door = Door::open(Box::new(room), (), &BotPool::new());
        Self { door, settings, sessions: TaskTracker::new(), arrivals: 0, queue: Box::new(Turnstile::queue()) }
    }

    /// Lets one connection in.
    pub fn connect(&mut self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static) {
        self.arrivals += 1;
        let person = Person { id: PersonId(self.arrivals), name: None };
        let (door, settings) = (self.door.clone(), self.settings.clone());
        self.sessions.spawn(Session::in_room(StreamWire::new(stream), door, person, (self.queue)(), settings));
    }

    /// Runs until the room closes or the server is stopped, and everyone has been told.
    pub async fn serve(mut self, listener: Listener) {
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
    }
}
