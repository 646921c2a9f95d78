//! `liget replay`.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use liget_arena::Ledger;
use liget_engine::table::Record;
use liget_engine::{Format, Lang, Seat, Style, harmless};

use super::WrongUsage;

const STYLE: Style = Style { lang: Lang::En, format: Format::Text, color: false };

/// List the games of an arena's records, or show one move by move
#[derive(Args)]
#[command(after_help = "Example:\n  liget replay games.jsonl 3 | less")]
pub struct Replay {
    /// What liget arena --records wrote
    file: PathBuf,
    /// The game's number, as the list gives it
    game: Option<usize>,
    /// Show what this seat saw, rather than a spectator
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=16), requires = "game")]
    seat: Option<u8>,
}

impl Replay {
    pub fn run(self) -> Result<()> {
        let out = &mut io::stdout().lock();
        let outcome = match self.game {
            Some(number) => self.show(number, out),
            None => self.list(out),
        };
        // A pager may have been closed.
        let is_unread =
            |error: &anyhow::Error| error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe);
        outcome.or_else(|error| if is_unread(&error) { Ok(()) } else { Err(error) })
    }

    fn list(&self, out: &mut impl Write) -> Result<()> {
        let mut games = Vec::new();
        let terms = Ledger::read(&self.file, |played, record| games.push((played, record.steps())))?;
        games.sort_by_key(|(played, _)| played.number);
        for (played, moves) in games {
            writeln!(out, "{:>4}  {moves:>4} moves  {}", played.number, played.summary(&terms.players))?;
        }
        Ok(())
    }

    fn show(&self, number: usize, out: &mut impl Write) -> Result<()> {
        let (mut chosen, file) = (None, self.file.display());
        let terms = Ledger::read(&self.file, |played, record| {
            if played.number == number {
                chosen = Some((played, record));
            }
        })?;
        let (played, record) = chosen.with_context(|| format!("{file} has no game {number}"))?;
        let (viewer, seats) = (self.seat.and_then(|number| Seat::try_from(number).ok()), record.seat_count());
        ensure!(viewer.is_none_or(|seat| seat.index() < seats), WrongUsage(format!("this game has {seats} seats")));
        for (seat, player) in (1..).zip(&played.seats) {
            writeln!(out, "Seat {seat}: {}", terms.players[*player].name)?;
        }
        show_moves(&record, viewer, out).with_context(|| format!("cannot replay game {number} of {file}"))?;
        for forfeit in &played.forfeits {
            writeln!(out, "{}", forfeit.describe(&played, &terms.players))?;
        }
        Ok(())
    }
}

fn show_moves(record: &Record, viewer: Option<Seat>, out: &mut impl Write) -> Result<()> {
    let game = liget_games::find(&record.game).with_context(|| format!("there is no game {:?}", record.game))?;
    for frame in record.frames(game, viewer, STYLE)? {
        frame?.lines().try_for_each(|line| writeln!(out, "{}", harmless(line)))?;
        writeln!(out)?;
    }
    Ok(())
}
