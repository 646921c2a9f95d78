//! Finished games, histories, ratings and scores.

use std::io;

use async_trait::async_trait;
use liget_engine::AnyGame;
use liget_engine::high_scores::Category;
use liget_engine::protocol::{PlayedGame, Rating, Standing};
use liget_engine::rating::{self, StoredRating};
use liget_engine::room::PersonId;

use super::pool::{shaped, sql};
use super::{PostgresStore, lock_people};
use crate::shared::cell::Row;
use crate::shared::{games, rows};
use crate::{Archived, HISTORY_PAGE, Results};

const DAY_FINISHED: &str = "to_char(to_timestamp(finished_at) AT TIME ZONE 'UTC', 'YYYY-MM-DD')";
/// Enough for a top list, unless many of the best have long been idle.
const FIRST_CANDIDATES: usize = 100;

/// Each gives `$2` the rows of `$1` whose keys it has not got.
const MERGING: [&str; 8] = [
    "UPDATE plays AS own SET person = $2 WHERE person = $1
     AND NOT EXISTS (SELECT FROM plays WHERE person = $2 AND match = own.match)",
    "UPDATE ratings AS own SET person = $2, is_listed = TRUE WHERE person = $1
     AND NOT EXISTS (SELECT FROM ratings WHERE person = $2 AND game = own.game)",
    "UPDATE room_people AS own SET person = $2 WHERE person = $1
     AND NOT EXISTS (SELECT FROM room_people WHERE person = $2 AND code = own.code)",
    "UPDATE high_scores AS own SET person = $2 WHERE person = $1 AND NOT EXISTS (SELECT FROM high_scores
     WHERE (person, is_latest, game, category, name) = ($2, own.is_latest, own.game, own.category, own.name))",
    "UPDATE lists SET owner = $2 WHERE owner = $1",
    "INSERT INTO blocks SELECT $2::bigint, blocked, name FROM blocks WHERE person = $1 AND blocked != $2 ON CONFLICT DO NOTHING",
    "INSERT INTO blocks SELECT person, $2::bigint, name FROM blocks WHERE blocked = $1 AND person != $2 ON CONFLICT DO NOTHING",
    "INSERT INTO merges VALUES ($1, $2) ON CONFLICT DO NOTHING",
];

#[async_trait]
impl Results for PostgresStore {
    async fn record(&self, code: &str, number: Option<u32>) -> io::Result<Option<Archived>> {
        let query = format!(
            "SELECT record, {DAY_FINISHED}, latest, review
             FROM matches, (SELECT max(number) AS latest FROM matches WHERE code = $1) AS games
             WHERE code = $1 AND number = coalesce($2, latest)"
        );
        self.pool.read_one(sql!(query, code.to_uppercase(), number), rows::archived).await
    }

    async fn keep_review(&self, code: &str, number: u32, review: String) -> io::Result<()> {
        let update = "UPDATE matches SET review = $1 WHERE code = $2 AND number = $3";
        self.pool.write(&[sql!(update, review, code, number)]).await.map(drop)
    }

    async fn history(&self, who: PersonId, before: Option<i64>) -> io::Result<Vec<PlayedGame>> {
        let query = format!(
            "SELECT id, code, number, finished_at, {DAY_FINISHED}, game, verdict, others, rating_change
             FROM plays JOIN matches ON id = match WHERE person = $1 AND match < $2 ORDER BY match DESC LIMIT $3"
        );
        self.pool.read(sql!(query, who, before.unwrap_or(i64::MAX), HISTORY_PAGE), rows::played_game).await
    }

    async fn ratings(&self, who: PersonId) -> io::Result<Vec<Rating>> {
        let query = "SELECT game, rating, deviation, volatility, games, unixepoch() - rated_at FROM ratings
                     WHERE person = $1 ORDER BY game";
        self.pool.read(sql!(query, who), |row| rows::stored_rating(row).map(StoredRating::shown)).await
    }

    async fn merge(&self, guest: PersonId, account: PersonId) -> io::Result<()> {
        let mut script = vec![lock_people([guest, account])];
        script.extend(MERGING.map(|change| sql!(change, guest, account)));
        self.pool.write(&script).await.map(drop)
    }

    async fn top(&self, ladder: &str) -> io::Result<Vec<Standing>> {
        let query = "SELECT game, rating, deviation, volatility, games, unixepoch() - rated_at, name
                     FROM ratings JOIN people ON id = person
                     WHERE game = $1 AND is_listed AND id NOT IN (SELECT person FROM sanctions_in_force WHERE is_ban)
                     ORDER BY rating - 2 * deviation DESC, person DESC LIMIT $2";
        let mut limit = FIRST_CANDIDATES;
        loop {
            let found =
                self.pool.read(sql!(query, ladder, limit), |row| Ok((row.at(6)?, rows::stored_rating(row)?))).await?;
            let needs_more = (found.len() == limit).then_some(Err(()));
            match rating::top_list(ladder, found.into_iter().map(Ok).chain(needs_more)) {
                Ok(top) => return Ok(top),
                Err(()) => limit *= 8,
            }
        }
    }

    async fn high_scores(&self, game: &'static dyn AnyGame) -> io::Result<Vec<Category>> {
        let mut categories = game.categories();
        if !categories.is_empty() {
            let best =
                |category: &Category| sql!(games::BEST_SCORES, game.info().id, category.id, games::SCORES_NEEDED);
            let found = self.pool.read_together(categories.iter().map(best).collect()).await?;
            for (category, scores) in categories.iter_mut().zip(found) {
                games::admit_scores(category, shaped(&scores, rows::score)?);
            }
        }
        Ok(categories)
    }
}
