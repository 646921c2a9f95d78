//! The `sanctions`, `reports`, `blocks` and `invitations` tables.

use std::io;
use std::net::IpAddr;

use async_trait::async_trait;
use liget_engine::Name;
use liget_engine::protocol::{Invitation, PersonRef, Report, SanctionKind};
use liget_engine::room::{Date, PersonId};

use super::pool::{shaped, sql};
use super::{PostgresStore, lock_people};
use crate::shared::cell::Row;
use crate::shared::rows::{self, SANCTIONS};
use crate::shared::{MAX_BLOCKERS, MAX_REPORTS};
use crate::{MAX_BLOCKS, MAX_LISTED, MAX_REPORTS_A_PERSON, Moderation, NewSanction, Status, StoredSanction};

#[async_trait]
impl Moderation for PostgresStore {
    async fn status(&self, who: PersonId) -> io::Result<Status> {
        let blocks = "SELECT blocked FROM blocks WHERE person = $1
                      UNION ALL SELECT person FROM blocks WHERE blocked = $1 LIMIT $2";
        let queries = vec![
            sql!("SELECT is_moderator, is_name_fixed, seen_at FROM people WHERE id = $1", who),
            sql!(blocks, who, MAX_BLOCKS + MAX_BLOCKERS),
            sql!(format!("{SANCTIONS} WHERE person = $1"), who),
        ];
        let [own, blocks, sanctions] = self.pool.read_together(queries).await?.try_into().unwrap_or_default();
        let (own, blocks) = (shaped(&own, rows::status)?.pop(), shaped(&blocks, |row| row.at(0))?);
        Ok(rows::whole_status(own, blocks, shaped(&sanctions, rows::sanction)?))
    }

    async fn add_sanction(
        &self,
        NewSanction { who, kind, reason, by, ends_at, address }: NewSanction,
    ) -> io::Result<()> {
        let insert = "INSERT INTO sanctions VALUES ($1, $2, $3, $4, unixepoch(), $5, $6, $7)";
        let (address, until) = address.map(|(address, until)| (address.to_string(), until)).unzip();
        let is_ban = kind == SanctionKind::Ban;
        let script = [
            lock_people([who]),
            sql!("DELETE FROM sanctions WHERE person = $1 AND is_ban = $2", who, is_ban),
            sql!(insert, who, is_ban, reason, by, ends_at, address, until),
            sql!("DELETE FROM recovery_codes WHERE given_by = $1 AND $2", who, is_ban),
        ];
        self.pool.write(&script).await.map(drop)
    }

    async fn lift_sanction(&self, who: PersonId, kind: SanctionKind) -> io::Result<bool> {
        let delete = "DELETE FROM sanctions WHERE person = $1 AND is_ban = $2 RETURNING TRUE";
        self.pool.try_write(&[lock_people([who]), sql!(delete, who, kind == SanctionKind::Ban)]).await
    }

    async fn sanctions(&self) -> io::Result<Vec<StoredSanction>> {
        self.pool.read(sql!(format!("{SANCTIONS} ORDER BY given_at DESC, person, is_ban")), rows::sanction).await
    }

    async fn address_ban(&self, address: IpAddr) -> io::Result<Option<Date>> {
        let query = "SELECT max(address_ends_at) FROM sanctions WHERE address = $1 AND address_ends_at > unixepoch()";
        Ok(self.pool.read_one(sql!(query, address.to_string()), |row| row.at(0)).await?.flatten())
    }

    async fn set_moderator(&self, who: PersonId, is_moderator: bool) -> io::Result<()> {
        let script = [
            lock_people([who]),
            sql!("DELETE FROM recovery_codes WHERE person = $1 AND ends_at NOTNULL OR given_by = $1", who),
            sql!("UPDATE people SET is_moderator = $2 WHERE id = $1", who, is_moderator),
        ];
        self.pool.write(&script).await.map(drop)
    }

    async fn moderators(&self) -> io::Result<Vec<PersonRef>> {
        let query = "SELECT id, name FROM people WHERE is_moderator ORDER BY account NULLS FIRST";
        self.pool.read(sql!(query), |row| rows::reference(row, 0)).await
    }

    async fn add_report(&self, by: PersonId, about: PersonId, reason: String, said: Vec<String>) -> io::Result<bool> {
        let upsert = "INSERT INTO reports SELECT $1::bigint, $2::bigint, $3, $4, unixepoch()
            WHERE (SELECT count(*) < $5 FROM reports WHERE reporter = $1 AND person != $2)
            AND (SELECT count(*) < $6 FROM reports)
            ON CONFLICT (reporter, person) DO UPDATE SET reason = excluded.reason, made_at = excluded.made_at,
            said = coalesce(nullif(excluded.said, '[]'), reports.said), rowid = excluded.rowid RETURNING TRUE";
        let upsert =
            sql!(upsert, by, about, reason, serde_json::json!(said).to_string(), MAX_REPORTS_A_PERSON, MAX_REPORTS);
        self.pool.try_write(&[sql!("SELECT lock_count('reports')"), upsert]).await
    }

    async fn reports(&self) -> io::Result<Vec<Report>> {
        self.pool.read(sql!(rows::REPORTS, MAX_LISTED), rows::report).await
    }

    async fn dismiss_reports(&self, about: PersonId) -> io::Result<()> {
        self.pool.write(&[sql!("DELETE FROM reports WHERE person = $1", about)]).await.map(drop)
    }

    async fn block(&self, who: PersonId, other: PersonId, shown: Name) -> io::Result<bool> {
        let upsert = "INSERT INTO blocks SELECT $1::bigint, $2::bigint, $3
                      WHERE (SELECT count(*) < $4 FROM blocks WHERE person = $1 AND blocked != $2)
                      ON CONFLICT (person, blocked) DO UPDATE SET name = excluded.name RETURNING TRUE";
        self.pool.try_write(&[lock_people([who, other]), sql!(upsert, who, other, &shown, MAX_BLOCKS)]).await
    }

    async fn unblock(&self, who: PersonId, other: PersonId) -> io::Result<()> {
        self.pool.write(&[sql!("DELETE FROM blocks WHERE person = $1 AND blocked = $2", who, other)]).await.map(drop)
    }

    async fn blocked_by(&self, who: PersonId) -> io::Result<Vec<(PersonId, Name)>> {
        let query = "SELECT blocked, name FROM blocks WHERE person = $1 ORDER BY name, blocked";
        self.pool.read(sql!(query, who), |row| Ok((row.at(0)?, row.at(1)?))).await
    }

    async fn add_invitation(&self, Invitation { code, ends_at }: Invitation) -> io::Result<bool> {
        let insert = "INSERT INTO invitations SELECT $1, $2
                      WHERE (SELECT count(*) < $3 FROM invitations WHERE ends_at > unixepoch()) RETURNING TRUE";
        self.pool.try_write(&[sql!("SELECT lock_count('invitations')"), sql!(insert, code, ends_at, MAX_LISTED)]).await
    }

    async fn withdraw_invitation(&self, code: String) -> io::Result<bool> {
        self.pool.try_write(&[sql!("DELETE FROM invitations WHERE code = $1 RETURNING TRUE", code)]).await
    }

    async fn invitations(&self) -> io::Result<Vec<Invitation>> {
        let query = "SELECT code, ends_at FROM invitations WHERE ends_at > unixepoch() ORDER BY ends_at DESC, code";
        self.pool.read(sql!(query), rows::invitation).await
    }

    async fn delete_ended(&self) -> io::Result<()> {
        let script = [
            sql!("DELETE FROM sanctions WHERE ends_at <= unixepoch()"),
            sql!("UPDATE sanctions SET address = NULL, address_ends_at = NULL WHERE address_ends_at <= unixepoch()"),
            sql!("DELETE FROM invitations WHERE ends_at <= unixepoch()"),
            sql!("DELETE FROM recovery_codes WHERE ends_at <= unixepoch()"),
            // No batch is on its way for a day.
            sql!("DELETE FROM commits WHERE noted_at < unixepoch() - 86400"),
        ];
        self.pool.write(&script).await.map(drop)
    }
}
