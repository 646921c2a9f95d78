//! The standings, a cross-table and the replays, as pages that need no server.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use liget_engine::table::Record;
use liget_engine::{Format, Lang, Style, harmless};
use quick_xml::escape::escape;

use crate::ledger::in_halves;
use crate::report::{COLUMNS, cells, ranking};
use crate::standings::cross_table;
use crate::{Ledger, Played, Tournament, standings};

const STYLES: &str = "liget.css";

/// Writes `index.html`, and a page for each game that the `records` have of the tournament.
pub fn write_pages(folder: &Path, tournament: &Tournament, records: &Path) -> Result<()> {
    let write = |name: &str, content: &str| {
        fs::write(folder.join(name), content).with_context(|| format!("cannot write {}", folder.join(name).display()))
    };
    // A league's games are numbered anew when an entry goes, and its pages must go with it.
    let is_replay = |name: &str| {
        name.strip_prefix("game-").and_then(|it| it.strip_suffix(".html")?.parse::<usize>().ok()).is_some()
    };
    for found in fs::read_dir(folder)?.flatten().filter(|_| has_pages(folder)) {
        found.file_name().to_str().filter(|name| is_replay(name)).map(|_| fs::remove_file(found.path())).transpose()?;
    }
    write(STYLES, include_str!("liget.css"))?;
    write("replay.js", include_str!("replay.js"))?;
    let (mut games, mut written) = (Vec::new(), Ok(()));
    Ledger::read(records, |played, record| {
        if played.number <= tournament.length() && written.is_ok() {
            written = replay(tournament, &played, &record).and_then(|page| write(&file_of(&played), &page));
            games.push(played);
        }
    })?;
    written?;
    games.sort_by_key(|played| played.number);
    write("index.html", &index(tournament, &games))
}

pub(crate) fn has_pages(folder: &Path) -> bool {
    folder.join(STYLES).exists()
}

fn file_of(played: &Played) -> String {
    format!("game-{}.html", played.number)
}

fn page(title: &str, body: &str) -> String {
    let title = escape(title);
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="stylesheet" href="{STYLES}">
<h1>{title}</h1>
{body}
</html>
"#
    )
}

/// The cells are HTML. The first of each row heads it.
fn table(class: &str, head: impl IntoIterator<Item = String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let head = String::from_iter(head.into_iter().map(|cell| format!("<th>{cell}")));
    let rows = String::from_iter(rows.map(|cells| format!("<tr><th>{}\n", cells.join("<td>"))));
    format!("<div class=\"wide\"><table class=\"{class}\"><thead><tr>{head}<tbody>\n{rows}</table></div>")
}

fn index(tournament: &Tournament, games: &[Played]) -> String {
    let (terms, players) = (&tournament.terms, &tournament.terms.players);
    let (standings, points) = (standings(players, games), cross_table(players.len(), games));
    let ranked = ranking(&standings);
    let name = |place: usize| format!("{}. {}", place + 1, escape(&players[ranked[place]].name));
    // A phone shows only the first few columns.
    let weightiest_first = |mut row: [String; 7]| {
        row[1..].rotate_right(2);
        row
    };
    let figures = |place: usize| {
        let [_, figures @ ..] = weightiest_first(cells(&standings[ranked[place]]));
        [name(place)].into_iter().chain(figures).collect()
    };
    let standings = table("standings", weightiest_first(COLUMNS.map(String::from)), (0..ranked.len()).map(figures));

    let anchor = |one: usize, other: usize| format!("pair-{}-{}", one.min(other), one.max(other));
    let cell = |one: usize, other: usize| {
        let (won, lost) = (points[one][other], points[other][one]);
        let class = if won > lost {
            "won"
        } else if won < lost {
            "lost"
        } else {
            ""
        };
        let link = format!("<a class=\"{class}\" href=\"#{}\">{}</a>", anchor(one, other), in_halves(won));
        if one == other { "·".to_owned() } else { link }
    };
    let row = |place| [name(place)].into_iter().chain(ranked.iter().map(|other| cell(ranked[place], *other))).collect();
    let head = ["points against".to_owned()].into_iter().chain((1..=ranked.len()).map(|place| format!("{place}.")));
    let cross = table("cross", head, (0..ranked.len()).map(row));

    let pair_of = |played: &Played| (played.seats[0].min(played.seats[1]), played.seats[0].max(played.seats[1]));
    let mut by_pair = Vec::from_iter(games);
    by_pair.sort_by_key(|played| pair_of(played));
    let list = |games: &[&Played]| {
        let (one, other) = pair_of(games[0]);
        let link = |it: &&Played| format!("<li><a href=\"{}\">{}</a>\n", file_of(it), escape(it.summary(players)));
        let title = escape(format!("{} – {}", players[one].name, players[other].name));
        format!(
            "<h3 id=\"{}\">{title}</h3>\n<ol>\n{}</ol>\n",
            anchor(one, other),
            String::from_iter(games.iter().map(link))
        )
    };
    let lists = String::from_iter(by_pair.chunk_by(|one, other| pair_of(one) == pair_of(other)).map(list));
    let openings = Some(terms.openings).filter(|moves| *moves > 0).map(|moves| format!("{moves} random opening moves"));
    let facts = [format!("{} of {} games", games.len(), tournament.length()), format!("{} ms a move", terms.move_ms)];
    let facts = facts.into_iter().chain(openings).chain(Some(terms.options.join(" ")).filter(|it| !it.is_empty()));
    let facts = escape(Vec::from_iter(facts).join(" · "));
    let body =
        format!("<p>{facts}\n<h2>Standings</h2>\n{standings}\n<h2>Cross-table</h2>\n{cross}\n<h2>Games</h2>\n{lists}");
    page(&tournament.plan.game.info().name().in_lang(Lang::En), &body)
}

fn replay(tournament: &Tournament, played: &Played, record: &Record) -> Result<String> {
    let (players, style) = (&tournament.terms.players, Style { lang: Lang::En, format: Format::Text, color: true });
    let frames = record.frames(tournament.plan.game, None, style)?;
    let frames = frames.map(|frame| Ok(format!("<pre>{}</pre>\n", colored(&frame?)))).collect::<Result<String>>()?;
    let forfeits = played.forfeits.iter().map(|it| format!("<pre>{}</pre>\n", escape(it.describe(played, players))));
    let body = format!(
        r#"<p><a href="index.html">Standings</a>
<nav hidden><button aria-label="Back">◀</button><input type="range" aria-label="Move" min="0" value="0"><button aria-label="Forward">▶</button><output></output></nav>
<main class="wide">
{frames}</main>
<aside class="wide">{}</aside>
<script src="replay.js"></script>"#,
        String::from_iter(forfeits)
    );
    Ok(page(&played.summary(players), &body))
}

/// Each ANSI style becomes a class: `c1` is bold, and `c31` red.
fn colored(text: &str) -> String {
    let plain = |text: &str| escape(Vec::from_iter(text.split('\n').map(harmless)).join("\n")).into_owned();
    let mut pieces = text.split("\x1b[");
    let (mut html, mut classes) = (plain(pieces.next().unwrap_or_default()), String::new());
    for (code, text) in pieces.map(|piece| piece.split_once('m').unwrap_or(("", piece))) {
        match code.parse::<u8>() {
            Ok(code @ 1..) => classes += &format!(" c{code}"),
            _ => classes.clear(),
        }
        html += &match classes.trim_start() {
            classes if classes.is_empty() || text.is_empty() => plain(text),
            classes => format!("<span class=\"{classes}\">{}</span>", plain(text)),
        };
    }
    html
}
