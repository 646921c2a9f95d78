//! What finished games mean to their players: histories and Glicko-2 ratings.

use std::io;

use liget_engine::protocol::{PlayedGame, Rating, Standing, Verdict};
use liget_engine::room::PersonId;
use liget_engine::table::Record;
use liget_engine::{Seat, SeatSet};
use rusqlite::{Connection, OptionalExtension, Row};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

use super::Store;
use super::people::key;

pub(crate) const HISTORY_PAGE: u32 = 20;
const MAX_LISTED: u32 = 20;
/// A rating grows less certain with each period without a game.
const PERIOD_SECONDS: u32 = 7 * 24 * 60 * 60;
const PROVISIONAL_DEVIATION: f64 = 110.0;

impl Store {
    /// Accounts only, as a guest's name can be anyone's tomorrow.
    pub(crate) async fn top(&self, game: &'static str) -> io::Result<Vec<Standing>> {
        let query = "SELECT game, rating, deviation, games, name FROM ratings JOIN people ON id = person
                     WHERE game = ? AND is_listed ORDER BY rating - 2 * deviation DESC LIMIT ?";
        let standing = |row: &Row| Ok(Standing { name: row.get(4)?, rating: rating(row)? });
        self.read(move |db| db.prepare_cached(query)?.query_map((game, MAX_LISTED), standing)?.collect()).await
    }

    pub(crate) async fn ratings(&self, who: PersonId) -> io::Result<Vec<Rating>> {
        let query = "SELECT game, rating, deviation, games FROM ratings WHERE person = ?";
        self.read(move |db| db.prepare_cached(query)?.query_map([key(who)], rating)?.collect()).await
    }

    /// The latest first. `before` is the `id` of a game that an earlier call gave.
    pub(crate) async fn history(&self, who: PersonId, before: Option<i64>) -> io::Result<Vec<PlayedGame>> {
        let query = "SELECT id, code, number, finished_at, date(finished_at, 'unixepoch'), plays.game, verdict, others, rating_change
                     FROM plays JOIN matches ON id = match WHERE person = ? AND match < ? ORDER BY match DESC LIMIT ?";
        let parameters = (key(who), before.unwrap_or(i64::MAX), HISTORY_PAGE);
        self.read(move |db| db.prepare_cached(query)?.query_map(parameters, played_game)?.collect()).await
    }
}

fn rating(row: &Row) -> rusqlite::Result<Rating> {
    Ok(Rating {
        game: row.get(0)?,
        value: row.get::<_, f64>(1)?.round() as i32,
        provisional: row.get::<_, f64>(2)? > PROVISIONAL_DEVIATION,
        games: row.get(3)?,
    })
}

fn played_game(row: &Row) -> rusqlite::Result<PlayedGame> {
    Ok(PlayedGame {
        id: row.get(0)?,
        table: row.get(1)?,
        number: row.get(2)?,
        finished_at: row.get(3)?,
        date: row.get(4)?,
        game: row.get(5)?,
        verdict: match row.get(6)? {
            1 => Verdict::Won,
            0 => Verdict::Drew,
            _ => Verdict::Lost,
        },
        others: serde_json::from_str(&row.get::<_, String>(7)?).unwrap_or_default(),
        rating_change: row.get(8)?,
    })
}

/// `id` is the game's row in `matches`.
pub(super) fn add(db: &Connection, id: i64, record: &Record) -> rusqlite::Result<()> {
    let changes = if record.is_rated { rate(db, record)? } else { Vec::new() };
    let names: Vec<_> = record.names().collect();
    for (index, (seat, who)) in record.people().enumerate() {
        let others: Vec<_> = names.iter().filter(|(other, _)| *other != seat).map(|(_, name)| name).collect();
        let verdict = match record.winners {
            winners if winners.contains(seat) => 1,
            SeatSet::NONE if !others.is_empty() => 0,
            _ => -1,
        };
        let (insert, others) = ("INSERT INTO plays VALUES (?, ?, ?, ?, ?, ?)", serde_json::json!(others).to_string());
        db.prepare_cached(insert)?.execute((key(who), id, &record.game, verdict, others, changes.get(index)))?;
    }
    Ok(())
}

/// Returns how each person's rating has changed.
fn rate(db: &Connection, record: &Record) -> rusqlite::Result<Vec<i32>> {
    let present_rating = |(seat, who)| Ok((seat, present_rating(db, who, &record.game)?));
    let before: Vec<_> = record.people().map(present_rating).collect::<rusqlite::Result<_>>()?;
    let upsert = "INSERT INTO ratings
                  VALUES (?1, ?2, ?3, ?4, ?5, 1, unixepoch(), EXISTS (SELECT 1 FROM people WHERE id = ?1 AND account NOTNULL))
                  ON CONFLICT DO UPDATE SET rating = ?3, deviation = ?4, volatility = ?5, games = games + 1, rated_at = unixepoch()";
    let update = |((seat, who), (_, old)): ((Seat, PersonId), &(Seat, Glicko2Rating))| {
        let new = glicko2_rating_period(old, &bouts(seat, &before, record.winners), &Glicko2Config::new());
        db.prepare_cached(upsert)?.execute((key(who), &record.game, new.rating, new.deviation, new.volatility))?;
        Ok((new.rating.round() - old.rating.round()) as i32)
    };
    record.people().zip(&before).map(update).collect()
}

fn present_rating(db: &Connection, who: PersonId, game: &str) -> rusqlite::Result<Glicko2Rating> {
    let query =
        "SELECT rating, deviation, volatility, (unixepoch() - rated_at) / ? FROM ratings WHERE person = ? AND game = ?";
    let aged = |row: &Row| {
        let (rating, deviation, volatility, periods): (_, _, _, i64) = row.try_into()?;
        Ok((0..periods).fold(Glicko2Rating { rating, deviation, volatility }, |rating, _| decay_deviation(&rating)))
    };
    Ok(db.prepare_cached(query)?.query_row((PERIOD_SECONDS, key(who), game), aged).optional()?.unwrap_or_default())
}

/// Each winner has beaten each of the others; partners, and fellow losers, have not met.
fn bouts(seat: Seat, ratings: &[(Seat, Glicko2Rating)], winners: SeatSet) -> Vec<(Glicko2Rating, Outcomes)> {
    let is_draw = winners.is_empty() || winners.len() == ratings.len();
    let bout = |&(other, rating): &(Seat, Glicko2Rating)| match (winners.contains(seat), winners.contains(other)) {
        (true, false) => Some((rating, Outcomes::WIN)),
        (false, true) => Some((rating, Outcomes::LOSS)),
        _ => (is_draw && other != seat).then_some((rating, Outcomes::DRAW)),
    };
    ratings.iter().filter_map(bout).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn partners_are_not_rated_against_each_other() {
        let ratings: Vec<_> = Seat::all(4).map(|seat| (seat, Glicko2Rating::new())).collect();
        let outcomes =
            |seat, winners| bouts(seat, &ratings, winners).into_iter().map(|bout| bout.1).collect::<Vec<_>>();
        let side = SeatSet::NONE.with(Seat::FIRST).with(Seat::from_index(2));
        assert_eq!(outcomes(Seat::FIRST, side), [Outcomes::WIN; 2]);
        assert_eq!(outcomes(Seat::SECOND, side), [Outcomes::LOSS; 2]);
        assert_eq!(outcomes(Seat::SECOND, SeatSet::NONE), [Outcomes::DRAW; 3]);
    }
}
