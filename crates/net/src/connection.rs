//! A connection that one task reads, and that any task can write to.
//!
//! A write goes straight to the socket, from whichever task makes it. Only what the socket cannot take yet is left to
//! the owner, so a move wakes no task to be shown, and a reader that stalls holds nobody up.

use std::cell::Cell;
use std::future::poll_fn;
use std::io;
use std::mem::{self, MaybeUninit};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use liget_engine::cache::{Span, prefetch, recycle};
use parking_lot::{Mutex, MutexGuard};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadBuf, copy, sink};
use tokio::task::unconstrained;
use tokio::time::{Sleep, sleep, timeout};

use crate::{Codec, Encoding, Received};

/// It is on the stack, so an idle connection holds none. It is small, as senders wait while it is decoded.
const READ_BUFFER: usize = 512;
/// A [`Sender`] adds nothing to more unsent bytes than this.
const MAX_BACKLOG: usize = 256 << 10;
/// A connection that takes no byte for this long is broken.
const STALL_TIMEOUT: Duration = Duration::from_secs(60);
/// For the last bytes, when it is closed.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(200);

thread_local!(static SPARE_OUTPUT: Cell<Vec<u8>> = const { Cell::new(Vec::new()) });

pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static {}

impl<S: AsyncRead + AsyncWrite + Unpin + Send + 'static> Stream for S {}

/// Dropping it closes the stream at once.
pub struct Connection {
    shared: Arc<Mutex<Shared<dyn Transport>>>,
    /// What was read along with an earlier line.
    undecoded: Vec<u8>,
    /// Runs while the other end takes nothing.
    stall: Option<Pin<Box<Sleep>>>,
    has_ended: bool,
}

#[derive(Clone)]
pub struct Sender(Arc<Mutex<Shared<dyn Transport>>>);

/// All that a write needs is in one allocation, as a crowd's connections are seldom in the cache.
struct Shared<T: ?Sized> {
    unsent: Vec<u8>,
    /// The task that holds the [`Connection`].
    owner: Waker,
    /// Whether the stream has taken any bytes since the owner last looked.
    has_progressed: bool,
    transport: T,
}

/// A codec, and its stream until that is broken or closed.
trait Transport: Send {
    fn parts(&mut self) -> (&mut dyn Codec, Option<&mut dyn Stream>);

    fn take_stream(&mut self) -> Option<Box<dyn Stream>>;
}

impl<C: Codec, S: Stream> Transport for (C, Option<S>) {
    fn parts(&mut self) -> (&mut dyn Codec, Option<&mut dyn Stream>) {
        (&mut self.0, self.1.as_mut().map(|stream| stream as _))
    }

    fn take_stream(&mut self) -> Option<Box<dyn Stream>> {
        self.1.take().map(|stream| Box::new(stream) as _)
    }
}

fn poll_write_all(
    transport: &mut dyn Transport,
    unsent: &mut Vec<u8>,
    has_progressed: &mut bool,
    cx: &mut Context,
) -> Poll<io::Result<()>> {
    let outcome = loop {
        let Some(stream) = transport.parts().1 else { break Err(io::ErrorKind::BrokenPipe.into()) };
        if unsent.is_empty() {
            // TLS takes bytes that the socket has no room for, and sends them only when it is polled again.
            match ready!(Pin::new(stream).poll_flush(cx)) {
                Ok(()) => break Ok(()),
                Err(_) => drop(transport.take_stream()),
            }
            continue;
        }
        match ready!(Pin::new(stream).poll_write(cx, unsent)) {
            Ok(written @ 1..) => {
                unsent.drain(..written);
                *has_progressed = true;
            }
            Ok(0) | Err(_) => drop(transport.take_stream()),
        }
    };
    recycle(&SPARE_OUTPUT, mem::take(unsent));
    Poll::Ready(outcome)
}

impl Shared<dyn Transport> {
    fn poll_flush(&mut self, cx: &mut Context, stall: &mut Option<Pin<Box<Sleep>>>) -> Poll<io::Result<()>> {
        self.owner.clone_from(cx.waker());
        let flushed = poll_write_all(&mut self.transport, &mut self.unsent, &mut self.has_progressed, cx);
        if mem::take(&mut self.has_progressed) || flushed.is_ready() {
            *stall = None;
        }
        if flushed.is_ready() {
            return flushed;
        }
        ready!(stall.get_or_insert_with(|| Box::pin(sleep(STALL_TIMEOUT))).as_mut().poll(cx));
        self.transport.take_stream();
        poll_write_all(&mut self.transport, &mut self.unsent, &mut self.has_progressed, cx)
    }
}

impl Connection {
    pub fn new(stream: impl Stream, codec: impl Codec) -> Self {
        let (owner, transport) = (Waker::noop().clone(), (codec, Some(stream)));
        let shared = Shared { unsent: Vec::new(), owner, has_progressed: false, transport };
        Self { shared: Arc::new(Mutex::new(shared)), undecoded: Vec::new(), stall: None, has_ended: false }
    }

    pub fn sender(&self) -> Sender {
        Sender(Arc::clone(&self.shared))
    }

    pub fn prefetch(&self) {
        prefetch(&*self.shared);
    }

    /// `None` at the end of input. Nothing is read while output waits, so a client that never reads is not served.
    pub fn poll_receive(&mut self, cx: &mut Context) -> Poll<Option<Received>> {
        let (mut shared, mut buffer) = (self.shared.lock(), [MaybeUninit::uninit(); READ_BUFFER]);
        loop {
            // A flood of input must not keep a room from writing.
            MutexGuard::bump(&mut shared);
            let shared = &mut *shared;
            if ready!(shared.poll_flush(cx, &mut self.stall)).is_err() || self.has_ended {
                return Poll::Ready(None);
            }
            let ((codec, stream), unsent) = (shared.transport.parts(), &mut shared.unsent);
            let mut input = &self.undecoded[..];
            let received = codec.decode(&mut input, unsent);
            self.undecoded = input.to_vec();
            if received.is_some() {
                return Poll::Ready(received);
            }
            let (Some(stream), true) = (stream, unsent.is_empty()) else { continue };
            let mut read = ReadBuf::uninit(&mut buffer);
            match Pin::new(stream).poll_read(cx, &mut read) {
                Poll::Ready(Ok(())) if read.filled().is_empty() => {
                    self.has_ended = true;
                    return Poll::Ready(codec.finish());
                }
                Poll::Ready(Ok(())) => {
                    let mut input = read.filled();
                    if let Some(received) = codec.decode(&mut input, unsent) {
                        self.undecoded = input.to_vec();
                        return Poll::Ready(Some(received));
                    }
                }
                Poll::Ready(Err(_)) => return Poll::Ready(None),
                Poll::Pending if codec.poll_idle(cx, unsent).is_ready() => return Poll::Ready(None),
                Poll::Pending if unsent.is_empty() => return Poll::Pending,
                Poll::Pending => {}
            }
        }
    }

    /// It loses nothing if it is cancelled.
    pub fn receive(&mut self) -> impl Future<Output = Option<Received>> {
        poll_fn(|cx| self.poll_receive(cx))
    }

    /// Queues whole lines at once, and waits until the stream has taken them.
    pub fn send(&mut self, lines: &str) -> impl Future<Output = io::Result<()>> + use<'_> {
        self.with_codec(|codec, out| codec.encode(lines, out));
        self.flush()
    }

    pub fn flush(&mut self) -> impl Future<Output = io::Result<()>> {
        poll_fn(|cx| self.shared.lock().poll_flush(cx, &mut self.stall))
    }

    /// Ends the connection so that what was sent still arrives.
    pub async fn close(mut self) {
        let linger = self.with_codec(|codec, out| codec.close(out));
        let Ok(Ok(())) = timeout(CLOSE_TIMEOUT, self.flush()).await else { return };
        let Some(mut stream) = self.shared.lock().transport.take_stream() else { return };
        if let Ok(Ok(())) = timeout(CLOSE_TIMEOUT, stream.shutdown()).await {
            // Closing a socket with unread input resets it, which can destroy our last words before they are read.
            let _ = timeout(linger, copy(&mut stream, &mut sink())).await;
        }
    }

    /// Whether the input has ended, so that a line received just now had no ending, and may have been cut short.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn is_json_only(&self) -> bool {
        self.with_codec(|codec, _| codec.is_json_only())
    }

    pub fn is_terminal(&self) -> bool {
        self.with_codec(|codec, _| codec.is_terminal())
    }

    /// Takes effect with the next thing that is sent.
    pub fn hide_input(&mut self, is_hidden: bool) {
        self.with_codec(|codec, out| codec.hide_input(is_hidden, out));
    }

    pub fn set_encoding(&mut self, encoding: Encoding) {
        self.with_codec(|codec, _| codec.set_encoding(encoding));
    }

    fn with_codec<T>(&self, work: impl FnOnce(&mut dyn Codec, &mut Vec<u8>) -> T) -> T {
        let Shared { transport, unsent, .. } = &mut *self.shared.lock();
        work(transport.parts().0, unsent)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.shared.lock().transport.take_stream();
    }
}

impl Sender {
    /// What a write reads.
    pub fn span(&self) -> Span {
        Span::of(&*self.0)
    }

    /// Sends whole lines in one write, and never waits. Returns false if they are dropped, as too much is unsent.
    pub fn try_send<'a>(&self, parts: impl Iterator<Item = &'a str>) -> bool {
        let Shared { unsent, owner, has_progressed, transport } = &mut *self.0.lock();
        if unsent.len() > MAX_BACKLOG {
            return false;
        }
        if unsent.is_empty() {
            *unsent = SPARE_OUTPUT.take();
        }
        // A codec's panic must end this connection, and not the room that writes.
        if catch_unwind(AssertUnwindSafe(|| parts.for_each(|lines| transport.parts().0.encode(lines, unsent)))).is_err()
        {
            transport.take_stream();
        }
        // Unconstrained, or tokio would take a task that writes to many sockets for a greedy one, and refuse.
        let flush = pin!(unconstrained(poll_fn(|cx| poll_write_all(transport, unsent, has_progressed, cx))));
        if !matches!(flush.poll(&mut Context::from_waker(owner)), Poll::Ready(Ok(()))) {
            owner.wake_by_ref();
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use std::iter::once;

    use tokio::io::{AsyncReadExt, BufWriter, duplex};
    use tokio::time::Instant;

    use super::*;
    use crate::TelnetCodec;

    #[tokio::test]
    async fn a_sender_writes_without_the_owner_who_sends_what_did_not_fit() {
        let (ours, mut theirs) = duplex(4);
        let (mut connection, mut heard) = (Connection::new(ours, TelnetCodec::default()), [0; 4]);
        assert!(connection.sender().try_send(["ab\n", "cd\n"].into_iter()));
        theirs.read_exact(&mut heard).await.unwrap();
        assert_eq!(&heard, b"ab\r\n");

        theirs.write_all(b"1\n2\n").await.unwrap();
        assert_eq!(connection.receive().await, Some(Received::Line("1".into())));
        assert_eq!(connection.receive().await, Some(Received::Line("2".into())));
        theirs.read_exact(&mut heard).await.unwrap();
        assert_eq!(&heard, b"cd\r\n");
    }

    #[tokio::test(start_paused = true)]
    async fn what_a_stream_holds_back_arrives_though_nothing_more_is_sent() {
        let (ours, mut theirs) = duplex(4);
        let (mut connection, mut heard) = (Connection::new(BufWriter::new(ours), TelnetCodec::default()), [0; 10]);
        let sender = connection.sender();
        tokio::spawn(async move { connection.receive().await });
        tokio::task::yield_now().await;
        assert!(sender.try_send(once("abcdefgh\n")));
        timeout(STALL_TIMEOUT / 2, theirs.read_exact(&mut heard)).await.unwrap().unwrap();
        assert_eq!(&heard, b"abcdefgh\r\n");
    }

    #[tokio::test(start_paused = true)]
    async fn a_slow_reader_is_kept_though_only_senders_see_it_read() {
        let (ours, mut theirs) = duplex(4);
        let mut connection = Connection::new(ours, TelnetCodec::default());
        let sender = connection.sender();
        for _ in 0..4 {
            assert!(sender.try_send(once("abcdefgh\n")));
            assert!(timeout(STALL_TIMEOUT * 2 / 3, connection.receive()).await.is_err());
            theirs.read_exact(&mut [0; 4]).await.unwrap();
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_reader_that_stalls_gets_a_bounded_backlog_and_is_then_dropped() {
        let (ours, _theirs) = duplex(4);
        let (mut connection, line) = (Connection::new(ours, TelnetCodec::default()), "x".repeat(1022) + "\n");
        let (sender, began) = (connection.sender(), Instant::now());
        assert_eq!((0..1000).filter(|_| sender.try_send(once(&*line))).count(), MAX_BACKLOG / 1024 + 1);
        assert_eq!((connection.receive().await, began.elapsed()), (None, STALL_TIMEOUT));
    }
}
