use std::time::Duration;

use liget_engine::protocol::SanctionKind;
use liget_engine::room::Write;
use liget_engine::table::Record;
use liget_runtime::today;
use serde_json::{Value, json};

use crate::samples::*;
use crate::subject::Subject;

/// Those that have been finished.
async fn finish_renamings(store: &Subject) -> Vec<liget_store::PendingRenaming> {
    let pending = store.pending_renamings().await.unwrap();
    store.finish_renamings(pending.iter().map(|it| it.serial).collect()).await.unwrap();
    assert!(store.pending_renamings().await.unwrap().is_empty());
    pending
}

/// Without times, and with whole numbers.
fn steady(value: Value) -> Value {
    match value {
        Value::Object(fields) => {
            fields.into_iter().filter(|(key, _)| !key.ends_with("_at")).map(|(key, it)| (key, steady(it))).collect()
        }
        Value::Array(items) => items.into_iter().map(steady).collect(),
        Value::Number(number) => (number.as_f64().unwrap().round() as i64).into(),
        other => other,
    }
}

async fn an_export_has_all_of_a_persons_rows(store: Subject) {
    store.register(ANNA, "Anna").await;
    store.merge(CILI, ANNA).await.unwrap();
    store.write("T", [Write::Seat(ANNA), win("T", 1, [ANNA, BELA]), solution("T", 2, ANNA, 13)]).await;
    store.put_list(ANNA, list("l", "words"), QUOTA).await.unwrap();
    store.subscribe(token(ANNA), "endpoint".into(), "secret".into()).await.unwrap();
    store.block(ANNA, BELA, name("Seen")).await.unwrap();
    store.add_sanction(sanction(ANNA, SanctionKind::Mute)).await.unwrap();
    store.add_report(ANNA, BELA, "hers".into(), vec!["his words".into()]).await.unwrap();
    store.add_report(BELA, ANNA, "his".into(), vec!["her words".into()]).await.unwrap();
    let game = |game, number, others, change: Option<i32>| {
        json!({"game": game, "table": "T", "number": number, "others": others, "rating_change": change,
               "verdict": "won", "record": format!("api/matches/T?number={number}")})
    };
    let expected = json!({
        "id": "#fffffffffffffc17", "name": "Anna", "is_account": true, "is_moderator": false, "is_name_fixed": false,
        "last_table": "T", "tokens_and_keys": 1,
        "ratings": [{"game": "sakk", "rating": 1662, "deviation": 290, "volatility": 0, "games": 1}],
        "games": [game("sakk", 1, vec!["Béla"], Some(162)), game("folyo", 2, vec![], None)],
        "scores": [{"game": "folyo", "category": "classic", "name": "Anna", "setting": "n=3, k=2", "moves": 13,
                    "fewest": 11, "ms": 1500}],
        "lists": [{"id": "l", "kind": "words", "name": "l.txt", "content": "words"}],
        "subscriptions": [{"endpoint": "endpoint"}],
        "earlier_names": [{"name": "Cili"}],
        "blocks": [{"name": "Seen"}],
        "sanctions": [{"is_ban": false, "reason": "rude", "address": null}],
        "reports_made": [{"reason": "hers"}],
        "reported_words": [{"said": ["her words"]}],
    });
    assert_eq!(steady(store.export(ANNA).await.unwrap().into()), expected);
}

async fn rooms_are_searched_for_whole_ids(store: Subject) {
    store.write("A", [base(&format!("[{}]", ANNA.0)), line(&format!("{}0", BELA.0))]).await;
    store.write_event("B", [base("x"), line(&BELA.0.to_string()), line(&CILI.0.to_string())]).await;
    store.write("C", [base("x"), line(&ANNA.0.to_string())]).await;
    store.write("C", [base("y")]).await;
    let found = store.rooms_mentioning(vec![ANNA, BELA]).await.unwrap();
    let found = Vec::from_iter(found.iter().map(|it| (it.who, &*it.code, &*it.kind)));
    assert_eq!(found, [(BELA, "B", "event"), (ANNA, "A", "table")]);
}

async fn an_imposed_name_waits_to_be_carried_to_the_rest(store: Subject) {
    store.register(ANNA, "Anna").await;
    store.merge(CILI, ANNA).await.unwrap();
    store.block(BELA, ANNA, name("Anna")).await.unwrap();
    store.impose_name(ANNA, name("Zita")).await.unwrap();
    store.impose_name(BELA, name("Dani")).await.unwrap();
    assert!(store.impose_name(ANNA, name("Zita")).await.is_ok() && store.status(ANNA).await.unwrap().is_name_fixed);
    assert_eq!(store.account(&name("zita")).await.unwrap().unwrap().identity.id, ANNA);
    assert!(
        store.account(&name("Anna")).await.unwrap().is_none() && store.account(&name("Dani")).await.unwrap().is_none()
    );
    assert_eq!(store.blocked_by(BELA).await.unwrap(), [(ANNA, name("Zita"))]);

    let pending = finish_renamings(&store).await;
    let pending =
        Vec::from_iter(pending.iter().map(|it| (it.renaming.name.as_str(), it.renaming.is_erasure, &it.ids[..])));
    assert_eq!(pending, [("Zita", false, &[ANNA, CILI][..]), ("Dani", false, &[BELA]), ("Zita", false, &[ANNA, CILI])]);
    assert!(store.person(ANNA).await.unwrap().is_some());
    assert_eq!(store.purge().await.unwrap(), Duration::ZERO);
}

async fn records_are_rewritten_a_few_at_a_time(store: Subject) {
    store.write("T", Vec::from_iter((1..=25).map(|number| draw("T", number, [ANNA, BELA])))).await;
    store.merge(BELA, CILI).await.unwrap();
    let mut after = 0;
    for expected in [20, 5, 0] {
        let records = store.records_of(ANNA, after).await.unwrap();
        assert_eq!(records.len(), expected);
        after = records.last().map_or(after, |it| it.0);
        let renamed = |(id, json): (i64, String)| (id, Record::from_json(&json.replace("Anna", "Zita")).unwrap());
        store.replace_records(records.into_iter().map(renamed).collect()).await.unwrap();
    }
    assert!(store.record("T", Some(1)).await.unwrap().unwrap().json.contains("Zita"));
    let history = store.history(CILI, None).await.unwrap();
    assert_eq!(Vec::from_iter(history.iter().map(|it| it.others[0].as_deref())), [Some("Zita"); 20]);
}

async fn an_erasure_leaves_no_row_of_a_person_or_their_guests(store: Subject) {
    store.register(ANNA, "Anna").await;
    store.merge(BELA, ANNA).await.unwrap();
    store.merge(CILI, ANNA).await.unwrap();
    store.register(CILI, "Cili").await;
    store.write_event("E", [base("e"), Write::Seat(ANNA), solution("E", 1, ANNA, 11), Write::Shelve(vec![ANNA])]).await;
    store.put_list(ANNA, list("l", "x"), QUOTA).await.unwrap();
    store
        .add_sanction(liget_store::NewSanction { by: Some(ANNA), ..sanction(CILI, SanctionKind::Mute) })
        .await
        .unwrap();
    store.impose_name(ANNA, name("Zita")).await.unwrap();
    assert_eq!(store.erase_people(vec![ANNA], name("Gone")).await.unwrap(), [ANNA, BELA]);
    assert!(store.identify(token(BELA)).await.unwrap().is_none());
    assert_eq!(store.status(CILI).await.unwrap().mute.unwrap().by.unwrap(), "–");

    store.write("T", [win("T", 1, [ANNA, CILI])]).await;
    let pending = finish_renamings(&store).await;
    assert_eq!(
        Vec::from_iter(pending.iter().map(|it| (it.renaming.who, it.renaming.is_erasure))),
        [(ANNA, true), (BELA, true)]
    );
    assert_eq!(store.export(ANNA).await.unwrap(), store.export(NOBODY).await.unwrap());
    assert!(store.rooms_of(ANNA).await.unwrap().is_empty() && store.shelved_tables(ANNA).await.unwrap().is_empty());
    assert!(store.purge().await.unwrap() > Duration::ZERO);
    assert_eq!(store.purge().await.unwrap(), Duration::ZERO);
    assert_eq!(store.history(CILI, None).await.unwrap().len(), 1);
}

async fn absent_guests_are_those_without_an_account_or_a_ban(store: Subject) {
    store.register(ANNA, "Anna").await;
    store.add_sanction(sanction(BELA, SanctionKind::Ban)).await.unwrap();
    let came_at = store.status(CILI).await.unwrap().seen_at;
    assert!(today().abs_diff(came_at) < 60);
    assert_eq!(store.guests_absent_since(came_at).await.unwrap(), []);
    assert_eq!(store.guests_absent_since(came_at + 1).await.unwrap(), [CILI]);

    // The databases read the system's clock, and count whole seconds.
    tokio::time::sleep(Duration::from_secs(1)).await;
    store.note_seen(vec![CILI, NOBODY]).await.unwrap();
    assert_eq!(store.guests_absent_since(came_at + 1).await.unwrap(), []);
}

on_both_stores! {
    an_export_has_all_of_a_persons_rows,
    rooms_are_searched_for_whole_ids,
    an_imposed_name_waits_to_be_carried_to_the_rest,
    records_are_rewritten_a_few_at_a_time,
    an_erasure_leaves_no_row_of_a_person_or_their_guests,
    absent_guests_are_those_without_an_account_or_a_ban,
}
