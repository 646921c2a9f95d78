//! The `renamings` table, and all that an erasure deletes.

use std::io;
use std::path::Path;
use std::time::Duration;

use async_trait::async_trait;
use liget_engine::Name;
use liget_engine::room::{Date, PersonId};
use liget_engine::table::Record;
use rusqlite::{Connection, Row};
use serde_json::{Map, Value};

use super::people::key;
use super::{SqliteStore, high_scores, journal, results};
use crate::shared::cell::Row as _;
use crate::shared::scans::MentionSearch;
use crate::shared::{ERASED_LAST, MAX_REST, PEOPLE_AT_ONCE, RECORDS_AT_ONCE, export, rows};
use crate::{Mention, PendingRenaming, PersonalData};

/// A MiB is rewritten in about 10 ms, so purges take a thousandth of the time at most.
const REST_A_MEBIBYTE: Duration = Duration::from_secs(10);

#[async_trait]
impl PersonalData for SqliteStore {
    async fn export(&self, who: PersonId) -> io::Result<Map<String, Value>> {
        self.read_at_length(move |db| {
            let objects = |query| db.prepare(query)?.query_map([key(who)], |row| export::object(row))?.collect();
            let lists = export::LISTS.iter().map(|(_, query)| objects(*query)).collect::<rusqlite::Result<_>>()?;
            Ok(export::assemble(who, objects(export::PERSON)?, lists))
        })
        .await
    }

    async fn rooms_mentioning(&self, people: Vec<PersonId>) -> io::Result<Vec<Mention>> {
        let query = "SELECT code, kind, base FROM rooms
                     UNION ALL SELECT code, kind, line FROM older_lines CROSS JOIN rooms USING (code)
                     UNION ALL SELECT code, kind, line FROM recent_lines CROSS JOIN rooms USING (code) WHERE seq > since";
        let mut search = MentionSearch::new(people);
        self.read_at_length(move |db| {
            db.prepare(query)?.query_map([], |row| search.visit(row))?.collect::<Result<(), _>>()?;
            Ok(search.finish())
        })
        .await
    }

    async fn impose_name(&self, who: PersonId, name: Name) -> io::Result<()> {
        let update =
            "UPDATE people SET name = ?2, account = iif(account ISNULL, NULL, ?3), is_name_fixed = TRUE WHERE id = ?1";
        self.write(move |db| {
            db.execute(update, (key(who), name.as_str(), name.key()))?;
            db.execute("UPDATE blocks SET name = ? WHERE blocked = ?", (name.as_str(), key(who)))?;
            high_scores::rename(db, who, name.as_str())?;
            add_renaming(db, who, &name, false)
        })
        .await
    }

    async fn erase_people(&self, people: Vec<PersonId>, neutral: Name) -> io::Result<Vec<PersonId>> {
        self.write(move |db| {
            // A merged guest's token goes on working, and whoever has registered with it since is someone else.
            let merged =
                "SELECT id FROM merges JOIN people ON id = guest WHERE merges.account = ? AND people.account ISNULL";
            let mut all = people.clone();
            for who in &people {
                for guest in db.prepare_cached(merged)?.query_map([key(*who)], |row| row.at(0))? {
                    all.push(guest?);
                }
            }
            for who in &all {
                // Those of earlier renamings hold names too.
                db.prepare_cached("DELETE FROM renamings WHERE person = ?")?.execute([key(*who)])?;
                db.prepare_cached("DELETE FROM people WHERE id = ?")?.execute([key(*who)])?;
                add_renaming(db, *who, &neutral, true)?;
            }
            Ok(all)
        })
        .await
    }

    async fn guests_absent_since(&self, date: Date) -> io::Result<Vec<PersonId>> {
        let query = "SELECT id FROM people WHERE account ISNULL AND seen_at < ?
                     AND id NOT IN (SELECT person FROM sanctions_in_force WHERE is_ban) LIMIT ?";
        let parameters = (date.cast_signed(), PEOPLE_AT_ONCE);
        self.read_at_length(move |db| db.prepare(query)?.query_map(parameters, |row| row.at(0))?.collect()).await
    }

    async fn pending_renamings(&self) -> io::Result<Vec<PendingRenaming>> {
        let query = "SELECT person, name, is_erasure, serial FROM renamings WHERE NOT is_done ORDER BY serial LIMIT ?";
        self.read(|db| {
            let pending = |row: &Row| {
                let renaming = rows::renaming(row)?;
                Ok(PendingRenaming { serial: row.get(3)?, ids: ids_of(db, renaming.who)?, renaming })
            };
            db.prepare(query)?.query_map([10 * PEOPLE_AT_ONCE], pending)?.collect()
        })
        .await
    }

    async fn records_of(&self, who: PersonId, after: i64) -> io::Result<Vec<(i64, String)>> {
        let query = "SELECT id, record FROM plays JOIN matches ON id = match WHERE person = ? AND match > ?
                     ORDER BY match LIMIT ?";
        let parameters = (key(who), after, RECORDS_AT_ONCE);
        self.read(move |db| db.prepare_cached(query)?.query_map(parameters, |row| row.try_into())?.collect()).await
    }

    async fn replace_records(&self, records: Vec<(i64, Record)>) -> io::Result<()> {
        self.write(move |db| records.iter().try_for_each(|(id, record)| results::replace(db, *id, record))).await
    }

    async fn finish_renamings(&self, serials: Vec<i64>) -> io::Result<()> {
        let erased = "(SELECT person FROM renamings WHERE serial = ?1 AND is_erasure)";
        let changes = Vec::from_iter(
            ERASED_LAST
                .into_iter()
                .map(|(table, column)| format!("DELETE FROM {table} WHERE {column} = {erased}"))
                .chain([
                    "DELETE FROM renamings WHERE serial = ?1 AND NOT is_erasure".to_owned(),
                    "UPDATE renamings SET is_done = TRUE WHERE serial = ?1".to_owned(),
                ]),
        );
        self.write(move |db| {
            changes.iter().try_for_each(|change| {
                let mut change = db.prepare(change)?;
                serials.iter().try_for_each(|serial| change.execute([serial]).map(drop))
            })
        })
        .await
    }

    async fn purge(&self) -> io::Result<Duration> {
        if !self.read(|db| db.prepare("SELECT 1 FROM renamings WHERE is_done")?.exists([])).await? {
            return Ok(Duration::ZERO);
        }
        let _no_long_read = self.path.lock().await;
        let bytes = self.writer.run_alone(rewrite).await?;
        Ok(REST_A_MEBIBYTE.mul_f64(bytes / f64::from(1 << 20)).min(MAX_REST))
    }
}

fn add_renaming(db: &Connection, who: PersonId, name: &Name, is_erasure: bool) -> rusqlite::Result<()> {
    let insert = "INSERT INTO renamings (person, name, is_erasure) VALUES (?, ?, ?)";
    db.prepare_cached(insert)?.execute((key(who), name.as_str(), is_erasure)).map(drop)
}

fn ids_of(db: &Connection, who: PersonId) -> rusqlite::Result<Vec<PersonId>> {
    let query = "SELECT ?1 UNION ALL SELECT guest FROM merges WHERE account = ?1";
    db.prepare_cached(query)?.query_map([key(who)], |row| row.at(0))?.collect()
}

/// Returns the file's size. `secure_delete` would not do: it misses what was freed before it was on, and the copies that
/// rebalancing leaves in a page.
fn rewrite(db: &Connection) -> io::Result<f64> {
    let number = |query| db.query_row(query, [], |row| row.get::<_, f64>(0)).map_err(io::Error::other);
    // The copy is as large as the file, and the usual temporary folder may be small or missing.
    if let Some(folder) = db.path().and_then(|path| Path::new(path).parent()?.to_str()) {
        db.pragma_update(None, "temp_store_directory", folder).map_err(io::Error::other)?;
    }
    journal::delete_obsolete(db).and_then(|()| db.execute_batch("VACUUM")).map_err(io::Error::other)?;
    if number("PRAGMA wal_checkpoint(TRUNCATE)")? != 0.0 {
        return Err(io::Error::other("a reader, such as a backup, keeps the log from being emptied"));
    }
    db.execute("DELETE FROM renamings WHERE is_done", []).map_err(io::Error::other)?;
    Ok(number("PRAGMA page_count")? * number("PRAGMA page_size")?)
}
