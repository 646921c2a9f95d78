use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use liget_engine::protocol::{Invitation, SanctionKind};
use liget_engine::room::Write::{Seat, Shelve};
use liget_runtime::{RoomWrites, today};
use liget_store::{PostgresStore, SqliteStore, Store};
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use super::SERVER;
use super::node::Node;
use crate::samples::*;
use crate::subject::Subject;

pub const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/format-1.db");
const FORMAT_2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/format-2.db");

fn file_in(folder: &TempDir) -> PathBuf {
    folder.path().join("liget.db")
}

async fn restored(file: &Path) -> String {
    let url = SERVER.new_database();
    PostgresStore::restore(&url, file).await.unwrap();
    url
}

async fn backup(url: &str) -> TempDir {
    let folder = tempdir().unwrap();
    PostgresStore::copy(url, &file_in(&folder)).await.unwrap();
    folder
}

/// Every table of the file in today's format, but with journals as one table, and without the numbers of their lines.
fn content(folder: &TempDir) -> BTreeMap<String, Vec<String>> {
    drop(SqliteStore::open(folder.path()).unwrap());
    let db = Connection::open(file_in(folder)).unwrap();
    let simplify = "CREATE TABLE journals AS SELECT code, line FROM (SELECT * FROM older_lines UNION ALL
                        SELECT code, seq, line FROM recent_lines JOIN rooms USING (code) WHERE seq > since) ORDER BY code, seq;
                    DROP TABLE older_lines; DROP TABLE recent_lines; UPDATE rooms SET since = 0";
    db.execute_batch(&format!("BEGIN; {simplify}")).unwrap();
    // A restore gives a counter its row, even if nothing has been counted.
    db.execute_batch("DELETE FROM sqlite_sequence WHERE seq = 0").unwrap();
    let rows = |table: String| {
        let order = if table == "rooms" { "ORDER BY code" } else { "" };
        let mut query = db.prepare(&format!("SELECT * FROM {table} {order}")).unwrap();
        let width = query.column_count();
        let cells =
            |row: &rusqlite::Row| (0..width).map(|it| row.get(it)).collect::<Result<Vec<rusqlite::types::Value>, _>>();
        (table, query.query_map([], cells).unwrap().map(|row| format!("{:?}", row.unwrap())).collect())
    };
    let mut tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    tables.query_map([], |row| row.get(0)).unwrap().map(|table| rows(table.unwrap())).collect()
}

/// It leaves a row in every table.
async fn fill(store: &Subject, round: u32) {
    let (text, code) = (format!("{round} \0 \u{1}0 ő"), format!("E{round}"));
    store.keep_secret("ssh", [7; 32]).await.unwrap();
    let writes = [
        base(&text),
        line("b"),
        line(&text),
        Seat(ANNA),
        win(&code, 1, [ANNA, BELA]),
        solution(&code, 2, ANNA, 13),
        Shelve(vec![ANNA]),
    ];
    store.write_room(RoomWrites { kind: "event", wakes_on: Some(100), ..table(&code, 0, writes) }).await;
    store.write("T", [line(&round.to_string())]).await;
    assert!(store.put_list(ANNA, list(&code, &text), QUOTA).await.unwrap());
    store.subscribe(token(ANNA), text.clone(), round.to_string()).await.unwrap();
    store.add_sanction(sanction(BELA, SanctionKind::Mute)).await.unwrap();
    assert!(store.add_report(PEOPLE[round as usize].0, NOBODY, round.to_string(), vec![text]).await.unwrap());
    assert!(store.block(ANNA, BELA, name("Seen")).await.unwrap());
    assert!(store.add_invitation(Invitation { code, ends_at: today() + 100 }).await.unwrap());
    store.merge(CILI, ANNA).await.unwrap();
    store.impose_name(BELA, name("Dani")).await.unwrap();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_file_of_format_1_comes_back_with_the_same_content() {
    let (source, bytes) = (tempdir().unwrap(), fs::read(FORMAT_1).unwrap());
    fs::write(file_in(&source), &bytes).unwrap();
    let copy = backup(&restored(&file_in(&source)).await).await;
    assert!(fs::read(file_in(&source)).unwrap() == bytes && fs::read_dir(&source).unwrap().count() == 1);

    let [before, after] = [source, copy].map(|folder| {
        drop(SqliteStore::open(folder.path()).unwrap());
        // Format 1 does not have it, and each migration takes its own time for it.
        Connection::open(file_in(&folder)).unwrap().execute_batch("UPDATE people SET seen_at = 0").unwrap();
        content(&folder)
    });
    assert_eq!(["people", "rooms", "matches"].map(|table| after[table].len()), [53, 27, 4]);
    assert_eq!(before, after);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_file_of_format_2_comes_back_with_the_same_content() {
    let source = tempdir().unwrap();
    fs::copy(FORMAT_2, file_in(&source)).unwrap();
    let copy = backup(&restored(&file_in(&source)).await).await;
    let [before, after] = [source, copy].map(|folder| content(&folder));
    assert_eq!(["people", "rooms", "matches"].map(|table| after[table].len()), [70, 36, 9]);
    assert_eq!(before, after);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_hall_goes_on_after_each_move_between_the_stores() {
    let (folder, copy) = (tempdir().unwrap(), tempdir().unwrap());
    let (path, store) = (folder.path().to_owned(), Subject::sqlite(folder).with_people().await);
    store.register(ANNA, "Anna").await;
    store.register(NOBODY, "Senki").await;
    store.write("T", [base("t")]).await;
    fill(&store, 0).await;
    SqliteStore::copy(&path, &file_in(&copy)).unwrap();
    let url = restored(&file_in(&copy)).await;
    let before = content(&copy);
    assert!(before.values().all(|rows| !rows.is_empty()), "{before:?}");
    assert_eq!(content(&backup(&url).await), before);

    // What is added after a move must come after what was moved.
    let in_postgres = Subject::postgres(&url).await;
    fill(&in_postgres, 1).await;
    let folder = backup(&url).await;
    let (file, store) = (file_in(&folder), Subject::sqlite(folder));
    fill(&store, 2).await;
    for store in [&Subject::postgres(&restored(&file).await).await, &store] {
        assert_eq!(store.stored("T").await, ["t", "0", "1", "2"]);
        assert_eq!(store.subscriptions(ANNA).await.unwrap(), ["0", "1", "2"]);
        assert_eq!(store.rooms_of(ANNA).await.unwrap(), ["E2", "E1", "E0"]);
        assert!(store.lists(ANNA).await.unwrap().iter().map(|it| &it.id).eq(["E2", "E1", "E0"]));
        assert!(store.history(BELA, None).await.unwrap().iter().map(|it| &it.table).eq(["E2", "E1", "E0"]));
        assert!(store.reports().await.unwrap().iter().map(|it| &it.reason).eq(["2", "1", "0"]));
        assert!(store.pending_renamings().await.unwrap().iter().map(|it| it.serial).eq([1, 2, 3]));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn only_an_empty_database_without_a_hall_is_restored_into() {
    let url = SERVER.new_database();
    let (node, restore) = (Node::join(&url).await, async || PostgresStore::restore(&url, FORMAT_1.as_ref()).await);
    node.keep_secret("own", [1; 32]).await.unwrap();
    assert!(restore().await.unwrap_err().is_in_use());
    node.open_room("A").await;
    node.membership.leave().await.unwrap();
    let before = content(&backup(&url).await);
    assert_eq!(restore().await.unwrap_err().to_string(), "the database is not empty; restore into a new one");
    assert_eq!(content(&backup(&url).await), before);

    SERVER.sql(&url, "DELETE FROM rooms");
    restore().await.unwrap();
    assert_eq!(SERVER.sql(&url, "SELECT count(*), bool_or(name = 'own') FROM secrets"), "1|f");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_transfer_that_fails_changes_nothing() {
    let (url, folder) = (SERVER.new_database(), tempdir().unwrap());
    let file = file_in(&folder);
    fs::write(&file, "no database").unwrap();
    assert!(PostgresStore::restore(&url, &file).await.unwrap_err().to_string().contains("liget.db: it is"));
    assert!(PostgresStore::copy(&url, &file).await.unwrap_err().to_string().contains("no hall"));

    // PostgreSQL refuses it only after the people have been loaded.
    fs::write(&file, fs::read(FORMAT_1).unwrap()).unwrap();
    Connection::open(&file).unwrap().execute("UPDATE matches SET code = ? WHERE id = 1", [long_text()]).unwrap();
    assert!(PostgresStore::restore(&url, &file).await.unwrap_err().to_string().contains("index row"));
    assert_eq!(SERVER.sql(&url, "SELECT count(*) FROM people"), "0");

    let bytes = fs::read(&file).unwrap();
    assert!(PostgresStore::copy(&url, &file).await.unwrap_err().to_string().contains("not empty"));
    assert!(fs::read(&file).unwrap() == bytes);
}
