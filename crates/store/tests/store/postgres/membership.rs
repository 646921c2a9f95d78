use std::io::ErrorKind;

use liget_store::{PostgresStore, TABLE_KIND};

use super::SERVER;
use super::node::{Node, end_term};
use crate::samples::*;

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn members_see_each_other_until_one_leaves() {
    let (mut one, other, _) = Node::pair().await;
    other.open_room("A").await;
    assert_eq!(one.membership.renew().await.unwrap(), [one.id.min(other.id), one.id.max(other.id)]);
    other.membership.leave().await.unwrap();
    assert_eq!(one.owner("A").await, None);
    assert_eq!(one.membership.renew().await.unwrap(), [one.id]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_whose_session_has_ended_is_expelled_within_its_term() {
    let (mut one, killed, url) = Node::pair().await;
    killed.open_room("A").await;
    SERVER.sql(&url, "UPDATE nodes SET ends_at = 'infinity'");
    drop(killed);
    one.outlive_others().await;
    assert_eq!(one.claim_orphans(one.id, 10).await.unwrap()[0].code, "A");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_wakes_after_its_term_can_only_join_anew() {
    let (mut one, mut frozen, url) = Node::pair().await;
    let epoch = frozen.open_room("A").await;
    end_term(&url, frozen.id);
    assert_eq!(one.membership.renew().await.unwrap(), [one.id]);

    assert_eq!(frozen.write("A", epoch, [line("late")]).await, "fenced");
    let refusals = [
        frozen.claim(frozen.id, "A", TABLE_KIND).await.err(),
        frozen.claim_orphans(frozen.id, 10).await.err(),
        frozen.hold_name(frozen.id, "anna", ANNA).await.err(),
    ];
    assert!(refusals.into_iter().all(|it| it.unwrap().to_string().contains("no longer a member")));
    for _ in 0..2 {
        assert!(frozen.membership.renew().await.unwrap_err().to_string().contains("expelled"));
    }

    let again = frozen.store.join(false).await.unwrap();
    let claim = frozen.claim(again.id(), "A", TABLE_KIND).await.unwrap().unwrap();
    assert!(again.id() != frozen.id && claim.epoch > epoch && claim.stored.unwrap().journal.is_empty());
    assert_eq!(frozen.write("A", epoch, [line("late")]).await, "fenced");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_runs_alone_has_no_company() {
    let url = SERVER.new_schema();
    let (one, other) = (PostgresStore::open(&url).await.unwrap(), PostgresStore::open(&url).await.unwrap());
    let refusal = async |is_alone| {
        let error = other.join(is_alone).await.err().unwrap();
        assert_eq!(error.kind(), ErrorKind::ResourceBusy);
        error.to_string()
    };
    let alone = one.join(true).await.unwrap();
    let refusals: [_; 2] = tokio::join!(refusal(true), refusal(false)).into();
    assert!(refusals.iter().all(|it| it.contains("without NATS")), "{refusals:?}");

    drop(alone);
    let member = one.join(false).await.unwrap();
    assert!(refusal(true).await.contains("other nodes"));
    member.leave().await.unwrap();
    let (ours, theirs) = tokio::join!(one.join(true), other.join(true));
    assert_ne!(ours.is_ok(), theirs.is_ok());
}
