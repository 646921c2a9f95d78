//! What a transport does to bytes. There is no I/O here.

use std::task::{Context, Poll};
use std::time::Duration;

use crate::Encoding;

/// In bytes, without the line ending.
pub const MAX_LINE: usize = 8192;

#[derive(Debug, PartialEq, Eq)]
pub enum Received {
    /// From a terminal, it is never blank and has no control characters.
    Line(String),
    /// Reported once a line, at its end.
    TooLong,
    /// Ctrl-C, which drops the half-typed line.
    Interrupt,
    /// Ctrl-D on an empty line, or the end of a WebSocket.
    EndOfInput,
}

/// One connection's protocol state. Whatever it appends to `out` is sent.
pub trait Codec: Send + 'static {
    /// Consumes bytes from the front of `input` up to the next event, and all of them if there is none.
    fn decode(&mut self, input: &mut &[u8], out: &mut Vec<u8>) -> Option<Received>;

    /// Takes whole lines, each ending in `\n`.
    fn encode(&mut self, lines: &str, out: &mut Vec<u8>);

    /// The unterminated last line at the end of the stream, if it counts as one.
    fn finish(&mut self) -> Option<Received> {
        None
    }

    /// Does what no input has asked for, such as a ping. Ready once the other end is taken to be gone.
    fn poll_idle(&mut self, _cx: &mut Context, _out: &mut Vec<u8>) -> Poll<()> {
        Poll::Pending
    }

    /// Appends the last bytes, and returns how long to wait for the other end to hang up.
    fn close(&mut self, out: &mut Vec<u8>) -> Duration;

    /// Whether only programs use it, so that it must not be greeted in plain text.
    fn is_json_only(&self) -> bool {
        false
    }

    /// Whether the other end has shown itself to be a terminal.
    fn is_terminal(&self) -> bool {
        false
    }

    /// Asks the client to stop showing what is typed, or to show it again.
    fn hide_input(&mut self, _is_hidden: bool, _out: &mut Vec<u8>) {}

    /// Fixes the encoding, which is otherwise guessed from what the client sends.
    fn set_encoding(&mut self, _encoding: Encoding) {}
}
