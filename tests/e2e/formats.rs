//! What an earlier liget stored opens whole. The fixtures never change.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::records::fetch;
use crate::support::{Program, Server, Terminal};

/// The database has a table of each game, up to three moves in; `SEATS` has a token for each, and what it was shown last.
pub const DATABASE: &[u8] = include_bytes!("../fixtures/format-1.db");
const SEATS: &str = include_str!("../fixtures/format-1.jsonl");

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

#[test]
fn format_1_opens_whole() {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join("liget.db"), DATABASE).unwrap();
    let secret = data.path().join("secret");
    fs::write(&secret, "a long admin secret").unwrap();
    let mut server = Server::hall_in(data.path(), &format!("--lang en --admin-secret-file {}", secret.display()));
    let port = server.port("telnet");

    assert_eq!(SEATS.lines().count(), 26);
    for seat in SEATS.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let state = Program::connect(port, json!({"token": seat["token"]})).next("state");
        assert!(has_all_of(&state, &seat["state"]), "{state}\n{}", seat["state"]);
    }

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
