//! A proxy on loopback that mishandles one request to the shared server.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use parking_lot::Mutex;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;

use super::SERVER;

/// The start of `ReadyForQuery`, which ends every answer.
const READY: &[u8] = b"Z\0\0\0\x05";
/// The end of every request, at which the server commits.
const SYNC: &[u8] = b"S\0\0\0\x04";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    LoseRequest,
    LoseAnswer,
    /// The client's connection stays open.
    WithholdAnswer,
    /// New connections are then closed too, until [`Proxy::reopen`].
    LoseAnswerAndClose,
    /// The client's connection is closed, and the request waits for [`Proxy::deliver`].
    DelayRequest,
    /// The server gets all but its end, and so keeps its locks.
    StallRequest,
}

#[derive(Default)]
pub struct Proxy {
    port: u16,
    /// For the first request with these bytes in it.
    fault: Mutex<Option<(&'static str, Fault)>>,
    is_closed: AtomicBool,
    is_mute: AtomicBool,
    answers: AtomicUsize,
    may_deliver: Notify,
    has_delivered: Notify,
}

impl Proxy {
    /// With the URL that leads through it to the same database.
    pub async fn before(url: &str) -> (Arc<Self>, String) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let proxy = Arc::new(Self { port: listener.local_addr().unwrap().port(), ..Self::default() });
        let url = url.replace(&format!(":{}/", SERVER.port()), &format!(":{}/", proxy.port));
        let shared = Arc::clone(&proxy);
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(Arc::clone(&shared).carry(client));
            }
        });
        (proxy, url)
    }

    pub fn arm(&self, marker: &'static str, fault: Fault) {
        *self.fault.lock() = Some((marker, fault));
    }

    pub fn has_struck(&self) -> bool {
        self.fault.lock().is_none()
    }

    pub fn reopen(&self) {
        self.is_closed.store(false, SeqCst);
    }

    /// While it is, requests are swallowed, as by a frozen server.
    pub fn set_mute(&self, is_mute: bool) {
        self.is_mute.store(is_mute, SeqCst);
    }

    pub fn answers(&self) -> usize {
        self.answers.load(SeqCst)
    }

    /// Returns once the server has answered the delayed request.
    pub async fn deliver(&self) {
        self.may_deliver.notify_one();
        self.has_delivered.notified().await;
    }

    async fn carry(self: Arc<Self>, mut client: TcpStream) -> io::Result<()> {
        if self.is_closed.load(SeqCst) {
            return Ok(());
        }
        let mut server = TcpStream::connect(("127.0.0.1", SERVER.port())).await?;
        client.set_nodelay(true).and(server.set_nodelay(true))?;
        loop {
            tokio::select! {
                request = read(&mut client) => {
                    let request = request?;
                    let fault = self.fault.lock().take_if(|(marker, _)| count(&request, marker.as_bytes()) > 0);
                    match fault {
                        Some((_, fault)) => return self.strike(fault, request, client, server).await,
                        None if self.is_mute.load(SeqCst) => {}
                        None => server.write_all(&request).await?,
                    }
                }
                answer = read(&mut server) => {
                    let answer = answer?;
                    self.answers.fetch_add(count(&answer, READY), SeqCst);
                    client.write_all(&answer).await?;
                }
            }
        }
    }

    async fn strike(
        &self,
        fault: Fault,
        mut request: Vec<u8>,
        mut client: TcpStream,
        mut server: TcpStream,
    ) -> io::Result<()> {
        while !request.ends_with(SYNC) {
            request.extend(read(&mut client).await?);
        }
        match fault {
            Fault::LoseRequest => {}
            Fault::LoseAnswer | Fault::LoseAnswerAndClose => {
                exchange(&mut server, &request).await?;
                self.is_closed.store(fault == Fault::LoseAnswerAndClose, SeqCst);
            }
            Fault::WithholdAnswer => {
                exchange(&mut server, &request).await?;
                client.read_to_end(&mut Vec::new()).await?;
            }
            Fault::DelayRequest => {
                drop(client);
                self.may_deliver.notified().await;
                exchange(&mut server, &request).await?;
                self.has_delivered.notify_one();
            }
            Fault::StallRequest => {
                server.write_all(&request[..request.len() - SYNC.len()]).await?;
                server.read_to_end(&mut Vec::new()).await?;
            }
        }
        Ok(())
    }
}

async fn read(stream: &mut TcpStream) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(1 << 16);
    if stream.read_buf(&mut bytes).await? == 0 { Err(io::ErrorKind::UnexpectedEof.into()) } else { Ok(bytes) }
}

async fn exchange(server: &mut TcpStream, request: &[u8]) -> io::Result<()> {
    server.write_all(request).await?;
    let mut answer = Vec::new();
    while count(&answer, READY) < count(request, SYNC) {
        answer.extend(read(server).await?);
    }
    Ok(())
}

fn count(bytes: &[u8], part: &[u8]) -> usize {
    bytes.windows(part.len()).filter(|it| *it == part).count()
}
