//! Telnet, `nc` and JSON over a byte stream.

use std::io;
use std::ops::Range;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};

use super::{Wire, flush};
use crate::telnet::{Codec, Encoding, Received};

/// Small, as every idle connection holds one; nearly every line fits.
const READ_BUFFER: usize = 256;
/// Closing a socket with unread input resets it, which can destroy our last words before they are read.
const LINGER: Duration = Duration::from_millis(200);

pub(crate) struct StreamWire<S> {
    stream: S,
    codec: Codec,
    buffer: Box<[u8; READ_BUFFER]>,
    undecoded: Range<usize>,
    unsent: Vec<u8>,
    knows_telnet: bool,
    has_ended: bool,
}

impl<S> StreamWire<S> {
    pub(crate) fn new(stream: S) -> Self {
        Self {
            stream,
            codec: Codec::default(),
            buffer: Box::new([0; READ_BUFFER]),
            undecoded: 0..0,
            unsent: Vec::new(),
            knows_telnet: true,
            has_ended: false,
        }
    }

    /// For a stream that never ends in a telnet client, and so must not be sent its commands.
    pub(crate) fn plain(stream: S) -> Self {
        Self { knows_telnet: false, ..Self::new(stream) }
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin + Send + 'static> Wire for StreamWire<S> {
    const IS_JSON_ONLY: bool = false;

    async fn receive(&mut self) -> Option<Received> {
        loop {
            let mut input = &self.buffer[self.undecoded.clone()];
            let received = self.codec.decode(&mut input, &mut self.unsent);
            self.undecoded.start = self.undecoded.end - input.len();
            if received.is_some() {
                return received;
            }
            flush(&mut self.stream, &mut self.unsent).await.ok()?;
            match self.stream.read(&mut *self.buffer).await.ok()? {
                0 => {
                    self.has_ended = true;
                    return self.codec.finish();
                }
                count => self.undecoded = 0..count,
            }
        }
    }

    async fn send(&mut self, lines: &str) -> io::Result<()> {
        self.codec.encode(lines, &mut self.unsent);
        flush(&mut self.stream, &mut self.unsent).await
    }

    async fn close(mut self) {
        let drain = async {
            self.stream.shutdown().await?;
            while self.stream.read(&mut *self.buffer).await? > 0 {}
            io::Result::Ok(())
        };
        let _ = tokio::time::timeout(LINGER, drain).await;
    }

    fn is_terminal(&self) -> bool {
        self.codec.has_negotiated()
    }

    fn has_ended(&self) -> bool {
        self.has_ended
    }

    fn hide_input(&mut self, is_hidden: bool) {
        self.codec.hide_input(is_hidden && self.knows_telnet, &mut self.unsent);
    }

    fn set_encoding(&mut self, encoding: Encoding) {
        self.codec.set_encoding(encoding);
    }
}
