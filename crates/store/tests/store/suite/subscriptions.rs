use liget_engine::protocol::SanctionKind;
use liget_store::{Credential, MAX_SUBSCRIPTIONS_A_PERSON};

use crate::samples::*;
use crate::subject::Subject;

async fn subscribe(store: &Subject, token: Credential, endpoint: &str) {
    store.subscribe(token, endpoint.into(), format!("at {endpoint}")).await.unwrap();
}

async fn a_subscription_ends_with_its_endpoint_or_its_token(store: Subject) {
    let phone = Credential::token("phone");
    store.add_credential(ANNA, name("Anna"), phone).await.unwrap();
    for (token, endpoint) in [(token(BELA), "a"), (phone, "a"), (phone, "b"), (phone, "c"), (token(ANNA), "d")] {
        subscribe(&store, token, endpoint).await;
    }
    assert!(store.subscriptions(BELA).await.unwrap().is_empty());
    assert!(store.unsubscribe(token(BELA), Some("a".into())).await.unwrap().is_empty());
    assert_eq!(store.unsubscribe(token(ANNA), Some("a".into())).await.unwrap(), ["a"]);
    assert_eq!(store.unsubscribe(token(ANNA), None).await.unwrap(), ["d"]);
    store.forget_endpoint("b".into()).await.unwrap();
    assert_eq!(store.subscriptions(ANNA).await.unwrap(), ["at c"]);
    store.revoke(vec![phone]).await.unwrap();
    assert!(store.subscriptions(ANNA).await.unwrap().is_empty());
    assert!(store.subscribe(phone, "e".into(), "x".into()).await.is_err());
}

async fn the_oldest_subscription_makes_room_and_a_ban_hides_all(store: Subject) {
    for endpoint in (0..MAX_SUBSCRIPTIONS_A_PERSON).chain([0, 99]) {
        subscribe(&store, token(ANNA), &endpoint.to_string()).await;
    }
    let expected = (2..MAX_SUBSCRIPTIONS_A_PERSON).chain([0, 99]).map(|it| format!("at {it}"));
    assert_eq!(store.subscriptions(ANNA).await.unwrap(), Vec::from_iter(expected));
    store.add_sanction(sanction(ANNA, SanctionKind::Ban)).await.unwrap();
    assert!(store.subscriptions(ANNA).await.unwrap().is_empty());
}

on_both_stores! {
    a_subscription_ends_with_its_endpoint_or_its_token,
    the_oldest_subscription_makes_room_and_a_ban_hides_all,
}
