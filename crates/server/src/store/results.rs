//! What finished games mean to their players: histories and Glicko-2 ratings.

use std::io;

use liget_engine::SeatSet;
use liget_engine::protocol::{PlayedGame, Rating, Standing, Verdict};
use liget_engine::room::PersonId;
use liget_engine::table::Record;
use rusqlite::{Connection, OptionalExtension, Row};
use skillratings::glicko2::Glicko2Rating;

use super::Store;
use super::people::key;
use crate::rating;

pub(crate) const HISTORY_PAGE: u32 = 20;
const MAX_LISTED: usize = 20;

impl Store {
    /// Accounts only, as a guest's name can be anyone's tomorrow.
    pub(crate) async fn top(&self, game: &'static str) -> io::Result<Vec<Standing>> {
        let query = "SELECT rating, deviation, volatility, unixepoch() - rated_at, game, games, name,
                            rating - 2 * deviation FROM ratings JOIN people ON id = person
                     WHERE game = ? AND is_listed ORDER BY rating - 2 * deviation DESC";
        self.read(move |db| {
            let (mut query, mut best) = (db.prepare_cached(query)?, Vec::<(f64, Standing)>::new());
            let mut rows = query.query([game])?;
            while let Some(row) = rows.next()? {
                // The rows come by their ranks before ageing, so none after this one can make the list.
                if best.len() == MAX_LISTED && row.get::<_, f64>(7)? <= best[MAX_LISTED - 1].0 {
                    break;
                }
                let rank = rating::rank(&aged(row)?);
                let place = best.partition_point(|(other, _)| *other >= rank);
                best.insert(place, (rank, Standing { name: row.get(6)?, rating: shown(row)? }));
                best.truncate(MAX_LISTED);
            }
            Ok(best.into_iter().map(|(_, standing)| standing).collect())
        })
        .await
    }

    pub(crate) async fn ratings(&self, who: PersonId) -> io::Result<Vec<Rating>> {
        let query =
            "SELECT rating, deviation, volatility, unixepoch() - rated_at, game, games FROM ratings WHERE person = ?";
        self.read(move |db| db.prepare_cached(query)?.query_map([key(who)], shown)?.collect()).await
    }

    /// The latest first. `before` is the `id` of a game that an earlier call gave.
    pub(crate) async fn history(&self, who: PersonId, before: Option<i64>) -> io::Result<Vec<PlayedGame>> {
        let query = "SELECT id, code, number, finished_at, date(finished_at, 'unixepoch'), plays.game, verdict, others, rating_change
                     FROM plays JOIN matches ON id = match WHERE person = ? AND match < ? ORDER BY match DESC LIMIT ?";
        let parameters = (key(who), before.unwrap_or(i64::MAX), HISTORY_PAGE);
        self.read(move |db| db.prepare_cached(query)?.query_map(parameters, played_game)?.collect()).await
    }
}

/// From the first four columns.
fn aged(row: &Row) -> rusqlite::Result<Glicko2Rating> {
    let (rating, deviation, volatility, idle_seconds) = row.try_into()?;
    Ok(rating::aged(Glicko2Rating { rating, deviation, volatility }, idle_seconds))
}

fn shown(row: &Row) -> rusqlite::Result<Rating> {
    Ok(rating::shown(row.get(4)?, &aged(row)?, row.get(5)?))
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
    let after = rating::after_game(&before, record.winners);
    let update = |(index, (_, who))| {
        let ((_, old), new): ((_, Glicko2Rating), Glicko2Rating) = (before[index], after[index]);
        db.prepare_cached(upsert)?.execute((key(who), &record.game, new.rating, new.deviation, new.volatility))?;
        Ok((new.rating.round() - old.rating.round()) as i32)
    };
    record.people().enumerate().map(update).collect()
}

fn present_rating(db: &Connection, who: PersonId, game: &str) -> rusqlite::Result<Glicko2Rating> {
    let query =
        "SELECT rating, deviation, volatility, unixepoch() - rated_at FROM ratings WHERE person = ? AND game = ?";
    Ok(db.prepare_cached(query)?.query_row((key(who), game), aged).optional()?.unwrap_or_default())
}
