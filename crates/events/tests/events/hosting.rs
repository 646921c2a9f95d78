use liget_engine::ErrorCode;
use liget_engine::room::Role;

use crate::hall::{HOST, Hall, order};

#[test]
fn a_wrong_order_names_its_cause() {
    let refusals = [
        ("league amoba", "swiss, arena"),
        ("arena --rounds 3 amoba", "no option “rounds”"),
        ("swiss --rounds 0 amoba", "--rounds: give a whole number from 1 to 30"),
        ("swiss --minutes NaN amoba", "--minutes: give a number above 0"),
        ("swiss --title", "--title: its value is missing"),
        ("swiss blackjack", "two players"),
        ("swiss zsir --players 4", "two players"),
        ("swiss amoba --bots 1", "before the game"),
        ("swiss kviz --list ABC", "--list: "),
        ("quiz amoba", "no option “amoba”"),
        ("quiz --questions 500", "the list has only"),
    ];
    for (words, cause) in refusals {
        let refusal =
            order(words, 1).and_then(|order| order.finish(None)).err().unwrap().why.in_lang(liget_engine::Lang::En);
        assert!(refusal.contains(cause), "{words}: {refusal}");
    }
}

#[test]
fn options_before_the_game_are_the_events() {
    let hall = Hall::new("svájci --title „7.b: --pause 3” --rounds=2 erme --rounds 9", 0);
    assert_eq!((hall.report()["title"].as_str(), hall.report()["rounds"].as_u64()), (Some("7.b: --pause 3"), Some(2)));
}

#[test]
fn only_a_host_gives_orders_and_the_key_makes_one() {
    let mut hall = Hall::new("swiss amoba", 2);
    for words in [
        "start",
        "next",
        "stop",
        "pause",
        "lock",
        "chat off",
        "nicknames",
        "rename P1 X",
        "remove P1",
        "ban P1",
        "delete",
        "host A",
    ] {
        assert_eq!(hall.refused(0, &format!("/event {words}")), ErrorCode::Forbidden, "{words}");
    }
    assert!(hall.last(0, "event")["host_key"].is_null() && hall.report()["host_key"].is_null());
    let key = hall.last(HOST, "event")["host_key"].as_str().unwrap().to_owned();
    hall.say(0, &format!("/event host {key}")).unwrap();
    hall.say(0, "/event start").unwrap();
    assert_eq!(hall.tables.len(), 1);
}

#[test]
fn names_with_spaces_can_be_renamed_and_stay_so() {
    let mut hall = Hall::new("quiz", 0);
    for (who, name) in [(0, "Kis"), (1, "Kis Pál"), (2, "Nagy Éva")] {
        hall.enter(who, name, Role::Player).unwrap();
    }
    assert_eq!(hall.enter(3, "KIS", Role::Player).unwrap_err().code, ErrorCode::NameTaken);
    assert_eq!(hall.refused(HOST, "/event rename Kis Pál Pali"), ErrorCode::BadSyntax);
    assert_eq!(hall.refused(HOST, "/event rename Senki Valaki"), ErrorCode::NotFound);
    assert_eq!(hall.refused(HOST, "/event rename Nagy Éva kis"), ErrorCode::NameTaken);
    hall.order("rename \"Kis Pál\" \"Pali bá\"");
    hall.order("rename nagy éva N. Éva");
    hall.enter(2, "Nagy Éva", Role::Player).unwrap();
    assert_eq!(hall.standings(), "1 Kis 0, 1 Pali bá 0, 1 N. Éva 0");
}

#[test]
fn the_removed_may_come_back_unless_it_is_locked_and_the_banned_may_not() {
    let mut hall = Hall::new("swiss amoba", 4);
    hall.order("remove P0");
    hall.order("start");
    hall.order("ban P1");
    hall.restart();
    hall.enter(HOST, "", Role::Returning).unwrap();
    assert!(!hall.standings().contains("P0") && !hall.standings().contains("P1"));
    assert_eq!(hall.enter(1, "P1", Role::Spectator).unwrap_err().code, ErrorCode::Forbidden);
    hall.order("lock");
    assert_eq!(hall.join(0).unwrap_err().code, ErrorCode::Forbidden);
    hall.join(2).unwrap();
    hall.order("lock off");
    hall.join(0).unwrap();
    assert_eq!(hall.report()["entrants"], 3);
}

#[test]
fn made_up_names_replace_all_and_never_repeat() {
    let mut hall = Hall::new("quiz", 300);
    hall.order("nicknames on");
    (300..2048).for_each(|who| {
        hall.join(who).unwrap();
        hall.inboxes.remove(&who);
    });
    assert_eq!(hall.join(2048).unwrap_err().code, ErrorCode::TableFull);
    let report = hall.report();
    let names = std::collections::BTreeSet::from_iter(
        report["standings"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()),
    );
    assert!(names.len() == 2048 && names.iter().all(|name| name.contains(' ')));
}

#[test]
fn a_deletion_goes_on_after_a_restart() {
    let mut hall = Hall::new("swiss amoba", 2);
    hall.order("start");
    hall.order("delete");
    assert!(std::mem::take(&mut hall.is_erased) && hall.tables.is_empty());
    hall.restart();
    assert!(hall.is_erased);
    assert_eq!(hall.join(0).unwrap_err().code, ErrorCode::NotFound);
}

#[test]
fn leaving_changes_no_name_that_a_host_has_given_or_that_has_results() {
    let mut hall = Hall::new("swiss amoba", 4);
    hall.order("rename P0 Polite");
    for who in [0, 1] {
        hall.say(who, "/event leave").unwrap();
        hall.enter(who, "Rude", Role::Player).unwrap();
        (who == 0).then(|| hall.order("start"));
    }
    assert!(hall.standings().contains("Polite") && !hall.standings().contains("Rude"));
}

#[test]
fn whoever_has_left_is_not_brought_back_unasked() {
    let mut hall = Hall::new("quiz", 1);
    hall.order("stop");
    for who in [0, HOST] {
        hall.say(who, "/event leave").unwrap();
        assert_eq!(hall.enter(who, "", Role::Returning).unwrap_err().code, ErrorCode::NotFound);
        hall.enter(who, "", Role::Spectator).unwrap();
        hall.enter(who, "", Role::Returning).unwrap();
    }
}
