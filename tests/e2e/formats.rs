//! What an earlier liget stored opens whole. The fixtures never change.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::records::fetch;
use crate::support::{Program, Server, Terminal, eventually};

pub const FORMAT_1: &[u8] = include_bytes!("../fixtures/format-1.db");
const FORMAT_2: &[u8] = include_bytes!("../fixtures/format-2.db");

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A later release may add fields.
fn has_all_of(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(then)) => then.iter().all(|(field, then)| has_all_of(&now[field], then)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| has_all_of(now, then))
        }
        _ => now == then,
    }
}

fn hall_on(database: &[u8], data: &TempDir) -> Server {
    fs::write(data.path().join("liget.db"), database).unwrap();
    let secret = data.path().join("secret");
    fs::write(&secret, "a long admin secret").unwrap();
    Server::hall_in(data.path(), &format!("--lang en --admin-secret-file {}", secret.display()))
}

/// Each database has a table of each game, up to three moves in. A seat is a token, and what it was shown last.
fn assert_tables_go_on(port: u16, seats: &str, count: usize) {
    let seats = json_lines(seats);
    assert_eq!(seats.len(), count);
    for seat in seats {
        let state = Program::connect(port, json!({"token": seat["token"]})).next("state");
        assert!(has_all_of(&state, &seat["state"]), "{state}\n{}", seat["state"]);
    }
}

#[test]
fn format_1_opens_whole() {
    let data = TempDir::new().unwrap();
    let mut server = hall_on(FORMAT_1, &data);
    let port = server.port("telnet");
    assert_tables_go_on(port, include_str!("../fixtures/format-1.jsonl"), 26);

    let mut anna = Terminal::connect(port);
    anna.ask("/login Anna\r\nthe fixture's password", "Hello, Anna!");
    anna.ask("/top sakk", "1338?  Anna");
    anna.ask("/top folyo", "Cili");
    let history = anna.ask("/history", "lost (-162)");
    let code = history.lines().last().unwrap().split_whitespace().nth(1).unwrap();
    assert!(server.get(&format!("/api/matches/{code}/export"), "").2.contains("Qh4#"));
    let record = fetch(&mut server, &format!("/api/matches/{code}?lang=en"));
    assert_eq!(record["moves"][3]["events"], json!(["Béla played Qh4# (queen d8–h4)."]));
    anna.ask("/admin\r\na long admin secret\r\n/build\r\nnez 1", "An attic.");
}

#[test]
fn format_2_opens_whole() {
    let data = TempDir::new().unwrap();
    let mut server = hall_on(FORMAT_2, &data);
    let port = server.port("telnet");
    assert_tables_go_on(port, include_str!("../fixtures/format-2.jsonl"), 28);

    // Records, a review, a list, events, scores and people's data, without the words that a release may change.
    let routes = json_lines(include_str!("../fixtures/format-2-routes.jsonl"));
    assert_eq!(routes.len(), 15);
    for route in &routes {
        let (_, reply) = server.json(&format!("GET {}", route["path"].as_str().unwrap()), &route["token"], "");
        assert!(has_all_of(&reply, &route["reply"]), "{reply}\n{route}");
    }
    let record = fetch(&mut server, routes[0]["path"].as_str().unwrap());
    assert_eq!(record["moves"][3]["events"], json!(["Béla played Qh4# (queen d8–h4)."]));

    let mut anna = Terminal::connect(port);
    anna.ask("/login Anna\r\nthe fixture's password", "Hello, Anna!");
    anna.ask("/console", "Go away");
    Terminal::connect(port).ask("/resume FN2KBKGQFVZ4XUB7N33E4V7G7V", "You are banned");
    let recovery = "/recover\r\nYEMBW-8FAGR-6QUD4-U7Y9E\r\nanother password\r\nanother password";
    Terminal::connect(port).ask(recovery, "Hello, Anna!");

    // A slow game, which was shelved with a deadline in January 2025.
    eventually("the slow game is decided", || server.get("/api/matches/MS336R", "").0 == 200);
    let slow = fetch(&mut server, "/api/matches/MS336R");
    assert_eq!((&slow["moves"][2]["move"], &slow["result"]["winners"]), (&json!("/timeout"), &json!([2])));
}
