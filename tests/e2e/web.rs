use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpStream};

use crate::support::{Server, Terminal, upgrade_request};

#[test]
fn the_page_finds_its_assets_from_any_address_and_is_revalidated() {
    let mut server = Server::hall();
    let (status, head, page) = server.get("/t/ABCDEF", "");
    assert!(status == 200 && head.contains("default-src 'self'") && page.contains(r#"<base href="../">"#), "{page}");
    let (_, head, _) = server.get("/api/games/amoba/picture.svg", "");
    let tag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert_eq!(server.get("/api/games/amoba/picture.svg", &format!("If-None-Match: {tag}\r\n")).0, 304);
}

#[test]
fn what_does_not_exist_is_not_found() {
    let mut server = Server::hall();
    for path in
        ["/api/matches/ABCDEF", "/assets/../Cargo.toml", "/assets/%2e%2e/Cargo.toml", "/api/games/go/picture.svg"]
    {
        assert_eq!(server.get(path, "").0, 404, "{path}");
    }
}

#[test]
fn only_our_own_page_may_open_the_websocket() {
    let mut server = Server::hall();
    for (origin, status) in [("http://hall.test", "101"), ("http://other.test", "403"), ("null", "403")] {
        let mut client = Terminal::connect(server.port("http"));
        client.send(&upgrade_request("/ws", origin));
        assert!(client.line().contains(status), "{origin}");
    }
}

#[test]
fn a_frame_that_comes_with_the_handshake_is_read() {
    let (mut server, hello) = (Server::hall(), br#"{"type":"hello","protocol":1}"#);
    let mut client = TcpStream::connect((Ipv4Addr::LOCALHOST, server.port("http"))).unwrap();
    let header = [0x81, 0x80 | hello.len() as u8, 0, 0, 0, 0];
    client.write_all(&[upgrade_request("/ws", "http://hall.test").as_bytes(), &header, hello].concat()).unwrap();
    assert!(BufReader::new(client).split(b'"').any(|word| word.unwrap() == b"welcome"));
}

#[test]
fn an_oversized_request_is_refused() {
    let mut server = Server::hall();
    let mut client = Terminal::connect(server.port("http"));
    client.send(&format!("GET / HTTP/1.1\r\nCookie: {}\r\n", "x".repeat(66_000)));
    assert!(client.line().contains("431"));
}
