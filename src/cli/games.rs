//! `liget games`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use liget_engine::Lang;
use liget_games::GAMES;

/// List the games
#[derive(Args)]
#[command(after_help = "Example:\n  liget games --json")]
pub struct Games {
    /// Print an array, with each game's rules and options
    #[arg(long)]
    json: bool,
    /// The language of names and rules: hu or en
    #[arg(long, default_value = "en")]
    lang: Lang,
}

impl Games {
    pub fn run(self) -> Result<()> {
        let text = if self.json {
            serde_json::to_string_pretty(&Vec::from_iter(GAMES.iter().map(|game| game.listing(self.lang))))?
        } else {
            let row = |[id, alias, name, seats]: [&str; 4]| format!("{id:<14}{alias:<13}{name:<26}{seats}");
            let games = GAMES.iter().map(|game| game.info());
            let rows =
                games.map(|it| row([it.id, &it.aliases.join(", "), &it.name().in_lang(self.lang), &it.seat_counts()]));
            Vec::from_iter([row(["ID", "ALIAS", "NAME", "PLAYERS"])].into_iter().chain(rows)).join("\n")
        };
        match writeln!(io::stdout(), "{text}") {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        }
    }
}
