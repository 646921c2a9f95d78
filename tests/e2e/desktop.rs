//! `liget desktop`, which a double click starts on Windows, and `liget health`.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Server, Tab, eventually, failure, liget};

fn command(folder: &Path, typed: &str) -> Command {
    fs::write(folder.join("typed"), typed).unwrap();
    let mut command = liget("desktop --no-open --http 0 --data");
    command.arg(folder.join("data")).stdin(File::open(folder.join("typed")).unwrap());
    command
}

/// The hall, and what its window shows.
fn start(folder: &Path, typed: &str) -> (Server, String) {
    let server = Server::logging_to(command(folder, typed), File::create(folder.join("window")).unwrap());
    let window = || fs::read_to_string(folder.join("window")).unwrap();
    eventually("it opens", || window().contains("hall opened"));
    (server, window())
}

#[test]
fn it_asks_until_it_is_answered_and_shows_one_lasting_secret_that_makes_an_operator() {
    let folder = TempDir::new().unwrap();
    let (mut server, window) = start(folder.path(), "\r\nhm\r\n Nem \r\n");
    let secret = fs::read_to_string(folder.path().join("data/admin-secret.txt")).unwrap();
    assert_eq!([window.matches("Beléphetnek").count(), window.matches("May others").count()], [3, 3]);
    let console = format!("http://127.0.0.1:{}/admin", server.port("http"));
    assert!(secret.trim().len() == 19 && window.contains(&secret) && window.contains(&console), "{window}");
    assert!(server.get("/api/hall", "").2.contains(r#""loopback":true"#));
    let second = command(folder.path(), "n\n").output().unwrap();
    assert!(!second.status.success() && String::from_utf8(second.stderr).unwrap().contains("running already"));
    drop(server);

    let (mut server, window) = start(folder.path(), "");
    assert!(window.contains(&secret) && server.get("/api/hall", "").2.contains(r#""loopback":true"#), "{window}");
    let mut tab = Tab::open(server.port("http"), json!({"lang": "en"}));
    tab.send("/admin");
    tab.send(secret.trim());
    tab.send("/announce Pens down");
    while !tab.next("message")["text"].as_str().unwrap().contains("Pens down") {}
}

#[test]
fn health_succeeds_only_where_a_hall_answers() {
    let mut server = Server::hall();
    let [http, telnet] = ["http", "telnet"].map(|role| format!("health 127.0.0.1:{}", server.port(role)));
    assert_eq!(liget(&http).output().unwrap().stdout, b"ok\n");
    assert_eq!(failure(&telnet).0, Some(1));
    drop(server);
    let (status, message) = failure(&http);
    assert!(status == Some(1) && message.contains("no hall answers at 127.0.0.1"), "{message}");
}
