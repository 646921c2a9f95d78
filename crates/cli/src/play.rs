//! `liget play`: finds the other end, and hands over to the terminal client.

use std::env;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use liget_engine::{Lang, Name};
use liget_nettools::netadmin::SecureLink;
use liget_server::{CancellationToken, Entrance, Host, Settings};
use tokio::net::TcpStream;

use super::WrongUsage;
use super::files::link_key;
use super::game::GameChoice;
use crate::client;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
const PIPE_BYTES: usize = 64 << 10;

/// Play in this terminal: on a server, or here against bots
#[derive(Args)]
#[command(
    after_help = "Examples:\n  liget play localhost:2323 --name Anna\n  liget play negyes --level 3",
    arg_required_else_help = true
)]
pub struct Play {
    /// A hall or a table to connect to
    #[arg(value_name = "HOST:PORT", value_parser = server_address)]
    server: Option<String>,
    #[command(subcommand)]
    game: Option<GameChoice>,
    /// What the others will call you
    #[arg(long, global = true, value_parser = Name::new)]
    name: Option<Name>,
    /// hu or en [default: that of your locale]
    #[arg(long, global = true)]
    lang: Option<Lang>,
    /// Exchange plain lines, with a server that need not be liget
    #[arg(long, requires = "server")]
    raw: bool,
    /// The secret of a `liget netadmin` server; the link is then encrypted
    #[arg(long, value_name = "FILE", requires = "server")]
    secret_file: Option<PathBuf>,
}

/// `word`, if it has the form `HOST:PORT`.
pub fn host_and_port(word: &str) -> Option<String> {
    let (host, port) = word.rsplit_once(':')?;
    (!host.is_empty() && port.parse::<u16>().is_ok()).then(|| word.to_owned())
}

fn server_address(word: &str) -> Result<String, &'static str> {
    host_and_port(word).ok_or("it is neither HOST:PORT nor a game; `liget games` lists those")
}

/// Hungarian where the locale says so or says nothing; English for all other languages.
fn locale_language() -> Lang {
    let locale =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| env::var(name).ok()).find(|it| !it.is_empty());
    match locale.as_deref().and_then(|locale| locale.split('.').next()) {
        None | Some("C" | "POSIX") => Lang::Hu,
        Some(locale) => locale.parse().unwrap_or(Lang::En),
    }
}

impl Play {
    pub async fn run(self) -> Result<()> {
        let lang = self.lang.unwrap_or_else(locale_language);
        let settings = client::Settings { name: self.name.map(|name| name.as_str().to_owned()), lang, raw: self.raw };
        match (self.server, self.game) {
            (Some(address), None) => {
                let key = self.secret_file.as_deref().map(link_key).transpose()?;
                let connecting =
                    async { anyhow::Ok(tokio::time::timeout(CONNECT_TIMEOUT, TcpStream::connect(&address)).await??) };
                let stream = connecting.await.with_context(|| format!("cannot connect to {address}"))?;
                stream.set_nodelay(true)?;
                let Some(key) = key else { return client::run(stream, settings).await };
                let link = SecureLink::connect(stream, &key).await;
                let link = link.with_context(|| format!("cannot connect to {address}"))?;
                link.carry(|plain| client::run(plain, settings)).await?
            }
            (None, Some(game)) => {
                let (ours, theirs) = tokio::io::duplex(PIPE_BYTES);
                let mut host = Host::open(
                    game.table(lang, true)?,
                    None,
                    Settings { lang, rate: 0, stop: CancellationToken::new() },
                );
                host.connect(theirs, Entrance::Direct);
                client::run(ours, settings).await
            }
            _ => Err(WrongUsage("give either HOST:PORT or a game".into()).into()),
        }
    }
}
