//! The way to one other node.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bytes::{BufMut, BytesMut};
use liget_store::NodeId;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use crate::stream::Stream;

/// A link that holds more ends the membership, as it could keep its promise no longer.
const MAX_BACKLOG: usize = 64 << 20;

/// Frames arrive whole, once and in order, for as long as both nodes are members.
pub struct Link {
    pub node: NodeId,
    /// `None` once either has left.
    pub(crate) stream: Mutex<Option<Stream>>,
    has_output: Arc<Notify>,
    /// It has dropped a frame, and takes no more.
    has_overflowed: AtomicBool,
}

impl Link {
    pub(crate) fn new(node: NodeId, has_output: &Arc<Notify>) -> Arc<Self> {
        let (stream, has_output) = (Mutex::new(Some(Stream::default())), Arc::clone(has_output));
        Arc::new(Self { node, stream, has_output, has_overflowed: AtomicBool::new(false) })
    }

    pub(crate) fn has_overflowed(&self) -> bool {
        self.has_overflowed.load(Relaxed)
    }

    /// Never waits.
    pub fn send(&self, frame: &impl Serialize) {
        self.push(|buffer| write_frame(buffer, frame));
    }

    pub fn send_to_all<'a>(links: impl Iterator<Item = &'a Self>, frame: &impl Serialize) {
        let mut written = BytesMut::new();
        write_frame(&mut written, frame);
        links.for_each(|link| link.push(|buffer| buffer.extend_from_slice(&written)));
    }

    fn push(&self, write: impl FnOnce(&mut BytesMut)) {
        let mut stream = self.stream.lock();
        let Some(stream) = stream.as_mut().filter(|_| !self.has_overflowed()) else { return };
        if stream.backlog() > MAX_BACKLOG {
            return self.has_overflowed.store(true, Relaxed);
        }
        let was_idle = !stream.has_packet();
        stream.push(write);
        if was_idle {
            self.has_output.notify_one();
        }
    }
}

/// Fields go by name, so that two releases understand each other during an upgrade.
fn write_frame(buffer: &mut BytesMut, frame: &impl Serialize) {
    rmp_serde::encode::write_named(&mut buffer.writer(), frame).expect("a frame is plain data");
}

/// `None` for one that only a later release knows.
pub fn read_frame<'a, T: Deserialize<'a>>(frame: &'a [u8]) -> Option<T> {
    rmp_serde::from_slice(frame).inspect_err(|error| tracing::warn!(%error, "cannot read another node's mail")).ok()
}
