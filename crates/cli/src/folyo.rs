//! `liget folyo`: a hall for one person, opened at the river puzzle's page.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use liget_engine::Lang;
use liget_server::{HallListeners, Limits, Store, serve_hall};

use super::browser;
use super::data::DataFlag;
use super::server::{ServerFlags, announce};

/// A browser keeps a guest's token for one origin, so the same port brings back the same player.
const USUAL_PORT: u16 = 8642;
const SERVER: ServerFlags = ServerFlags { bind: IpAddr::V4(Ipv4Addr::LOCALHOST), lang: Lang::Hu, rate: 0 };

/// Open the missionaries and cannibals puzzle in the browser
#[derive(Args)]
#[command(after_help = "Example:\n  liget folyo --no-open --http 8000")]
pub struct Folyo {
    #[command(flatten)]
    data: DataFlag,
    /// The port for the browser [default: 8642, or any free one if that is taken]
    #[arg(long, value_name = "PORT")]
    http: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
}

impl Folyo {
    pub async fn run(self) -> Result<()> {
        let settings = SERVER.settings()?;
        let store = open_store(&self.data.folder()?)?;
        let listen = |port| SERVER.listen(port, "--http");
        let http = match self.http {
            Some(port) => listen(port)?,
            None => listen(USUAL_PORT).or_else(|_| {
                note(&format!("Port {USUAL_PORT} is taken. On another one, the browser comes as a new player."));
                listen(0)
            })?,
        };
        let url = format!("http://{}/folyo", http.address());
        let listeners =
            HallListeners { http: Some(http), telnet: None, ssh: None, public_url: None, limits: Limits::DEFAULT };
        let ready = |listeners: &HallListeners| {
            listeners.http.iter().for_each(|listener| announce("http", listener));
            note(&format!("The river puzzle is at {url}\nCtrl-C closes it."));
            if !self.no_open {
                browser::open(url, |error| {
                    note(&format!("No browser could be started ({error}); open the address yourself."))
                });
            }
        };
        serve_hall(listeners, store, settings, None, ready).await.context("cannot read the database")
    }
}

fn open_store(folder: &Path) -> Result<Store> {
    Store::open(folder).map_err(|error| match error.is_in_use() {
        true => anyhow!(
            "another liget is using {}\nIt serves the puzzle too: open /folyo at its address, which is usually \
             http://127.0.0.1:8080/folyo for a hall and http://127.0.0.1:{USUAL_PORT}/folyo for this command.\n\
             Otherwise stop it, or keep separate scores with --data.",
            folder.display()
        ),
        false => error.into(),
    })
}

/// The puzzle runs on if nobody reads it.
fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
