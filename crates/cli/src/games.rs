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
            table(self.lang)
        };
        match writeln!(io::stdout(), "{text}") {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        }
    }
}

fn table(lang: Lang) -> String {
    let games = GAMES.iter().map(|game| game.info());
    let mut rows = vec![["ID", "ALIAS", "NAME", "PLAYERS"].map(String::from)];
    rows.extend(games.map(|it| [it.id.into(), it.aliases.join(", "), it.name().in_lang(lang), it.seat_counts()]));
    let [ids, aliases, names] =
        [0, 1, 2].map(|column| rows.iter().map(|row| row[column].chars().count()).fold(0, usize::max));
    let line = |[id, alias, name, seats]: &[String; 4]| format!("{id:ids$}  {alias:aliases$}  {name:names$}  {seats}");
    Vec::from_iter(rows.iter().map(line)).join("\n")
}
