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

use super::download::Download;
use super::library;
use super::link::Link;
use super::list::List;
use super::name::FileName;
use super::screen::Screen;
use super::wire::{Content, Entry, MAX_LINE, Request};

const STALL: Duration = Duration::from_secs(15);
/// A short list is registered before the first command, and a long one does not hold it up.
const HEAD_START: Duration = Duration::from_secs(1);
const FAREWELL: Duration = Duration::from_secs(2);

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
pub enum StartError {
    #[error("cannot use {} for downloads; choose another folder with --dir", .0.display())]
    Dir(PathBuf, #[source] io::Error),
    #[error("cannot reach a tracker at {0}")]
    Tracker(String, #[source] io::Error),
}

impl Client {
    /// Shares the list and obeys standard input, until the user leaves.
    pub async fn run(self) -> Result<(), StartError> {
        let Self { tracker, list, folder, dir, lang } = self;
        fs::create_dir_all(&dir).map_err(|error| StartError::Dir(dir.clone(), error))?;
        let screen = Screen::new(lang);
        let list = List::read(list, folder, |why| screen.warn(why));
        let (library, first_scan) = library::watch(list, screen.clone());
        let link = Link::open(tracker.clone(), library, screen.clone()).await;
        let link = link.map_err(|error| StartError::Tracker(tracker, error))?;
        let _ = timeout(HEAD_START, first_scan).await;
        screen.say(text!("help"));
        let session = Session { link, screen, dir };
        session.obey().await;
        // Once this is answered, the files are out of the index. Closing does the same, a moment later.
        let _ = timeout(FAREWELL, session.link.ask(Request::Quit)).await;
        Ok(())
    }
}

struct Session {
    link: Link,
    screen: Screen,
    dir: PathBuf,
}

impl Session {
    async fn obey(&self) {
        let (mut input, mut is_unattended) = (read_stdin(), !io::stdin().is_terminal());
        while let Some(typed) = input.recv().await {
            let line = Line::new(&typed);
            let outcome = match line.folded().trim_start_matches('/') {
                _ if line.content().is_empty() => continue,
                "kilepek" | "quit" => return,
                "lista" | "list" => self.show_index().await,
                "sugo" | "help" | "?" => Ok(text!("help")),
                _ => self.fetch(&typed).await,
            };
            is_unattended = false;
            outcome.map_or_else(|why| self.screen.error(why), |text| self.screen.say(text));
        }
        // A service, or `nohup`: it was started to share, not to ask.
        if is_unattended {
            self.screen.say(text!("unattended"));
            future::pending().await
        }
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
        let content = sole_content(&name, &entries)?;
        // The same bytes under another name are as good.
        let others = self.link.ask(Request::Holders(content.hash)).await.unwrap_or_default();
        let mut holders = Vec::new();
        for entry in entries.iter().chain(&others) {
            if entry.content == content && !holders.contains(&entry.holder) {
                holders.push(entry.holder);
            }
        }
        let size = HumanBytes(content.size).to_string();
        self.screen.say(text!("fetching", name = &name, size));
        let download = Download { name, content, holders, is_picked, patience: STALL };
        let (dir, screen) = (self.dir.clone(), self.screen.clone());
        let path = spawn_blocking(move || download.run(&dir, &screen)).await.map_err(|error| error.to_string())??;
        Ok(text!("saved", path = path.display().to_string()))
    }
}

/// What `name` stands for. If that is several different files, the error says how to pick one.
fn sole_content(name: &FileName, entries: &[Entry]) -> Result<Content, Text> {
    let mut contents: Vec<Content> = entries.iter().map(|entry| entry.content).collect();
    contents.sort_by_key(|content| (*content.hash.as_bytes(), content.size));
    contents.dedup();
    match contents[..] {
        [] => Err(text!("not-on-offer", name)),
        [only] => Ok(only),
        _ => {
            let tags_differ = contents.windows(2).all(|pair| pair[0].tag() != pair[1].tag());
            let choices = contents.iter().map(|content| {
                let tag = if tags_differ { content.tag() } else { content.hash.to_string() };
                format!("{name}#{tag} ({})", HumanBytes(content.size))
            });
            Err(text!("ambiguous", choices = Text::join(choices, ", ")))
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
