//! `liget desktop`: a hall for someone who gives no flags. On Windows, a double click starts it.

mod secret;
pub mod window;

use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, Result, anyhow};
use clap::Args;
use liget_engine::{Lang, text};
use liget_server::{HallListeners, Limits, Listener, Store, serve_hall};

use super::data::DataFlag;
use super::server::{ServerFlags, announce, local_address};
use super::{browser, files};
use window::{in_both_languages, read_line, say};

liget_engine::messages!();

/// A browser keeps a guest's token for one origin, so the ports are tried in the same order each time.
const USUAL_PORTS: std::ops::Range<u16> = 8080..8090;
const RATE: u32 = 50;

/// Run the hall for browsers, as a double click does on Windows: ask who may come, and show a QR code
#[derive(Args)]
#[command(after_help = "Example:\n  liget desktop --http 8000")]
pub struct Desktop {
    #[command(flatten)]
    data: DataFlag,
    /// The port for browsers [default: the first free one from 8080]
    #[arg(long, value_name = "PORT")]
    http: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
}

impl Desktop {
    pub async fn run(self) -> Result<()> {
        let folder = self.data.folder()?;
        let store = Store::open(&folder).map_err(|error| match error.is_in_use() {
            true => anyhow!(in_both_languages(&text!("already-running"))),
            false => error.into(),
        })?;
        let secret = files::secret_line(&secret::file_in(&folder)?)?;
        let bind = if lets_others_in() { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let server = ServerFlags { bind: bind.into(), lang: Lang::Hu, rate: RATE };
        let (settings, http) = (server.settings()?, self.listen(&server)?);
        let own_url = format!("http://{}/", local_address(&http));
        let listeners =
            HallListeners { http: Some(http), telnet: None, ssh: None, public_url: None, limits: Limits::DEFAULT };
        let ready = |listeners: &HallListeners| {
            listeners.http.iter().for_each(|listener| announce("http", listener));
            say(&text!("is-open"), &[&own_url]);
            match listeners.url_for_others() {
                Some(url) => say(&text!("for-others"), &[&url]),
                None if bind.is_unspecified() => say(&text!("no-network"), &[]),
                None => {}
            }
            say(&text!("admin"), &[&format!("{own_url}admin"), &secret]);
            say(&text!("data"), &[&folder.display().to_string()]);
            if !self.no_open {
                let page = if bind.is_unspecified() { "invite" } else { "" };
                browser::open(own_url + page, |_| say(&text!("no-browser"), &[]));
            }
        };
        let admin_secret = Some(liget_server::Secret::new(&secret));
        serve_hall(listeners, store, settings, admin_secret, ready).await.context("cannot read the database")
    }

    fn listen(&self, server: &ServerFlags) -> Result<Listener> {
        let listen = |port| server.listen(port, "--http");
        match self.http {
            Some(port) => listen(port),
            // Windows lets a port be opened for all addresses while another program has it on loopback.
            None => USUAL_PORTS
                .filter(|port| TcpListener::bind((Ipv4Addr::LOCALHOST, *port)).is_ok())
                .map(listen)
                .find(Result::is_ok)
                .unwrap_or_else(|| listen(0)),
        }
    }
}

/// Only a clear yes opens the hall to the network.
fn lets_others_in() -> bool {
    loop {
        say(&text!("ask-network"), &[]);
        match read_line().map(|line| line.trim().to_lowercase()).as_deref() {
            Some("i" | "igen" | "y" | "yes") => return true,
            Some("n" | "nem" | "no") | None => return false,
            Some(_) => {}
        }
    }
}
