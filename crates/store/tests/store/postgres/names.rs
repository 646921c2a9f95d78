use super::node::Node;
use crate::samples::*;

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_name_is_one_persons_until_their_last_hold_ends() {
    let (one, other, _) = Node::pair().await;
    let first = one.hold_name(one.id, "anna", ANNA).await.unwrap().unwrap();
    other.hold_name(other.id, "anna", ANNA).await.unwrap().unwrap();
    assert_eq!(other.hold_name(other.id, "anna", BELA).await.unwrap(), None);
    one.release_name(first).await.unwrap();
    assert_eq!(one.hold_name(one.id, "anna", BELA).await.unwrap(), None);
    other.membership.leave().await.unwrap();
    assert!(one.hold_name(one.id, "anna", BELA).await.unwrap().is_some());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn of_two_who_want_a_name_at_once_one_gets_it() {
    let (one, other, _) = Node::pair().await;
    for key in (0..20).map(|it| it.to_string()) {
        let (hers, his) = tokio::join!(one.hold_name(one.id, &key, ANNA), other.hold_name(other.id, &key, BELA));
        assert_ne!(hers.unwrap().is_some(), his.unwrap().is_some());
    }
}
