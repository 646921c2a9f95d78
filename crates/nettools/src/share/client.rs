//! The client: it carries out what the user types, one line after the other.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, future, thread};

use indicatif::HumanBytes;
use liget_engine::{Document, Lang, Line, Text, text};
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::choice::{ambiguity, similar_names};
use super::download::{Download, Holder, Outcome};
use super::library;
use super::link::Link;
use super::list::List;
use super::name::FileName;
use super::screen::Screen;
use super::wire::{Entry, MAX_LINE, Request};

const STALL_TIMEOUT: Duration = Duration::from_secs(15);
/// How long to wait for the first scan: a short list is registered first, and a long one does not delay commands.
const FIRST_SCAN_TIMEOUT: Duration = Duration::from_secs(1);
const QUIT_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Client {
    /// `HOST:PORT`.
    pub tracker: String,
    pub list: Document,
    /// What the names in the list are relative to.
    pub folder: PathBuf,
    /// Where downloads go.
    pub dir: PathBuf,
    pub lang: Lang,
}

#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    #[error("cannot use {} for downloads; choose another folder with --dir", .0.display())]
    Dir(PathBuf, #[source] io::Error),
    #[error("cannot join a tracker at {0}")]
    Tracker(String, #[source] io::Error),
    #[error("not every file could be downloaded")]
    Incomplete,
}

impl Client {
    /// Shares the list and runs commands from standard input, until the user leaves.
    pub async fn run(self) -> Result<(), ClientError> {
        let Self { tracker, list, folder, dir, lang } = self;
        fs::create_dir_all(&dir).map_err(|error| ClientError::Dir(dir.clone(), error))?;
        let screen = Screen::new(lang);
        let list = List::read(list, folder, |why| screen.warn(why));
        let (library, first_scan) = library::watch(list, screen.clone());
        let link = Link::open(tracker.clone(), library, screen.clone()).await;
        let link = link.map_err(|error| ClientError::Tracker(tracker, error))?;
        let _ = timeout(FIRST_SCAN_TIMEOUT, first_scan).await;
        screen.say(text!("help"));
        let session = Session { link, screen, dir };
        let outcome = session.run_commands().await;
        // Once this is answered, the files are out of the index. Closing does the same, a moment later.
        let _ = timeout(QUIT_TIMEOUT, session.link.ask(Request::Quit)).await;
        outcome
    }
}

struct Session {
    link: Link,
    screen: Screen,
    dir: PathBuf,
}

impl Session {
    /// A person sees a failed download, but a script learns of it only from the exit status.
    async fn run_commands(&self) -> Result<(), ClientError> {
        let is_script = !io::stdin().is_terminal();
        let (mut input, mut is_unattended, mut has_failed) = (read_stdin(), is_script, false);
        while let Some(typed) = input.recv().await {
            let line = Line::new(&typed);
            let outcome = match line.folded().trim_start_matches('/') {
                _ if line.content().is_empty() => continue,
                "kilepek" | "quit" => {
                    is_unattended = false;
                    break;
                }
                "lista" | "list" => self.show_index().await,
                "sugo" | "segitseg" | "help" | "?" => Ok(text!("help")),
                _ => self.fetch(&typed).await.inspect_err(|_| has_failed = true),
            };
            is_unattended = false;
            outcome.map_or_else(|why| self.screen.error(why), |text| self.screen.say(text));
        }
        // Under a service manager or `nohup` there are no commands, so it only shares.
        if is_unattended {
            self.screen.say(text!("unattended"));
            future::pending::<()>().await;
        }
        if is_script && has_failed { Err(ClientError::Incomplete) } else { Ok(()) }
    }

    async fn show_index(&self) -> Result<Text, Text> {
        let entries = self.link.ask(Request::List).await?;
        let mut rows = vec![text!("on-offer", count = entries.len())];
        rows.extend(entries.iter().map(|Entry { name, content, holder }| {
            format!("  {name}:{holder}  {}  #{}", HumanBytes(content.size), content.tag()).into()
        }));
        Ok(Text::join(rows, "\n"))
    }

    async fn fetch(&self, typed: &str) -> Result<Text, Text> {
        let mut name = FileName::typed(typed)?;
        let mut entries = self.link.ask(Request::Find(name.clone())).await?;
        let mut is_picked = false;
        if entries.is_empty()
            && let Some((Ok(bare), tag)) = typed.rsplit_once('#').map(|(bare, tag)| (FileName::typed(bare), tag))
        {
            entries = self.link.ask(Request::Find(bare.clone())).await?;
            entries.retain(|entry| entry.content.hash.to_hex().starts_with(&tag.trim().to_lowercase()));
            if !entries.is_empty() {
                (name, is_picked) = (bare, true);
            }
        }
        let Some(&Entry { content, .. }) = entries.first() else { return Err(self.not_on_offer(&name).await) };
        if let Some(why) = ambiguity(&name, &entries) {
            return Err(why);
        }
        // The same bytes under another name are as good.
        let others = self.link.ask(Request::Holders(content.hash)).await.unwrap_or_default();
        let mut holders = Vec::new();
        for entry in entries.iter().chain(&others) {
            let holder = Holder { address: entry.holder, size: entry.content.size };
            if entry.content.hash == content.hash && !holders.contains(&holder) {
                holders.push(holder);
            }
        }
        let download = Download { name, content, holders, is_picked, timeout: STALL_TIMEOUT };
        let (dir, screen) = (self.dir.clone(), self.screen.clone());
        Ok(match spawn_blocking(move || download.run(&dir, &screen)).await.map_err(|error| error.to_string())?? {
            Outcome::Saved(path) => text!("saved", path = path.display().to_string()),
            Outcome::AlreadyHere(path) => text!("already-here", path = path.display().to_string()),
        })
    }

    async fn not_on_offer(&self, name: &FileName) -> Text {
        let index = self.link.ask(Request::List).await.unwrap_or_default();
        match similar_names(name, index.iter().map(|entry| &entry.name)) {
            similar if similar.is_empty() => text!("not-on-offer", name),
            similar => text!("near-miss", name, similar = Text::join(similar, ", ")),
        }
    }
}

/// On a thread of its own, as a read of standard input cannot be cancelled. An overlong line is cut, which leaves it
/// too long for a name.
fn read_stdin() -> mpsc::Receiver<String> {
    let (sender, receiver) = mpsc::channel(1);
    thread::spawn(move || -> io::Result<()> {
        let mut stdin = io::stdin().lock();
        loop {
            let mut line = Vec::new();
            let length = stdin.by_ref().take(MAX_LINE as u64).read_until(b'\n', &mut line)?;
            if length == MAX_LINE && !line.ends_with(b"\n") {
                stdin.skip_until(b'\n')?;
            }
            if length == 0 || sender.blocking_send(String::from_utf8_lossy(&line).into_owned()).is_err() {
                return Ok(());
            }
        }
    });
    receiver
}
