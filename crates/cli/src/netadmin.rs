//! `liget netadmin`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use liget_nettools::netadmin::{self, Access, Kernel};
use liget_server::reachable_addresses;

use super::server::{ServerFlags, announce};
use super::{WrongUsage, files};

/// Serve this machine's ifconfig, route and arp (Linux only)
#[derive(Args)]
#[command(
    after_help = "Examples:\n  liget netadmin 4000\n  liget netadmin 4000 --allow-changes --secret-file secret.txt"
)]
pub struct Netadmin {
    /// The port to listen on; 0 picks a free one
    port: u16,
    /// Let clients change addresses, routes and ARP entries; needs --secret-file
    #[arg(long, requires = "secret_file")]
    allow_changes: bool,
    /// Encrypt the link, and let in only those who have this secret
    #[arg(long, value_name = "FILE")]
    secret_file: Option<PathBuf>,
    #[command(flatten)]
    server: ServerFlags,
}

impl Netadmin {
    pub async fn run(self) -> Result<()> {
        let kernel = Kernel::open().context("cannot open netlink")?;
        let access = match &self.secret_file {
            Some(path) => Access::Secured { key: files::link_key(path)?, allows_changes: self.allow_changes },
            None if self.server.bind.is_loopback() => Access::Open,
            None => {
                return Err(WrongUsage("--bind with other than a loopback address needs --secret-file".into()).into());
            }
        };
        let settings = self.server.settings()?;
        let listener = self.server.listen(self.port, "the PORT argument")?;
        announce("netadmin", &listener);
        let secret = self.secret_file.map(|path| format!(" --secret-file {}", path.display())).unwrap_or_default();
        for address in reachable_addresses(listener.address()) {
            eprintln!("To connect: liget play {address}{secret}");
        }
        netadmin::serve(listener, kernel, access, settings).await;
        Ok(())
    }
}
