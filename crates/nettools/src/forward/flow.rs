//! One direction of a connection.

use std::cell::{Cell, RefCell};
use std::io;

use tokio::io::Interest;
use tokio::net::TcpStream;
use tokio::task::coop::consume_budget;
use tokio::time::Instant;

use super::system::{self, Pipes};

const BUFFER_SIZE: usize = 64 << 10;
const SPARE_BUFFERS: usize = 16;
/// Less than this is cheaper to copy than to splice.
const SPLICE_THRESHOLD: usize = 16 << 10;

/// The buffers and pipes that all flows share. A flow has one only while it has bytes to deliver.
pub struct BufferPool {
    buffers: RefCell<Vec<Vec<u8>>>,
    pipes: Option<Pipes>,
}

impl BufferPool {
    pub fn new(splice: bool) -> Self {
        Self { buffers: RefCell::default(), pipes: splice.then(Pipes::default) }
    }

    fn take_buffer(&self) -> Vec<u8> {
        self.buffers.borrow_mut().pop().unwrap_or_else(|| Vec::with_capacity(BUFFER_SIZE))
    }

    fn give_back(&self, mut buffer: Vec<u8>) {
        let mut buffers = self.buffers.borrow_mut();
        if buffers.len() < SPARE_BUFFERS {
            buffer.clear();
            buffers.push(buffer);
        }
    }
}

/// Which socket of a flow has failed.
pub enum Fault {
    Sender(io::Error),
    Receiver(io::Error),
}

/// How far a flow has come.
pub struct Progress {
    pub bytes: Cell<u64>,
    pub last_active: Cell<Instant>,
}

impl Progress {
    pub fn new(now: Instant) -> Self {
        Self { bytes: Cell::new(0), last_active: Cell::new(now) }
    }

    fn add(&self, bytes: usize) {
        self.bytes.update(|total| total.saturating_add(bytes as u64));
        self.last_active.set(Instant::now());
    }
}

pub struct Flow<'a> {
    pub from: &'a TcpStream,
    pub to: &'a TcpStream,
    pub progress: &'a Progress,
    pub pool: &'a BufferPool,
}

impl Flow<'_> {
    /// Delivers all bytes up to EOF, but does not forward the EOF itself.
    pub async fn run(self) -> Result<(), Fault> {
        let mut bulk = false;
        loop {
            let ready = self.from.ready(Interest::READABLE).await.map_err(Fault::Sender)?;
            let spliced = if bulk { self.splice().await? } else { 0 };
            let moved = if spliced > 0 { Some(spliced) } else { self.copy(ready.is_read_closed()).await? };
            match moved {
                Some(0) => return Ok(()),
                Some(bytes) => bulk = bytes >= SPLICE_THRESHOLD,
                None => {}
            }
            consume_budget().await;
        }
    }

    /// Zero if there is no pipe, or nothing to put in it; only a read can tell why.
    async fn splice(&self) -> Result<usize, Fault> {
        let Some(mut pipe) = self.pool.pipes.as_ref().and_then(Pipes::lend) else { return Ok(0) };
        let total = pipe.fill(self.from).map_err(Fault::Sender)?;
        let mut sent = 0;
        while sent < total {
            sent += self.count(pipe.drain(self.to).await)?;
        }
        Ok(total)
    }

    /// Zero at the end of the stream, and `None` if nothing has arrived.
    async fn copy(&self, ending: bool) -> Result<Option<usize>, Fault> {
        let mut buffer = self.pool.take_buffer();
        let total = match self.from.try_read_buf(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => None,
            outcome => Some(outcome.map_err(Fault::Sender)?),
        };
        let mut sent = 0;
        while sent < buffer.len() {
            sent += self.count(system::send_some(self.to, &buffer[sent..], ending).await)?;
        }
        self.pool.give_back(buffer);
        Ok(total)
    }

    fn count(&self, sent: io::Result<usize>) -> Result<usize, Fault> {
        match sent.map_err(Fault::Receiver)? {
            0 => Err(Fault::Receiver(io::ErrorKind::WriteZero.into())),
            bytes => {
                if self.progress.bytes.get() == 0 {
                    system::resume_acknowledgements(self.to);
                }
                self.progress.add(bytes);
                Ok(bytes)
            }
        }
    }
}
