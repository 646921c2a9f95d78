//! The transports, each reduced to lines in and lines out.

mod stream;
mod websocket;

use std::io;

use tokio::io::{AsyncWrite, AsyncWriteExt};

pub(crate) use stream::StreamWire;
pub(crate) use websocket::WebSocketWire;

use crate::telnet::{Encoding, Received};

pub(crate) trait Wire: Send + 'static {
    /// Whether only programs use it, so that it must not be greeted in plain text.
    const IS_JSON_ONLY: bool;

    /// `None` at the end of input. It loses nothing if it is cancelled.
    fn receive(&mut self) -> impl Future<Output = Option<Received>> + Send;

    /// Sends whole lines.
    fn send(&mut self, lines: &str) -> impl Future<Output = io::Result<()>> + Send;

    /// Ends the connection so that what was sent still arrives.
    fn close(self) -> impl Future<Output = ()> + Send;

    /// Whether the other end has shown itself to be a terminal.
    fn is_terminal(&self) -> bool {
        false
    }

    /// Whether the input has ended, so that a line received just now had no ending, and may have been cut short.
    fn has_ended(&self) -> bool {
        false
    }

    /// Takes effect with the next thing that is sent.
    fn hide_input(&mut self, _is_hidden: bool) {}

    fn set_encoding(&mut self, _encoding: Encoding) {}
}

/// Unlike `write_all`, it can be cancelled.
pub(crate) async fn flush(stream: &mut (impl AsyncWrite + Unpin), unsent: &mut Vec<u8>) -> io::Result<()> {
    while !unsent.is_empty() {
        match stream.write(unsent).await? {
            0 => return Err(io::ErrorKind::WriteZero.into()),
            written => drop(unsent.drain(..written)),
        }
    }
    *unsent = Vec::new();
    Ok(())
}
