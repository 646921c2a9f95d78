use futures_util::future::try_join_all;
use liget_engine::protocol::ListKind;
use liget_store::Quota;

use crate::samples::*;
use crate::subject::Subject;

async fn a_list_is_its_owners_alone(store: Subject) {
    for (id, saved) in [("b", "old"), ("a", "other"), ("b", "new")] {
        assert!(store.put_list(ANNA, list(id, saved), QUOTA).await.unwrap());
    }
    assert!(!store.put_list(BELA, list("b", "his"), QUOTA).await.unwrap());
    assert!(!store.delete_list(BELA, "b").await.unwrap());
    assert!(store.list(BELA, "b").await.unwrap().is_none() && store.lists(BELA).await.unwrap().is_empty());

    assert_eq!(Vec::from_iter(store.lists(ANNA).await.unwrap().into_iter().map(|it| it.id)), ["a", "b"]);
    let found = store.list(ANNA, "b").await.unwrap().unwrap();
    assert_eq!((&*found.saved, &*found.entry.name), ("new", "b.txt"));
    assert_eq!((found.entry.kind, found.entry.count), (ListKind::Words, 3));
    assert!(store.delete_list(ANNA, "b").await.unwrap() && !store.delete_list(ANNA, "b").await.unwrap());
}

async fn a_quota_counts_bytes_and_lets_a_list_shrink(store: Subject) {
    let put = async |id, saved, bytes| store.put_list(ANNA, list(id, saved), Quota { bytes, ..QUOTA }).await.unwrap();
    assert!(put("a", "őű", 6).await && !put("b", "abc", 6).await && put("b", "ab", 6).await);
    assert!(!put("a", "őűx", 6).await && put("a", "ő", 1).await);
}

async fn a_quota_holds_against_calls_at_once(store: Subject) {
    let put = |id: u32| store.put_list(ANNA, list(&id.to_string(), "x"), Quota { lists: 3, ..QUOTA });
    assert_eq!(try_join_all((0..20).map(put)).await.unwrap().into_iter().filter(|it| *it).count(), 3);
    assert_eq!(store.lists(ANNA).await.unwrap().len(), 3);
}

on_both_stores! {
    a_list_is_its_owners_alone,
    a_quota_counts_bytes_and_lets_a_list_shrink,
    a_quota_holds_against_calls_at_once,
}
