use crate::samples::*;
use crate::subject::Subject;

async fn comes_back(store: &Subject, text: &str) {
    store.write("A", [base(text), line(text)]).await;
    assert!(store.stored("A").await == [text; 2]);
    assert!(store.put_list(ANNA, list("l", text), QUOTA).await.unwrap());
    assert!(store.list(ANNA, "l").await.unwrap().unwrap().saved == text);
    assert!(store.add_report(ANNA, BELA, text.into(), vec![text.into()]).await.unwrap());
    let report = store.reports().await.unwrap().remove(0);
    assert!(report.reason == text && report.said == [text]);
    store.subscribe(token(ANNA), text.into(), "x".into()).await.unwrap();
    assert!(store.unsubscribe(token(ANNA), Some(text.into())).await.unwrap() == [text]);
    assert!(store.room(text).await.unwrap().is_none() && store.record(text, None).await.unwrap().is_none());
    assert!(!store.withdraw_invitation(text.into()).await.unwrap());
}

async fn any_character_is_kept(store: Subject) {
    for text in ["", "\0", "a\0b\u{1}0\u{1}1\u{1}\0", "\\ \\x00 ' \" {NULL,} $1 %", "árvíztűrő 🎲\r\n"] {
        comes_back(&store, text).await;
    }
}

async fn very_long_text_is_kept(store: Subject) {
    comes_back(&store, &long_text()).await;
}

on_both_stores! {
    any_character_is_kept,
    very_long_text_is_kept,
}
