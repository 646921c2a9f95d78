//! The connection to the server. It reads and writes at once, so that neither side can wait for the other for ever.

use std::io;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadHalf, WriteHalf};

const READ_SIZE: usize = 8192;

pub enum Transfer {
    Received(Vec<u8>),
    /// Some of what was queued has gone.
    Sent,
    Closed(io::Result<()>),
}

pub struct Link<S> {
    reader: ReadHalf<S>,
    writer: WriteHalf<S>,
    outbox: Vec<u8>,
}

impl<S: AsyncRead + AsyncWrite> Link<S> {
    pub fn new(stream: S) -> Self {
        let (reader, writer) = tokio::io::split(stream);
        Self { reader, writer, outbox: Vec::new() }
    }

    /// Queues `bytes` for `transfer` to send.
    pub fn send(&mut self, bytes: &[u8]) {
        self.outbox.extend_from_slice(bytes);
    }

    pub fn has_sent_all(&self) -> bool {
        self.outbox.is_empty()
    }

    /// Tells the server that nothing more will come, and keeps listening.
    pub async fn half_close(&mut self) {
        // This fails only if the server has gone, which the next read reports.
        let _ = self.writer.shutdown().await;
    }

    /// Waits until bytes move either way. Cancelling it loses none.
    pub async fn transfer(&mut self) -> Transfer {
        let mut bytes = Vec::with_capacity(READ_SIZE);
        tokio::select! {
            read = self.reader.read_buf(&mut bytes) => match read {
                Ok(1..) => Transfer::Received(bytes),
                end => Transfer::Closed(end.map(drop)),
            },
            written = self.writer.write(&self.outbox), if !self.outbox.is_empty() => {
                // A server that has closed accepts no more, but its last output is still to be read.
                self.outbox.drain(..written.unwrap_or(self.outbox.len()));
                Transfer::Sent
            }
        }
    }
}
