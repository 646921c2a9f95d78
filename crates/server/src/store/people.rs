//! Identities, and the credentials that bring them back.

use std::io;

use liget_engine::Name;
use liget_engine::room::PersonId;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Row};
use sha2::{Digest, Sha256};

use super::Store;

/// Proof of an identity. Only its hash is kept, so a stolen database lets nobody in.
#[derive(Clone, Copy)]
pub(crate) struct Credential([u8; 32]);

impl Credential {
    pub(crate) fn token(token: &str) -> Self {
        Self::of_kind("token", token.to_uppercase().as_bytes())
    }

    pub(crate) fn public_key(key: &[u8]) -> Self {
        Self::of_kind("key", key)
    }

    /// The kind keeps one sort of proof from being offered as another.
    fn of_kind(kind: &str, proof: &[u8]) -> Self {
        Self(Sha256::new().chain_update(kind).chain_update(":").chain_update(proof).finalize().into())
    }
}

#[derive(Clone)]
pub(crate) struct Identity {
    pub id: PersonId,
    pub name: Name,
    pub has_account: bool,
}

/// SQLite's integers are signed.
pub(super) fn key(who: PersonId) -> i64 {
    who.0.cast_signed()
}

impl Store {
    /// Adds the person too, if they are new.
    pub(crate) async fn add_credential(&self, who: PersonId, name: Name, credential: Credential) -> io::Result<()> {
        self.write(move |db| {
            db.prepare_cached("INSERT OR IGNORE INTO people (id, name) VALUES (?, ?)")?
                .execute((key(who), name.as_str()))?;
            add_credential(db, who, credential)
        })
        .await
    }

    pub(crate) async fn revoke(&self, credentials: Vec<Credential>) -> io::Result<()> {
        let delete = "DELETE FROM credentials WHERE hash = ?";
        self.write(move |db| credentials.iter().try_for_each(|it| db.execute(delete, [it.0]).map(drop))).await
    }

    pub(crate) async fn identify(&self, credential: Credential) -> io::Result<Option<Identity>> {
        let query = "SELECT id, name, account NOTNULL FROM credentials JOIN people ON id = person WHERE hash = ?";
        self.read(move |db| db.prepare_cached(query)?.query_row([credential.0], identity).optional()).await
    }

    pub(crate) async fn rename(&self, who: PersonId, name: Name) -> io::Result<()> {
        let update = "UPDATE people SET name = ? WHERE id = ? AND account ISNULL";
        self.write(move |db| db.prepare_cached(update)?.execute((name.as_str(), key(who))).map(drop)).await
    }

    pub(crate) async fn last_table(&self, who: PersonId) -> io::Result<Option<String>> {
        let query = "SELECT last_table FROM people WHERE id = ?";
        let read = self.read(move |db| db.prepare_cached(query)?.query_row([key(who)], |row| row.get(0)).optional());
        Ok(read.await?.flatten())
    }
}

pub(super) fn note_table(db: &Connection, who: PersonId, code: &str) -> rusqlite::Result<()> {
    db.prepare_cached("UPDATE people SET last_table = ? WHERE id = ?")?.execute((code, key(who))).map(drop)
}

pub(super) fn add_credential(db: &Connection, who: PersonId, credential: Credential) -> rusqlite::Result<()> {
    db.prepare_cached("INSERT OR REPLACE INTO credentials VALUES (?, ?)")?.execute((credential.0, key(who))).map(drop)
}

/// From the first three columns.
pub(super) fn identity(row: &Row) -> rusqlite::Result<Identity> {
    let (id, name, has_account): (i64, String, bool) = row.try_into()?;
    let name = Name::new(&name).map_err(|refusal| FromSqlError::Other(refusal.into()))?;
    Ok(Identity { id: PersonId(id.cast_unsigned()), name, has_account })
}
