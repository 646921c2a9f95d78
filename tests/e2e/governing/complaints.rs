use serde_json::json;

use super::{Governed, ask, hear, order};
use crate::support::{Program, pair};

#[test]
fn a_report_quotes_what_was_said_in_that_room_and_waits_for_a_moderator() {
    let mut hall = Governed::new();
    let (mut operator, (mut anna, mut bela, _)) = (hall.operator(), pair(hall.port(), "negyes"));
    ask(&mut bela, "/name B --reason x", "welcome");
    (1..=6).for_each(|number| bela.send(&format!("/say insult {number}")));
    ask(&mut bela, "/quit", "bye");
    anna.send("/report B --reason x --reason he is rude");
    hear(&mut anna, "Thank you");
    hear(&mut operator, "has made a report");
    assert_eq!(operator.next("moderator")["reports"], 1);
    let mut cili = hall.guest("Cili");
    cili.send("/report B --reason x");
    hear(&mut cili, "Thank you");
    assert_eq!([cili.refused("/report Cili"), cili.refused("/report Nobody")], ["forbidden", "not_found"]);

    let mut hall = hall.restart("");
    let mut operator = hall.operator();
    let reports = ask(&mut operator, "/console", "console")["reports"].take();
    assert_eq!([&reports[0]["by"]["name"], &reports[0]["said"]], [&json!("Cili"), &json!([])]);
    assert_eq!(reports[1]["reason"], "he is rude");
    assert_eq!(reports[1]["said"], json!(Vec::from_iter((2..=6).map(|number| format!("insult {number}")))));
    order(&mut operator, &format!("/dismiss {}", reports[0]["about"]["id"].as_str().unwrap()));
    assert_eq!(ask(&mut operator, "/console", "console")["reports"], json!([]));
}

fn next_chat(program: &mut Program) -> String {
    let chat = std::iter::repeat_with(|| program.next("message")).find(|message| message["kind"] == "chat");
    chat.unwrap()["text"].as_str().unwrap().to_owned()
}

#[test]
fn a_block_keeps_two_people_apart_until_it_is_lifted() {
    let mut hall = Governed::new();
    let ((mut anna, mut bela, code), mut cili) = (pair(hall.port(), "negyes"), hall.guest("Cili"));
    ask(&mut cili, &format!("/watch {code}"), "state");
    assert_eq!(ask(&mut anna, "/block béla", "blocks")["names"], json!(["Béla"]));
    bela.send("/say insult");
    assert_eq!(next_chat(&mut cili), "Béla: insult");
    cili.send("/say hello");
    assert_eq!(next_chat(&mut anna), "Cili: hello");
    let mut logs = [&mut anna, &mut cili].map(|it| ask(it, "/log", "log").to_string()).into_iter();
    assert!(!logs.next().unwrap().contains("insult") && logs.next().unwrap().contains("insult"));

    let mut hall = hall.restart("");
    let (mut anna, mut bela) = (hall.again(&anna), hall.again(&bela));
    [&mut anna, &mut bela].into_iter().for_each(|it| _ = ask(it, "/lobby", "lobby"));
    let offered = ask(&mut anna, "/quick amoba", "state")["table"].take();
    assert_ne!(ask(&mut bela, "/quick amoba", "state")["table"], offered);
    let join = format!("/join {}", offered.as_str().unwrap());
    assert_eq!(bela.refused(&join), "forbidden");
    assert_eq!(ask(&mut anna, "/unblock Béla", "blocks")["names"], json!([]));
    bela.send(&join);
    anna.reach("phase", "playing");
}
