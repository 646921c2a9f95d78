//! JSON over a WebSocket, an object a frame.

use std::io;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use futures_util::SinkExt;

use super::Wire;
use crate::telnet::{MAX_LINE, Received};

const CLOSING_TIME: Duration = Duration::from_secs(1);

impl Wire for WebSocket {
    const IS_JSON_ONLY: bool = true;

    async fn receive(&mut self) -> Option<Received> {
        loop {
            let frame = self.recv().await?.ok()?;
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
            self.feed(Message::text(line)).await.map_err(io::Error::other)?;
        }
        self.flush().await.map_err(io::Error::other)
    }

    async fn close(mut self) {
        let _ = tokio::time::timeout(CLOSING_TIME, SinkExt::close(&mut self)).await;
    }
}
