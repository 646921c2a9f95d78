//! A client's connection to the tracker. It registers the library, sends requests, and reconnects after a loss.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::time::Duration;

use liget_engine::{Text, text};
use liget_net::Listener;
use tokio::net::TcpStream;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{sleep, timeout};

use super::library::Library;
use super::name::FileName;
use super::screen::Screen;
use super::wire::{Content, Entry, GREETING, Lines, Reply, Request, VERSION};
use super::{MAX_ENTRIES, upload};

const TIMEOUT: Duration = Duration::from_secs(15);
const PING_INTERVAL: Duration = Duration::from_secs(20);
const RETRY_INTERVAL: Duration = Duration::from_millis(500);
/// A delay that lets freshly hashed files be offered in one batch.
const BATCH_DELAY: Duration = Duration::from_millis(20);
/// Requests in flight; few enough that their answers fit in the socket's buffer.
const BATCH: usize = 64;

type Answer = Result<Vec<Entry>, Text>;
type PendingRequest = (Request, oneshot::Sender<Answer>);

/// Dropping it leaves the tracker.
pub struct Link(mpsc::Sender<PendingRequest>);

impl Link {
    /// Fails only if the first connection does.
    pub async fn open(address: String, library: watch::Receiver<Library>, screen: Screen) -> io::Result<Self> {
        let connection = Connection::open(&address).await?;
        let (sender, requests) = mpsc::channel(1);
        tokio::spawn(LinkTask { address, library, screen, requests, refused: BTreeSet::new() }.run(connection));
        Ok(Self(sender))
    }

    pub async fn ask(&self, request: Request) -> Answer {
        let (reply, answer) = oneshot::channel();
        // A request that is dropped on the way gets the same error.
        let _ = self.0.send((request, reply)).await;
        answer.await.unwrap_or_else(|_| Err(text!("no-tracker")))
    }
}

struct Connection {
    lines: Lines,
    /// On the address by which the tracker knows us, which may differ after a loss.
    listener: Listener,
}

impl Connection {
    async fn open(address: &str) -> io::Result<Self> {
        let stream = timeout(TIMEOUT, TcpStream::connect(address)).await??;
        stream.set_nodelay(true)?;
        let mut own: SocketAddr = stream.local_addr()?;
        own.set_port(0);
        let mut lines = Lines::new(stream);
        let greeting = timeout(TIMEOUT, lines.next()).await??;
        if let Some(Reply::Refused(why)) = Reply::parse(&greeting) {
            return Err(io::Error::other(why));
        }
        match greeting.split_once(' ') {
            Some((GREETING, version)) if version.parse() == Ok(VERSION) => {}
            Some((GREETING, _)) => return Err(io::Error::other(format!("it does not speak version {VERSION}"))),
            _ => return Err(io::Error::other("what answers there is not `liget tracker`")),
        }
        Ok(Self { lines, listener: Listener::bind(own)? })
    }
}

struct LinkTask {
    address: String,
    library: watch::Receiver<Library>,
    screen: Screen,
    requests: mpsc::Receiver<PendingRequest>,
    /// Offers that are to be tried again. The user has been told of each once.
    refused: BTreeSet<FileName>,
}

impl LinkTask {
    async fn run(mut self, mut connection: Connection) {
        loop {
            let hello = Request::Hello { port: connection.listener.address().port() };
            let uploads = tokio::spawn(upload::serve(connection.listener, self.library.clone()));
            let ending = self.run_session(connection.lines, hello).await;
            uploads.abort();
            if ending.is_ok() {
                return;
            }
            self.screen.error(text!("tracker-lost"));
            let Some(again) = self.reconnect().await else { return };
            self.screen.say(text!("tracker-back"));
            connection = again;
        }
    }

    /// Returns `Ok` when the user has left.
    async fn run_session(&mut self, mut lines: Lines, hello: Request) -> io::Result<()> {
        self.exchange(&mut lines, hello).await?.map_err(|why| io::Error::other(why.to_string()))?;
        let mut offered = BTreeMap::new();
        loop {
            self.register(&mut lines, &mut offered).await?;
            tokio::select! {
                question = self.requests.recv() => {
                    let Some((request, reply)) = question else { return Ok(()) };
                    let is_last = request == Request::Quit;
                    self.register(&mut lines, &mut offered).await?;
                    let _ = reply.send(self.exchange(&mut lines, request).await?);
                    if is_last {
                        return Ok(());
                    }
                }
                line = lines.next() => self.show_news(Reply::parse(&line?)),
                Ok(()) = self.library.changed() => sleep(BATCH_DELAY).await,
                () = sleep(PING_INTERVAL) => drop(self.exchange(&mut lines, Request::Ping).await?),
            }
        }
    }

    /// Tells the tracker how the library differs from what it has been told.
    async fn register(&mut self, lines: &mut Lines, offered: &mut BTreeMap<FileName, Content>) -> io::Result<()> {
        let current: BTreeMap<_, _> =
            self.library.borrow_and_update().iter().map(|(name, file)| (name.clone(), file.content)).collect();
        let gone = offered.keys().filter(|name| !current.contains_key(name)).cloned().map(Request::Withdraw);
        let new = current.iter().filter(|(name, content)| offered.get(name) != Some(content));
        let (retries, new): (Vec<_>, Vec<_>) = new.partition(|(name, _)| self.refused.contains(name));
        let offers = new.into_iter().chain(retries).map(|(name, content)| Request::Offer(name.clone(), *content));
        let changes: Vec<_> = gone.chain(offers).collect();
        self.refused.retain(|name| current.contains_key(name));
        for batch in changes.chunks(BATCH) {
            timeout(TIMEOUT, lines.send(batch)).await??;
            let mut is_in_vain = true;
            for request in batch {
                match (request, self.answer(lines).await?) {
                    (Request::Offer(name, content), Ok(_)) => {
                        self.refused.remove(name);
                        offered.insert(name.clone(), *content);
                    }
                    (Request::Offer(name, _), Err(_)) if self.refused.contains(name) => continue,
                    (Request::Offer(name, _), Err(why)) => {
                        self.refused.insert(name.clone());
                        self.screen.warn(why);
                    }
                    _ => {}
                }
                is_in_vain = false;
            }
            // The index is still full, so the other retries can wait for the next round.
            if is_in_vain {
                break;
            }
        }
        offered.retain(|name, _| current.contains_key(name));
        Ok(())
    }

    async fn exchange(&self, lines: &mut Lines, request: Request) -> io::Result<Answer> {
        timeout(TIMEOUT, lines.send(&[request])).await??;
        self.answer(lines).await
    }

    async fn answer(&self, lines: &mut Lines) -> io::Result<Answer> {
        let mut entries = Vec::new();
        // Twice a full index leaves room for news, and for entries that come and go meanwhile.
        for _ in 0..2 * MAX_ENTRIES {
            match Reply::parse(&timeout(TIMEOUT, lines.next()).await??) {
                Some(Reply::File(entry)) => entries.push(entry),
                Some(Reply::Ok) => return Ok(Ok(entries)),
                Some(Reply::Refused(why)) => return Ok(Err(why.into())),
                news => self.show_news(news),
            }
        }
        Err(ErrorKind::InvalidData.into())
    }

    fn show_news(&self, reply: Option<Reply>) {
        match reply {
            Some(Reply::Wait) => self.screen.say(text!("waiting")),
            Some(Reply::Ready) => self.screen.say(text!("ready")),
            _ => {}
        }
    }

    /// `None` if the user leaves first. Requests fail at once meanwhile.
    async fn reconnect(&mut self) -> Option<Connection> {
        let trying = async {
            loop {
                sleep(RETRY_INTERVAL).await;
                if let Ok(connection) = Connection::open(&self.address).await {
                    return connection;
                }
            }
        };
        tokio::select! {
            connection = trying => Some(connection),
            () = async { while self.requests.recv().await.is_some() {} } => None,
        }
    }
}
