//! The `people`, `credentials` and `recovery_codes` tables.

use std::io;

use async_trait::async_trait;
use liget_engine::Name;
use liget_engine::room::{Date, PersonId};

use super::pool::sql;
use super::{PostgresStore, lock_people};
use crate::shared::cell::Row;
use crate::shared::rows;
use crate::shared::scans::NameSearch;
use crate::{Account, Credential, Identity, NewPassword, Occasion, People};

// Each occasion gives the person `$1` the hash `$2` if it holds, and then has them as `changed`.
const REGISTRATION: &str = "changed AS (
        INSERT INTO people (id, password_hash, name, account) VALUES ($1, $2, $4, $5) ON CONFLICT (id)
        DO UPDATE SET password_hash = $2, name = $4, account = $5 WHERE people.account ISNULL RETURNING id
    ), listed AS (UPDATE ratings SET is_listed = TRUE WHERE person = $1)";
/// The kept credentials stay in place, and so do their subscriptions.
const CHANGE: &str = "changed AS (
        UPDATE people SET password_hash = $2 WHERE id = $1
        AND EXISTS (SELECT FROM credentials WHERE hash = ANY ($4) AND person = $1 FOR SHARE) RETURNING id
    ), revoked AS (DELETE FROM credentials USING changed WHERE person = id AND hash != ALL ($4)
    ), kept AS (
        INSERT INTO credentials SELECT DISTINCT unnest($4), id FROM changed ON CONFLICT (hash) DO UPDATE SET person = $1
    )";
const RECOVERY: &str = "changed AS (
        UPDATE people SET password_hash = $2 WHERE id = $1 AND EXISTS (
            SELECT FROM recovery_codes WHERE hash = $4 AND person = $1 AND (ends_at ISNULL OR ends_at > unixepoch())
        ) RETURNING id
    ), revoked AS (DELETE FROM credentials USING changed WHERE person = id)";

#[async_trait]
impl People for PostgresStore {
    async fn add_credential(&self, who: PersonId, name: Name, credential: Credential) -> io::Result<()> {
        let script = [
            lock_people([who]),
            sql!("INSERT INTO people (id, name) VALUES ($1, $2) ON CONFLICT DO NOTHING", who, &name),
            sql!(
                "INSERT INTO credentials VALUES ($1, $2) ON CONFLICT (hash) DO UPDATE SET person = $2",
                credential,
                who
            ),
        ];
        self.pool.write(&script).await.map(drop)
    }

    async fn revoke(&self, credentials: Vec<Credential>) -> io::Result<()> {
        self.pool.write(&[sql!("DELETE FROM credentials WHERE hash = ANY ($1)", credentials)]).await.map(drop)
    }

    async fn identify(&self, credential: Credential) -> io::Result<Option<Identity>> {
        let query = "SELECT id, name, account NOTNULL FROM credentials JOIN people ON id = person WHERE hash = $1";
        self.pool.read_one(sql!(query, credential), rows::identity).await
    }

    async fn rename(&self, who: PersonId, name: Name) -> io::Result<()> {
        let update = "WITH renamed AS (UPDATE people SET name = $2 WHERE id = $1 AND account ISNULL RETURNING id, name)
                      SELECT settle_score(id, name) FROM renamed";
        self.pool.write(&[lock_people([who]), sql!(update, who, &name)]).await.map(drop)
    }

    async fn last_table(&self, who: PersonId) -> io::Result<Option<String>> {
        let query = sql!("SELECT last_table FROM people WHERE id = $1", who);
        Ok(self.pool.read_one(query, |row| row.at(0)).await?.flatten())
    }

    async fn account(&self, name: &Name) -> io::Result<Option<Account>> {
        let query = "SELECT id, name, TRUE, password_hash FROM people WHERE account = $1";
        self.pool.read_one(sql!(query, name.key()), rows::account).await
    }

    async fn person(&self, who: PersonId) -> io::Result<Option<Identity>> {
        self.pool
            .read_one(sql!("SELECT id, name, account NOTNULL FROM people WHERE id = $1", who), rows::identity)
            .await
    }

    async fn search(&self, words: &str) -> io::Result<Vec<Identity>> {
        let mut search = NameSearch::new(words);
        self.lengthy.scan(NameSearch::QUERY, |row| search.visit(row)).await?;
        Ok(search.finish())
    }

    async fn set_password(&self, who: PersonId, password: NewPassword) -> io::Result<bool> {
        let NewPassword { hash, recovery_code, occasion } = password;
        let text = |occasion| {
            format!(
                "WITH {occasion}, ended AS (DELETE FROM recovery_codes USING changed WHERE person = id AND hash != $3)
                 INSERT INTO recovery_codes SELECT $3, id FROM changed
                 ON CONFLICT (hash) DO UPDATE SET ends_at = NULL, given_by = NULL RETURNING TRUE"
            )
        };
        let change = match occasion {
            Occasion::Registration(name) => sql!(text(REGISTRATION), who, hash, recovery_code, &name, name.key()),
            Occasion::Change(kept) => sql!(text(CHANGE), who, hash, recovery_code, kept),
            Occasion::Recovery(code) => sql!(text(RECOVERY), who, hash, recovery_code, code),
        };
        self.pool.try_write(&[lock_people([who]), change]).await
    }

    async fn add_reset_code(&self, who: PersonId, code: Credential, ends_at: Date, by: PersonId) -> io::Result<()> {
        let script = [
            lock_people([who, by]),
            sql!("DELETE FROM recovery_codes WHERE person = $1 AND ends_at NOTNULL", who),
            sql!("INSERT INTO recovery_codes VALUES ($1, $2, $3, $4)", code, who, ends_at, by),
        ];
        self.pool.write(&script).await.map(drop)
    }

    async fn owner_of_code(&self, code: Credential) -> io::Result<Option<Identity>> {
        let query = "SELECT id, name, TRUE FROM recovery_codes JOIN people ON id = person
                     WHERE hash = $1 AND (ends_at ISNULL OR ends_at > unixepoch())";
        self.pool.read_one(sql!(query, code), rows::identity).await
    }

    async fn note_seen(&self, people: Vec<PersonId>) -> io::Result<()> {
        // A few at a time, as a move that seats one of them waits meanwhile.
        for some in people.chunks(1000) {
            let update = "UPDATE people SET seen_at = unixepoch()
                          WHERE id IN (SELECT id FROM people WHERE id = ANY ($1) ORDER BY id FOR NO KEY UPDATE)";
            self.pool.write(&[sql!(update, some.to_vec())]).await?;
        }
        Ok(())
    }
}
