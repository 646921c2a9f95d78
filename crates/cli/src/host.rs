//! `liget host`.

use anyhow::Result;
use clap::{Args, Subcommand};
use liget_engine::table::{Policy, TerseTable};
use liget_games::chat::Chat;
use liget_server::Entrance;

use super::WrongUsage;
use super::game::GameChoice;
use super::server::{ServerFlags, announce, local_address};

/// Run one table, or a chat; connecting takes a seat
#[derive(Args)]
#[command(after_help = "Example:\n  liget host amoba --size 19 --port 4000")]
pub struct Host {
    #[command(subcommand)]
    room: Hosted,
    /// The port for players; 0 picks a free one
    #[arg(long, default_value_t = 4000, global = true)]
    port: u16,
    /// Speak the small protocol that liget check tests
    #[arg(long, global = true)]
    terse: bool,
    #[command(flatten)]
    server: ServerFlags,
}

#[derive(Subcommand)]
enum Hosted {
    #[command(flatten)]
    Game(GameChoice),
    /// A chat with rooms, in which people take turns to speak
    #[command(display_order = 1000)]
    Chat {
        /// The rooms' names
        #[arg(long, value_name = "A,B", default_value = Chat::DEFAULT_ROOMS)]
        rooms: String,
        /// Let people speak twice in a row
        #[arg(long)]
        free: bool,
    },
}

impl Host {
    pub async fn run(self) -> Result<()> {
        let settings = self.server.settings()?;
        let host = match &self.room {
            Hosted::Game(game) if self.terse => {
                liget_server::Host::open(TerseTable(game.table(self.server.lang, false)?), None, settings)
            }
            Hosted::Chat { .. } if self.terse => return Err(WrongUsage("--terse is for games only".into()).into()),
            Hosted::Game(game) => liget_server::Host::open(game.table(self.server.lang, false)?, None, settings),
            Hosted::Chat { rooms, free } => {
                let chat =
                    Chat::new(rooms, *free, Policy::Host).map_err(|why| WrongUsage(format!("--rooms: {why}")))?;
                liget_server::Host::open(chat, None, settings)
            }
        };
        let listener = self.server.listen(self.port, "--port")?;
        announce("table", &listener);
        let address = local_address(&listener);
        let play = if self.terse { String::new() } else { format!("liget play {address}, or ") };
        eprintln!("To join: {play}telnet {} {}", address.ip(), address.port());
        Ok(host.serve(vec![(listener, if self.terse { Entrance::Terse } else { Entrance::Direct })]).await?)
    }
}
