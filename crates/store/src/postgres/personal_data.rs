//! The `renamings` table, and all that an erasure deletes.

use std::io;
use std::time::Duration;

use async_trait::async_trait;
use liget_engine::Name;
use liget_engine::room::{Date, PersonId};
use liget_engine::table::Record;
use serde_json::{Map, Value};
use tokio::time::Instant;
use tokio_postgres::Row;

use super::pool::{shaped, sql};
use super::tables::TABLES;
use super::{PostgresStore, lock_people};
use crate::shared::cell::Row as _;
use crate::shared::scans::MentionSearch;
use crate::shared::{ERASED_LAST, MAX_REST, PEOPLE_AT_ONCE, RECORDS_AT_ONCE, export, games, rows};
use crate::{Mention, PendingRenaming, PersonalData};

/// So purges take a thousandth of the time at most.
const REST_FACTOR: u32 = 1000;

/// `$1`, and their merged guests. Such a guest's token goes on working, and whoever has registered with it since is
/// someone else.
const WITH_GUESTS: &str = "$1::bigint[] || ARRAY(SELECT id FROM merges JOIN people ON id = guest
    WHERE merges.account = ANY ($1) AND people.account ISNULL)";

#[async_trait]
impl PersonalData for PostgresStore {
    async fn export(&self, who: PersonId) -> io::Result<Map<String, Value>> {
        let mut queries = Vec::from(export::LISTS.map(|(_, query)| sql!(query, who)));
        queries.push(sql!(export::PERSON, who));
        let found = self.lengthy.read_together(queries).await?;
        let mut lists = found.iter().map(|rows| shaped(rows, export::object)).collect::<Result<Vec<_>, _>>()?;
        Ok(export::assemble(who, lists.pop().unwrap_or_default(), lists))
    }

    async fn rooms_mentioning(&self, people: Vec<PersonId>) -> io::Result<Vec<Mention>> {
        let query =
            "SELECT code, kind, base FROM rooms UNION ALL SELECT code, kind, line FROM lines JOIN rooms USING (code)";
        let mut search = MentionSearch::new(people);
        self.lengthy.scan(query, |row| search.visit(row)).await?;
        Ok(search.finish())
    }

    async fn impose_name(&self, who: PersonId, name: Name) -> io::Result<()> {
        let update =
            "UPDATE people SET name = $2, account = CASE WHEN account NOTNULL THEN $3 END, is_name_fixed = TRUE
                      WHERE id = $1";
        // Of the solutions that then share a name, the best stays.
        let delete = "DELETE FROM high_scores AS worse WHERE person = $1 AND EXISTS (SELECT FROM high_scores
            WHERE (person, is_latest, game, category) = (worse.person, worse.is_latest, worse.game, worse.category)
            AND (moves - fewest, -fewest, ms, name) < (worse.moves - worse.fewest, -worse.fewest, worse.ms, worse.name))";
        let script = [
            lock_people([who]),
            sql!(update, who, &name, name.key()),
            sql!("UPDATE blocks SET name = $2 WHERE blocked = $1", who, &name),
            sql!(delete, who),
            sql!("UPDATE high_scores SET name = $2 WHERE person = $1", who, &name),
            sql!("INSERT INTO renamings (person, name, is_erasure) VALUES ($1, $2, FALSE)", who, &name),
        ];
        self.pool.write(&script).await.map(drop)
    }

    async fn erase_people(&self, people: Vec<PersonId>, neutral: Name) -> io::Result<Vec<PersonId>> {
        // Earlier renamings hold names too.
        let erase = format!(
            "WITH erased AS (SELECT {WITH_GUESTS} AS ids),
             earlier AS (DELETE FROM renamings WHERE person IN (SELECT unnest(ids) FROM erased)),
             gone AS (DELETE FROM people WHERE id = ANY ((SELECT ids FROM erased)::bigint[]))
             INSERT INTO renamings (person, name, is_erasure)
             SELECT id, $2, TRUE FROM erased, unnest(ids) WITH ORDINALITY AS listed (id, place)
             GROUP BY id ORDER BY min(place) RETURNING person"
        );
        // The second time is for a guest who was merged while the first waited.
        let lock = || sql!(format!("SELECT lock_people({WITH_GUESTS})"), people.clone());
        shaped(&self.pool.write(&[lock(), lock(), sql!(erase, people.clone(), &neutral)]).await?, |row| row.at(0))
    }

    async fn guests_absent_since(&self, date: Date) -> io::Result<Vec<PersonId>> {
        let query = "SELECT id FROM people WHERE account ISNULL AND seen_at < $1
                     AND id NOT IN (SELECT person FROM sanctions_in_force WHERE is_ban) LIMIT $2";
        self.lengthy.read(sql!(query, date, PEOPLE_AT_ONCE), |row| row.at(0)).await
    }

    async fn pending_renamings(&self) -> io::Result<Vec<PendingRenaming>> {
        let query = "SELECT person, name, is_erasure, serial,
                     person || ARRAY(SELECT guest FROM merges WHERE account = person ORDER BY guest)
                     FROM renamings WHERE NOT is_done ORDER BY serial LIMIT $1";
        let pending =
            |row: &Row| Ok(PendingRenaming { renaming: rows::renaming(row)?, serial: row.at(3)?, ids: row.at(4)? });
        self.pool.read(sql!(query, 10 * PEOPLE_AT_ONCE), pending).await
    }

    async fn records_of(&self, who: PersonId, after: i64) -> io::Result<Vec<(i64, String)>> {
        let query = "SELECT id, record FROM plays JOIN matches ON id = match WHERE person = $1 AND match > $2
                     ORDER BY match LIMIT $3";
        self.pool.read(sql!(query, who, after, RECORDS_AT_ONCE), |row| Ok((row.at(0)?, row.at(1)?))).await
    }

    async fn replace_records(&self, records: Vec<(i64, Record)>) -> io::Result<()> {
        let update = "UPDATE plays SET others = $3
                      WHERE match = $2 AND person = ANY ($1::bigint || ARRAY(SELECT account FROM merges WHERE guest = $1))";
        let mut script = Vec::new();
        for (id, record) in &records {
            script.push(sql!("UPDATE matches SET record = $2 WHERE id = $1", *id, record.to_json()));
            script.extend(games::plays(record).map(|play| sql!(update, play.who, *id, play.others)));
        }
        self.pool.write(&script).await.map(drop)
    }

    async fn finish_renamings(&self, serials: Vec<i64>) -> io::Result<()> {
        let erased = "ARRAY(SELECT person FROM renamings WHERE serial = ANY ($1) AND is_erasure)";
        let mut changes = vec![format!("SELECT lock_people({erased})")];
        changes
            .extend(ERASED_LAST.map(|(table, column)| format!("DELETE FROM {table} WHERE {column} = ANY ({erased})")));
        changes.push("DELETE FROM renamings WHERE serial = ANY ($1) AND NOT is_erasure".to_owned());
        changes.push("UPDATE renamings SET is_done = TRUE WHERE serial = ANY ($1)".to_owned());
        // A few at a time, as their locks are others' too.
        for some in serials.chunks(PEOPLE_AT_ONCE as usize) {
            let script = Vec::from_iter(changes.iter().map(|change| sql!(change.clone(), some.to_vec())));
            self.pool.write(&script).await?;
        }
        Ok(())
    }

    /// `VACUUM FULL` would leave no byte in the tables' files, but would stop the hall.
    async fn purge(&self) -> io::Result<Duration> {
        let done: Vec<i64> =
            self.pool.read(sql!("SELECT serial FROM renamings WHERE is_done"), |row| row.at(0)).await?;
        if done.is_empty() {
            return Ok(Duration::ZERO);
        }
        let began = Instant::now();
        let of_no_room = "DELETE FROM lines WHERE NOT EXISTS (SELECT FROM rooms WHERE rooms.code = lines.code)";
        self.lengthy.write(&[sql!(of_no_room)]).await?;
        // The planner's statistics hold samples of values.
        let tables = TABLES.map(|table| table.name).join(", ");
        let vacuum = format!("VACUUM (ANALYZE, INDEX_CLEANUP ON, TRUNCATE FALSE) {tables}, name_holds");
        self.lengthy.write(&[sql!(vacuum)]).await?;
        self.pool.write(&[sql!("DELETE FROM renamings WHERE serial = ANY ($1)", done)]).await?;
        Ok((began.elapsed() * REST_FACTOR).min(MAX_REST))
    }
}
