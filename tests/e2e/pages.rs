//! What the hall tells a page, wherever it is.

use serde_json::{Value, json};

use crate::support::{Program, Server, eventually, pair};

#[test]
fn someone_elsewhere_is_called_back_for_as_long_as_their_table_waits() {
    let mut server = Server::hall();
    let port = server.port("telnet");
    let (mut anna, mut bela, code) = pair(port, "negyes --clock 5");
    let awaited = |program: &mut Program| program.next("awaited")["tables"].take();
    bela.send("/chat");
    let table = awaited(&mut bela)[0].take();
    assert_eq!([&table["table"], &table["your_turn"], &table["to_move"]], [&json!(code), &json!(false), &json!([1])]);
    anna.play("4");
    assert_eq!(awaited(&mut bela)[0]["your_turn"], true);

    let mut other_tab = Program::connect(port, json!({"token": bela.welcome["token"], "resume": false}));
    assert_eq!(awaited(&mut other_tab)[0]["your_turn"], true);
    other_tab.send(&format!("/join {code}"));
    assert_eq!(awaited(&mut bela), json!([]));
}

#[test]
fn an_abandoned_game_against_bots_is_not_public_and_can_be_dropped() {
    let mut server = Server::hall();
    let (mut anna, mut bela, shared) = pair(server.port("telnet"), "negyes --private");
    anna.send("/new nim --bots 1");
    let code = anna.reach("game", "nim")["table"].as_str().unwrap().to_owned();
    anna.send("/lobby");
    anna.next("lobby");
    eventually("it is unlisted", || server.get("/api/tables", "").2 == "[]");
    assert_eq!(bela.refused(&format!("/drop {code}")), "forbidden");
    assert_eq!(anna.refused(&format!("/drop {shared}")), "forbidden");
    anna.send(&format!("/drop {code}"));
    let tables = anna.next("tables")["tables"].take();
    assert!(tables[0]["table"] == shared && tables[1].is_null(), "{tables}");
}

#[test]
fn a_page_reads_of_no_flags_or_commands() {
    let mut server = Server::hall();
    let refusal = |server: &mut Server, want: Value| {
        let mut program = Program::connect(server.port("telnet"), json!({"lang": "en", "want": want}));
        program.send("/new amoba --size 99");
        program.next("error")["text"].take()
    };
    assert_eq!(refusal(&mut server, json!(["scene"])), "Give a whole number from 5 to 30.");
    assert_eq!(refusal(&mut server, json!(["scene", "text"])), "--size: give a whole number from 5 to 30.");
    for lang in ["hu", "en"] {
        let games: Vec<Value> = serde_json::from_str(&server.get(&format!("/api/games?lang={lang}"), "").2).unwrap();
        for rules in games.iter().map(|game| game["page_rules"].as_str().unwrap()) {
            let words = ["--", " /", "assignment", "eredeti feladat", "ermin", "A move is", "A lépés a"];
            assert!(!words.iter().any(|word| rules.contains(word)), "{rules}");
        }
    }
}
