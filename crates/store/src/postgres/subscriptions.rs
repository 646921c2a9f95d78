//! The `subscriptions` table.

use std::io;

use async_trait::async_trait;
use liget_engine::room::PersonId;

use super::PostgresStore;
use super::pool::{shaped, sql};
use crate::shared::cell::Row;
use crate::{Credential, MAX_SUBSCRIPTIONS_A_PERSON, Subscriptions};

/// The credentials of the person who has the credential `$1`.
const OWN: &str = "SELECT hash FROM credentials WHERE person = (SELECT person FROM credentials WHERE hash = $1)";

#[async_trait]
impl Subscriptions for PostgresStore {
    async fn subscribe(&self, token: Credential, endpoint: String, saved: String) -> io::Result<()> {
        let upsert = "INSERT INTO subscriptions VALUES ($1, $2, $3) ON CONFLICT (endpoint_key(endpoint))
                      DO UPDATE SET credential = $2, saved = $3, rowid = excluded.rowid";
        let trim = format!(
            "DELETE FROM subscriptions WHERE credential IN ({OWN}) AND rowid <=
             (SELECT rowid FROM subscriptions WHERE credential IN ({OWN}) ORDER BY rowid DESC LIMIT 1 OFFSET $2)"
        );
        let script = [
            sql!("SELECT lock_people(ARRAY(SELECT person FROM credentials WHERE hash = $1))", token),
            sql!(upsert, endpoint, token, saved),
            sql!(trim, token, MAX_SUBSCRIPTIONS_A_PERSON),
        ];
        self.pool.write(&script).await.map(drop)
    }

    async fn unsubscribe(&self, token: Credential, endpoint: Option<String>) -> io::Result<Vec<String>> {
        let delete = format!(
            "DELETE FROM subscriptions WHERE credential IN ({OWN}) AND coalesce(endpoint = $2, credential = $1)
             RETURNING endpoint"
        );
        shaped(&self.pool.write(&[sql!(delete, token, endpoint)]).await?, |row| row.at(0))
    }

    async fn forget_endpoint(&self, endpoint: String) -> io::Result<()> {
        let delete = "DELETE FROM subscriptions WHERE endpoint_key(endpoint) = endpoint_key($1)";
        self.pool.write(&[sql!(delete, endpoint)]).await.map(drop)
    }

    async fn subscriptions(&self, who: PersonId) -> io::Result<Vec<String>> {
        let query = "SELECT saved FROM credentials JOIN subscriptions ON credential = hash WHERE person = $1
                     AND NOT EXISTS (SELECT FROM sanctions_in_force WHERE person = $1 AND is_ban) ORDER BY rowid";
        self.pool.read(sql!(query, who), |row| row.at(0)).await
    }
}
