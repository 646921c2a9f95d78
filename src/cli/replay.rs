//! `liget replay`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use liget_arena::Ledger;
use liget_engine::table::Record;
use liget_engine::{Format, Lang, Render, Seat, Style, harmless};

/// List the games of an arena's records, or show one move by move
#[derive(Args)]
#[command(after_help = "Example:\n  liget replay games.jsonl 3 | less")]
pub struct Replay {
    /// What liget arena --records wrote
    file: PathBuf,
    /// The game's number
    game: Option<usize>,
    /// Show what this seat saw, rather than a spectator
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=16), requires = "game")]
    seat: Option<u8>,
}

impl Replay {
    pub fn run(self) -> Result<()> {
        let (mut list, mut chosen) = (Vec::new(), None);
        Ledger::read(&self.file, |played, record| {
            let game = record.in_lang(Lang::En);
            let ending = played.forfeits.first().map_or(game.result.reason, |it| format!("Forfeit, as {}", it.reason));
            list.push((
                played.number,
                harmless(&format!("{}: {} {ending}", game.players.join(" – "), game.result.verdict)),
            ));
            chosen = chosen.take().or((Some(played.number) == self.game).then_some(record));
        })?;
        list.sort();
        let text = match self.game {
            Some(number) => {
                self.show(&chosen.with_context(|| format!("{} has no game {number}", self.file.display()))?)?
            }
            None => list.iter().map(|(number, summary)| format!("{number:>4}  {summary}\n")).collect(),
        };
        // A pager may have been closed.
        let _ = io::stdout().write_all(text.as_bytes());
        Ok(())
    }

    fn show(&self, record: &Record) -> Result<String> {
        let game = liget_games::find(&record.game).with_context(|| format!("there is no game {:?}", record.game))?;
        let (viewer, told) =
            (self.seat.map(|number| Seat::from_index(usize::from(number - 1))), record.in_lang(Lang::En));
        let narration = [&told.opening].into_iter().chain(told.moves.iter().map(|step| &step.events));
        let mut text = String::new();
        for (steps, events) in narration.enumerate() {
            text.extend(events.iter().flat_map(|event| event.lines()).map(|line| harmless(line) + "\n"));
            record
                .position(game, steps, viewer)?
                .render(Style { lang: Lang::En, format: Format::Text, color: false }, &mut text);
            text.push('\n');
        }
        Ok(text)
    }
}
