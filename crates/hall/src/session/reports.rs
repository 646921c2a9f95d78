//! The hall's lists, in words for a person and as data for a program.

use liget_engine::protocol::{
    EventListing, EventPhase, Phase, PlayedGame, Rating, ServerMessage, Standing, TableListing, Verdict,
};
use liget_engine::table::Plan;
use liget_engine::{AnyGame, Info, Lang, Message, Text, high_scores, text};
use liget_games::GAMES;
use liget_session::{Client, Step};
use liget_store::HISTORY_PAGE;

use crate::execute::Report;
use crate::governing::{Code, blocks_in_words, console_in_words};

pub(super) async fn show(client: &mut Client, report: Report) -> Step {
    let lang = client.lang();
    match report {
        Report::Games => client.notice(catalogue(lang)).await,
        Report::Rules(game) => client.tell(&Message::Prose(game.info().rules())).await,
        Report::Options(game) => client.notice(Plan::hall_usage_of(game)).await,
        Report::People { count, names } => client.notice(text!("who", count, names = Text::join(&names, ", "))).await,
        Report::HighScores(categories) => client.notice(high_scores::to_text(&categories)).await,
        Report::Notice(words) => client.notice(words).await,
        Report::Console(console) => {
            let words = (!client.is_json()).then(|| console_in_words(&console));
            client.report(&ServerMessage::Console(&console), words).await
        }
        Report::Code(code) => {
            let (words, Code { kind, code, ends_at, .. }) = (code.in_words(), &code);
            let (kind, ends_at, text) = (*kind, *ends_at, &words.in_lang(lang));
            client.report(&ServerMessage::Code { kind, code, ends_at, text }, Some(words)).await
        }
        Report::Blocks(ref names) => {
            let words = blocks_in_words(names);
            client.report(&ServerMessage::Blocks { names, text: &words.in_lang(lang) }, Some(words)).await
        }
        Report::Done => client.notice(text!("order-done")).await,
        Report::Tables(ref tables) => {
            let words = table_list(tables, lang);
            client.report(&ServerMessage::Tables { tables, text: &words.in_lang(lang) }, Some(words)).await
        }
        Report::Events(ref events) => {
            let words = event_list(events);
            client.report(&ServerMessage::Events { events, text: &words.in_lang(lang) }, Some(words)).await
        }
        Report::Top(game, ref standings) => {
            let (words, game) = (top_list(game.info(), standings), game.info().id);
            client.report(&ServerMessage::Top { game, standings, text: &words.in_lang(lang) }, Some(words)).await
        }
        Report::History(ref ratings, ref games) => {
            let words = history(ratings, games);
            client.report(&ServerMessage::History { ratings, games, text: &words.in_lang(lang) }, Some(words)).await
        }
    }
}

fn catalogue(lang: Lang) -> Text {
    let entry = |game: &&dyn AnyGame| {
        let info = game.info();
        format!("  {:<14}{:<32}{}", info.id, info.name().in_lang(lang), info.seat_counts())
    };
    text!("games", list = Text::join(GAMES.iter().map(entry), "\n"))
}

fn table_list(tables: &[TableListing], lang: Lang) -> Text {
    let entry = |table: &TableListing| {
        let status = match table.phase {
            _ if table.your_turn => text!("table-your-turn"),
            Phase::Over => text!("table-over"),
            _ if table.yours => text!("table-yours"),
            _ if !table.attended => text!("table-unattended"),
            Phase::Waiting => text!("table-waiting"),
            _ => text!("table-playing"),
        };
        let players: Vec<&str> = table.players.iter().map(|name| name.as_deref().unwrap_or("…")).collect();
        format!("  {:<8} {:<13}{:<13}{}", table.table, table.game, status.in_lang(lang), players.join(", "))
    };
    match tables {
        [] => text!("no-tables"),
        _ => text!("tables", list = Text::join(tables.iter().map(entry), "\n")),
    }
}

fn event_list(events: &[EventListing]) -> Text {
    let entry = |event: &EventListing| {
        let phase = match event.phase {
            EventPhase::Waiting => text!("event-waiting"),
            EventPhase::Running => text!("table-playing"),
            EventPhase::Over => text!("event-over"),
        };
        Text::join([Text::from(&*event.code), liget_events::heading(event), phase], " · ")
    };
    if events.is_empty() { text!("no-events") } else { text!("events", list = indented(events.iter().map(entry))) }
}

fn top_list(game: &Info, standings: &[Standing]) -> Text {
    let row = |(index, Standing { name, anchor, rating }): (usize, &Standing)| {
        let place = format!("{:>2}.", index + 1);
        match anchor {
            Some(_) => text!("top-anchor", place, rating = figure(rating), name),
            None => text!("top-row", place, rating = figure(rating), name, games = rating.games),
        }
    };
    match standings {
        [] => text!("top-is-empty", game = game.name(), id = game.id),
        [best, ..] if best.rating.program.is_some() => {
            text!("top-programs", game = game.name(), list = indented(standings.iter().enumerate().map(row)))
        }
        _ => text!("top", game = game.name(), list = indented(standings.iter().enumerate().map(row))),
    }
}

fn history(ratings: &[Rating], games: &[PlayedGame]) -> Text {
    let rating = |it: &Rating| {
        let game = if it.program.is_some() { text!("as-program", game = &it.game) } else { (&it.game).into() };
        text!("rating-row", game, rating = figure(it), games = it.games)
    };
    let ratings = (!ratings.is_empty()).then(|| text!("your-ratings", list = indented(ratings.iter().map(rating))));
    let list = match games {
        [] => text!("history-is-empty"),
        _ => text!("history", list = indented(games.iter().map(played))),
    };
    let more = games.get(HISTORY_PAGE as usize - 1).map(|last| text!("history-goes-on", last = last.id.to_string()));
    Text::join(ratings.into_iter().chain([list]).chain(more), "\n")
}

fn indented(rows: impl Iterator<Item = Text>) -> Text {
    Text::join(rows.map(|row| Text::join(["  ".into(), row], "")), "\n")
}

fn figure(rating: &Rating) -> String {
    format!("{:>4}{}", rating.value, if rating.provisional { '?' } else { ' ' })
}

fn played(game: &PlayedGame) -> Text {
    let verdict = match game.verdict {
        Verdict::Won => text!("history-won"),
        Verdict::Drew => text!("history-drew"),
        Verdict::Lost => text!("history-lost"),
    };
    let change = game.rating_change.map(|change| format!(" ({change:+})")).unwrap_or_default();
    let others = game.others.iter().map(|name| name.as_ref().map_or_else(|| text!("history-bot"), Text::from));
    let table = format!("{} #{}", game.table, game.number);
    let lead = format!("{}  {table:<14}{:<14}", game.date, game.game);
    let company = if game.others.is_empty() { "" } else { " · " };
    Text::join([lead.into(), verdict, change.into(), company.into(), Text::join(others, ", ")], "")
}
