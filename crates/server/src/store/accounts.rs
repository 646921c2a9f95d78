//! The people who have a password.

use std::io;

use liget_engine::Name;
use liget_engine::room::PersonId;
use rusqlite::OptionalExtension;

use super::people::{add_credential, identity, key};
use super::{Credential, Identity, Store};

pub(crate) struct Account {
    pub identity: Identity,
    /// In the PHC format, which names its algorithm and costs.
    pub password_hash: String,
}

impl Store {
    pub(crate) async fn account(&self, name: &Name) -> io::Result<Option<Account>> {
        let (query, name) = ("SELECT id, name, TRUE, password_hash FROM people WHERE account = ?", name.key());
        let account = |row: &rusqlite::Row| Ok(Account { identity: identity(row)?, password_hash: row.get(3)? });
        self.read(move |db| db.prepare_cached(query)?.query_row([name], account).optional()).await
    }

    /// With `only` it is a change, which revokes all other credentials. Without, it does nothing to someone who has a
    /// password already, and returns false.
    pub(crate) async fn set_password(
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
            db.execute("DELETE FROM credentials WHERE person = ?", [key(who)])?;
            kept.iter().try_for_each(|credential| add_credential(db, who, *credential)).map(|()| true)
        })
        .await
    }
}
