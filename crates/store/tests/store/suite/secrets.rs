use crate::subject::Subject;

async fn the_first_secret_of_a_name_stays(store: Subject) {
    assert_eq!(store.keep_secret("ssh", [1; 32]).await.unwrap(), [1; 32]);
    assert_eq!(store.keep_secret("ssh", [2; 32]).await.unwrap(), [1; 32]);
    assert_eq!(store.keep_secret("push", [3; 32]).await.unwrap(), [3; 32]);
    store.check_health().await.unwrap();
}

on_both_stores! {
    the_first_secret_of_a_name_stays,
}
