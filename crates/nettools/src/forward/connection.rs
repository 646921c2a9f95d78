//! One client's connection, from the accept to the line in the log.

use std::io;
use std::net::{Shutdown, SocketAddr};
use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use socket2::SockRef;
use tokio::io::Interest;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout};

use super::flow::{Fault, Flow, Progress};
use super::idle_timer::IdleTimer;
use super::{Forwarder, Target, system};

/// The interval between checks on whether the bytes received before a reset have been delivered.
const MIN_POLL_INTERVAL: Duration = Duration::from_millis(5);
const MAX_POLL_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Side {
    Client,
    Server,
}

impl Side {
    fn other(self) -> Self {
        if self == Self::Client { Self::Server } else { Self::Client }
    }
}

/// Why a connection ended abnormally.
#[derive(Debug, thiserror::Error)]
enum Abort {
    #[error("cannot reach {0}: {1}")]
    Unreachable(Target, io::Error),
    #[error("lost the client: {0}")]
    ClientLost(io::Error),
    #[error("lost the server: {0}")]
    ServerLost(io::Error),
    #[error("idle time-out")]
    Idle,
    #[error("half-closed time-out")]
    HalfClosed,
    #[error("the forwarder stopped")]
    Stopped,
}

/// A socket that is reset when dropped, unless its whole stream was written: an abort must not look like EOF.
struct Peer {
    socket: TcpStream,
    has_whole_stream: bool,
}

impl Peer {
    fn new(socket: TcpStream) -> Self {
        // Otherwise the kernel takes an urgent byte, such as telnet's, out of the stream.
        let _ = SockRef::from(&socket).set_out_of_band_inline(true);
        // Set from the start, as a killed process runs no destructors.
        let _ = socket.set_zero_linger();
        Self { socket, has_whole_stream: false }
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        if !self.has_whole_stream {
            // Flushes the bytes that were held back to share a packet with the FIN.
            let _ = self.socket.set_nodelay(true);
            let _ = self.socket.set_zero_linger();
        }
    }
}

/// Logged when dropped, so that connections which a stop cuts short have their line too.
struct Record {
    client: SocketAddr,
    start: Instant,
    up: Progress,
    down: Progress,
    outcome: Result<(), Abort>,
}

impl Drop for Record {
    fn drop(&mut self) {
        let (client, up, down) = (self.client, self.up.bytes.get(), self.down.bytes.get());
        let ms = self.start.elapsed().as_millis();
        match &self.outcome {
            Ok(()) => tracing::info!(%client, up, down, ms, "closed"),
            Err(abort) => tracing::warn!(%client, up, down, ms, "{abort}"),
        }
    }
}

pub struct Connection {
    client: Peer,
    record: Record,
}

impl Connection {
    pub fn new(client: TcpStream, address: SocketAddr) -> Self {
        let start = Instant::now();
        let (up, down) = (Progress::new(start), Progress::new(start));
        let record = Record { client: address, start, up, down, outcome: Err(Abort::Stopped) };
        Self { client: Peer::new(client), record }
    }

    pub async fn run(mut self, forwarder: Rc<Forwarder>) {
        let Forwarder { target, timeouts, .. } = &*forwarder;
        self.record.outcome = match target.connect(&self.client.socket, timeouts.connect).await {
            Ok(server) => self.relay(Peer::new(server), &forwarder).await,
            Err(error) => Err(Abort::Unreachable(target.clone(), error)),
        };
    }

    async fn relay(&mut self, mut server: Peer, forwarder: &Forwarder) -> Result<(), Abort> {
        let Forwarder { timeouts, pool, .. } = forwarder;
        let Peer { socket: client, has_whole_stream: down_ended } = &mut self.client;
        let Peer { socket: server, has_whole_stream: up_ended } = &mut server;
        let (client, server, record) = (&*client, &*server, &self.record);
        let socket = |side| if side == Side::Client { client } else { server };
        let mut up = pin!(Flow { from: client, to: server, progress: &record.up, pool }.run());
        let mut down = pin!(Flow { from: server, to: client, progress: &record.down, pool }.run());
        // A flow that has ended, or is waiting to write, would not notice a reset.
        let mut failed = pin!(failure(client, server));
        let mut idle_timer = IdleTimer::new([(server, &record.up), (client, &record.down)]);
        let mut alarm = pin!(sleep(timeouts.idle));
        let closing_limit = timeouts.half_closed.min(timeouts.idle);

        let (lost, error) = loop {
            let half_closed = (*up_ended || *down_ended) && timeouts.half_closed < timeouts.idle;
            let (sender, outcome) = tokio::select! {
                outcome = &mut up, if !*up_ended => (Side::Client, outcome),
                outcome = &mut down, if !*down_ended => (Side::Server, outcome),
                failure = &mut failed => break failure,
                () = &mut alarm => {
                    let (limit, abort) = if half_closed {
                        (timeouts.half_closed, Abort::HalfClosed)
                    } else {
                        (timeouts.idle, Abort::Idle)
                    };
                    alarm.set(sleep(idle_timer.time_left(limit).ok_or(abort)?));
                    continue;
                }
            };
            *(if sender == Side::Client { &mut *up_ended } else { &mut *down_ended }) = true;
            match outcome {
                Ok(()) => allow_clean_close(socket(sender.other())),
                Err(Fault::Receiver(error)) => break (sender.other(), error),
                Err(Fault::Sender(error)) => break (sender, error),
            }
            if *up_ended && *down_ended {
                return Ok(());
            }
            forward_eof(socket(sender.other()));
            idle_timer.restart();
            alarm.set(sleep(closing_limit));
        };

        // What the lost side had sent, such as its reason for refusing an upload, may still be unread.
        let (ended, remaining_flow) = if lost == Side::Client { (*up_ended, up) } else { (*down_ended, down) };
        (*up_ended, *down_ended) = (false, false);
        let mut delivery = pin!(async {
            if !ended {
                // Once a reset has been reported, reads return EOF, so this EOF is not forwarded.
                let _ = remaining_flow.await;
            }
            flush(socket(lost.other())).await;
        });
        idle_timer.restart();
        while let Some(time) = idle_timer.time_left(closing_limit)
            && timeout(time, &mut delivery).await.is_err()
        {}
        Err(Abort::lost(lost, error))
    }
}

impl Abort {
    fn lost(side: Side, error: io::Error) -> Self {
        if side == Side::Client { Self::ClientLost(error) } else { Self::ServerLost(error) }
    }
}

/// The kernel then delivers what is queued, and the FIN, even if the process is gone.
fn allow_clean_close(to: &TcpStream) {
    let _ = SockRef::from(to).set_linger(None);
}

fn forward_eof(to: &TcpStream) {
    // It fails only on a broken connection, which the other flow reports.
    let _ = SockRef::from(to).shutdown(Shutdown::Write);
}

/// Waits until all that was written has arrived, as a reset would discard the rest.
async fn flush(to: &TcpStream) {
    // Flushes the bytes that were held back to share a packet with the FIN.
    let _ = to.set_nodelay(true);
    let mut pause = MIN_POLL_INTERVAL;
    while system::unacknowledged(to) > 0 {
        sleep(pause).await;
        pause = MAX_POLL_INTERVAL.min(pause * 2);
    }
}

async fn failure(client: &TcpStream, server: &TcpStream) -> (Side, io::Error) {
    let (side, socket) = tokio::select! {
        biased;
        _ = client.ready(Interest::ERROR) => (Side::Client, client),
        _ = server.ready(Interest::ERROR) => (Side::Server, server),
    };
    (side, socket.take_error().ok().flatten().unwrap_or_else(|| io::ErrorKind::ConnectionReset.into()))
}
