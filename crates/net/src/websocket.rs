//! JSON over a WebSocket, an object a frame. The handshake is the HTTP server's.

use std::io::{self, Cursor, Read, Write};
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use liget_engine::cache::prefetch;
use liget_observe::{ConnectionGauge, Transport};
use memchr::memchr_iter;
use tokio::time::{Instant, Sleep, sleep};
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{CloseCode, Control, Data, OpCode};
use tungstenite::protocol::{CloseFrame, Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Error, Message};

use crate::{Codec, MAX_LINE, Received};

/// A frame between the line limit and this gets an error; a larger one is not read, and also ends the connection.
const MAX_FRAME: usize = 64 << 10;
/// Small, as an idle connection may hold one.
const READ_BUFFER: usize = 128;
const LINGER: Duration = Duration::from_secs(1);
/// Well within the minute of silence after which proxies close a connection.
const PING_EVERY: Duration = Duration::from_secs(25);
const MAX_UNANSWERED_PINGS: u8 = 2;

pub struct WebSocketCodec {
    /// `None` while all frames have been [simple](take_simple_frame), as a browser's nearly always are.
    context: Option<Box<WebSocketContext>>,
    next_ping: Pin<Box<Sleep>>,
    /// Any frame counts as an answer.
    unanswered: u8,
    /// Why nothing more can be read.
    ending: Option<CloseCode>,
    _gauge: ConnectionGauge,
}

impl WebSocketCodec {
    pub fn new(peer: SocketAddr) -> Self {
        let gauge = ConnectionGauge::new(Transport::WebSocket, peer);
        Self { context: None, next_ping: Box::pin(sleep(PING_EVERY)), unanswered: 0, ending: None, _gauge: gauge }
    }

    fn context(&mut self) -> &mut WebSocketContext {
        self.context.get_or_insert_with(|| {
            let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
            let config = config.max_message_size(Some(MAX_FRAME)).max_frame_size(Some(MAX_FRAME));
            Box::new(WebSocketContext::new(Role::Server, Some(config)))
        })
    }

    /// Not through the context, which would want its own copy of the payload, and keep a buffer for it.
    fn write_frame(&self, opcode: OpCode, payload: &[u8], out: &mut Vec<u8>) {
        if self.context.as_ref().is_none_or(|context| context.can_write()) {
            let header = FrameHeader { opcode, ..FrameHeader::default() };
            header.format(payload.len() as u64, out).expect("a vector takes all that is written to it");
            out.extend_from_slice(payload);
        }
    }
}

impl Codec for WebSocketCodec {
    fn decode(&mut self, input: &mut &[u8], out: &mut Vec<u8>) -> Option<Received> {
        // It is polled once the input has been dealt with.
        prefetch(&*self.next_ping);
        while self.context.is_none() {
            if input.is_empty() {
                return None;
            }
            let Some(frame) = take_simple_frame(input) else { break };
            self.unanswered = 0;
            if let SimpleFrame::Text(line) = frame {
                return Some(Received::Line(line));
            }
        }
        while self.ending.is_none() {
            match self.context().read(&mut Buffers { input, out }) {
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
        while self.next_ping.as_mut().poll(cx).is_ready() {
            if self.unanswered == MAX_UNANSWERED_PINGS {
                return Poll::Ready(());
            }
            self.unanswered += 1;
            self.next_ping.as_mut().reset(Instant::now() + PING_EVERY);
            self.write_frame(OpCode::Control(Control::Ping), &[], out);
        }
        Poll::Pending
    }

    fn close(&mut self, out: &mut Vec<u8>) -> Duration {
        let frame = CloseFrame { code: self.ending.unwrap_or(CloseCode::Normal), reason: "".into() };
        // It fails only if the client has closed first, and has had its answer.
        let _ = self.context().close(&mut Buffers { input: &mut &[][..], out }, Some(frame));
        LINGER
    }

    fn is_json_only(&self) -> bool {
        true
    }
}

enum SimpleFrame {
    Text(String),
    Pong,
}

/// Takes a valid line or an empty pong, if all of it has come. The context's buffers would be cache misses.
fn take_simple_frame(input: &mut &[u8]) -> Option<SimpleFrame> {
    let mut cursor = Cursor::new(*input);
    let (header, length) = FrameHeader::parse(&mut cursor).ok()??;
    let FrameHeader { is_final: true, rsv1: false, rsv2: false, rsv3: false, opcode, mask: Some(mask) } = header else {
        return None;
    };
    let length = usize::try_from(length).ok().filter(|length| *length <= MAX_LINE)?;
    let (masked, rest) = input[cursor.position() as usize..].split_at_checked(length)?;
    let payload = masked.iter().enumerate().map(|(index, byte)| byte ^ mask[index % mask.len()]);
    let frame = match opcode {
        OpCode::Data(Data::Text) => SimpleFrame::Text(String::from_utf8(payload.collect()).ok()?),
        OpCode::Control(Control::Pong) if length == 0 => SimpleFrame::Pong,
        _ => return None,
    };
    *input = rest;
    Some(frame)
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

#[cfg(test)]
mod tests {
    use liget_engine::{Chance, Seed};

    use super::*;

    /// Mostly as a browser sends them, and now and then wrong in one way.
    fn random_frame(chance: &mut Chance, bytes: &mut Vec<u8>) {
        let flags = [0x81, 0x81, 0x81, 0x8a, 0x8a, 0x89, 0x82, 0x01, 0x80, 0x88, 0xc1, 0x83];
        let long = [b'x'; MAX_LINE + 1];
        let payloads: [&[u8]; _] = [b"", b"", "árvíz".as_bytes(), b"4", b"\xff", &long[..200], &long[1..], &long];
        let (first, payload) = (*chance.pick(&flags).unwrap(), *chance.pick(&payloads).unwrap());
        let mask = (chance.below(20) > 0).then(|| [(); 4].map(|()| chance.below(256) as u8));
        let start = bytes.len();
        FrameHeader { mask, ..FrameHeader::default() }.format(payload.len() as u64, bytes).unwrap();
        bytes[start] = first;
        bytes.extend(payload.iter().zip(mask.unwrap_or_default().iter().cycle()).map(|(byte, key)| byte ^ key));
    }

    fn conversation(mut codec: WebSocketCodec, reads: [&[u8]; 2]) -> (Vec<Received>, Vec<u8>) {
        let (mut heard, mut out) = (Vec::new(), Vec::new());
        for mut input in reads {
            while heard.last() != Some(&Received::EndOfInput)
                && let Some(received) = codec.decode(&mut input, &mut out)
            {
                heard.push(received);
            }
        }
        codec.encode("bye\n", &mut out);
        codec.close(&mut out);
        (heard, out)
    }

    #[tokio::test]
    async fn simple_frames_are_read_as_the_library_reads_them() {
        let (mut chance, peer) = (Chance::new(Seed::from_number(1)), SocketAddr::from(([127, 0, 0, 1], 1)));
        let mut lines = 0;
        for _ in 0..1000 {
            let (mut bytes, mut by_library) = (Vec::new(), WebSocketCodec::new(peer));
            (0..3).for_each(|_| random_frame(&mut chance, &mut bytes));
            let reads = bytes.split_at(chance.below(bytes.len() + 1)).into();
            by_library.context();
            let expected = conversation(by_library, reads);
            assert_eq!(conversation(WebSocketCodec::new(peer), reads), expected);
            lines += expected.0.iter().filter(|it| matches!(it, Received::Line(_))).count();
        }
        assert!(lines > 200, "{lines}");
    }
}
