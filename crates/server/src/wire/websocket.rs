//! JSON over a WebSocket, an object a frame.

use std::error::Error;
use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::{FutureExt, SinkExt};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};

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
    close_code: u16,
    _stay: Stay,
}

impl WebSocketWire {
    pub(crate) fn new(socket: WebSocket, peer: SocketAddr) -> Self {
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self {
            socket,
            pings,
            unanswered: 0,
            close_code: close_code::NORMAL,
            _stay: Stay::begin(Transport::WebSocket, peer),
        }
    }

    async fn next_frame(&mut self) -> Option<Result<Message, axum::Error>> {
        loop {
            tokio::select! {
                biased;
                frame = self.socket.recv() => {
                    self.unanswered = 0;
                    return frame;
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
            match self.next_frame().await? {
                Ok(frame @ (Message::Text(_) | Message::Binary(_))) => {
                    return Some(match frame.into_data() {
                        bytes if bytes.len() > MAX_LINE => Received::TooLong,
                        bytes => Received::Line(String::from_utf8_lossy(&bytes).into_owned()),
                    });
                }
                // The library would queue pongs without end for a client that does not read them.
                Ok(Message::Ping(_)) => Box::pin(timeout(PING_EVERY, self.socket.flush())).await.ok()?.ok()?,
                Ok(Message::Pong(_) | Message::Close(_)) => {}
                // Nothing can be read after an error, but we can still say what it was.
                Err(error) => {
                    self.close_code = close_code_for(&error);
                    return (self.close_code == close_code::SIZE).then_some(Received::TooLong);
                }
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
        // Closing a socket with unread input resets it, which can destroy our last words before they are read.
        let handshake = async {
            let farewell = CloseFrame { code: self.close_code, reason: "".into() };
            self.socket.send(Message::Close(Some(farewell))).await.ok()?;
            while self.socket.recv().await.is_some() {}
            if self.close_code == close_code::SIZE {
                // The rest of that frame cannot be read, so the client is given all the time that there is.
                std::future::pending::<()>().await;
            }
            Some(())
        };
        let _ = Box::pin(timeout(CLOSING_TIME, handshake)).await;
    }
}

fn close_code_for(error: &axum::Error) -> u16 {
    match error.source().and_then(|cause| cause.downcast_ref()) {
        Some(tungstenite::Error::Capacity(_)) => close_code::SIZE,
        Some(tungstenite::Error::Utf8(_)) => close_code::INVALID,
        _ => close_code::PROTOCOL,
    }
}
