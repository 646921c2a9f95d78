//! Identities, and the credentials that bring them back.

use std::io;

use liget_engine::Name;
use liget_engine::room::PersonId;
use rusqlite::{Connection, OptionalExtension};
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

pub(crate) struct Identity {
    pub id: PersonId,
    pub name: Name,
}

/// SQLite's integers are signed.
pub(super) fn key(who: PersonId) -> i64 {
    who.0.cast_signed()
}

impl Store {
    pub(crate) async fn add_person(&self, who: PersonId, name: Name, credential: Credential) -> io::Result<()> {
        self.write(move |db| {
            let insert = "INSERT INTO people (id, name, seen_at) VALUES (?, ?, unixepoch())";
            db.prepare_cached(insert)?.execute((key(who), name.as_str()))?;
            db.prepare_cached("INSERT INTO credentials VALUES (?, ?)")?.execute((credential.0, key(who))).map(drop)
        })
        .await
    }

    pub(crate) async fn add_credential(&self, who: PersonId, credential: Credential) -> io::Result<()> {
        self.write(move |db| db.execute("INSERT INTO credentials VALUES (?, ?)", (credential.0, key(who))).map(drop))
            .await
    }

    pub(crate) async fn identify(&self, credential: Credential) -> io::Result<Option<Identity>> {
        let query = "SELECT id, name FROM credentials JOIN people ON id = person WHERE hash = ?";
        let row = |row: &rusqlite::Row| <(i64, String)>::try_from(row);
        let found = self.read(move |db| db.prepare_cached(query)?.query_row([credential.0], row).optional()).await?;
        let identity = |(id, name): (i64, String)| {
            Ok(Identity { id: PersonId(id.cast_unsigned()), name: Name::new(&name).map_err(io::Error::other)? })
        };
        found.map(identity).transpose()
    }

    /// Notes that someone is here, under this name.
    pub(crate) async fn note_visit(&self, who: PersonId, name: Name) -> io::Result<()> {
        let update = "UPDATE people SET name = ?, seen_at = unixepoch() WHERE id = ?";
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
