//! Whose word is taken for a client's address.

use std::fs;
use std::io::{BufRead, Write};

use tempfile::TempDir;

use crate::hosting::log_of;
use crate::support::{Server, Terminal, eventually, upgrade_request};

/// Opens a WebSocket, and returns the status with the connection.
fn upgrade(server: &mut Server, forwarded_for: &[&str]) -> (u16, Terminal) {
    let lines: String = forwarded_for.iter().map(|line| format!("X-Forwarded-For: {line}\r\n")).collect();
    let request = upgrade_request("/ws", "http://hall.test").replace("Origin:", &format!("{lines}Origin:"));
    let mut client = Terminal::connect(server.port("http"));
    client.0.get_mut().write_all(request.as_bytes()).unwrap();
    let status = client.line()[9..12].parse().unwrap();
    if status == 101 {
        // A masked frame with `{}`: once it is answered, the connection has been logged.
        client.0.get_mut().write_all(b"\x81\x82\0\0\0\0{}").unwrap();
        while client.line() != "\r\n" {}
        assert!(client.0.fill_buf().is_ok_and(|answer| !answer.is_empty()));
    }
    (status, client)
}

#[test]
fn behind_a_trusted_proxy_the_limit_and_the_log_see_the_clients() {
    let folder = TempDir::new().unwrap();
    let config = folder.path().join("liget.toml");
    fs::write(&config, "trusted-proxy = ['127.0.0.1', '10.0.0.0/8']\nmax-per-address = 1\n").unwrap();
    let log = log_of(&format!("--ssh off --lang en --config {}", config.display()), |server| {
        let (status, first) = upgrade(server, &["192.0.2.1"]);
        assert_eq!(status, 101);
        for same in [&["192.0.2.1:99"][..], &["198.51.100.9, 192.0.2.1"], &["junk", "192.0.2.1", "10.1.1.1"]] {
            let (status, mut refused) = upgrade(server, same);
            assert!(status == 429 && refused.rest().contains("from your address"), "{same:?}");
        }
        assert_eq!(server.get("/", "X-Forwarded-For: 192.0.2.1\r\n").0, 429);
        let others = ["192.0.2.2", "2001:db8::1", "[2001:db8::2]:99", "junk"].map(|it| upgrade(server, &[it]));
        assert_eq!(others.each_ref().map(|other| other.0), [101, 101, 429, 101]);
        drop(first);
        eventually("its share is free again", || upgrade(server, &["192.0.2.1"]).0 == 101);
    });
    let has = |words: &str, peer: &str| log.lines().any(|line| line.contains(words) && line.contains(peer));
    assert!(has(" connected", "peer=192.0.2.1:0") && has("disconnected", "peer=[2001:db8::1]:0"), "{log}");
    assert!(has("connection refused", "peer=192.0.2.1:99") && !log.contains("198.51.100.9"), "{log}");
}

#[test]
fn the_header_of_anyone_else_changes_nothing() {
    for trusted in ["", "--trusted-proxy 127.0.0.2 --trusted-proxy 192.0.2.0/24"] {
        let log = log_of(&format!("--ssh off --max-per-address 1 {trusted}"), |server| {
            let clients = [(); 2].map(|()| upgrade(server, &["198.51.100.9, 192.0.2.1"]));
            assert_eq!(clients.map(|client| client.0), [101, 101]);
        });
        assert!(log.contains("peer=127.0.0.1:") && !log.contains("198.51.") && !log.contains("192.0.2."), "{log}");
    }
}
