//! Checks the database, and brings its tables to today's version.

use std::io;
use std::time::Duration;

use deadpool_postgres::ClientWrapper;
use tokio::time::timeout;
use tokio_postgres::error::SqlState;

use super::connector::{Connector, LENGTHY};
use super::failure::Failure;
use super::{DEADLINE, LONG_DEADLINE};
use crate::shared::cell::Row;

/// Entry N leads from version N to N + 1. A released entry never changes.
const MIGRATIONS: &[&str] = &[concat!(
    include_str!("migrations/1/tables.sql"),
    include_str!("migrations/1/nodes.sql"),
    include_str!("migrations/1/commits.sql")
)];
const OLDEST_SERVER: i64 = 13;
/// Its first key is "ligt".
const LOCK: &str = "SELECT pg_advisory_xact_lock(1818847092, hashtext(current_schema()))";

pub async fn migrate(connector: &Connector) -> io::Result<()> {
    let client = connector.with(LENGTHY).open().await?;
    within(DEADLINE, check_server(&client)).await?;
    loop {
        let version = within(DEADLINE, version_of(&client)).await?;
        let Some(migration) = MIGRATIONS.get(version) else { return Ok(()) };
        // One message is one transaction. If another node has been quicker, its number is there already.
        let script = format!(
            "SET LOCAL lock_timeout = 0; {LOCK}; CREATE TABLE IF NOT EXISTS liget_versions (version bigint PRIMARY KEY);
             INSERT INTO liget_versions VALUES ({version} + 1); {migration}"
        );
        match step(client.batch_execute(&script)).await {
            Err(_) if within(DEADLINE, version_of(&client)).await? > version => {}
            Err(Failure::Refused(state, why)) if is_name_taken(&state) => {
                let why = format!("the database holds something else ({why}); choose an empty database or schema");
                return Err(io::Error::other(why));
            }
            outcome => outcome?,
        }
    }
}

/// For those who only read, and so migrate nothing.
pub async fn require_current(client: &ClientWrapper) -> io::Result<()> {
    match within(DEADLINE, version_of(client)).await? {
        0 => Err(io::Error::other("there is no hall in this database")),
        version if version < MIGRATIONS.len() => {
            Err(io::Error::other(format!("the database is in version {version}; use the liget that runs its hall")))
        }
        _ => Ok(()),
    }
}

pub async fn within<T>(time: Duration, work: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
    timeout(time, work).await.unwrap_or(Err(Failure::Silent))
}

/// One request of a migration, a copy or a restore.
pub async fn step<T>(work: impl Future<Output = Result<T, tokio_postgres::Error>>) -> Result<T, Failure> {
    within(LONG_DEADLINE, async { Ok(work.await?) }).await
}

fn is_name_taken(state: &SqlState) -> bool {
    [SqlState::DUPLICATE_TABLE, SqlState::DUPLICATE_OBJECT, SqlState::DUPLICATE_FUNCTION].contains(state)
}

async fn check_server(client: &ClientWrapper) -> Result<(), Failure> {
    let query = "SELECT current_setting('server_version_num')::bigint / 10000, current_setting('server_encoding'),
                 current_schema() NOTNULL";
    let row = client.query_one(query, &[]).await?;
    let (version, encoding, has_schema): (i64, String, bool) = (row.at(0)?, row.at(1)?, row.at(2)?);
    Err(Failure::Other(if version < OLDEST_SERVER {
        format!("this is PostgreSQL {version}, and liget needs {OLDEST_SERVER} or later")
    } else if encoding != "UTF8" {
        format!("the database's encoding is {encoding}; create one with ENCODING 'UTF8'")
    } else if !has_schema {
        "the database has no schema of the search_path that this user may use".to_owned()
    } else {
        return Ok(());
    }))
}

/// Of the first schema on the path, as a later one may be another hall's.
async fn version_of(client: &ClientWrapper) -> Result<usize, Failure> {
    let exists = "SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'liget_versions'";
    if client.query_opt(exists, &[]).await?.is_none() {
        return Ok(0);
    }
    let version: u32 = client.query_one("SELECT coalesce(max(version), 0) FROM liget_versions", &[]).await?.at(0)?;
    if version as usize > MIGRATIONS.len() {
        return Err(Failure::Other(format!("the database is in version {version}, from a newer liget; upgrade")));
    }
    Ok(version as usize)
}
