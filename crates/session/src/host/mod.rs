//! A server with one room and no lobby.

mod venue;

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use async_trait::async_trait;
use futures_util::future::select_all;
use liget_engine::Room;
use liget_engine::room::{Person, PersonId, Write};
use liget_net::{CancellationToken, Connection, ConnectionLimiter, Limits, Listener, Settings, TelnetCodec};
use liget_observe::Transport;
use liget_runtime::{CommitError, Directory, Journal, Observer, RoomHandle, RoomWrites};
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_util::task::TaskTracker;

use crate::{Secret, Turn};
use venue::LoneRoom;

/// Someone who has stopped reading keeps the server alive no longer than this.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

/// How a connection gets into the room.
#[derive(Clone)]
pub enum Entrance {
    /// By connecting.
    Direct,
    /// The same, for the terse protocol.
    Terse,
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
    room: RoomHandle,
    end: Arc<RoomEnd>,
    settings: Settings,
    sessions: TaskTracker,
    arrivals: u64,
    queue: Box<dyn FnMut() -> Turn + Send>,
}

impl Host {
    pub fn open(room: impl Room, storage: Option<Box<dyn Storage>>, settings: Settings) -> Self {
        let journal = storage.map(|storage| Arc::new(Blocking(Arc::new(Mutex::new(storage)))) as Arc<dyn Journal>);
        let (directory, end) = (Directory::new(journal, settings.stop.clone()), Arc::<RoomEnd>::default());
        let room = directory.open((Arc::default(), 0), "room", room, EndObserver(Arc::clone(&end)));
        Self { room, end, settings, sessions: TaskTracker::new(), arrivals: 0, queue: Box::new(Turn::queue()) }
    }

    /// Lets one connection in.
    pub fn connect(&mut self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, entrance: Entrance) {
        self.arrivals += 1;
        let person = Person::new(PersonId(self.arrivals), None);
        let venue = LoneRoom::new(self.room.clone(), person, entrance, (self.queue)());
        self.sessions.spawn(crate::serve(Connection::new(stream, TelnetCodec::default()), venue, &self.settings));
    }

    /// Runs for as long as its only connection does.
    pub async fn serve_one(mut self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, entrance: Entrance) {
        self.connect(stream, entrance);
        self.sessions.close();
        self.sessions.wait().await;
    }

    /// Runs until the room closes or the server is stopped, and everyone has been told. `ports` must not be empty.
    pub async fn serve(mut self, ports: Vec<(Listener, Entrance)>) -> Result<(), RoomFailure> {
        let limiter = ConnectionLimiter::new(Limits::DEFAULT, self.settings.lang);
        loop {
            let arrival =
                select_all(ports.iter().map(|(listener, _)| Box::pin(limiter.accept(listener, Transport::Telnet))));
            tokio::select! {
                (stream, port, _) = arrival => self.connect(stream, ports[port].1.clone()),
                () = self.end.closed.cancelled() => break,
                () = self.settings.stop.cancelled() => break,
            }
        }
        drop(ports);
        self.sessions.close();
        let _ = tokio::time::timeout(CLOSE_TIMEOUT, self.sessions.wait()).await;
        if self.end.has_panicked.load(Ordering::Relaxed) { Err(RoomFailure) } else { Ok(()) }
    }
}

#[derive(Default)]
struct RoomEnd {
    closed: CancellationToken,
    has_panicked: AtomicBool,
}

struct EndObserver(Arc<RoomEnd>);

impl Observer for EndObserver {
    fn on_close(&mut self, has_panicked: bool) {
        self.0.has_panicked.store(has_panicked, Ordering::Relaxed);
        self.0.closed.cancel();
    }
}

struct Blocking(Arc<Mutex<Box<dyn Storage>>>);

#[async_trait]
impl Journal for Blocking {
    async fn commit(&self, batch: Arc<[RoomWrites]>) -> Vec<Result<(), CommitError>> {
        let (storage, rooms) = (Arc::clone(&self.0), batch.len());
        let write =
            move || batch.iter().map(|room| storage.lock().write(&room.writes).map_err(CommitError::Failed)).collect();
        let written = tokio::task::spawn_blocking(write).await;
        written.unwrap_or_else(|panic| {
            (0..rooms).map(|_| Err(CommitError::Failed(io::Error::other(panic.to_string())))).collect()
        })
    }
}
