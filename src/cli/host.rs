//! `liget host`.

use anyhow::Result;
use clap::Args;

use super::game::GameChoice;
use super::server::{ServerFlags, announce, local_address};

/// Run one table; connecting takes a seat
#[derive(Args)]
#[command(after_help = "Example:\n  liget host amoba --size 19 --port 4000")]
pub struct Host {
    #[command(subcommand)]
    game: GameChoice,
    /// The port for players; 0 picks a free one
    #[arg(long, default_value_t = 4000, global = true)]
    port: u16,
    #[command(flatten)]
    server: ServerFlags,
}

impl Host {
    pub async fn run(self) -> Result<()> {
        let (table, settings) = (self.game.table(self.server.lang, false)?, self.server.settings()?);
        let listener = self.server.listen(self.port, "--port")?;
        announce("table", &listener);
        let address = local_address(&listener);
        eprintln!("To take a seat: liget play {address}, or telnet {} {}", address.ip(), address.port());
        Ok(liget_server::Host::open(table, settings).serve(listener).await?)
    }
}
