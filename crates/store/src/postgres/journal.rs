//! Commits batches, and finds out what became of one whose answer was lost.
//!
//! Every try has a higher number than the last, and is written whole or not at all, together with its number. After a
//! broken connection, `settle_batch` tells whether it was, and bars it if it is still on its way.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use async_trait::async_trait;
use liget_runtime::{CommitError, Journal, Pause, RoomWrites};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};

use super::PostgresStore;
use super::batch::{self, Ratings};
use super::failure::Failure;
use super::pool::{Delivery, PAUSE_BEFORE_RETRY, Pool, sql};
use crate::shared::cell::Row;
use crate::shared::rows;

/// For all tries of a batch.
const DEADLINE: Duration = Duration::from_secs(4);
/// It leaves time to ask on a new connection.
const TIME_A_TRY: Duration = Duration::from_secs(2);
/// No try starts with less time left, as it would only end in doubt.
const TIME_NEEDED: Duration = Duration::from_millis(500);
const PAUSE_BEFORE_RECONNECTING: Duration = Duration::from_millis(50);

pub struct Committer {
    store: i64,
    connection: Pool,
    /// Locked for a whole commit, as the database remembers the fate of only the latest try.
    last_number: Mutex<i64>,
    last_took: parking_lot::Mutex<Duration>,
    has_failed: AtomicBool,
}

enum Outcome {
    Written,
    /// Nothing was written, as these rooms' leases have ended.
    Fenced(HashSet<String>),
    Failed(Failure),
    InDoubt(Failure),
}

#[async_trait]
impl Journal for PostgresStore {
    /// A commit costs the server as much as twenty moves in it, and all nodes share that server. So the slower it
    /// answers, the less often a busy node asks.
    fn pause(&self) -> Pause {
        Pause { a_room: Duration::from_millis(1), most: longest_pause(*self.committer.last_took.lock()) }
    }

    async fn commit(&self, batch: Arc<[RoomWrites]>) -> Vec<Result<(), CommitError>> {
        self.committer.commit(&batch).await
    }
}

fn longest_pause(last_commit: Duration) -> Duration {
    (6 * last_commit).clamp(Duration::from_millis(25), Duration::from_millis(50))
}

impl Committer {
    pub fn new(store: i64, connection: Pool) -> Self {
        Self {
            store,
            connection,
            last_number: Mutex::new(0),
            last_took: Duration::ZERO.into(),
            has_failed: AtomicBool::new(false),
        }
    }

    /// A hall that is reported ill may be sent nobody, and then no other write would show that it has recovered.
    pub async fn check_health(&self, pool: &Pool) -> io::Result<()> {
        if self.has_failed.load(Relaxed) {
            let probe = "INSERT INTO commits VALUES (0, 0, FALSE, unixepoch())
                         ON CONFLICT (store) DO UPDATE SET noted_at = unixepoch()";
            let written = pool.write(&[sql!(probe)]).await;
            written.map_err(|error| io::Error::other(format!("the last commit failed: {error}")))?;
            self.has_failed.store(false, Relaxed);
        }
        Ok(())
    }

    async fn commit(&self, batch: &[RoomWrites]) -> Vec<Result<(), CommitError>> {
        let (began, mut has_failed) = (Instant::now(), false);
        let mut last_number = self.last_number.lock().await;
        let mut results = Vec::from_iter(batch.iter().map(|_| Ok(())));
        let mut parts = vec![Vec::from_iter(0..batch.len())];
        while let Some(mut part) = parts.pop() {
            let rooms = Vec::from_iter(part.iter().map(|index| &batch[*index]));
            match self.write(&rooms, &mut last_number, began + DEADLINE).await {
                Outcome::Written => {}
                Outcome::Fenced(codes) => {
                    let fenced = part.extract_if(.., |index| codes.contains(&*batch[*index].code));
                    fenced.for_each(|index| results[index] = Err(CommitError::Fenced));
                    parts.extend((!part.is_empty()).then_some(part));
                }
                // One room is at fault, and must take no other with it.
                Outcome::Failed(failure) if failure.is_bad_data() && part.len() > 1 => {
                    parts.extend([part.split_off(part.len() / 2), part]);
                }
                Outcome::Failed(failure) => {
                    has_failed |= !failure.is_bad_data();
                    part.into_iter().for_each(|index| results[index] = Err(CommitError::Failed(failure.to_io())));
                }
                Outcome::InDoubt(failure) => {
                    has_failed = true;
                    part.into_iter().for_each(|index| results[index] = Err(CommitError::InDoubt(failure.to_io())));
                }
            }
        }
        liget_observe::committed(began.elapsed(), has_failed);
        *self.last_took.lock() = began.elapsed();
        self.has_failed.store(has_failed, Relaxed);
        results
    }

    async fn write(&self, rooms: &[&RoomWrites], number: &mut i64, end: Instant) -> Outcome {
        let mut failure = Failure::Silent;
        while Instant::now() + TIME_NEEDED < end {
            let end_of_try = end.min(Instant::now() + TIME_A_TRY);
            let ratings = match self.ratings(rooms, end_of_try).await {
                Ok(ratings) => ratings,
                Err(failure) => return Outcome::Failed(failure),
            };
            *number += 1;
            let statement = batch::statement(self.store, *number, rooms, &ratings);
            failure = match self.connection.attempt(end_of_try, false, &[statement]).await.map(|rows| rows.concat()) {
                Ok(fenced) if fenced.is_empty() => return Outcome::Written,
                Ok(fenced) => {
                    let codes = fenced.iter().map(|row| row.at(0)).collect::<Result<_, _>>();
                    return codes.map_or_else(Outcome::Failed, Outcome::Fenced);
                }
                Err(failure) if failure.is_conflict() => failure,
                Err(failure) if failure.is_in_doubt() => match self.was_written(*number, end).await {
                    Ok(true) => return Outcome::Written,
                    Ok(false) => failure,
                    Err(failure) => return Outcome::InDoubt(failure),
                },
                Err(failure) => return Outcome::Failed(failure),
            };
            sleep(PAUSE_BEFORE_RETRY).await;
        }
        Outcome::Failed(failure)
    }

    async fn was_written(&self, number: i64, end: Instant) -> Result<bool, Failure> {
        let settle = [sql!("SELECT settle_batch($1, $2)", self.store, number)];
        loop {
            match self.connection.attempt(end.min(Instant::now() + TIME_A_TRY), false, &settle).await {
                Ok(rows) => return rows.concat().first().ok_or(Failure::Silent)?.at(0),
                Err(failure) if Instant::now() + 2 * PAUSE_BEFORE_RECONNECTING > end => return Err(failure),
                Err(_) => sleep(PAUSE_BEFORE_RECONNECTING).await,
            }
        }
    }

    /// They are not locked, as this process could be frozen before it has written them.
    async fn ratings(&self, rooms: &[&RoomWrites], end: Instant) -> Result<Ratings, Failure> {
        let (people, games) = batch::rated(rooms);
        if people.is_empty() {
            return Ok(Ratings::new());
        }
        let query = "SELECT game, rating, deviation, volatility, games, unixepoch() - rated_at, person
            FROM unnest($1::bigint[], $2::text[]) AS wanted (person, game) JOIN ratings USING (person, game)";
        let found = self.connection.run_until(end, Delivery::Repeatable, &[sql!(query, people, games)]).await?;
        found.iter().flatten().map(|row| Ok(((row.at(6)?, row.at(0)?), rows::stored_rating(row)?))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pause_follows_the_last_commit_within_its_bounds() {
        let pauses = [0, 4, 6, 9, 5000].map(|ms| longest_pause(Duration::from_millis(ms)).as_millis());
        assert_eq!(pauses, [25, 25, 36, 50, 50]);
    }
}
