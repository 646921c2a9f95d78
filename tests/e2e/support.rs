//! A server process, and clients for it.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Output, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub fn liget(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_liget"));
    command.args(words.split_whitespace()).stdin(Stdio::null());
    command
}

pub fn hall_command(data: &Path, flags: &str) -> Command {
    let mut command = liget(&format!("serve --http 0 --telnet 0 --ssh off --rate 0 {flags} --data"));
    command.arg(data);
    command
}

/// The exit status, and what went to stderr.
pub fn failure(words: &str) -> (Option<i32>, String) {
    let Output { status, stderr, .. } = liget(words).output().unwrap();
    (status.code(), String::from_utf8(stderr).unwrap())
}

pub fn eventually(what: &str, holds: impl FnMut() -> bool) {
    within(PATIENCE, what, holds);
}

pub fn within(time: Duration, what: &str, mut holds: impl FnMut() -> bool) {
    let pause = Duration::from_millis(10);
    assert!((0..time.as_millis() / pause.as_millis()).any(|_| holds() || (sleep(pause), false).1), "{what}");
}

pub struct Server {
    pub child: Child,
    announcements: BufReader<ChildStdout>,
    ports: HashMap<String, u16>,
    data: Option<TempDir>,
}

impl Server {
    pub fn start(command: Command) -> Self {
        Self::logging_to(command, Stdio::null())
    }

    pub fn logging_to(mut command: Command, log: impl Into<Stdio>) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        Self { announcements: BufReader::new(child.stdout.take().unwrap()), child, ports: HashMap::new(), data: None }
    }

    pub fn host(words: &str) -> Self {
        Self::start(liget(&format!("host {words} --port 0 --rate 0")))
    }

    pub fn hall() -> Self {
        let data = TempDir::new().unwrap();
        let mut server = Self::hall_in(data.path(), "");
        server.data = Some(data);
        server
    }

    pub fn hall_in(data: &Path, flags: &str) -> Self {
        Self::start(hall_command(data, flags))
    }

    pub fn port(&mut self, role: &str) -> u16 {
        while !self.ports.contains_key(role) {
            let mut line = String::new();
            self.announcements.read_line(&mut line).unwrap();
            let (role, address) = line.trim().strip_prefix("listening ").unwrap().split_once(' ').unwrap();
            self.ports.insert(role.to_owned(), address.rsplit(':').next().unwrap().parse().unwrap());
        }
        self.ports[role]
    }

    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    /// A process runs on for a while after the signal is sent, so this waits until all its threads have stopped.
    pub fn freeze(&self) {
        self.signal("STOP");
        waitid(WaitId::Pid(Pid::from_child(&self.child)), WaitIdOptions::STOPPED).unwrap();
    }

    pub fn exits_cleanly(&mut self) {
        eventually("the server exits", || self.child.try_wait().unwrap().is_some());
        assert_eq!(self.child.wait().unwrap().code(), Some(0));
    }

    /// The status, the head and the body. `headers` are whole lines.
    pub fn get(&mut self, path: &str, headers: &str) -> (u16, String, String) {
        let mut client = Terminal::connect(self.port("http"));
        client.send(&format!("GET {path} HTTP/1.0\r\nHost: hall.test\r\n{headers}"));
        let response = client.rest();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.to_owned(), body.to_owned())
    }

    /// A request for the person with this token. Returns the status and the body.
    pub fn request(&mut self, action: &str, token: &Value, body: &[u8]) -> (u16, Vec<u8>) {
        let (mut stream, mut response) = (Terminal::connect(self.port("http")).0.into_inner(), Vec::new());
        let token = token.as_str().map(|token| format!("Authorization: Bearer {token}\r\n")).unwrap_or_default();
        let head = format!("{action} HTTP/1.0\r\n{token}Content-Length: {}\r\n\r\n", body.len());
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        stream.read_to_end(&mut response).unwrap();
        let body = response.split_off(response.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
        (str::from_utf8(&response[9..12]).unwrap().parse().unwrap(), body)
    }

    /// The same, for a reply in JSON.
    pub fn json(&mut self, action: &str, token: &Value, body: &str) -> (u16, Value) {
        let (status, body) = self.request(action, token, body.as_bytes());
        (status, serde_json::from_slice(&body).unwrap_or_default())
    }

    /// The value of one series, named with its labels.
    #[track_caller]
    pub fn metric(&mut self, series: &str) -> u64 {
        let (_, _, metrics) = self.get("/metrics", "");
        metrics.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' ')?.parse().ok()).expect(&metrics)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// What `telnet` or `nc` would be.
pub struct Terminal(pub BufReader<TcpStream>);

impl Terminal {
    pub fn connect(port: u16) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn send(&mut self, line: &str) {
        self.0.get_mut().write_all(format!("{line}\r\n").as_bytes()).unwrap();
    }

    #[track_caller]
    pub fn line(&mut self) -> String {
        let mut line = Vec::new();
        assert!(self.0.read_until(b'\n', &mut line).unwrap() > 0, "the connection has closed");
        String::from_utf8_lossy(&line).into_owned()
    }

    /// All lines up to the first that holds `wanted`.
    #[track_caller]
    pub fn until(&mut self, wanted: &str) -> String {
        let mut text = String::new();
        loop {
            let line = self.line();
            text += &line;
            if line.contains(wanted) {
                return text;
            }
        }
    }

    #[track_caller]
    pub fn ask(&mut self, line: &str, wanted: &str) -> String {
        self.send(line);
        self.until(wanted)
    }

    /// All that comes before the server closes the connection.
    pub fn rest(&mut self) -> String {
        let mut bytes = Vec::new();
        self.0.read_to_end(&mut bytes).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// A client of the JSON protocol.
pub struct Program {
    pub terminal: Terminal,
    pub welcome: Value,
    /// The last state that it has read.
    pub state: Value,
}

impl Program {
    pub fn connect(port: u16, hello: Value) -> Self {
        Self::upgrade(Terminal::connect(port), hello)
    }

    pub fn named(port: u16, name: &str) -> Self {
        Self::connect(port, json!({"name": name}))
    }

    pub fn upgrade(mut terminal: Terminal, mut hello: Value) -> Self {
        (hello["type"], hello["protocol"]) = (json!("hello"), json!(1));
        let greeting = terminal.ask(&hello.to_string(), r#"{"type":"welcome""#);
        Self { terminal, welcome: serde_json::from_str(greeting.lines().last().unwrap()).unwrap(), state: Value::Null }
    }

    pub fn send(&mut self, text: &str) {
        self.terminal.send(&json!({"type": "line", "text": text}).to_string());
    }

    /// The next message, of whatever type.
    #[track_caller]
    pub fn read(&mut self) -> Value {
        let message: Value = serde_json::from_str(&self.terminal.line()).unwrap();
        if message["type"] == "state" {
            self.state = message.clone();
        }
        message
    }

    /// The next message of this type. An error that is not asked for fails the test.
    #[track_caller]
    pub fn next(&mut self, kind: &str) -> Value {
        loop {
            let message = self.read();
            if message["type"] == kind {
                return message;
            }
            assert_ne!(message["type"], "error", "{message}");
        }
    }

    /// Reads on until the state has this value in this field.
    #[track_caller]
    pub fn reach(&mut self, field: &str, value: impl Into<Value>) -> &Value {
        let value = value.into();
        while self.state.is_null() || self.state[field] != value {
            self.next("state");
        }
        &self.state
    }

    /// Makes a move, and waits until it has been accepted.
    #[track_caller]
    pub fn play(&mut self, text: &str) {
        self.sync();
        let seq = self.state["seq"].as_u64().unwrap();
        self.send(text);
        self.reach("seq", seq + 1);
    }

    /// The error's code.
    #[track_caller]
    pub fn refused(&mut self, text: &str) -> Value {
        self.send(text);
        self.next("error")["code"].take()
    }

    /// Reads all that has been sent so far.
    pub fn sync(&mut self) {
        self.terminal.send(r#"{"type":"line","text":"1","ask":0}"#);
        assert_eq!(self.next("error")["code"], "stale");
    }

    /// Opens a table, and returns its code.
    pub fn open(&mut self, words: &str) -> String {
        self.send(&format!("/new {words}"));
        self.next("state")["table"].as_str().unwrap().to_owned()
    }
}

/// What a browser's tab would be: the JSON protocol over a WebSocket.
pub struct Tab<S = TcpStream>(BufReader<S>);

impl Tab {
    pub fn open(port: u16, hello: Value) -> Self {
        let mut tab = Self::upgrade(Terminal::connect(port).0.into_inner(), "/ws", "http://hall.test");
        tab.greet(hello);
        tab
    }
}

impl<S: Read + Write> Tab<S> {
    pub fn upgrade(mut stream: S, path: &str, origin: &str) -> Self {
        stream.write_all(upgrade_request(path, origin).as_bytes()).unwrap();
        let mut stream = BufReader::new(stream);
        let head: Vec<String> = (&mut stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        assert!(head[0].contains("101"), "{head:?}");
        Self(stream)
    }

    pub fn greet(&mut self, mut hello: Value) {
        (hello["type"], hello["protocol"]) = (json!("hello"), json!(1));
        self.write(&hello);
    }

    pub fn send(&mut self, text: &str) {
        self.write(&json!({"type": "line", "text": text}));
    }

    /// One short text frame, masked with zeros.
    fn write(&mut self, message: &Value) {
        let text = message.to_string();
        assert!(text.len() < 126);
        self.0.get_mut().write_all(&[&[0x81, 0x80 | text.len() as u8, 0, 0, 0, 0], text.as_bytes()].concat()).unwrap();
    }

    /// The next message of this type.
    #[track_caller]
    pub fn next(&mut self, kind: &str) -> Value {
        loop {
            let head = self.read(2);
            let length = if head[1] == 126 { self.read(2) } else { vec![0, head[1]] };
            let payload = self.read(u16::from_be_bytes([length[0], length[1]]).into());
            // Pings hold no JSON.
            if let Some(message) = serde_json::from_slice::<Value>(&payload).ok().filter(|it| it["type"] == kind) {
                return message;
            }
        }
    }

    #[track_caller]
    fn read(&mut self, count: usize) -> Vec<u8> {
        let mut bytes = vec![0; count];
        self.0.read_exact(&mut bytes).unwrap();
        bytes
    }
}

pub fn upgrade_request(path: &str, origin: &str) -> String {
    format!(
        "GET {path} HTTP/1.1\r\nHost: hall.test\r\nOrigin: {origin}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
}

/// Anna and Béla at a running table of the hall, and its code.
pub fn pair(port: u16, words: &str) -> (Program, Program, String) {
    let (mut anna, mut bela) = (Program::named(port, "Anna"), Program::named(port, "Béla"));
    let code = anna.open(words);
    bela.send(&format!("/join {code}"));
    bela.reach("phase", "playing");
    anna.reach("phase", "playing");
    (anna, bela, code)
}
