use serde_json::{Value, json};

use super::{Governed, ask, dismissal, hear, order, play_to_end};
use crate::accounts::{PASSWORD, answer, register};
use crate::storage::database;
use crate::support::{Program, Terminal, eventually, pair};

const OF_MODERATORS: [&str; 13] = [
    "/console",
    "/announce hello",
    "/mute Béla",
    "/unmute Béla",
    "/ban Béla --for nonsense",
    "/unban Béla",
    "/kick Béla",
    "/rename Béla Cili",
    "/dismiss Béla",
    "/close ABCDEF",
    "/reset Béla",
    "/invite",
    "/uninvite ABCDEF",
];
const OF_OPERATOR: [&str; 4] = ["/promote Béla", "/demote Béla", "/erase Béla", "/build"];

#[test]
fn the_wrong_person_is_refused_every_order() {
    let mut hall = Governed::new();
    let (mut operator, mut anna, mut bela) = (hall.operator(), hall.guest("Anna"), hall.guest("Béla"));
    [&mut anna, &mut bela].into_iter().for_each(register);
    for line in OF_MODERATORS.iter().chain(&OF_OPERATOR) {
        assert_eq!(anna.refused(line), "forbidden", "{line}");
        Terminal::connect(hall.port()).ask(line, "Only a moderator");
    }
    order(&mut operator, "/promote Anna");
    assert_eq!(ask(&mut anna, "/console", "console")["operator"], false);
    OF_OPERATOR.iter().for_each(|line| assert_eq!(anna.refused(line), "forbidden", "{line}"));

    order(&mut operator, "/promote Béla");
    for line in [
        "/ban Béla",
        "/mute Béla",
        "/reset Béla",
        "/rename Béla Cili",
        "/kick Operator",
        "/unmute Anna",
        "/mute Anna --for 1m",
        "/reset Anna",
    ] {
        assert_eq!(anna.refused(line), "forbidden", "{line}");
    }
    let (mut cili, _trap) = (hall.guest("Cili"), hall.guest("Cili --reason x"));
    register(&mut cili);
    assert_eq!(anna.refused("/ban Cili --reason x"), "bad_syntax");
    let link = ask(&mut anna, "/reset Cili", "code")["code"].take();
    order(&mut operator, "/demote Anna");
    Terminal::connect(hall.port()).ask(&format!("/recover\r\n{}", link.as_str().unwrap()), "not known here");
    assert_eq!(anna.refused("/console"), "forbidden");
    let mut hall = hall.restart("");
    let moderators = &ask(&mut hall.again(&bela), "/console", "console")["moderators"];
    assert_eq!((moderators.as_array().unwrap().len(), &moderators[0]["name"]), (1, &json!("Béla")));
}

#[test]
fn sanctions_reach_every_way_in_outlast_a_kill_and_end() {
    let mut hall = Governed::new();
    let (mut operator, mut teacher) = (hall.operator(), hall.guest("Tanár"));
    let (mut anna, mut bela, _) = pair(hall.port(), "negyes --rated");
    [&mut teacher, &mut anna].into_iter().for_each(register);
    play_to_end(&mut anna, &mut bela);
    order(&mut operator, "/promote Tanár");
    let mut other_tab = hall.again(&anna);
    order(&mut teacher, "/ban anna --for 3d --reason rude words");
    order(&mut operator, "/mute Béla");
    for tab in [&mut anna, &mut other_tab] {
        assert!(dismissal(tab).ends_with("come back in 3 days. Reason: “rude words”"));
    }

    let mut hall = hall.restart("--contact office@example.org");
    let (mut operator, mut bela, token) = (hall.operator(), hall.again(&bela), anna.welcome["token"].clone());
    assert!(dismissal(&mut hall.knock(json!({"token": token}))).ends_with("office@example.org"));
    Terminal::connect(hall.port()).ask(&format!("/login Anna\r\n{PASSWORD}"), "rude words");
    for action in ["GET /api/me", "DELETE /api/me", "GET /api/lists"] {
        assert_eq!(hall.server.request(action, &token, b"").0, 403, "{action}");
    }
    assert_eq!(["/say hello", "/name Cili", "/event new quiz"].map(|line| bela.refused(line)), ["forbidden"; 3]);
    assert_eq!(ask(&mut bela, "/top negyes", "top")["standings"], json!([]));
    let listed = ask(&mut operator, "/console", "console")["sanctions"].take();
    let of_kind = |kind| listed.as_array().unwrap().iter().find(|it| it["kind"] == kind).unwrap();
    let (ban, mute) = (of_kind("ban"), of_kind("mute"));
    assert_eq!([&ban["by"], &mute["by"], &mute["ends_at"]], [&json!("Tanár"), &json!(null), &json!(null)]);
    assert!((ban["ends_at"].as_u64().unwrap() - ban["given_at"].as_u64().unwrap()).abs_diff(3 * 86_400) < 60);

    database(hall.data.path()).execute("UPDATE sanctions SET ends_at = unixepoch() WHERE is_ban", []).unwrap();
    assert_eq!(ask(&mut hall.again(&anna), "/top negyes", "top")["standings"][0]["name"], "Anna");
    order(&mut operator, "/unmute Béla");
    bela.send("/say sorry");
    hear(&mut bela, "Béla: sorry");
}

#[test]
fn a_guest_who_has_gone_is_found_by_name_or_else_by_id() {
    let mut hall = Governed::new();
    let mut first = hall.guest("Kis Pista");
    ask(&mut first, "/quit", "bye");
    let mut hall = hall.restart("");
    let mut operator = hall.operator();
    order(&mut operator, "/ban kis pista");
    let namesake = hall.guest("Kis Pista");
    order(&mut operator, "/unban Kis Pista");
    drop(namesake);

    let mut hall = hall.restart("");
    let mut operator = hall.operator();
    assert_eq!(operator.refused("/ban Kis Pista"), "bad_syntax");
    let found = ask(&mut operator, "/console PÍST", "console")["people"].take();
    assert_eq!(found.as_array().unwrap().len(), 2);
    (0..2).for_each(|index| order(&mut operator, &format!("/ban {}", found[index]["id"].as_str().unwrap())));
    assert!(dismissal(&mut hall.knock(json!({"token": first.welcome["token"]}))).contains("banned"));
}

#[test]
fn a_new_name_reaches_lists_records_and_tables_and_stays() {
    let mut hall = Governed::new();
    let (mut operator, (mut anna, mut bela, code)) = (hall.operator(), pair(hall.port(), "negyes --rated"));
    register(&mut anna);
    play_to_end(&mut anna, &mut bela);
    assert_eq!(operator.refused("/rename Anna béla"), "name_taken");
    order(&mut operator, "/rename Anna Nagy Anikó");
    assert_eq!(anna.next("welcome")["name"], "Nagy Anikó");
    while bela.next("state")["players"][0]["name"] != "Nagy Anikó" {}
    order(&mut operator, "/rename Béla Bence");

    let mut hall = hall.restart("");
    let mut bence = hall.again(&bela);
    assert_eq!((bence.refused("/name Béla"), &bence.welcome["name"]), (json!("forbidden"), &json!("Bence")));
    assert_eq!(ask(&mut bence, "/top negyes", "top")["standings"][0]["name"], "Nagy Anikó");
    assert_eq!(ask(&mut bence, "/history", "history")["games"][0]["others"], json!(["Nagy Anikó"]));
    let record = hall.get(&format!("/api/matches/{code}")).to_string();
    assert!(record.contains("Nagy Anikó") && !record.contains("Anna") && !record.contains("Béla"), "{record}");
    Terminal::connect(hall.port()).ask(&format!("/login nagy anikó\r\n{PASSWORD}"), "Hello, Nagy Anikó!");
}

#[test]
fn a_recovery_code_and_a_reset_link_each_set_the_password_once() {
    let mut hall = Governed::new();
    let (mut operator, mut anna) = (hall.operator(), hall.guest("Anna"));
    assert_eq!(operator.refused("/reset Anna"), "forbidden");
    answer(&mut anna, "/register", &[PASSWORD, PASSWORD]);
    let own = anna.next("code")["code"].as_str().unwrap().to_lowercase().replace('-', " ");
    let mut recover = |code: &str, password| {
        let mut stranger = hall.guest("Stranger");
        answer(&mut stranger, "/recover", &[code, password, password]);
        assert_eq!(stranger.next("code")["kind"], "recovery");
        assert_eq!(stranger.next("welcome")["name"], "Anna");
        let mut late = hall.guest("Late");
        answer(&mut late, "/recover", &[code]);
        assert_eq!(late.next("error")["code"], "not_found");
    };
    recover(&own, "a second password");
    assert!(dismissal(&mut anna).contains("password has been changed"));
    let link = ask(&mut operator, "/reset Anna", "code");
    recover(link["text"].as_str().unwrap().rsplit(' ').next().unwrap(), "a third password");

    assert_eq!(hall.server.request("GET /api/me", &anna.welcome["token"], b"").0, 401);
    Terminal::connect(hall.port()).ask("/login Anna\r\na third password", "Hello, Anna!");
    let code = ask(&mut operator, "/reset Anna", "code")["code"].take();
    database(hall.data.path()).execute("UPDATE recovery_codes SET ends_at = unixepoch()", []).unwrap();
    Terminal::connect(hall.port()).ask(&format!("/recover\r\n{}", code.as_str().unwrap()), "not known here");
}

#[test]
fn the_console_shows_private_tables_and_events_and_closes_them() {
    let mut hall = Governed::new();
    let (mut operator, (mut anna, mut bela, table)) = (hall.operator(), pair(hall.port(), "negyes --private"));
    let event = ask(&mut anna, "/event new swiss --title Cup amoba", "event")["code"].take();
    let console = ask(&mut operator, "/console", "console");
    assert_eq!([&console["tables"][0]["table"], &console["events"][0]["code"]], [&json!(table), &event]);
    assert_eq!([&console["health"]["people"], &console["health"]["fault"]], [&json!(3), &json!(null)]);
    assert_eq!([&console["people"][0]["name"], &console["people"][0]["address"]], ["Béla", "127.0.0.1"]);

    order(&mut operator, &format!("/close {}", event.as_str().unwrap()));
    while anna.next("event")["phase"] != "over" {}
    order(&mut operator, &format!("/close {table}"));
    bela.next("lobby");
}

#[test]
fn the_old_password_does_nothing_once_a_recovery_has_replaced_it() {
    let mut hall = Governed::new();
    let mut thief = hall.guest("Anna");
    answer(&mut thief, "/register", &[PASSWORD, PASSWORD]);
    let code = thief.next("code")["code"].take();
    answer(&mut thief, "/password", &[PASSWORD, "the thief's own"]);
    let (mut owner, mut accomplice) = (hall.guest("Owner"), hall.guest("Accomplice"));
    answer(&mut owner, "/recover", &[code.as_str().unwrap(), "the owner's own"]);
    ask(&mut accomplice, "/login Anna", "secret");
    [&mut thief, &mut owner].into_iter().for_each(|it| _ = it.next("secret"));
    // Passwords are hashed in turn, so the other two are most likely under way when the recovery is stored.
    owner.send("the owner's own");
    thief.send("the thief's own");
    accomplice.send(PASSWORD);
    let last_word = |program: &mut Program| loop {
        let message: Value = serde_json::from_str(&program.terminal.line()).unwrap();
        if message["type"] == "welcome" || message["type"] == "error" {
            break message;
        }
    };
    let [owner, thief, accomplice] = [&mut owner, &mut thief, &mut accomplice].map(last_word);
    let is_in = [owner, thief, accomplice].map(|it| hall.server.request("GET /api/me", &it["token"], b"").0 == 200);
    assert!(is_in[0] != is_in[1] && !is_in[2], "{is_in:?}");
}

#[test]
fn an_entrant_is_found_by_their_name_in_the_event_and_nobody_waits_for_them_once_banned() {
    let mut hall = Governed::new();
    let (mut operator, (mut anna, mut bela, _)) = (hall.operator(), pair(hall.port(), "negyes"));
    let event = ask(&mut operator, "/event new swiss amoba", "event")["code"].as_str().unwrap().to_owned();
    ask(&mut bela, &format!("/event join {event} Rude Name"), "event");
    // The hall notes the name only once the event has accepted it, and has told him so.
    eventually("he is found", || {
        let found = &ask(&mut operator, "/console rude", "console")["people"][0];
        [&found["name"], &found["event_name"]] == ["Béla", "Rude Name"]
    });

    order(&mut operator, "/ban Béla --for 1h");
    assert_eq!(anna.reach("phase", "over")["result"]["winners"], json!([1]));
    eventually("he has left the event", || hall.get(&format!("/api/events/{event}"))["standings"] == json!([]));
}
