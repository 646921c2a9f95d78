//! The tracker: it keeps the index, and never sees a file.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use liget_engine::{Lang, Text, text};
use liget_net::{Listener, RateLimiter, Settings};
use tokio::io::{AsyncWriteExt, copy, sink};
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, timeout, timeout_at};

use super::index::{Index, MemberId};
use super::wire::{Entry, GREETING, Lines, MAX_LINE, Request, VERSION};

const MAX_CONNECTIONS: usize = 1000;
/// Clients ping far more often than this.
const IDLE_TIMEOUT: Duration = Duration::from_secs(120);
const LINGER: Duration = Duration::from_secs(1);

/// Serves until `settings.stop`.
pub async fn serve_tracker(listener: Listener, settings: Settings) {
    serve(listener, settings, MAX_CONNECTIONS).await;
}

async fn serve(listener: Listener, settings: Settings, max_connections: usize) {
    let index = watch::Sender::new(Index::default());
    let places = Arc::new(Semaphore::new(max_connections));
    for id in 0.. {
        let Some((stream, peer)) = settings.stop.run_until_cancelled(listener.next()).await else { return };
        let Ok(place) = Arc::clone(&places).try_acquire_owned() else {
            tracing::warn!(%peer, "refused: too many connections");
            let line = text!("error", why = text!("tracker-full")).in_lang(settings.lang) + "\r\n";
            // A new socket's buffer has room for one line, so this does not block.
            let _ = stream.into_std().and_then(|mut stream| stream.write_all(line.as_bytes()));
            continue;
        };
        let (lines, ip, index) = (Lines::new(stream), peer.ip().to_canonical(), index.clone());
        let limiter = RateLimiter::for_lines(settings.rate);
        let mut session = Session { id, ip, lines, index, lang: settings.lang, limiter, state: SessionState::Guest };
        tokio::spawn(async move {
            let ending = session.run().await;
            if session.state != SessionState::Guest {
                session.index.send_modify(|index| index.leave(id));
                tracing::info!(%peer, cause = ending.err().map(|error| error.to_string()), "left");
            }
            // Closing with unread input resets the connection, which can wipe out the last line.
            let mut stream = session.lines.into_stream();
            let _ = stream.shutdown().await;
            let _ = timeout(LINGER, copy(&mut stream, &mut sink())).await;
            drop(place);
        });
    }
}

/// What a connection has last been told.
#[derive(Clone, Copy, PartialEq)]
enum SessionState {
    Guest,
    Joined,
    Waiting,
    Sharing,
}

struct Session {
    id: MemberId,
    /// From the connection, so that nobody can send the others to a third machine.
    ip: IpAddr,
    lines: Lines,
    /// Only joining and leaving wake its watchers.
    index: watch::Sender<Index>,
    lang: Lang,
    limiter: RateLimiter,
    state: SessionState,
}

impl Session {
    async fn run(&mut self) -> io::Result<()> {
        self.send(&[format!("{GREETING} {VERSION}"), self.help()]).await?;
        let mut membership = self.index.subscribe();
        let mut last_heard = Instant::now();
        loop {
            self.send_state().await?;
            let line = tokio::select! {
                line = timeout_at(last_heard + IDLE_TIMEOUT, self.lines.next()) => line,
                _ = membership.changed() => continue,
            };
            let line = match line {
                Ok(Err(error)) if error.kind() == ErrorKind::InvalidData => {
                    return self.refuse(text!("line-too-long", max = MAX_LINE)).await;
                }
                Ok(line) => line?,
                Err(_) => return self.refuse(text!("silent-too-long")).await,
            };
            // Any web page can make a browser post lines here.
            if self.state == SessionState::Guest && liget_net::is_http_request(line.trim_end()) {
                return Ok(());
            }
            last_heard = Instant::now();
            let request = Request::parse(&line);
            // Offers come by the thousand, and have a limit of their own.
            let is_free = matches!(request, Ok(Request::Offer(..) | Request::Withdraw(_)));
            match request {
                _ if line.is_empty() => {}
                Ok(Request::Quit) => {
                    self.index.send_modify(|index| index.leave(self.id));
                    return self.send(&["ok"]).await;
                }
                Ok(request) => self.answer(request).await?,
                Err(why) => self.refuse(why).await?,
            }
            if !is_free {
                self.limiter.wait().await;
            }
        }
    }

    async fn answer(&mut self, request: Request) -> io::Result<()> {
        let mut outcome = Ok(());
        match request {
            Request::Hello { port } => {
                let address = SocketAddr::new(self.ip, port);
                self.index.send_modify(|index| index.join(self.id, address));
                self.state = SessionState::Joined;
                tracing::info!(serves_on = %address, "joined");
                self.send_state().await?;
            }
            Request::Offer(name, content) => self.edit(|index| outcome = index.offer(self.id, name, content)),
            Request::Withdraw(name) => self.edit(|index| index.withdraw(self.id, name)),
            Request::List => self.send_entries(|_| true).await?,
            Request::Find(name) => self.send_entries(|entry| entry.name == name).await?,
            Request::Holders(hash) => self.send_entries(|entry| entry.content.hash == hash).await?,
            Request::Help => self.send(&[self.help()]).await?,
            Request::Ping | Request::Quit => {}
        }
        match outcome {
            Ok(()) => self.send(&["ok"]).await,
            Err(why) => self.refuse(why).await,
        }
    }

    fn help(&self) -> String {
        format!("# {}", text!("greeting").in_lang(self.lang))
    }

    /// Changes the index without waking anyone.
    fn edit(&self, change: impl FnOnce(&mut Index)) {
        self.index.send_if_modified(|index| {
            change(index);
            false
        });
    }

    async fn send_state(&mut self) -> io::Result<()> {
        let (state, word, sentence) = match self.index.borrow().members() {
            0 | 1 => (SessionState::Waiting, "wait", text!("waiting")),
            _ => (SessionState::Sharing, "ready", text!("ready")),
        };
        if self.state == SessionState::Guest || self.state == state {
            return Ok(());
        }
        self.state = state;
        self.send(&[format!("{word} {}", sentence.in_lang(self.lang))]).await
    }

    async fn send_entries(&mut self, is_wanted: impl Fn(&Entry) -> bool) -> io::Result<()> {
        let mut cursor = None;
        loop {
            let page = self.index.borrow().page(&mut cursor, &is_wanted);
            if page.is_empty() {
                return Ok(());
            }
            self.send(&page).await?;
        }
    }

    async fn refuse(&mut self, why: Text) -> io::Result<()> {
        self.send(&[text!("error", why).in_lang(self.lang)]).await
    }

    async fn send(&mut self, lines: &[impl Display + Sync]) -> io::Result<()> {
        timeout(IDLE_TIMEOUT, self.lines.send(lines)).await?
    }
}

#[cfg(test)]
mod tests {
    use liget_net::CancellationToken;
    use tokio::net::TcpStream;

    use super::*;
    use crate::share::link::Link;
    use crate::share::screen::Screen;

    #[tokio::test]
    async fn a_client_learns_that_the_tracker_is_full() {
        let listener = Listener::bind(([127, 0, 0, 1], 0).into()).unwrap();
        let address = listener.address();
        tokio::spawn(serve(listener, Settings { lang: Lang::En, rate: 0, stop: CancellationToken::new() }, 1));
        let _first = TcpStream::connect(address).await.unwrap();
        let second = Link::open(address.to_string(), watch::channel(<_>::default()).1, Screen::new(Lang::En)).await;
        assert!(second.is_err_and(|error| error.to_string().contains("is full")));
    }
}
