//! Input beyond the limits of docs/limits.md, given to a binary that has too little memory to hold it.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Program, Server, Terminal, hall_command, liget, upgrade_request};

const MEMORY_CAP: usize = 64 << 20;
const FINAL: u8 = 0x80;
const TEXT: u8 = 0x1;
const CLOSE: u8 = 0x8;
const PING: u8 = 0x9;

fn capped(liget: &Command) -> Command {
    let mut command = Command::new("prlimit");
    command.arg(format!("--data={MEMORY_CAP}")).arg(liget.get_program()).args(liget.get_args());
    // Each thread's stack counts in full.
    command.env("TOKIO_WORKER_THREADS", "2").stdin(Stdio::null());
    command
}

pub fn capped_hall() -> (Server, TempDir) {
    let data = TempDir::new().unwrap();
    (Server::start(capped(&hall_command(data.path(), "--lang en"))), data)
}

#[track_caller]
fn assert_error(error: &Value, code: &str, cause: &str) {
    assert!(error["code"] == code && error["text"].as_str().unwrap().contains(cause), "{error}");
}

/// A WebSocket that has said hello, and can then send any frame.
struct Socket(Terminal);

impl Socket {
    fn open(hall: &mut Server) -> Self {
        let mut socket = Self(Terminal::connect(hall.port("http")));
        socket.write(upgrade_request("/ws", "http://hall.test").as_bytes());
        while socket.0.line() != "\r\n" {}
        socket.write(&frame(FINAL | TEXT, br#"{"type":"hello","protocol":1}"#));
        socket
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0.0.get_mut().write_all(bytes).unwrap();
    }

    fn read(&mut self, count: usize) -> Vec<u8> {
        let mut bytes = vec![0; count];
        self.0.0.read_exact(&mut bytes).unwrap();
        bytes
    }

    /// The errors that come before the server closes, and the status that it closes with.
    fn ending(mut self) -> (Vec<Value>, u16) {
        let number = |bytes: Vec<u8>| u16::from_be_bytes([bytes[0], bytes[1]]);
        let mut errors = Vec::new();
        loop {
            let head = self.read(2);
            let length = if head[1] == 126 { number(self.read(2)) } else { head[1].into() };
            let payload = self.read(length.into());
            if head[0] == FINAL | CLOSE {
                return (errors, number(payload));
            }
            errors.extend(serde_json::from_slice::<Value>(&payload).ok().filter(|it| it["type"] == "error"));
        }
    }
}

/// With a mask of zeros.
fn frame_head(kind: u8, length: usize) -> Vec<u8> {
    let length = match length {
        ..126 => vec![0x80 | length as u8],
        126..0x1_0000 => [&[0xfe][..], &(length as u16).to_be_bytes()].concat(),
        _ => [&[0xff][..], &(length as u64).to_be_bytes()].concat(),
    };
    [vec![kind], length, vec![0; 4]].concat()
}

fn frame(kind: u8, payload: &[u8]) -> Vec<u8> {
    [&frame_head(kind, payload.len()), payload].concat()
}

#[test]
#[ignore = "needs prlimit"]
fn a_line_as_large_as_the_memory_is_refused() {
    let (mut hall, _data) = capped_hall();
    let mut anna = Program::named(hall.port("telnet"), "Anna");
    anna.terminal.send(&"x".repeat(MEMORY_CAP));
    assert_error(&anna.next("error"), "too_long", "8192 bytes");
    anna.sync();
}

#[test]
#[ignore = "needs prlimit"]
fn json_is_read_to_127_levels() {
    let (mut hall, _data) = capped_hall();
    let mut anna = Program::named(hall.port("telnet"), "Anna");
    let ping = |levels: usize| format!(r#"{{"type":"ping","x":{}{}}}"#, "[".repeat(levels - 1), "]".repeat(levels - 1));
    for levels in [128, 4000] {
        anna.terminal.send(&ping(levels));
        assert_error(&anna.next("error"), "bad_syntax", "recursion limit");
    }
    anna.terminal.send(&ping(127));
    anna.next("pong");
}

#[test]
#[ignore = "needs prlimit"]
fn a_websocket_is_told_why_it_is_closed() {
    let (mut hall, _data) = capped_hall();
    let quit = frame(FINAL | TEXT, json!({"type": "line", "text": "/quit"}).to_string().as_bytes());
    let half = vec![b' '; 32 << 10];
    let cases = [
        ([frame(FINAL | TEXT, &half.repeat(2)), quit].concat(), 1, 1000),
        (frame_head(FINAL | TEXT, 1 << 40), 1, 1009),
        ([frame(TEXT, &half), frame(0, &half), frame(FINAL, b" ")].concat(), 1, 1009),
        (frame(FINAL | TEXT, b"\xff"), 0, 1007),
        (frame(FINAL, b"the end of no message"), 0, 1002),
    ];
    for (frames, error_count, status) in cases {
        let mut socket = Socket::open(&mut hall);
        socket.write(&frames);
        let (errors, closed_with) = socket.ending();
        assert_eq!((errors.len(), closed_with), (error_count, status), "{errors:?}");
        errors.iter().for_each(|error| assert_error(error, "too_long", "8192 bytes"));
    }
}

#[test]
#[ignore = "needs prlimit"]
fn pongs_do_not_pile_up_for_a_client_that_does_not_read() {
    let (mut hall, _data) = capped_hall();
    let mut socket = Socket::open(&mut hall);
    let (stream, pings) = (socket.0.0.get_mut(), frame(FINAL | PING, &[0; 125]).repeat(100));
    stream.set_write_timeout(Some(Duration::from_millis(500))).unwrap();
    assert!((0..2 * MEMORY_CAP / pings.len()).any(|_| stream.write_all(&pings).is_err()), "it stops reading");
    Program::named(hall.port("telnet"), "Anna").sync();
}

#[test]
#[ignore = "needs prlimit"]
fn a_huge_or_endless_file_is_refused() {
    let folder = TempDir::new().unwrap();
    let huge = folder.path().join("huge.txt");
    File::create(&huge).unwrap().set_len(4 * MEMORY_CAP as u64).unwrap();
    let readers = [
        "labirintus 0 0",
        "labirintus --check",
        "host sudoku --port 0 --puzzle",
        "host kviz --port 0 --questions",
        "host szolanc --port 0 --words",
        "netadmin 0 --secret-file",
        "serve --config",
    ];
    let huge_files = readers.map(|words| (words, huge.to_str().unwrap()));
    for (words, file) in huge_files.into_iter().chain([("labirintus --check", "/dev/zero")]) {
        let output = capped(liget(words).arg(file)).output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(complaint.contains(&format!("{file}: the file is larger than 16 MiB")), "{words}: {complaint}");
        assert!(matches!(output.status.code(), Some(1 | 2)), "{words}: {}", output.status);
    }
}

#[test]
#[ignore = "needs prlimit"]
fn every_numeric_option_is_held_to_its_range() {
    let (mut hall, _data) = capped_hall();
    let mut anna = Program::named(hall.port("telnet"), "Anna");
    let mut tried = 0;
    for info in liget_games::GAMES.iter().map(|game| game.info()) {
        for option in info.all_options() {
            let liget_engine::OptKind::Number { min, max, .. } = option.kind else { continue };
            for value in [i128::from(min) - 1, i128::from(max) + 1, i128::MAX] {
                anna.send(&format!("/new {} --{}={value}", info.id, option.name));
                assert_error(&anna.next("error"), "bad_syntax", &format!("from {min} to {max}"));
            }
            tried += 1;
        }
    }
    assert!(tried > 0);
}
