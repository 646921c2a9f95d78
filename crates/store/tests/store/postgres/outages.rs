use liget_runtime::{CommitError, Journal};
use liget_store::{People, PostgresStore, Rooms, Store};

use super::SERVER;
use super::node::Node;
use super::proxy::Proxy;
use super::server::Postgres;
use crate::samples::*;

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_stopped_or_crashed_server_is_named_and_the_store_recovers_with_it() {
    let mut server = Postgres::start();
    let mut node = Node::join(&server.url()).await;
    let mut epoch = node.open_room("A").await;
    for (end, moves) in [Postgres::stop, Postgres::crash].into_iter().zip(1..) {
        assert_eq!(node.write("A", epoch, [line("kept")]).await, "written");
        end(&mut server);
        let unreachable = "cannot reach PostgreSQL: connection refused";
        assert_eq!(node.check_health().await.unwrap_err().to_string(), unreachable);
        let refused = node.commit([table("A", epoch, [line("refused")])].into()).await.remove(0);
        assert!(matches!(&refused, Err(CommitError::Failed(why)) if why.to_string() == unreachable), "{refused:?}");
        assert_eq!(PostgresStore::open(&server.url()).await.err().unwrap().to_string(), unreachable);
        assert!(node.membership.renew().await.is_err());

        server.restart();
        node.check_health().await.unwrap();
        node.membership = node.store.join(true).await.unwrap();
        node.id = node.membership.id();
        let claim = node.claim_orphans(node.id, 10).await.unwrap().remove(0);
        assert_eq!(claim.stored.unwrap().journal, vec!["kept"; moves]);
        assert_eq!(node.write("A", epoch, [line("late")]).await, "fenced");
        assert!(claim.epoch > epoch);
        epoch = claim.epoch;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn connections_that_died_unnoticed_fail_no_call() {
    let url = SERVER.new_database();
    let node = Node::join(&url).await;
    let epoch = node.open_room("A").await;
    // It blocks the runtime, so no connection's task hears of it.
    let end_sessions = || {
        let others = "FROM pg_stat_activity WHERE datname = current_database() AND application_name LIKE 'liget %'";
        SERVER.sql(&url, &format!("SELECT pg_terminate_backend(pid) {others}"));
        while SERVER.sql(&url, &format!("SELECT count(*) {others}")) != "0" {}
    };
    end_sessions();
    assert_eq!(node.write("A", epoch, [line("once")]).await, "written");
    node.check_health().await.unwrap();
    end_sessions();
    node.add_credential(ANNA, name("Anna"), token(ANNA)).await.unwrap();
    assert_eq!(node.journal("A").await, ["once"]);
    end_sessions();
    assert_eq!(node.journal("A").await, ["once"]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn no_call_waits_for_a_silent_server() {
    let (proxy, url) = Proxy::before(&SERVER.new_database()).await;
    let mut node = Node::join(&url).await;
    proxy.set_mute(true);
    let errors: [_; 5] = tokio::join!(
        async { node.store.check_health().await.err() },
        async { node.store.room("A").await.err() },
        async { node.store.search("anna").await.err() },
        async { node.store.join(false).await.err() },
        async { node.membership.renew().await.err() },
    )
    .into();
    assert_eq!(errors.map(|it| it.unwrap().to_string()), ["cannot reach PostgreSQL: it does not answer in time"; 5]);
    proxy.set_mute(false);
    node.check_health().await.unwrap();
    assert!(node.search("anna").await.unwrap().is_empty());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_store_that_cannot_write_is_ill_until_it_can() {
    let url = SERVER.new_database();
    let node = Node::join(&url).await;
    let epoch = node.open_room("A").await;
    let fill_disk = "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
                     AS $$ BEGIN RAISE disk_full USING MESSAGE = 'no space left'; END $$;
                     CREATE TRIGGER refusal BEFORE INSERT ON commits EXECUTE FUNCTION refuse()";
    SERVER.sql(&url, fill_disk);
    assert_eq!(node.write("A", epoch, [line("lost")]).await, "failed");
    let illness = node.check_health().await.unwrap_err().to_string();
    assert_eq!(illness, "the last commit failed: PostgreSQL says: no space left");
    SERVER.sql(&url, "DROP TRIGGER refusal ON commits");
    node.check_health().await.unwrap();
    assert!(node.journal("A").await.is_empty());

    let standby = PostgresStore::open(&format!("{url}?options=-cdefault_transaction_read_only%3Don")).await.unwrap();
    assert_eq!(standby.check_health().await.unwrap_err().to_string(), "PostgreSQL is read-only");
}
