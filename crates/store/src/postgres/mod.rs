//! The store as a PostgreSQL database, which several nodes may share.

mod backup;
mod batch;
mod cells;
mod connector;
mod failure;
mod journal;
mod leases;
mod lists;
mod membership;
mod moderation;
mod people;
mod personal_data;
mod pool;
mod restore;
mod results;
mod rooms;
mod schema;
mod subscriptions;
mod tables;
mod tickets;
mod tls;
mod url;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use liget_engine::room::PersonId;

pub use leases::{Claim, Location};
pub use membership::{Membership, NodeId};

use crate::shared::cell::Row;
use crate::{Store, StoreError};
use connector::{BRIEF, Connector, LENGTHY};
use journal::Committer;
use pool::{Pool, Sql, sql};
use tickets::Tickets;

/// The server may be frozen or cut off, so no call waits for its word.
const DEADLINE: Duration = Duration::from_secs(3);
const LONG_DEADLINE: Duration = Duration::from_mins(10);
/// Long reads, commits and a membership have one more each.
const CONNECTIONS: usize = 5;

pub struct PostgresStore {
    connector: Connector,
    pool: Pool,
    /// For what other calls should not wait for.
    lengthy: Pool,
    committer: Committer,
    tickets: Arc<Tickets>,
}

impl PostgresStore {
    /// Creates or migrates the tables if need be. A database that cannot be used is left as it is.
    pub async fn open(url: &str) -> Result<Self, StoreError> {
        let open = async {
            let id = tickets::random_id()?;
            let connector = Connector::new(url, id)?;
            schema::migrate(&connector).await?;
            Ok(Self {
                pool: Pool::new(connector.with(BRIEF), CONNECTIONS, DEADLINE)?,
                lengthy: Pool::new(connector.with(LENGTHY), 1, LONG_DEADLINE)?,
                committer: Committer::new(id, Pool::new(connector.with(BRIEF), 1, DEADLINE)?),
                tickets: Arc::default(),
                connector,
            })
        };
        open.await.map_err(StoreError::from_io)
    }
}

#[async_trait]
impl Store for PostgresStore {
    async fn check_health(&self) -> io::Result<()> {
        let query = sql!("SELECT current_setting('transaction_read_only')::boolean, count(*) FROM secrets");
        if self.pool.read_one(query, |row| row.at(0)).await? == Some(true) {
            return Err(io::Error::other("PostgreSQL is read-only"));
        }
        self.committer.check_health(&self.pool).await
    }

    async fn keep_secret(&self, name: &'static str, fresh: [u8; 32]) -> io::Result<[u8; 32]> {
        let insert = sql!("INSERT INTO secrets VALUES ($1, $2) ON CONFLICT DO NOTHING", name, fresh);
        let rows = self.pool.write(&[insert, sql!("SELECT value FROM secrets WHERE name = $1", name)]).await?;
        Ok(rows.first().ok_or_else(|| io::Error::other("a secret has vanished"))?.at(0)?)
    }
}

/// As a transaction's first statement, it lets the others see all earlier changes to these people, and no later one.
fn lock_people(people: impl Into<Vec<PersonId>>) -> Sql {
    sql!("SELECT lock_people($1)", people.into())
}
