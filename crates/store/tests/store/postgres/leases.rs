use std::io::ErrorKind;

use futures_util::future::join_all;
use liget_engine::room::Write::Shelve;
use liget_runtime::{Journal, RoomWrites};
use liget_store::{Location, Results, Rooms, Store, TABLE_KIND};

use super::node::Node;
use crate::samples::*;

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_room_has_one_owner_and_only_its_latest_epoch_writes() {
    let (one, other, _) = Node::pair().await;
    assert_eq!(one.write("A", 0, [base("unleased")]).await, "fenced");
    assert_eq!(one.locate("A").await.unwrap(), None);
    let first = one.open_room("A").await;
    other.release(other.id, &["A".into()]).await.unwrap();
    assert_eq!((other.take("A").await, other.owner("A").await), (None, Some(one.id)));

    let second = one.take("A").await.unwrap();
    assert_eq!(one.write("A", first, [line("old")]).await, "fenced");
    assert_eq!(one.write("A", second, [line("kept")]).await, "written");
    one.release(one.id, &["A".into()]).await.unwrap();
    assert_eq!(one.write("A", second, [line("released")]).await, "fenced");

    let third = other.claim(other.id, "A", TABLE_KIND).await.unwrap().unwrap();
    assert!(first < second && second < third.epoch);
    assert_eq!(one.write("A", second, [line("taken")]).await, "fenced");
    assert_eq!([third.stored.unwrap().journal, one.journal("A").await], [["kept"]; 2]);
    one.check_health().await.unwrap();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_fenced_room_leaves_no_trace_and_takes_no_other_with_it() {
    let (node, _, _) = Node::pair().await;
    let mut batch = Vec::new();
    for (code, who) in [("A", ANNA), ("B", BELA), ("C", CILI)] {
        batch.push(table(code, node.open_room(code).await, [line("last"), win(code, 1, [who, NOBODY])]));
    }
    node.release(node.id, &["B".into()]).await.unwrap();
    assert_eq!(outcomes(node.commit(batch.into()).await), ["written", "fenced", "written"]);
    assert!(node.journal("B").await.is_empty() && node.record("B", None).await.unwrap().is_none());
    assert!(node.ratings(BELA).await.unwrap().is_empty());
    assert_eq!(node.ratings(NOBODY).await.unwrap()[0].games, 2);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn of_two_claims_at_once_one_wins() {
    let (one, other, _) = Node::pair().await;
    for code in (0..20).map(|it| it.to_string()) {
        let (ours, theirs) = tokio::join!(one.take(&code), other.take(&code));
        assert_ne!(ours.is_some(), theirs.is_some());
        assert_eq!(one.owner(&code).await, Some(if ours.is_some() { one.id } else { other.id }));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_shelved_room_is_no_orphan_and_a_claim_unshelves_it() {
    let (one, other, _) = Node::pair().await;
    let shelving = RoomWrites { wakes_on: Some(100), ..table("A", one.open_room("A").await, [Shelve(vec![ANNA])]) };
    assert_eq!(outcomes(one.commit([shelving].into()).await), ["written"]);
    one.release(one.id, &["A".into()]).await.unwrap();
    let location = |owner, is_shelved| Some(Location { kind: TABLE_KIND.into(), owner, is_shelved });
    assert_eq!(other.locate("A").await.unwrap(), location(None, true));
    assert!(other.claim_orphans(other.id, 10).await.unwrap().is_empty());

    other.take("A").await.unwrap();
    assert_eq!(one.locate("A").await.unwrap(), location(Some(other.id), false));
    assert!(one.shelved_tables(ANNA).await.unwrap().is_empty() && one.rooms_due(100).await.unwrap().is_empty());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn each_orphan_goes_to_one_node_with_its_journal() {
    let (one, other, url) = Node::pair().await;
    let (leaving, codes) = (Node::join(&url).await, Vec::from_iter((10..30).map(|it| it.to_string())));
    let mut last_epoch = 0;
    for code in &codes {
        last_epoch = leaving.open_room(code).await;
        assert_eq!(leaving.write(code, last_epoch, [line(code)]).await, "written");
    }
    assert!(one.claim_orphans(one.id, 100).await.unwrap().is_empty());
    leaving.membership.leave().await.unwrap();

    let mut adopted = Vec::new();
    let adopt = async |node: &Node, limit| node.claim_orphans(node.id, limit).await.unwrap();
    let (ours, theirs) = tokio::join!(adopt(&one, 8), adopt(&other, 8));
    assert!(ours.len() <= 8 && theirs.len() <= 8);
    for (node, claims) in [(&one, ours), (&other, theirs), (&one, adopt(&one, 100).await)] {
        for claim in claims {
            assert!(claim.epoch > last_epoch && claim.stored.unwrap().journal == [&*claim.code]);
            assert_eq!(node.write(&claim.code, claim.epoch, [line("on")]).await, "written");
            adopted.push(claim.code);
        }
    }
    adopted.sort();
    assert_eq!(adopted, codes);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn games_that_end_at_once_on_two_nodes_are_all_rated() {
    let (one, other, _) = Node::pair().await;
    let play = async |(node, code, players): (&Node, &str, _)| {
        let epoch = node.open_room(code).await;
        for number in 1..=20 {
            assert_eq!(node.write(code, epoch, [win(code, number, players)]).await, "written");
        }
    };
    join_all([(&one, "A", [ANNA, BELA]), (&other, "B", [BELA, ANNA])].map(play)).await;
    for who in [ANNA, BELA] {
        assert_eq!(one.ratings(who).await.unwrap()[0].games, 40);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_code_may_hold_nul_but_must_fit_an_index() {
    let (node, _, _) = Node::pair().await;
    let epoch = node.open_room("a\0b").await;
    assert_eq!(node.write("a\0b", epoch + 1, [line("x")]).await, "fenced");
    assert_eq!([node.owner("a\0b").await, node.owner("a").await], [Some(node.id), None]);

    let long = long_text();
    assert_eq!(node.claim(node.id, &long, TABLE_KIND).await.err().unwrap().kind(), ErrorKind::InvalidInput);
    assert_eq!(node.hold_name(node.id, &long, ANNA).await.unwrap_err().kind(), ErrorKind::InvalidInput);
    let batch =
        [table("a\0b", epoch, [line("x")]), table("B", node.open_room("B").await, [draw(&long, 1, [ANNA, BELA])])];
    assert_eq!(outcomes(node.commit(batch.into()).await), ["written", "failed"]);
    node.check_health().await.unwrap();
}
