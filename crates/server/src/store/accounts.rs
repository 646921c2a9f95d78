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

    /// With `only`, all of the person's other credentials are revoked.
    pub(crate) async fn set_password(
        &self,
        who: PersonId,
        name: Name,
        hash: String,
        only: Option<Vec<Credential>>,
    ) -> io::Result<()> {
        self.write(move |db| {
            let upsert = "INSERT INTO people (id, name, account, password_hash) VALUES (?1, ?2, ?3, ?4)
                          ON CONFLICT (id) DO UPDATE SET name = ?2, account = ?3, password_hash = ?4";
            db.execute(upsert, (key(who), name.as_str(), name.key(), hash))?;
            db.execute("UPDATE ratings SET is_listed = TRUE WHERE person = ?", [key(who)])?;
            let Some(kept) = only else { return Ok(()) };
            db.execute("DELETE FROM credentials WHERE person = ?", [key(who)])?;
            kept.into_iter().try_for_each(|credential| add_credential(db, who, credential))
        })
        .await
    }
}
