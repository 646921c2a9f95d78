//! The `subscriptions` table.

use std::io;

use async_trait::async_trait;
use liget_engine::room::PersonId;

use super::{SqliteStore, people};
use crate::{Credential, MAX_SUBSCRIPTIONS_A_PERSON, Subscriptions};

/// The credentials of the person who has the credential `?1`.
const OWN: &str = "SELECT hash FROM credentials WHERE person = (SELECT person FROM credentials WHERE hash = ?1)";

#[async_trait]
impl Subscriptions for SqliteStore {
    async fn subscribe(&self, token: Credential, endpoint: String, saved: String) -> io::Result<()> {
        let trim = format!(
            "DELETE FROM subscriptions WHERE rowid IN
             (SELECT rowid FROM subscriptions WHERE credential IN ({OWN}) ORDER BY rowid DESC LIMIT -1 OFFSET ?2)"
        );
        self.write(move |db| {
            db.execute("INSERT OR REPLACE INTO subscriptions VALUES (?, ?, ?)", (&endpoint, token.0, &saved))?;
            db.execute(&trim, (token.0, MAX_SUBSCRIPTIONS_A_PERSON)).map(drop)
        })
        .await
    }

    async fn unsubscribe(&self, token: Credential, endpoint: Option<String>) -> io::Result<Vec<String>> {
        let delete = format!(
            "DELETE FROM subscriptions WHERE credential IN ({OWN}) AND iif(?2 ISNULL, credential = ?1, endpoint = ?2)
             RETURNING endpoint"
        );
        self.write(move |db| db.prepare(&delete)?.query_map((token.0, &endpoint), |row| row.get(0))?.collect()).await
    }

    async fn forget_endpoint(&self, endpoint: String) -> io::Result<()> {
        self.write(move |db| db.execute("DELETE FROM subscriptions WHERE endpoint = ?", [&endpoint]).map(drop)).await
    }

    async fn subscriptions(&self, who: PersonId) -> io::Result<Vec<String>> {
        let query = "SELECT saved FROM credentials JOIN subscriptions ON credential = hash WHERE person = ?1
                     AND NOT EXISTS (SELECT 1 FROM sanctions_in_force WHERE person = ?1 AND is_ban)";
        self.read(move |db| db.prepare_cached(query)?.query_map([people::key(who)], |row| row.get(0))?.collect()).await
    }
}
