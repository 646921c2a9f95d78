//! A hall with years of games in its store.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use futures_util::future::try_join_all;
use rusqlite::Connection;

use crate::link::Link;
use crate::report::Target::AtMost;
use crate::report::{Report, median};
use crate::server::{Server, folder_on_disk};
use crate::table::{Contender, hall};

const RUNNING: usize = 10_000;
const FINISHED: usize = 1_000_000;
const TABLES_AT_ONCE: usize = 1000;
/// Half of an average game.
const MOVES_PER_TABLE: usize = 10;
const GAMES_PER_ACCOUNT: usize = 50;
const REQUESTS: usize = 2000;
/// Each command, and what its answer holds.
const LISTS: [(&str, &str); 3] =
    [("/tables", r#""type":"tables""#), ("/history", r#""type":"history""#), ("/top negyes", r#""type":"top""#)];
/// Allows for the noise in timing a request of a fraction of a millisecond.
const SLOWDOWN_TOLERANCE: f64 = 1.1;

pub async fn measure(report: &mut Report) -> Result<()> {
    let (small, large) = (folder_on_disk()?, folder_on_disk()?);
    let readers = (fill(small.path(), 10).await?, fill(large.path(), 1).await?);
    let start = Instant::now();
    let large = Server::hall_in(large.path())?;
    report.judge(
        "seconds to start, with 10,000 running and 1,000,000 finished",
        start.elapsed().as_secs_f64(),
        AtMost(2.0),
    );
    let small = Server::hall_in(small.path())?;

    let mut links = [resume(&small, &readers.0).await?, resume(&large, &readers.1).await?];
    for (command, answer) in LISTS {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..REQUESTS {
            for (link, times) in links.iter_mut().zip(&mut times) {
                let start = Instant::now();
                hall::say(link, command).await?;
                link.await_text(answer).await?;
                times.push(start.elapsed().as_secs_f64() * 1e3);
            }
        }
        let [small, large] = times.map(median);
        report.note(&format!("ms for `{command}` in that hall"), large);
        report.judge("that ÷ with a tenth of the games", large / small, AtMost(SLOWDOWN_TOLERANCE));
    }
    Ok(())
}

/// Plays the running games, and copies the finished ones from those that end meanwhile. Returns a regular's token.
async fn fill(folder: &Path, divisor: usize) -> Result<String> {
    let server = Server::hall_in(folder)?;
    for _ in 0..RUNNING / divisor / TABLES_AT_ONCE {
        let mut tables = Contender::HallOverTcp.open_tables(&server, TABLES_AT_ONCE).await?;
        for _ in 0..MOVES_PER_TABLE {
            try_join_all(tables.iter_mut().map(|table| table.play())).await?;
        }
        // Replace each game that has just ended with a running one.
        try_join_all(tables.iter_mut().filter(|table| table.is_over()).map(|table| table.play())).await?;
    }
    let mut last = Contender::HallOverTcp.open_tables(&server, 1).await?.remove(0);
    while !last.is_over() {
        last.play().await?;
    }
    let token = hall::greet(&mut Link::tcp(server.address("telnet")).await?).await?;
    drop(server);
    copy_finished_games(folder, FINISHED / divisor)?;
    Ok(token)
}

/// The newest guest, who has no table, is one of the players.
fn copy_finished_games(folder: &Path, count: usize) -> Result<()> {
    let accounts = 2 * count / GAMES_PER_ACCOUNT;
    Ok(Connection::open(folder.join("liget.db"))?.execute_batch(&format!(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;
         CREATE TEMP TABLE sample AS SELECT record, id FROM matches ORDER BY id DESC LIMIT 1;
         CREATE TEMP TABLE reader AS SELECT id FROM people WHERE last_table ISNULL;
         CREATE TEMP TABLE numbers AS
             WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT {count}) SELECT n FROM up;
         INSERT INTO people (id, name, account, password_hash, seen_at)
             SELECT n, 'Regular ' || n, 'regular ' || n, '', unixepoch() FROM numbers LIMIT {accounts};
         INSERT INTO ratings SELECT n, 'negyes', 1000 + abs(random() % 1000), 60, 0.06, 50, unixepoch(), 1
             FROM numbers LIMIT {accounts};
         INSERT INTO matches (id, code, number, finished_at, record)
             SELECT id + n, hex(randomblob(5)), n, unixepoch(), record FROM numbers, sample;
         INSERT INTO plays
             SELECT iif(seat % {accounts}, seat % {accounts}, (SELECT id FROM reader)), id + n, 'negyes', 1, '[\"Anna\"]', 8
             FROM (SELECT n, 2 * n AS seat FROM numbers UNION ALL SELECT n, 2 * n + 1 FROM numbers), sample;
         PRAGMA journal_mode = WAL"
    ))?)
}

async fn resume(server: &Server, token: &str) -> Result<Link> {
    let mut link = Link::tcp(server.address("telnet")).await?;
    link.send(&format!(r#"{{"type":"hello","protocol":1,"token":"{token}"}}"#)).await?;
    hall::say(&mut link, "/history").await?;
    link.await_text("Anna").await?;
    Ok(link)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_copies_fit_the_stores_present_tables() {
        let folder = tempfile::tempdir().unwrap();
        drop(liget_store::SqliteStore::open(folder.path()).unwrap());
        let open = || Connection::open(folder.path().join("liget.db")).unwrap();
        let seed = "INSERT INTO people (id, name) VALUES (-1, 'Reader');
                    INSERT INTO matches (code, number, finished_at, record) VALUES ('A', 1, 0, '{}')";
        open().execute_batch(seed).unwrap();
        copy_finished_games(folder.path(), 100).unwrap();
        let rows =
            |table| open().query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get::<_, u32>(0)).unwrap();
        assert_eq!(["people", "ratings", "matches", "plays"].map(rows), [5, 4, 101, 200]);
    }
}
