//! The standings, for people, programs and spreadsheets.

use std::cmp::Reverse;

use anyhow::Result;
use csv::{QuoteStyle, WriterBuilder};

use crate::Standing;

/// The best first.
pub fn as_table(standings: &[Standing]) -> String {
    let mut ranked: Vec<_> = standings.iter().collect();
    ranked.sort_by_key(|standing| Reverse(standing.elo));
    let width = standings.iter().map(|standing| standing.name.chars().count()).fold("player".len(), usize::max);
    let row = |[name, wins, draws, losses, forfeits, score, elo]: [&str; 7]| {
        format!("{name:<width$}  {wins:>5}  {draws:>5}  {losses:>6}  {forfeits:>8}  {score:<15}  {elo}\n")
    };
    let figures = |it: &Standing| {
        let [wins, draws, losses, forfeits] =
            [it.wins, it.draws, it.losses, it.forfeits].map(|count| count.to_string());
        let [score, low, high] = [it.score, it.score_low, it.score_high].map(|share| share * 100.0);
        let score = format!("{score:>5.1}% ({low:.0}–{high:.0})");
        let elo = format!("{:+5} ({:+} to {:+})", it.elo, it.elo_low, it.elo_high);
        row([&it.name, &wins, &draws, &losses, &forfeits, &score, &elo])
    };
    row(["player", "wins", "draws", "losses", "forfeits", " score (95%)", "  Elo (95%)"])
        + &ranked.into_iter().map(figures).collect::<String>()
}

pub fn as_json(standings: &[Standing]) -> String {
    serde_json::json!({ "players": standings }).to_string() + "\n"
}

pub fn as_csv(standings: &[Standing]) -> Result<String> {
    // Without the mark, Excel misreads accents. With the quotes, a name stays whole where semicolons separate.
    let mark = if standings.iter().all(|standing| standing.name.is_ascii()) { "" } else { "\u{feff}" };
    let mut writer = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::from(mark));
    for standing in standings {
        writer.serialize(Standing { name: as_text(&standing.name), ..standing.clone() })?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// So that no spreadsheet takes it for a formula, a number or a date.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.to_owned() } else { format!("'{name}") }
}
