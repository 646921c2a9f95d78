//! Serving the library to other peers.

use std::io::{self, Seek, SeekFrom, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::time::Duration;

use liget_net::Listener;
use tokio::sync::{Semaphore, watch};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::library::{Library, SharedFile};
use super::wire::{Get, Lines};

const MAX_UPLOADS: usize = 64;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);
const STALL_TIMEOUT: Duration = Duration::from_secs(60);

/// Never returns. Uploads that have begun outlive it.
pub async fn serve(listener: Listener, library: watch::Receiver<Library>) {
    let places = Arc::new(Semaphore::new(MAX_UPLOADS));
    while let Ok(place) = Arc::clone(&places).acquire_owned().await {
        let (lines, library) = (Lines::new(listener.next().await.0), library.clone());
        tokio::spawn(async move {
            // The other peer reports a failure, as it is the one that can act on it.
            let _ = answer(lines, library).await;
            drop(place);
        });
    }
}

async fn answer(mut lines: Lines, library: watch::Receiver<Library>) -> io::Result<()> {
    let Some(get) = Get::parse(&timeout(REQUEST_TIMEOUT, lines.next()).await??) else {
        return lines.send(&["bad"]).await;
    };
    let copies: Vec<_> = library.borrow().values().filter(|file| file.content.hash == get.hash).cloned().collect();
    let stream = lines.into_stream().into_std()?;
    spawn_blocking(move || send(stream, &copies, get.offset)).await?
}

fn send(mut stream: TcpStream, copies: &[SharedFile], offset: u64) -> io::Result<()> {
    stream.set_nonblocking(false)?;
    stream.set_write_timeout(Some(STALL_TIMEOUT))?;
    match copies.iter().find_map(|copy| Some((copy, copy.version.open().ok()??))) {
        None => stream.write_all(b"gone\r\n"),
        Some((copy, _)) if offset > copy.content.size => stream.write_all(b"bad\r\n"),
        Some((copy, mut file)) => {
            file.seek(SeekFrom::Start(offset))?;
            stream.write_all(b"ok\r\n")?;
            copy.version.stream(file, |chunk| stream.write_all(chunk)).map(drop)
        }
    }
}
