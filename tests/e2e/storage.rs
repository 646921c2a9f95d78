use serde_json::json;
use tempfile::TempDir;

use crate::support::{Program, Server, pair};

#[test]
fn running_and_waiting_tables_outlive_a_kill() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let (mut anna, _bela, _) = pair(server.port("telnet"), "zsir");
    let resent = json!({"type": "line", "text": "1", "ask": anna.state["ask"]}).to_string();
    anna.play("1");
    let waiting = Program::named(server.port("telnet"), "Cili").open("amoba --size 9");
    drop(server);

    let mut server = Server::hall_in(data.path(), "");
    let mut back = Program::connect(server.port("telnet"), json!({"token": anna.welcome["token"]}));
    let state = back.next("state");
    assert!(["table", "seat", "seq", "view", "seed_hash"].iter().all(|field| state[field] == anna.state[field]));
    assert_eq!(back.welcome["name"], "Anna");
    back.terminal.send(&resent);
    assert_eq!(back.next("error")["code"], "stale");
    back.send(&format!("/join {waiting}"));
    assert_eq!(back.reach("table", waiting)["players"][0]["name"], "Cili");
}
