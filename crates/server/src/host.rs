//! A server with one room and no lobby.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::future::{BoxFuture, select_all};
use liget_engine::Room;
use liget_engine::room::{Person, PersonId, Write};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_util::task::TaskTracker;

use crate::limits::Porter;
use crate::observe::Transport;
use crate::room::{BotPool, Door, Keeper};
use crate::session::{Session, Turnstile};
use crate::wire::StreamWire;
use crate::{Limits, Listener, Secret, Settings};

/// Someone who has stopped reading keeps the server alive no longer than this.
const PARTING_TIME: Duration = Duration::from_secs(2);

/// How a connection gets into the room.
#[derive(Clone)]
pub enum Entrance {
    /// By connecting.
    Direct,
    /// By giving a name that the room accepts.
    Named,
    /// As an admin: by giving the secret, or by connecting if there is none.
    Admin(Option<Secret>),
}

/// Where the room's changes are kept.
pub trait Storage: Send + 'static {
    /// Makes the writes durable. It may block.
    fn write(&mut self, writes: &[Write]) -> io::Result<()>;
}

#[derive(Debug, thiserror::Error)]
#[error("the room has closed because of an internal error")]
pub struct RoomFailure;

pub struct Host {
    door: Door,
    has_failed: Arc<AtomicBool>,
    settings: Settings,
    sessions: TaskTracker,
    arrivals: u64,
    queue: Box<dyn FnMut() -> Turnstile + Send>,
}

impl Host {
    pub fn open(room: impl Room, storage: Option<Box<dyn Storage>>, settings: Settings) -> Self {
        let has_failed = Arc::<AtomicBool>::default();
        let keeper = HostKeeper { storage, has_failed: Arc::clone(&has_failed) };
        let door = Door::open(Box::new(room), keeper, &BotPool::new(), &settings.stop);
        let (sessions, queue) = (TaskTracker::new(), Box::new(Turnstile::queue()));
        Self { door, has_failed, settings, sessions, arrivals: 0, queue }
    }

    /// Lets one connection in.
    pub fn connect(&mut self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, entrance: Entrance) {
        self.arrivals += 1;
        let person = Person { id: PersonId(self.arrivals), name: None };
        let (wire, door, settings) = (StreamWire::new(stream), self.door.clone(), self.settings.clone());
        self.sessions.spawn(Session::in_room(wire, door, person, entrance, (self.queue)(), settings));
    }

    /// Runs for as long as its only connection does.
    pub async fn serve_one(mut self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, entrance: Entrance) {
        self.connect(stream, entrance);
        self.sessions.close();
        self.sessions.wait().await;
    }

    /// Runs until the room closes or the server is stopped, and everyone has been told. `ports` must not be empty.
    pub async fn serve(mut self, ports: Vec<(Listener, Entrance)>) -> Result<(), RoomFailure> {
        let porter = Porter::new(Limits::DEFAULT, self.settings.lang);
        loop {
            let arrival =
                select_all(ports.iter().map(|(listener, _)| Box::pin(porter.next(listener, Transport::Telnet))));
            tokio::select! {
                (stream, port, _) = arrival => self.connect(stream, ports[port].1.clone()),
                () = self.door.closed() => break,
                () = self.settings.stop.cancelled() => break,
            }
        }
        drop(ports);
        self.sessions.close();
        let _ = tokio::time::timeout(PARTING_TIME, self.sessions.wait()).await;
        if self.has_failed.load(Ordering::Relaxed) { Err(RoomFailure) } else { Ok(()) }
    }
}

struct HostKeeper {
    storage: Option<Box<dyn Storage>>,
    has_failed: Arc<AtomicBool>,
}

impl Keeper for HostKeeper {
    fn store(&mut self, writes: Vec<Write>) -> BoxFuture<'_, io::Result<()>> {
        Box::pin(async move {
            self.storage.as_mut().map_or(Ok(()), |storage| tokio::task::block_in_place(|| storage.write(&writes)))
        })
    }

    fn note_failure(&mut self) {
        self.has_failed.store(true, Ordering::Relaxed);
    }
}
