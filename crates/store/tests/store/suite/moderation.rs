use std::net::IpAddr;

use futures_util::future::try_join_all;
use liget_engine::protocol::Invitation;
use liget_engine::protocol::SanctionKind::{Ban, Mute};
use liget_engine::room::PersonId;
use liget_runtime::today;
use liget_store::{MAX_BLOCKS, MAX_LISTED, MAX_REPORTS_A_PERSON, NewSanction, person_ref};

use crate::samples::*;
use crate::subject::Subject;

fn address() -> IpAddr {
    [192, 0, 2, 1].into()
}

async fn crowd(store: &Subject, size: u32) -> Vec<PersonId> {
    let people = Vec::from_iter((0..size.into()).map(PersonId));
    try_join_all(people.iter().map(|who| store.add_credential(*who, name("Guest"), token(*who)))).await.unwrap();
    people
}

fn refusals(answers: Vec<bool>) -> usize {
    answers.into_iter().filter(|it| !it).count()
}

async fn a_sanction_holds_until_it_is_replaced_or_lifted(store: Subject) {
    let (ends_at, until) = (Some(today() + 200), today() + 100);
    store.add_sanction(NewSanction { reason: "first".into(), ..sanction(ANNA, Ban) }).await.unwrap();
    let ban = NewSanction { by: Some(BELA), ends_at, address: Some((address(), until)), ..sanction(ANNA, Ban) };
    store.add_sanction(ban).await.unwrap();
    store.add_sanction(sanction(ANNA, Mute)).await.unwrap();
    let status = store.status(ANNA).await.unwrap();
    let (ban, mute) = (status.ban.unwrap(), status.mute.unwrap());
    assert_eq!((ban.person, &*ban.reason, ban.by.as_deref()), (person_ref(ANNA, "Anna"), "rude", Some("Béla")));
    assert_eq!((ban.ends_at, ban.address.as_deref(), ban.address_ends_at), (ends_at, Some("192.0.2.1"), Some(until)));
    assert_eq!((mute.kind, mute.by, mute.ends_at, mute.address), (Mute, None, None, None));
    assert_eq!(store.address_ban(address()).await.unwrap(), Some(until));

    assert!(store.lift_sanction(ANNA, Ban).await.unwrap() && !store.lift_sanction(ANNA, Ban).await.unwrap());
    assert_eq!(store.address_ban(address()).await.unwrap(), None);
    assert_eq!(
        Vec::from_iter(store.sanctions().await.unwrap().iter().map(|it| (it.who, it.sanction.kind))),
        [(ANNA, Mute)]
    );
}

async fn what_has_ended_counts_as_gone_and_is_then_deleted(store: Subject) {
    let past = today() - 10;
    store.add_sanction(NewSanction { ends_at: Some(past), ..sanction(ANNA, Mute) }).await.unwrap();
    store.add_sanction(NewSanction { address: Some((address(), past)), ..sanction(ANNA, Ban) }).await.unwrap();
    assert!(store.add_invitation(Invitation { code: "old".into(), ends_at: past }).await.unwrap());
    let status = store.status(ANNA).await.unwrap();
    assert!(status.mute.is_none() && status.ban.unwrap().address.is_none());
    assert!(store.address_ban(address()).await.unwrap().is_none() && store.invitations().await.unwrap().is_empty());

    store.delete_ended().await.unwrap();
    let kept = store.export(ANNA).await.unwrap()["sanctions"].as_array().unwrap().clone();
    assert!(kept.len() == 1 && kept[0]["is_ban"] == true && kept[0]["address"].is_null(), "{kept:?}");
    assert!(!store.withdraw_invitation("old".into()).await.unwrap());
}

async fn moderators_are_listed_by_name(store: Subject) {
    for (who, called) in [(ANNA, "Zita"), (BELA, "Béla"), (CILI, "Cili")] {
        store.register(who, called).await;
        store.set_moderator(who, true).await.unwrap();
    }
    store.set_moderator(CILI, false).await.unwrap();
    assert_eq!(store.moderators().await.unwrap(), [person_ref(BELA, "Béla"), person_ref(ANNA, "Zita")]);
    assert!(store.status(ANNA).await.unwrap().is_moderator && !store.status(NOBODY).await.unwrap().is_moderator);
}

async fn a_report_replaces_the_last_and_keeps_its_quotes(store: Subject) {
    assert!(store.add_report(ANNA, BELA, "first".into(), vec!["boo".into()]).await.unwrap());
    assert!(store.add_report(BELA, CILI, "other".into(), vec![]).await.unwrap());
    assert!(store.add_report(ANNA, BELA, "second".into(), vec![]).await.unwrap());
    let [latest, other] = store.reports().await.unwrap().try_into().unwrap();
    assert_eq!((latest.by, latest.about), (person_ref(ANNA, "Anna"), person_ref(BELA, "Béla")));
    assert_eq!((&*latest.reason, latest.said, other.said), ("second", vec!["boo".to_owned()], vec![]));
    store.dismiss_reports(BELA).await.unwrap();
    assert_eq!(Vec::from_iter(store.reports().await.unwrap().into_iter().map(|it| it.reason)), ["other"]);
}

async fn a_block_works_both_ways(store: Subject) {
    for (other, shown) in [(BELA, "Old"), (BELA, "Zebra"), (CILI, "Cica")] {
        assert!(store.block(ANNA, other, name(shown)).await.unwrap());
    }
    assert_eq!(store.blocked_by(ANNA).await.unwrap(), [(CILI, name("Cica")), (BELA, name("Zebra"))]);
    assert_eq!(Vec::from_iter(store.status(BELA).await.unwrap().blocks.people()), [ANNA]);
    store.unblock(ANNA, BELA).await.unwrap();
    assert_eq!(Vec::from_iter(store.status(ANNA).await.unwrap().blocks.people()), [CILI]);
}

async fn invitations_are_listed_until_they_are_withdrawn(store: Subject) {
    for (code, time) in [("a", 100), ("b", 300), ("c", 200)] {
        assert!(store.add_invitation(Invitation { code: code.into(), ends_at: today() + time }).await.unwrap());
    }
    assert!(store.withdraw_invitation("c".into()).await.unwrap());
    assert_eq!(Vec::from_iter(store.invitations().await.unwrap().into_iter().map(|it| it.code)), ["b", "a"]);
}

async fn limits_hold_against_calls_at_once(store: Subject) {
    let people = crowd(&store, MAX_BLOCKS + 3).await;
    let blocks = people.iter().map(|other| store.block(ANNA, *other, name("Guest")));
    assert_eq!(refusals(try_join_all(blocks).await.unwrap()), 3);
    let reported = &people[..MAX_REPORTS_A_PERSON as usize + 3];
    let reports = reported.iter().map(|other| store.add_report(ANNA, *other, String::new(), vec![]));
    assert_eq!(refusals(try_join_all(reports).await.unwrap()), 3);
    let invite = |code: u32| store.add_invitation(Invitation { code: code.to_string(), ends_at: today() + 100 });
    assert_eq!(refusals(try_join_all((0..MAX_LISTED + 3).map(invite)).await.unwrap()), 3);
}

on_both_stores! {
    a_sanction_holds_until_it_is_replaced_or_lifted,
    what_has_ended_counts_as_gone_and_is_then_deleted,
    moderators_are_listed_by_name,
    a_report_replaces_the_last_and_keeps_its_quotes,
    a_block_works_both_ways,
    invitations_are_listed_until_they_are_withdrawn,
    limits_hold_against_calls_at_once,
}
