//! A running server, and the connections to it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::PORT;
use super::port::Port;
use crate::Sandbox;
use crate::launch::{Child, CommandLine, MAX_LINE, Network, POLL_INTERVAL, STARTUP_TIMEOUT};

/// For an answer, for a second connection, and for the exit.
pub(super) const TIMEOUT: Duration = Duration::from_secs(2);
const RETRY_INTERVAL: Duration = Duration::from_millis(3);
/// A connection breaks a moment before its process is seen to have ended.
const CRASH_DELAY: Duration = Duration::from_millis(300);

/// A process that was started while a port is being tried would hold that port until it had run its program.
static STARTING: Mutex<()> = Mutex::new(());

pub(super) enum Heard {
    Line(String),
    TooLong,
    Closed,
}

/// Clients count from 0, in the order that they connect.
pub(super) struct Clients<'a> {
    server: Child,
    network: Option<Network>,
    port: Port,
    streams: Vec<TcpStream>,
    readers: SyncSender<(usize, Heard)>,
    heard: Receiver<(usize, Heard)>,
    stop: &'a AtomicBool,
}

impl<'a> Clients<'a> {
    pub fn start(command: &CommandLine, sandbox: Option<&Sandbox>, stop: &'a AtomicBool) -> io::Result<Self> {
        let _alone = STARTING.lock().unwrap_or_else(PoisonError::into_inner);
        let port = Port::reserve()?;
        let words = command.words.iter().map(|word| word.replace(PORT, &port.number.to_string())).collect();
        let (server, network) = Child::server(&CommandLine { words, folder: None }, sandbox)?;
        let (readers, heard) = mpsc::sync_channel(64);
        Ok(Self { server, network, port, streams: Vec::new(), readers, heard, stop })
    }

    pub fn count(&self) -> usize {
        self.streams.len()
    }

    /// Tries until `attempt` succeeds, the time is up, or the server has ended.
    fn retry<T>(&mut self, time: Duration, mut attempt: impl FnMut(&mut Self) -> Option<T>) -> Option<T> {
        let deadline = Instant::now() + time;
        loop {
            let is_last = self.server.has_exited() || Instant::now() > deadline || self.stop.load(Relaxed);
            match attempt(self) {
                None if !is_last => thread::sleep(RETRY_INTERVAL),
                outcome => return outcome,
            }
        }
    }

    /// There is no trial connection, as that would take a seat.
    pub fn connect(&mut self) -> Result<(), String> {
        let (client, address) = (self.count(), SocketAddr::from((Ipv4Addr::LOCALHOST, self.port.number)));
        let time = if client == 0 { STARTUP_TIMEOUT } else { TIMEOUT };
        let stream = self.retry(time, |this| match &mut this.network {
            Some(network) => network.connect(address.port()).ok(),
            // With nobody listening, TCP can connect a socket to itself.
            None => {
                TcpStream::connect_timeout(&address, TIMEOUT).ok().filter(|it| it.local_addr().ok() != Some(address))
            }
        });
        let Some((reading, stream)) = stream.and_then(|stream| Some((stream.try_clone().ok()?, stream))) else {
            return Err(match (self.server.has_exited(), client) {
                (true, 0) => format!("{} before it listened", self.server.ending()),
                (true, _) => self.server.ending(),
                (false, 0) => format!("it never listened on its port of 127.0.0.1, in {} s", time.as_secs()),
                (false, _) => "it took no second connection".to_owned(),
            });
        };
        let _ = stream.set_nodelay(true).and_then(|()| stream.set_write_timeout(Some(TIMEOUT)));
        let heard = self.readers.clone();
        thread::spawn(move || read_lines(reading, |it| heard.send((client, it)).is_ok()));
        self.streams.push(stream);
        Ok(())
    }

    /// A broken connection shows in what is heard.
    pub fn send(&mut self, client: usize, bytes: &[u8]) {
        let _ = self.streams[client].write_all(bytes);
    }

    pub fn hear(&mut self, deadline: Instant) -> Option<(usize, Heard)> {
        loop {
            let left = deadline.checked_duration_since(Instant::now()).filter(|_| !self.stop.load(Relaxed))?;
            if let Ok(heard) = self.heard.recv_timeout(left.min(POLL_INTERVAL)) {
                return Some(heard);
            }
        }
    }

    /// How the server has ended, if it has or is about to.
    pub fn crash(&mut self) -> Option<String> {
        self.retry(CRASH_DELAY, |this| this.server.has_exited().then(|| this.server.ending()))
    }

    /// The clients hang up, and the server must then end well.
    pub fn await_exit(&mut self) -> Result<(), String> {
        self.hang_up();
        match self.retry(TIMEOUT, |this| this.server.has_exited().then(|| this.server.end())).flatten() {
            Some(status) if status.success() => Ok(()),
            Some(_) => Err(format!("{}, and not with status 0", self.server.ending())),
            None => Err(format!("it was still running {} s after BYE", TIMEOUT.as_secs())),
        }
    }

    /// Returns the tail of what the server has printed.
    pub fn stop(mut self) -> String {
        self.server.stop_and_read_notes()
    }

    fn hang_up(&mut self) {
        self.streams.drain(..).for_each(|stream| _ = stream.shutdown(Shutdown::Both));
    }
}

impl Drop for Clients<'_> {
    fn drop(&mut self) {
        self.server.end();
        self.hang_up();
    }
}

fn read_lines(stream: TcpStream, mut deliver: impl FnMut(Heard) -> bool) {
    let mut reader = BufReader::new(stream);
    loop {
        // A server that writes line by line holds each back for our acknowledgement, which Linux delays by 40 ms.
        #[cfg(target_os = "linux")]
        let _ = std::os::linux::net::TcpStreamExt::set_quickack(reader.get_ref(), true);
        let mut line = Vec::new();
        let heard = match (&mut reader).take(MAX_LINE as u64).read_until(b'\n', &mut line) {
            Ok(_) if line.ends_with(b"\n") => Heard::Line(String::from_utf8_lossy(&line).into_owned()),
            Ok(MAX_LINE) => Heard::TooLong,
            _ => Heard::Closed,
        };
        let goes_on = matches!(heard, Heard::Line(_));
        if !deliver(heard) || !goes_on {
            return;
        }
    }
}
