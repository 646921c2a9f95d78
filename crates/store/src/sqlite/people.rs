//! The `people` and `credentials` tables.

use std::io;

use async_trait::async_trait;
use liget_engine::Name;
use liget_engine::room::PersonId;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Row};

use super::{SqliteStore, high_scores};
use crate::{Account, Credential, Identity, People};

#[async_trait]
impl People for SqliteStore {
    async fn add_credential(&self, who: PersonId, name: Name, credential: Credential) -> io::Result<()> {
        self.write(move |db| {
            db.prepare_cached("INSERT OR IGNORE INTO people (id, name) VALUES (?, ?)")?
                .execute((key(who), name.as_str()))?;
            add_credential(db, who, credential)
        })
        .await
    }

    async fn revoke(&self, credentials: Vec<Credential>) -> io::Result<()> {
        let delete = "DELETE FROM credentials WHERE hash = ?";
        self.write(move |db| credentials.iter().try_for_each(|it| db.execute(delete, [it.0]).map(drop))).await
    }

    async fn identify(&self, credential: Credential) -> io::Result<Option<Identity>> {
        let query = "SELECT id, name, account NOTNULL FROM credentials JOIN people ON id = person WHERE hash = ?";
        self.read(move |db| db.prepare_cached(query)?.query_row([credential.0], identity).optional()).await
    }

    async fn rename(&self, who: PersonId, name: Name) -> io::Result<()> {
        let update = "UPDATE people SET name = ? WHERE id = ? AND account ISNULL";
        self.write(move |db| match db.prepare_cached(update)?.execute((name.as_str(), key(who)))? {
            0 => Ok(()),
            _ => high_scores::settle(db, who, Some(name.as_str())),
        })
        .await
    }

    async fn last_table(&self, who: PersonId) -> io::Result<Option<String>> {
        let query = "SELECT last_table FROM people WHERE id = ?";
        let read = self.read(move |db| db.prepare_cached(query)?.query_row([key(who)], |row| row.get(0)).optional());
        Ok(read.await?.flatten())
    }

    async fn account(&self, name: &Name) -> io::Result<Option<Account>> {
        let (query, name) = ("SELECT id, name, TRUE, password_hash FROM people WHERE account = ?", name.key());
        let account = |row: &Row| Ok(Account { identity: identity(row)?, password_hash: row.get(3)? });
        self.read(move |db| db.prepare_cached(query)?.query_row([name], account).optional()).await
    }

    async fn set_password(
        &self,
        who: PersonId,
        name: Name,
        hash: String,
        only: Option<Vec<Credential>>,
    ) -> io::Result<bool> {
        let upsert = "INSERT INTO people (id, name, account, password_hash) VALUES (?1, ?2, ?3, ?4)
                      ON CONFLICT (id) DO UPDATE SET name = ?2, account = ?3, password_hash = ?4
                      WHERE ?5 OR account ISNULL";
        self.write(move |db| {
            if db.execute(upsert, (key(who), name.as_str(), name.key(), &hash, only.is_some()))? == 0 {
                return Ok(false);
            }
            db.execute("UPDATE ratings SET is_listed = TRUE WHERE person = ?", [key(who)])?;
            let Some(kept) = &only else { return Ok(true) };
            let mut all = db.prepare("SELECT hash FROM credentials WHERE person = ?")?;
            // The kept ones stay in place, and so do their subscriptions.
            for hash in all.query_map([key(who)], |row| row.get(0))?.collect::<Result<Vec<[u8; 32]>, _>>()? {
                if kept.iter().all(|credential| credential.0 != hash) {
                    db.execute("DELETE FROM credentials WHERE hash = ?", [hash])?;
                }
            }
            kept.iter().try_for_each(|credential| add_credential(db, who, *credential)).map(|()| true)
        })
        .await
    }
}

/// SQLite's integers are signed.
pub(super) fn key(who: PersonId) -> i64 {
    who.0.cast_signed()
}

pub(super) fn note_table(db: &Connection, who: PersonId, code: &str) -> rusqlite::Result<()> {
    db.prepare_cached("UPDATE people SET last_table = ? WHERE id = ?")?.execute((code, key(who))).map(drop)
}

fn add_credential(db: &Connection, who: PersonId, credential: Credential) -> rusqlite::Result<()> {
    let upsert = "INSERT INTO credentials VALUES (?1, ?2) ON CONFLICT DO UPDATE SET person = ?2";
    db.prepare_cached(upsert)?.execute((credential.0, key(who))).map(drop)
}

/// From the first three columns.
fn identity(row: &Row) -> rusqlite::Result<Identity> {
    let (id, name, has_account): (i64, String, bool) = row.try_into()?;
    let name = Name::new(&name).map_err(|refusal| FromSqlError::Other(refusal.into()))?;
    Ok(Identity { id: PersonId(id.cast_unsigned()), name, has_account })
}
