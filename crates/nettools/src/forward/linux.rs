//! What Linux does better: `splice`, and fewer packets for short connections.

use std::cell::{Cell, RefCell};
use std::io;
use std::net::SocketAddr;
use std::os::fd::{AsFd, OwnedFd};

use rustix::io::Errno;
use rustix::net::{RecvFlags, SendFlags, recv, send, sockopt};
use rustix::pipe::{PipeFlags, SpliceFlags, fcntl_setpipe_size, pipe_with, splice};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use socket2::{Domain, Socket, Type};
use tokio::io::Interest;
use tokio::net::TcpStream;

pub use super::backlog::unacknowledged;

/// The most that Linux gives an ordinary user by default.
const PIPE_SIZE: usize = 1 << 20;
/// Half of a user's default allowance of pipe memory. Only a flow whose receiver is slow keeps a pipe for long.
const MAX_PIPES: usize = 32;
const SPARE_PIPES: usize = 4;

#[derive(Default)]
pub struct Pipes {
    spare: RefCell<Vec<Ends>>,
    lent: Cell<usize>,
}

struct Ends {
    exit: OwnedFd,
    entry: OwnedFd,
}

impl Pipes {
    /// `None` when pipes or descriptors have run out.
    pub fn lend(&self) -> Option<Pipe<'_>> {
        let ends = self.spare.borrow_mut().pop().or_else(|| self.open())?;
        self.lent.update(|lent| lent + 1);
        Some(Pipe { pool: self, ends: Some(ends), held: 0 })
    }

    fn open(&self) -> Option<Ends> {
        if self.lent.get() >= MAX_PIPES {
            return None;
        }
        let (exit, entry) = pipe_with(PipeFlags::CLOEXEC | PipeFlags::NONBLOCK).ok()?;
        // A pipe of the usual size works too.
        let _ = fcntl_setpipe_size(&entry, PIPE_SIZE);
        Some(Ends { exit, entry })
    }
}

pub struct Pipe<'a> {
    pool: &'a Pipes,
    /// Present until the pipe is dropped.
    ends: Option<Ends>,
    held: usize,
}

impl Pipe<'_> {
    /// Takes what has arrived, without waiting. Zero proves nothing, as `splice` also stops at an urgent byte.
    pub fn fill(&mut self, from: &TcpStream) -> io::Result<usize> {
        self.held = match transfer(from, &self.ends()?.entry, PIPE_SIZE) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => 0,
            outcome => outcome?,
        };
        Ok(self.held)
    }

    /// Sends some of what it holds.
    pub async fn drain(&mut self, to: &TcpStream) -> io::Result<usize> {
        let exit = &self.ends()?.exit;
        // A short `splice` may have swallowed a reset. Unlike `async_io`, this never yields before the next one fails,
        // so the opposite flow cannot take that reset for a clean end.
        let sent = loop {
            match to.try_io(Interest::WRITABLE, || transfer(exit, to, self.held)) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => to.writable().await?,
                outcome => break outcome?,
            }
        };
        self.held -= sent;
        Ok(sent)
    }

    fn ends(&self) -> io::Result<&Ends> {
        self.ends.as_ref().ok_or_else(|| io::ErrorKind::BrokenPipe.into())
    }
}

impl Drop for Pipe<'_> {
    fn drop(&mut self) {
        self.pool.lent.update(|lent| lent - 1);
        let mut spare = self.pool.spare.borrow_mut();
        // Bytes left in a pipe would reach another client.
        if self.held == 0 && spare.len() < SPARE_PIPES {
            spare.extend(self.ends.take());
        }
    }
}

fn transfer(from: impl AsFd, to: impl AsFd, most: usize) -> io::Result<usize> {
    Ok(splice(from, None, to, None, most, SpliceFlags::MOVE | SpliceFlags::NONBLOCK)?)
}

/// Sends some of `bytes`. If the stream is `ending`, they are held back to share a packet with the FIN.
pub async fn send_some(to: &TcpStream, bytes: &[u8], ending: bool) -> io::Result<usize> {
    let flags = if ending { SendFlags::NOSIGNAL | SendFlags::MORE } else { SendFlags::NOSIGNAL };
    to.async_io(Interest::WRITABLE, || Ok(send(to, bytes, flags)?)).await
}

pub async fn connect(address: SocketAddr, client: &TcpStream) -> io::Result<TcpStream> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM.nonblocking(), None)?;
    socket.set_tcp_nodelay(true)?;
    // Before the handshake, or a kill just after it would look like an empty stream.
    socket.set_linger(Some(std::time::Duration::ZERO))?;
    // If the client has sent data already, it can carry the handshake's last acknowledgement. Otherwise that must
    // go at once, or a server that speaks first would be kept waiting.
    if peek(client) == Ok(1) {
        sockopt::set_tcp_quickack(&socket, false)?;
    }
    match rustix::net::connect(&socket, &address) {
        Ok(()) | Err(Errno::INPROGRESS) => {}
        Err(error) => return Err(error.into()),
    }
    let server = TcpStream::from_std(socket.into())?;
    server.writable().await?;
    // Reading the socket's error would lose the data of a server that has answered and reset already.
    match peek(&server) {
        Ok(_) | Err(Errno::AGAIN) => Ok(server),
        Err(error) => Err(error.into()),
    }
}

fn peek(socket: &TcpStream) -> Result<usize, Errno> {
    recv(socket, &mut [0; 1], RecvFlags::PEEK).map(|(bytes, _)| bytes)
}

/// To be called once the first bytes have gone. With the delay that `connect` may have set, a server that answers in
/// two small writes would hold back the second for 40 ms.
pub fn resume_acknowledgements(socket: &TcpStream) {
    let _ = sockopt::set_tcp_quickack(socket, true);
}

/// The usual soft limit of 1,024 would allow only some 500 clients.
pub fn raise_descriptor_limit() {
    let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
    let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
}
