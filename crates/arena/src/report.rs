//! The standings, for people, programs and spreadsheets.

use std::cmp::Reverse;

use anyhow::Result;
use csv::{QuoteStyle, WriterBuilder};
use serde::Serialize;

use crate::Standing;

pub(crate) const COLUMNS: [&str; 7] = ["player", "wins", "draws", "losses", "forfeits", " score (95%)", "  Elo (95%)"];

/// Their places, the best first.
pub(crate) fn ranking(standings: &[Standing]) -> Vec<usize> {
    let mut ranked = Vec::from_iter(0..standings.len());
    ranked.sort_by_key(|player| Reverse(standings[*player].elo));
    ranked
}

pub(crate) fn cells(it: &Standing) -> [String; 7] {
    let [wins, draws, losses, forfeits] = [it.wins, it.draws, it.losses, it.forfeits].map(|count| count.to_string());
    let [score, low, high] = [it.score, it.score_low, it.score_high].map(|share| share * 100.0);
    let score = format!("{score:>5.1}% ({low:.0}–{high:.0})");
    let elo = format!("{:+5} ({:+} to {:+})", it.elo, it.elo_low, it.elo_high);
    [it.name.clone(), wins, draws, losses, forfeits, score, elo]
}

pub fn as_table(standings: &[Standing]) -> String {
    let width = standings.iter().map(|standing| standing.name.chars().count()).fold("player".len(), usize::max);
    let row = |[name, wins, draws, losses, forfeits, score, elo]: [String; 7]| {
        format!("{name:<width$}  {wins:>5}  {draws:>5}  {losses:>6}  {forfeits:>8}  {score:<15}  {elo}\n")
    };
    let figures = ranking(standings).into_iter().map(|player| cells(&standings[player]));
    [COLUMNS.map(String::from)].into_iter().chain(figures).map(row).collect()
}

pub fn as_json(standings: &[Standing]) -> String {
    serde_json::json!({ "players": standings }).to_string() + "\n"
}

pub fn as_csv(standings: &[Standing]) -> Result<String> {
    write_csv(standings.iter().map(|standing| Standing { name: as_text(&standing.name), ..standing.clone() }))
}

pub(crate) fn write_csv(rows: impl IntoIterator<Item = impl Serialize>) -> Result<String> {
    // With the quotes, a name stays whole where semicolons separate. Without the mark, Excel misreads accents.
    let mut writer = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.serialize(row))?;
    let csv = String::from_utf8(writer.into_inner()?)?;
    Ok(if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") })
}

/// So that no spreadsheet takes it for a formula, a number or a date.
pub(crate) fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.to_owned() } else { format!("'{name}") }
}
