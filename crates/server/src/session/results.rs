//! Top lists, and one's own history.

use std::sync::Arc;

use liget_engine::protocol::{PlayedGame, Rating, ServerMessage, Standing, Verdict};
use liget_engine::{AnyGame, Line, Refusal, Text, high_scores, text};

use super::{Session, Step};
use crate::hall::{Hall, unreadable};
use crate::store::HISTORY_PAGE;
use crate::wire::Wire;

impl<W: Wire> Session<W> {
    pub(super) async fn show_top(&mut self, hall: &Hall, game: &'static dyn AnyGame) -> Step {
        let (id, name) = (game.info().id, game.info().name());
        let categories = hall.store.high_scores(game).await.map_err(unreadable)?;
        if !categories.is_empty() {
            return self.notice(high_scores::to_text(&categories)).await;
        }
        let standings = hall.store.top(id).await.map_err(unreadable)?;
        let row = |(index, Standing { name, rating }): (usize, &Standing)| {
            let place = format!("{:>2}.", index + 1);
            text!("top-row", place, rating = figure(rating), name, games = rating.games)
        };
        let words = match standings.is_empty() {
            true => text!("top-is-empty", game = name, id),
            false => text!("top", game = name, list = indented(standings.iter().enumerate().map(row))),
        };
        let text = &words.in_lang(self.style.lang);
        self.report(&ServerMessage::Top { game: id, standings: &standings, text }, Some(words)).await
    }

    pub(super) async fn show_history(&mut self, hall: &Arc<Hall>, before: &str) -> Step {
        let before = Some(before).filter(|word| !word.is_empty());
        let before =
            before.map(|word| Line::number(word).ok_or_else(|| Refusal::syntax(text!("which-history")))).transpose()?;
        let who = self.identify(hall).await?.id;
        let games = hall.store.history(who, before).await.map_err(unreadable)?;
        let ratings = hall.store.ratings(who).await.map_err(unreadable)?;
        let rating = |it: &Rating| text!("rating-row", game = &it.game, rating = figure(it), games = it.games);
        let mut parts = Vec::new();
        if !ratings.is_empty() {
            parts.push(text!("your-ratings", list = indented(ratings.iter().map(rating))));
        }
        parts.push(match games.last() {
            Some(_) => text!("history", list = indented(games.iter().map(played))),
            None => text!("history-is-empty"),
        });
        parts.extend(
            games.get(HISTORY_PAGE as usize - 1).map(|last| text!("history-goes-on", last = last.id.to_string())),
        );
        let words = Text::join(parts, "\n");
        let text = &words.in_lang(self.style.lang);
        self.report(&ServerMessage::History { ratings: &ratings, games: &games, text }, Some(words)).await
    }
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
