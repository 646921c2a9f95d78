use liget_engine::room::PersonId;
use liget_runtime::Journal;
use liget_store::{PostgresStore, Results, SqliteStore};

use super::SERVER;
use super::node::Node;
use crate::samples::*;

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_large_batch_rates_all_its_players() {
    let url = SERVER.new_schema();
    let node = Node::join(&url).await;
    SERVER.sql(&url, "INSERT INTO rooms SELECT n, 'table', NULL, NULL, '' FROM generate_series(1, 1000) AS n");
    let claims = node.claim_orphans(node.id, 1000).await.unwrap();
    let batch = claims.iter().zip(0..).map(|(claim, n)| {
        table(&claim.code, claim.epoch, [line("last"), win(&claim.code, 1, [2 * n, 2 * n + 1].map(PersonId))])
    });
    assert_eq!(outcomes(node.commit(batch.collect()).await), ["written"; 1000]);
    assert_eq!(SERVER.sql(&url, "SELECT count(*), sum(games) FROM ratings"), "2000|2000");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_top_list_looks_past_many_who_are_idle_as_sqlite_does() {
    let (url, folder) = (SERVER.new_schema(), tempfile::tempdir().unwrap());
    let store = PostgresStore::open(&url).await.unwrap();
    let players = "INSERT INTO people (id, name, account) SELECT n, 'P' || n, 'p' || n FROM generate_series(1, 300) AS n;
        INSERT INTO ratings SELECT id, 'sakk', 2000 - id / 10.0, 50, 0.06, 30, CASE WHEN id > 250 THEN unixepoch() ELSE 0 END, TRUE
        FROM people";
    SERVER.sql(&url, players);
    PostgresStore::copy(&url, &folder.path().join("liget.db")).await.unwrap();
    let tops = [store.top("sakk").await, SqliteStore::open(folder.path()).unwrap().top("sakk").await];
    let [ours, sqlites] = tops.map(|top| Vec::from_iter(top.unwrap().into_iter().map(|it| it.name)));
    assert_eq!(ours[0], "P251");
    assert_eq!(ours, sqlites);
}
