//! The `people`, `credentials` and `recovery_codes` tables.

use std::io;

use async_trait::async_trait;
use liget_engine::Name;
use liget_engine::room::{Date, PersonId};
use rusqlite::{Connection, OptionalExtension};

use super::{SqliteStore, high_scores};
use crate::shared::rows;
use crate::shared::scans::NameSearch;
use crate::{Account, Credential, Identity, NewPassword, Occasion, People};

#[async_trait]
impl People for SqliteStore {
    async fn add_credential(&self, who: PersonId, name: Name, credential: Credential) -> io::Result<()> {
        self.write(move |db| {
            db.prepare_cached("INSERT OR IGNORE INTO people (id, name, seen_at) VALUES (?, ?, unixepoch())")?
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
        self.read(move |db| db.prepare_cached(query)?.query_row([credential.0], |row| rows::identity(row)).optional())
            .await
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
        self.read(move |db| db.prepare_cached(query)?.query_row([name], |row| rows::account(row)).optional()).await
    }

    async fn person(&self, who: PersonId) -> io::Result<Option<Identity>> {
        let query = "SELECT id, name, account NOTNULL FROM people WHERE id = ?";
        self.read(move |db| db.prepare_cached(query)?.query_row([key(who)], |row| rows::identity(row)).optional()).await
    }

    async fn search(&self, words: &str) -> io::Result<Vec<Identity>> {
        let mut search = NameSearch::new(words);
        self.read_at_length(move |db| {
            db.prepare(NameSearch::QUERY)?.query_map([], |row| search.visit(row))?.collect::<Result<(), _>>()?;
            Ok(search.finish())
        })
        .await
    }

    async fn set_password(&self, who: PersonId, password: NewPassword) -> io::Result<bool> {
        let NewPassword { hash, recovery_code, occasion } = password;
        self.write(move |db| {
            let holds = match &occasion {
                Occasion::Registration(name) => register(db, who, name)?,
                Occasion::Change(kept) => {
                    let mut own = db.prepare("SELECT 1 FROM credentials WHERE hash = ? AND person = ?")?;
                    let held = kept.iter().map(|it| own.exists((it.0, key(who)))).collect::<Result<Vec<_>, _>>()?;
                    held.contains(&true) && keep_only(db, who, kept).map(|()| true)?
                }
                Occasion::Recovery(code) => {
                    let is_valid = owner_of_code(db, *code)?.is_some_and(|owner| owner.id == who);
                    is_valid && keep_only(db, who, &[]).map(|()| true)?
                }
            };
            if holds {
                db.execute("UPDATE people SET password_hash = ? WHERE id = ?", (&hash, key(who)))?;
                db.execute("DELETE FROM recovery_codes WHERE person = ?", [key(who)])?;
                db.execute("INSERT INTO recovery_codes VALUES (?, ?, NULL, NULL)", (recovery_code.0, key(who)))?;
            }
            Ok(holds)
        })
        .await
    }

    async fn add_reset_code(&self, who: PersonId, code: Credential, ends_at: Date, by: PersonId) -> io::Result<()> {
        self.write(move |db| {
            db.execute("DELETE FROM recovery_codes WHERE person = ? AND ends_at NOTNULL", [key(who)])?;
            db.execute(
                "INSERT INTO recovery_codes VALUES (?, ?, ?, ?)",
                (code.0, key(who), ends_at.cast_signed(), key(by)),
            )
            .map(drop)
        })
        .await
    }

    async fn owner_of_code(&self, code: Credential) -> io::Result<Option<Identity>> {
        self.read(move |db| owner_of_code(db, code)).await
    }

    async fn note_seen(&self, people: Vec<PersonId>) -> io::Result<()> {
        let update = "UPDATE people SET seen_at = unixepoch() WHERE id = ?";
        self.write(move |db| {
            people.iter().try_for_each(|who| db.prepare_cached(update)?.execute([key(*who)]).map(drop))
        })
        .await
    }
}

/// Returns false if they have an account already.
fn register(db: &Connection, who: PersonId, name: &Name) -> rusqlite::Result<bool> {
    let upsert = "INSERT INTO people (id, name, account, seen_at) VALUES (?1, ?2, ?3, unixepoch())
                  ON CONFLICT (id) DO UPDATE SET name = ?2, account = ?3 WHERE account ISNULL";
    let is_new = db.execute(upsert, (key(who), name.as_str(), name.key()))? > 0;
    db.execute("UPDATE ratings SET is_listed = TRUE WHERE person = ?", [key(who)]).map(|_| is_new)
}

/// The kept ones stay in place, and so do their subscriptions.
fn keep_only(db: &Connection, who: PersonId, kept: &[Credential]) -> rusqlite::Result<()> {
    let mut all = db.prepare("SELECT hash FROM credentials WHERE person = ?")?;
    for hash in all.query_map([key(who)], |row| row.get(0))?.collect::<Result<Vec<[u8; 32]>, _>>()? {
        if kept.iter().all(|credential| credential.0 != hash) {
            db.execute("DELETE FROM credentials WHERE hash = ?", [hash])?;
        }
    }
    kept.iter().try_for_each(|credential| add_credential(db, who, *credential))
}

fn owner_of_code(db: &Connection, code: Credential) -> rusqlite::Result<Option<Identity>> {
    let query = "SELECT id, name, TRUE FROM recovery_codes JOIN people ON id = person
                 WHERE hash = ? AND (ends_at ISNULL OR ends_at > unixepoch())";
    db.query_row(query, [code.0], |row| rows::identity(row)).optional()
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
