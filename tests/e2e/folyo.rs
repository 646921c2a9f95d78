use std::fs::{File, read_to_string};
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Server, Tab, eventually, liget};

fn puzzle(words: &str, data: &Path) -> Command {
    let mut command = liget(&format!("{words} --http 0 --data"));
    command.arg(data);
    command
}

#[test]
fn the_puzzle_is_served_and_its_scores_outlive_the_command() {
    let data = TempDir::new().unwrap();
    let mut server = Server::start(puzzle("folyo --no-open", data.path()));
    let (status, _, page) = server.get("/folyo", "");
    assert!(status == 200 && page.contains("js/river/main.js"), "{page}");
    let mut tab = Tab::open(server.port("http"), json!({"name": "Anna"}));
    for line in ["/new folyo --people 2 --private", "0,2", "0,1", "2,0", "0,1", "0,2"] {
        tab.send(line);
    }
    while tab.next("state")["phase"] != "over" {}
    drop((tab, server));

    let (_, _, scores) = Server::start(puzzle("river --no-open", data.path())).get("/api/scores/folyo", "");
    let best = &serde_json::from_str::<Value>(&scores).unwrap()[0]["entries"][0];
    assert_eq!((&best["name"], &best["moves"]), (&json!("Anna"), &json!(5)));
}

#[test]
fn a_folder_that_a_hall_holds_is_answered_with_the_way_to_its_page() {
    let data = TempDir::new().unwrap();
    let mut hall = Server::hall_in(data.path(), "");
    hall.port("http");
    let output = puzzle("folyo --no-open", data.path()).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && error.contains("open /folyo at its address"), "{error}");
}

/// Elsewhere, an empty `PATH` would not keep the browser from opening.
#[cfg(target_os = "linux")]
#[test]
fn a_missing_browser_is_only_a_note() {
    let data = TempDir::new().unwrap();
    let log = data.path().join("log");
    let mut command = puzzle("folyo", data.path());
    command.env_clear().env("PATH", data.path());
    let mut server = Server::logging_to(command, File::create(&log).unwrap());
    let url = format!("http://127.0.0.1:{}/folyo", server.port("http"));
    eventually("the note is written", || read_to_string(&log).unwrap().contains("open the address yourself"));
    assert!(read_to_string(&log).unwrap().contains(&url));
    assert_eq!(server.get("/folyo", "").0, 200);
    server.signal("INT");
    server.exits_cleanly();
}
