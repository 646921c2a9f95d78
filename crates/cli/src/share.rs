//! `liget tracker` and `liget share`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use liget_engine::Lang;
use liget_nettools::share::{Client, serve_tracker};
use liget_server::reachable_addresses;

use super::files;
use super::play::host_and_port;
use super::server::{ServerFlags, announce, stop_on_signal};

/// Keep the index of who shares which file
#[derive(Args)]
#[command(after_help = "Example:\n  liget tracker 4100 --bind 0.0.0.0")]
pub struct Tracker {
    /// The port for clients; 0 picks a free one
    port: u16,
    #[command(flatten)]
    server: ServerFlags,
}

impl Tracker {
    pub async fn run(self) -> Result<()> {
        let settings = self.server.settings()?;
        let listener = self.server.listen(self.port, "PORT")?;
        announce("tracker", &listener);
        for address in reachable_addresses(listener.address()) {
            eprintln!("To join: liget share {address} LIST");
        }
        serve_tracker(listener, settings).await;
        Ok(())
    }
}

/// Share files, and fetch the others' straight from them
#[derive(Args)]
#[command(after_help = "Example:\n  liget share localhost:4100 list.txt --dir downloads")]
pub struct Share {
    /// The tracker
    #[arg(value_name = "HOST:PORT", value_parser = tracker_address)]
    tracker: String,
    /// A text file that names the files to share, one a line, relative to its own folder
    list: PathBuf,
    /// Where downloads go
    #[arg(long, default_value = ".")]
    dir: PathBuf,
    /// hu or en
    #[arg(long, default_value = "hu")]
    lang: Lang,
}

fn tracker_address(word: &str) -> Result<String, &'static str> {
    host_and_port(word).ok_or("give the tracker's host and port, such as localhost:4100")
}

impl Share {
    pub async fn run(self) -> Result<()> {
        let stop = stop_on_signal()?;
        let list = files::read(&self.list)?;
        let folder = self.list.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let client = Client { tracker: self.tracker, list, folder: folder.to_owned(), dir: self.dir, lang: self.lang };
        Ok(stop.run_until_cancelled(client.run()).await.unwrap_or(Ok(()))?)
    }
}
