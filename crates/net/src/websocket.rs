//! JSON over a WebSocket, an object a frame. The handshake is the HTTP server's.

use std::io::{self, Read, Write};
use std::net::SocketAddr;
use std::task::{Context, Poll};
use std::time::Duration;

use liget_observe::{ConnectionGauge, Transport};
use memchr::memchr_iter;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{CloseCode, Control, Data, OpCode};
use tungstenite::protocol::{CloseFrame, Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Error, Message};

use crate::{Codec, MAX_LINE, Received};

/// A frame between the line limit and this gets an error; a larger one is not read, and also ends the connection.
const MAX_FRAME: usize = 64 << 10;
/// Small, as every idle connection holds one; nearly every frame fits.
const READ_BUFFER: usize = 128;
const LINGER: Duration = Duration::from_secs(1);
/// Well within the minute of silence after which proxies close a connection.
const PING_EVERY: Duration = Duration::from_secs(25);
const MAX_UNANSWERED_PINGS: u8 = 2;

pub struct WebSocketCodec {
    context: WebSocketContext,
    pings: Interval,
    /// Any frame counts as an answer.
    unanswered: u8,
    /// Why nothing more can be read.
    ending: Option<CloseCode>,
    _gauge: ConnectionGauge,
}

impl WebSocketCodec {
    pub fn new(peer: SocketAddr) -> Self {
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
        let config = config.max_message_size(Some(MAX_FRAME)).max_frame_size(Some(MAX_FRAME));
        let (context, gauge) =
            (WebSocketContext::new(Role::Server, Some(config)), ConnectionGauge::new(Transport::WebSocket, peer));
        Self { context, pings, unanswered: 0, ending: None, _gauge: gauge }
    }

    /// Not through the context, which would want its own copy of the payload, and keep a buffer for it.
    fn write_frame(&self, opcode: OpCode, payload: &[u8], out: &mut Vec<u8>) {
        if self.context.can_write() {
            let header = FrameHeader { opcode, ..FrameHeader::default() };
            header.format(payload.len() as u64, out).expect("a vector takes all that is written to it");
            out.extend_from_slice(payload);
        }
    }
}

impl Codec for WebSocketCodec {
    fn decode(&mut self, input: &mut &[u8], out: &mut Vec<u8>) -> Option<Received> {
        while self.ending.is_none() {
            match self.context.read(&mut Buffers { input, out }) {
                Ok(frame) => {
                    self.unanswered = 0;
                    match frame {
                        Message::Text(_) | Message::Binary(_) if frame.len() > MAX_LINE => {
                            return Some(Received::TooLong);
                        }
                        Message::Text(text) => return Some(Received::Line(text.as_str().to_owned())),
                        Message::Binary(bytes) => return Some(Received::Line(String::from_utf8_lossy(&bytes).into())),
                        // The next read answers a ping or a close.
                        _ => {}
                    }
                }
                Err(Error::Io(_)) => return None,
                Err(Error::Capacity(_)) => {
                    self.ending = Some(CloseCode::Size);
                    return Some(Received::TooLong);
                }
                Err(Error::Utf8(_)) => self.ending = Some(CloseCode::Invalid),
                Err(_) => self.ending = Some(CloseCode::Protocol),
            }
        }
        Some(Received::EndOfInput)
    }

    fn encode(&mut self, lines: &str, out: &mut Vec<u8>) {
        let mut start = 0;
        for end in memchr_iter(b'\n', lines.as_bytes()) {
            self.write_frame(OpCode::Data(Data::Text), &lines.as_bytes()[start..end], out);
            start = end + 1;
        }
    }

    fn poll_idle(&mut self, cx: &mut Context, out: &mut Vec<u8>) -> Poll<()> {
        while self.pings.poll_tick(cx).is_ready() {
            if self.unanswered == MAX_UNANSWERED_PINGS {
                return Poll::Ready(());
            }
            self.unanswered += 1;
            self.write_frame(OpCode::Control(Control::Ping), &[], out);
        }
        Poll::Pending
    }

    fn close(&mut self, out: &mut Vec<u8>) -> Duration {
        let frame = CloseFrame { code: self.ending.unwrap_or(CloseCode::Normal), reason: "".into() };
        // It fails only if the client has closed first, and has had its answer.
        let _ = self.context.close(&mut Buffers { input: &mut &[][..], out }, Some(frame));
        LINGER
    }

    fn is_json_only(&self) -> bool {
        true
    }
}

/// What the context takes for its socket.
struct Buffers<'a, 'b> {
    input: &'a mut &'b [u8],
    out: &'a mut Vec<u8>,
}

impl Read for Buffers<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.input.is_empty() { Err(io::ErrorKind::WouldBlock.into()) } else { self.input.read(buffer) }
    }
}

impl Write for Buffers<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
