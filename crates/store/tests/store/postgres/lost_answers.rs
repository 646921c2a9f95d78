use std::sync::Arc;

use liget_runtime::{Epoch, Journal};
use liget_store::{Results, Store, TABLE_KIND};

use super::SERVER;
use super::node::{Node, end_term, eventually};
use super::proxy::{Fault, Proxy};
use crate::samples::*;

/// It has the room `A`, under this epoch. The URL leads past the proxy.
async fn node_behind_proxy() -> (Node, Epoch, Arc<Proxy>, String) {
    let url = SERVER.new_schema();
    let (proxy, proxied) = Proxy::before(&url).await;
    let node = Node::join(&proxied).await;
    let epoch = node.open_room("A").await;
    (node, epoch, proxy, url)
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_batch_of_moves_takes_one_round_trip() {
    let (node, epoch, proxy, _) = node_behind_proxy().await;
    let mut batch = vec![table("A", epoch, [line("move"), draw("A", 1, [ANNA, BELA])])];
    for code in ["B", "C", "D"] {
        batch.push(table(code, node.take(code).await.unwrap(), [base("base"), line("move")]));
    }
    let before = proxy.answers();
    assert_eq!(outcomes(node.commit(batch.into()).await), ["written"; 4]);
    assert_eq!(proxy.answers() - before, 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_commit_counts_once_whatever_was_lost() {
    let (mut node, epoch, proxy, _) = node_behind_proxy().await;
    for (fault, games) in [Fault::LoseRequest, Fault::LoseAnswer, Fault::WithholdAnswer].into_iter().zip(1..) {
        node.membership.renew().await.unwrap();
        proxy.arm("marked", fault);
        assert_eq!(node.write("A", epoch, [line("marked"), win("A", games, [ANNA, BELA])]).await, "written");
        assert!(proxy.has_struck());
        assert_eq!(node.journal("A").await.len(), games as usize, "{fault:?}");
        assert_eq!(node.ratings(ANNA).await.unwrap()[0].games, games, "{fault:?}");
    }
    node.check_health().await.unwrap();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_commit_that_arrives_after_its_second_try_is_barred() {
    let (node, epoch, proxy, _) = node_behind_proxy().await;
    proxy.arm("marked", Fault::DelayRequest);
    assert_eq!(node.write("A", epoch, [line("marked")]).await, "written");
    proxy.deliver().await;
    assert_eq!(node.journal("A").await, ["marked"]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn another_commit_does_not_hide_what_became_of_a_lost_one() {
    let (node, epoch, proxy, _) = node_behind_proxy().await;
    let other = node.open_room("B").await;
    proxy.arm("marked", Fault::LoseAnswer);
    let both = tokio::join!(node.write("A", epoch, [line("marked")]), node.write("B", other, [line("other")]));
    assert_eq!(both, ("written", "written"));
    assert_eq!([node.journal("A").await, node.journal("B").await], [["marked"], ["other"]]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_commit_that_cannot_be_asked_about_is_in_doubt_and_the_next_claim_shows_it() {
    let (node, epoch, proxy, _) = node_behind_proxy().await;
    proxy.arm("marked", Fault::LoseAnswerAndClose);
    assert_eq!(node.write("A", epoch, [line("marked")]).await, "in doubt");
    proxy.reopen();
    let claim = node.claim(node.id, "A", TABLE_KIND).await.unwrap().unwrap();
    assert_eq!(claim.stored.unwrap().journal, ["marked"]);
    assert_eq!(node.write("A", claim.epoch, [line("next")]).await, "written");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_freezes_within_a_commit_keeps_no_room_and_writes_nothing() {
    let (frozen, epoch, proxy, url) = node_behind_proxy().await;
    let mut other = Node::join(&url).await;
    proxy.arm("marked", Fault::StallRequest);
    let mut commit = Box::pin(frozen.write("A", epoch, [line("marked")]));
    let locks = "SELECT count(*) FROM pg_locks WHERE relation = 'lines'::regclass AND mode = 'RowExclusiveLock'
                 AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
    tokio::select! {
        outcome = &mut commit => panic!("{outcome}"),
        () = eventually(async || proxy.has_struck() && SERVER.sql(&url, locks) == "1") => {}
    }

    end_term(&url, frozen.id);
    other.outlive_others().await;
    assert_eq!(other.write("A", other.take("A").await.unwrap(), [line("new")]).await, "written");
    assert_ne!(commit.await, "written");
    assert_eq!(other.journal("A").await, ["new"]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_lease_whose_answer_was_lost_is_given_back() {
    let (mut node, _, proxy, _) = node_behind_proxy().await;
    proxy.arm("marked", Fault::LoseAnswer);
    assert!(node.claim(node.id, "marked", TABLE_KIND).await.is_err());
    assert_eq!(node.owner("marked").await, Some(node.id));
    node.membership.renew().await.unwrap();
    assert_eq!([node.owner("marked").await, node.owner("A").await], [None, Some(node.id)]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_name_whose_answer_was_lost_is_held_once() {
    let (node, _, proxy, _) = node_behind_proxy().await;
    proxy.arm("marked", Fault::LoseAnswer);
    let hold = node.hold_name(node.id, "marked", ANNA).await.unwrap().unwrap();
    assert!(proxy.has_struck());
    node.release_name(hold).await.unwrap();
    assert!(node.hold_name(node.id, "marked", BELA).await.unwrap().is_some());
}
