//! The `sanctions`, `reports`, `blocks` and `invitations` tables.

use std::io;
use std::net::IpAddr;

use async_trait::async_trait;
use liget_engine::Name;
use liget_engine::protocol::{Invitation, PersonRef, Report, Sanction, SanctionKind};
use liget_engine::room::{Date, PersonId};
use rusqlite::{OptionalExtension, Row};

use super::SqliteStore;
use super::people::{key, name_in, person_in};
use crate::{
    MAX_BLOCKS, MAX_LISTED, MAX_REPORTS_A_PERSON, Moderation, NewSanction, Status, StoredSanction, person_ref,
};

const MAX_REPORTS: u32 = 10_000;
/// Of those who block one person, as they are held in memory while that person is on.
const MAX_BLOCKERS: u32 = 2_000;

/// A giver who has been erased leaves a dash.
const SANCTIONS: &str =
    "SELECT person, people.name, is_ban, reason, iif(given_by ISNULL, NULL, coalesce(giver.name, '–')),
        given_at, ends_at, address, address_ends_at, address_ends_at > unixepoch()
    FROM sanctions_in_force JOIN people ON people.id = person LEFT JOIN people AS giver ON giver.id = given_by";

#[async_trait]
impl Moderation for SqliteStore {
    async fn status(&self, who: PersonId) -> io::Result<Status> {
        let own = "SELECT is_moderator, is_name_fixed, seen_at FROM people WHERE id = ?";
        let blocks = "SELECT blocked FROM blocks WHERE person = ?1
                      UNION ALL SELECT person FROM blocks WHERE blocked = ?1 LIMIT ?2";
        self.read(move |db| {
            let found = db.prepare_cached(own)?.query_row([key(who)], |row| row.try_into()).optional()?;
            let (is_moderator, is_name_fixed, seen_at): (_, _, i64) = found.unwrap_or_default();
            let mut blocks = db.prepare_cached(blocks)?;
            let blocks = blocks.query_map((key(who), MAX_BLOCKS + MAX_BLOCKERS), |row| person_in(row, 0))?;
            let (blocks, seen_at) = (blocks.collect::<Result<_, _>>()?, seen_at.cast_unsigned());
            let mut status = Status { is_moderator, is_name_fixed, seen_at, blocks, ban: None, mute: None };
            for stored in
                db.prepare_cached(&format!("{SANCTIONS} WHERE person = ?"))?.query_map([key(who)], sanction)?
            {
                match stored?.sanction {
                    ban @ Sanction { kind: SanctionKind::Ban, .. } => status.ban = Some(ban),
                    mute => status.mute = Some(mute),
                }
            }
            Ok(status)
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
        self.read(|db| db.prepare(&format!("{SANCTIONS} ORDER BY given_at DESC"))?.query_map([], sanction)?.collect())
            .await
    }

    async fn address_ban(&self, address: IpAddr) -> io::Result<Option<Date>> {
        let query = "SELECT max(address_ends_at) FROM sanctions WHERE address = ? AND address_ends_at > unixepoch()";
        self.read(move |db| db.prepare_cached(query)?.query_row([address.to_string()], |row| date_in(row, 0))).await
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
        self.read(|db| db.prepare(query)?.query_map([], |row| reference(row, 0))?.collect()).await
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
        let query = "SELECT person, about.name, reporter, maker.name, reason, said, made_at
                     FROM reports JOIN people AS about ON about.id = person JOIN people AS maker ON maker.id = reporter
                     ORDER BY reports.rowid DESC LIMIT ?";
        let report = |row: &Row| {
            let said = serde_json::from_str(row.get_ref(5)?.as_str()?).unwrap_or_default();
            let made_at = date_in(row, 6)?.unwrap_or_default();
            Ok(Report { about: reference(row, 0)?, by: reference(row, 2)?, reason: row.get(4)?, said, made_at })
        };
        self.read(move |db| db.prepare(query)?.query_map([MAX_LISTED], report)?.collect()).await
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
        let blocked = |row: &Row| Ok((person_in(row, 0)?, name_in(row, 1)?));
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
        let invitation =
            |row: &Row| Ok(Invitation { code: row.get(0)?, ends_at: date_in(row, 1)?.unwrap_or_default() });
        self.read(move |db| db.prepare(query)?.query_map([], invitation)?.collect()).await
    }

    async fn delete_ended(&self) -> io::Result<()> {
        let changes = "DELETE FROM sanctions WHERE ends_at <= unixepoch();
                       UPDATE sanctions SET address = NULL, address_ends_at = NULL WHERE address_ends_at <= unixepoch();
                       DELETE FROM invitations WHERE ends_at <= unixepoch();
                       DELETE FROM recovery_codes WHERE ends_at <= unixepoch()";
        self.write(move |db| db.execute_batch(changes)).await
    }
}

fn date_in(row: &Row, column: usize) -> rusqlite::Result<Option<Date>> {
    Ok(row.get::<_, Option<i64>>(column)?.map(i64::cast_unsigned))
}

/// From an id, and the name after it.
fn reference(row: &Row, column: usize) -> rusqlite::Result<PersonRef> {
    Ok(person_ref(person_in(row, column)?, row.get_ref(column + 1)?.as_str()?))
}

fn sanction(row: &Row) -> rusqlite::Result<StoredSanction> {
    let holds_address = row.get::<_, Option<bool>>(9)? == Some(true);
    let sanction = Sanction {
        person: reference(row, 0)?,
        kind: if row.get(2)? { SanctionKind::Ban } else { SanctionKind::Mute },
        reason: row.get(3)?,
        by: row.get(4)?,
        given_at: date_in(row, 5)?.unwrap_or_default(),
        ends_at: date_in(row, 6)?,
        address: row.get::<_, Option<_>>(7)?.filter(|_| holds_address),
        address_ends_at: date_in(row, 8)?.filter(|_| holds_address),
    };
    Ok(StoredSanction { who: person_in(row, 0)?, sanction })
}
