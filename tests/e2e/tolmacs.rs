use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::Stdio;
use std::thread;

use serde_json::json;

use crate::support::{Program, Server, liget};

/// Passes one client through to the server, and returns all that it sent.
fn relay(listener: &TcpListener, port: u16) -> String {
    let (client, _) = listener.accept().unwrap();
    let mut server = TcpStream::connect(("127.0.0.1", port)).unwrap();
    let (mut replies, mut back) = (server.try_clone().unwrap(), client.try_clone().unwrap());
    thread::spawn(move || {
        let _ = std::io::copy(&mut replies, &mut back);
        back.shutdown(Shutdown::Write)
    });
    let mut sent = String::new();
    for line in BufReader::new(client).lines().map_while(Result::ok) {
        // The server may be gone before the client's last line.
        let _ = server.write_all(format!("{line}\n").as_bytes());
        sent += &line;
    }
    sent
}

#[test]
fn the_client_refuses_an_over_long_text_unsent_and_the_server_checks_again() {
    let mut server = Server::host("tolmacs");
    let port = server.port("table");
    let mut speaker = Program::connect(port, json!({}));
    speaker.next("state");

    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut command = liget(&format!("play {}", listener.local_addr().unwrap()));
    let mut client = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let sent = thread::spawn(move || relay(&listener, port));
    let (too_long, longest) = ("ű".repeat(256), "ő".repeat(255));
    let mut keyboard = client.stdin.take().unwrap();
    writeln!(keyboard, "MAGYAR\n{too_long}\n{longest}").unwrap();

    speaker.reach("seq", 1);
    speaker.play("magyar");
    assert_eq!(speaker.refused(&"a".repeat(1024)), "too_long");
    speaker.send("Tűzszünet");
    assert_eq!(speaker.reach("seq", 4)["view"]["remarks"][1]["text"], longest);
    speaker.send("feladom");

    let output = client.wait_with_output().unwrap();
    let shown = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(shown.contains("TŰZSZÜNET") && shown.contains("256"), "{shown}");
    let sent = sent.join().unwrap();
    assert!(sent.contains(&longest) && !sent.contains(&too_long), "{sent}");
    server.exits_cleanly();
}
