//! JSON over a WebSocket, an object a frame.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use futures_util::{FutureExt, SinkExt};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};

use super::Wire;
use crate::observe::{Stay, Transport};
use crate::telnet::{MAX_LINE, Received};

const CLOSING_TIME: Duration = Duration::from_secs(1);
/// Well within the minute of silence after which proxies close a connection.
const PING_EVERY: Duration = Duration::from_secs(25);
const MAX_UNANSWERED_PINGS: u8 = 2;

pub(crate) struct WebSocketWire {
    socket: WebSocket,
    pings: Interval,
    /// Any frame counts as an answer.
    unanswered: u8,
    _stay: Stay,
}

impl WebSocketWire {
    pub(crate) fn new(socket: WebSocket, peer: SocketAddr) -> Self {
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self { socket, pings, unanswered: 0, _stay: Stay::begin(Transport::WebSocket, peer) }
    }

    async fn next_frame(&mut self) -> Option<Message> {
        loop {
            tokio::select! {
                biased;
                frame = self.socket.recv() => {
                    self.unanswered = 0;
                    return frame?.ok();
                }
                _ = self.pings.tick() => {}
            }
            if self.unanswered == MAX_UNANSWERED_PINGS {
                return None;
            }
            self.unanswered += 1;
            // A socket that is too full to take it is not waited for.
            self.socket.send(Message::Ping(Bytes::new())).now_or_never().transpose().ok()?;
        }
    }
}

impl Wire for WebSocketWire {
    const IS_JSON_ONLY: bool = true;

    async fn receive(&mut self) -> Option<Received> {
        loop {
            let frame = self.next_frame().await?;
            if matches!(frame, Message::Text(_) | Message::Binary(_)) {
                return Some(match frame.into_data() {
                    bytes if bytes.len() > MAX_LINE => Received::TooLong,
                    bytes => Received::Line(String::from_utf8_lossy(&bytes).into_owned()),
                });
            }
        }
    }

    async fn send(&mut self, lines: &str) -> io::Result<()> {
        for line in lines.lines() {
            self.socket.feed(Message::text(line)).await.map_err(io::Error::other)?;
        }
        self.socket.flush().await.map_err(io::Error::other)
    }

    async fn close(mut self) {
        let _ = tokio::time::timeout(CLOSING_TIME, self.socket.close()).await;
    }
}
