//! The `sanctions`, `reports`, `blocks` and `invitations` tables.

use std::io;
use std::net::IpAddr;

use async_trait::async_trait;
use liget_engine::Name;
use liget_engine::protocol::{Invitation, PersonRef, Report, SanctionKind};
use liget_engine::room::{Date, PersonId};
use rusqlite::{OptionalExtension, Row};

use super::SqliteStore;
use super::people::key;
use crate::shared::cell::Row as _;
use crate::shared::rows::{self, SANCTIONS};
use crate::shared::{MAX_BLOCKERS, MAX_REPORTS};
use crate::{MAX_BLOCKS, MAX_LISTED, MAX_REPORTS_A_PERSON, Moderation, NewSanction, Status, StoredSanction};

#[async_trait]
impl Moderation for SqliteStore {
    async fn status(&self, who: PersonId) -> io::Result<Status> {
        let own = "SELECT is_moderator, is_name_fixed, seen_at FROM people WHERE id = ?";
        let blocks = "SELECT blocked FROM blocks WHERE person = ?1
                      UNION ALL SELECT person FROM blocks WHERE blocked = ?1 LIMIT ?2";
        self.read(move |db| {
            let own = db.prepare_cached(own)?.query_row([key(who)], |row| rows::status(row)).optional()?;
            let mut blocks = db.prepare_cached(blocks)?;
            let blocks = blocks.query_map((key(who), MAX_BLOCKS + MAX_BLOCKERS), |row| row.at(0))?;
            let blocks = blocks.collect::<Result<_, _>>()?;
            let mut sanctions = db.prepare_cached(&format!("{SANCTIONS} WHERE person = ?"))?;
            let sanctions = sanctions.query_map([key(who)], |row| rows::sanction(row))?.collect::<Result<_, _>>()?;
            Ok(rows::whole_status(own, blocks, sanctions))
        })
        .await
    }

    async fn add_sanction(
        &self,
        NewSanction { who, kind, reason, by, ends_at, address }: NewSanction,
    ) -> io::Result<()> {
        let insert = "INSERT OR REPLACE INTO sanctions VALUES (?, ?, ?, ?, unixepoch(), ?, ?, ?)";
        let (address, until) = address.map(|(address, until)| (address.to_string(), until.cast_signed())).unzip();
        let (is_ban, ends_at) = (kind == SanctionKind::Ban, ends_at.map(Date::cast_signed));
        self.write(move |db| {
            db.execute(insert, (key(who), is_ban, &reason, by.map(key), ends_at, &address, until))?;
            db.execute("DELETE FROM recovery_codes WHERE given_by = ? AND ?", (key(who), is_ban)).map(drop)
        })
        .await
    }

    async fn lift_sanction(&self, who: PersonId, kind: SanctionKind) -> io::Result<bool> {
        let delete = "DELETE FROM sanctions WHERE person = ? AND is_ban = ?";
        self.write(move |db| Ok(db.execute(delete, (key(who), kind == SanctionKind::Ban))? > 0)).await
    }

    async fn sanctions(&self) -> io::Result<Vec<StoredSanction>> {
        self.read(|db| {
            db.prepare(&format!("{SANCTIONS} ORDER BY given_at DESC"))?
                .query_map([], |row| rows::sanction(row))?
                .collect()
        })
        .await
    }

    async fn address_ban(&self, address: IpAddr) -> io::Result<Option<Date>> {
        let query = "SELECT max(address_ends_at) FROM sanctions WHERE address = ? AND address_ends_at > unixepoch()";
        self.read(move |db| db.prepare_cached(query)?.query_row([address.to_string()], |row| row.at(0))).await
    }

    async fn set_moderator(&self, who: PersonId, is_moderator: bool) -> io::Result<()> {
        let update = "UPDATE people SET is_moderator = ? WHERE id = ?";
        self.write(move |db| {
            db.execute(
                "DELETE FROM recovery_codes WHERE person = ?1 AND ends_at NOTNULL OR given_by = ?1",
                [key(who)],
            )?;
            db.execute(update, (is_moderator, key(who))).map(drop)
        })
        .await
    }

    async fn moderators(&self) -> io::Result<Vec<PersonRef>> {
        let query = "SELECT id, name FROM people WHERE is_moderator ORDER BY account";
        self.read(|db| db.prepare(query)?.query_map([], |row| rows::reference(row, 0))?.collect()).await
    }

    async fn add_report(&self, by: PersonId, about: PersonId, reason: String, said: Vec<String>) -> io::Result<bool> {
        let insert = "INSERT OR REPLACE INTO reports SELECT ?1, ?2, ?3,
                      coalesce(nullif(?4, '[]'), (SELECT said FROM reports WHERE reporter = ?1 AND person = ?2), ?4), unixepoch()
                      WHERE (SELECT count(*) < ?5 FROM reports WHERE reporter = ?1 AND person != ?2)
                      AND (SELECT count(*) < ?6 FROM reports)";
        let said = serde_json::json!(said).to_string();
        self.write(move |db| {
            Ok(db.execute(insert, (key(by), key(about), &reason, &said, MAX_REPORTS_A_PERSON, MAX_REPORTS))? > 0)
        })
        .await
    }

    async fn reports(&self) -> io::Result<Vec<Report>> {
        self.read(move |db| db.prepare(rows::REPORTS)?.query_map([MAX_LISTED], |row| rows::report(row))?.collect())
            .await
    }

    async fn dismiss_reports(&self, about: PersonId) -> io::Result<()> {
        self.write(move |db| db.execute("DELETE FROM reports WHERE person = ?", [key(about)]).map(drop)).await
    }

    async fn block(&self, who: PersonId, other: PersonId, shown: Name) -> io::Result<bool> {
        let insert = "INSERT OR REPLACE INTO blocks SELECT ?1, ?2, ?4
                      WHERE (SELECT count(*) < ?3 FROM blocks WHERE person = ?1 AND blocked != ?2)";
        self.write(move |db| Ok(db.execute(insert, (key(who), key(other), MAX_BLOCKS, shown.as_str()))? > 0)).await
    }

    async fn unblock(&self, who: PersonId, other: PersonId) -> io::Result<()> {
        let delete = "DELETE FROM blocks WHERE person = ? AND blocked = ?";
        self.write(move |db| db.execute(delete, [key(who), key(other)]).map(drop)).await
    }

    async fn blocked_by(&self, who: PersonId) -> io::Result<Vec<(PersonId, Name)>> {
        let query = "SELECT blocked, name FROM blocks WHERE person = ? ORDER BY name";
        let blocked = |row: &Row| Ok((row.at(0)?, row.at(1)?));
        self.read(move |db| db.prepare(query)?.query_map([key(who)], blocked)?.collect()).await
    }

    async fn add_invitation(&self, Invitation { code, ends_at }: Invitation) -> io::Result<bool> {
        let insert = "INSERT INTO invitations SELECT ?, ?
                      WHERE (SELECT count(*) < ? FROM invitations WHERE ends_at > unixepoch())";
        self.write(move |db| Ok(db.execute(insert, (&code, ends_at.cast_signed(), MAX_LISTED))? > 0)).await
    }

    async fn withdraw_invitation(&self, code: String) -> io::Result<bool> {
        self.write(move |db| Ok(db.execute("DELETE FROM invitations WHERE code = ?", [&code])? > 0)).await
    }

    async fn invitations(&self) -> io::Result<Vec<Invitation>> {
        let query = "SELECT code, ends_at FROM invitations WHERE ends_at > unixepoch() ORDER BY ends_at DESC";
        self.read(move |db| db.prepare(query)?.query_map([], |row| rows::invitation(row))?.collect()).await
    }

    async fn delete_ended(&self) -> io::Result<()> {
        let changes = "DELETE FROM sanctions WHERE ends_at <= unixepoch();
                       UPDATE sanctions SET address = NULL, address_ends_at = NULL WHERE address_ends_at <= unixepoch();
                       DELETE FROM invitations WHERE ends_at <= unixepoch();
                       DELETE FROM recovery_codes WHERE ends_at <= unixepoch()";
        self.write(move |db| db.execute_batch(changes)).await
    }
}
