//! `liget play`, run as a user would run it, against real and scripted servers.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

/// A running `liget`, which does not outlive its test.
struct Liget(Child);

#[derive(Debug)]
struct Ended {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Liget {
    fn start(words: &[&str]) -> Outcome<Self> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_liget"));
        command.args(words).env("LC_ALL", "hu_HU.UTF-8").env("NO_COLOR", "1");
        Ok(Self(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?))
    }

    /// The address that a server says it listens on.
    fn address(&mut self) -> Outcome<String> {
        let mut line = String::new();
        BufReader::new(self.0.stdout.as_mut().ok_or("no stdout")?).read_line(&mut line)?;
        Ok(line.split_whitespace().last().ok_or("the server did not start")?.into())
    }

    /// Gives `input` as the whole of standard input.
    fn fed(mut self, input: impl AsRef<[u8]>) -> Outcome<Self> {
        self.0.stdin.take().ok_or("no stdin")?.write_all(input.as_ref())?;
        Ok(self)
    }

    /// Reads to the end first, because `wait` would close standard input.
    fn end(mut self) -> Outcome<Ended> {
        let (stdout, (sender, receiver)) = (self.0.stdout.take().ok_or("no stdout")?, mpsc::channel());
        std::thread::spawn(move || sender.send(std::io::read_to_string(stdout)));
        let stdout = receiver.recv_timeout(PATIENCE)??;
        let stderr = std::io::read_to_string(self.0.stderr.take().ok_or("no stderr")?)?;
        Ok(Ended { status: self.0.wait()?.code(), stdout, stderr })
    }

    fn output(self) -> Outcome<String> {
        let ended = self.end()?;
        assert_eq!(ended.status, Some(0), "{ended:?}");
        Ok(ended.stdout)
    }
}

impl Drop for Liget {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// One end of a connection, played by the test.
struct Peer(BufReader<TcpStream>);

impl Peer {
    fn new(stream: TcpStream) -> Outcome<Self> {
        stream.set_read_timeout(Some(PATIENCE))?;
        Ok(Self(BufReader::new(stream)))
    }

    fn write(&mut self, bytes: impl AsRef<[u8]>) -> Outcome {
        Ok(self.0.get_mut().write_all(bytes.as_ref())?)
    }

    fn send(&mut self, message: Value) -> Outcome {
        self.write(format!("{message}\n"))
    }

    fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Outcome<Value> {
        for line in self.0.by_ref().lines() {
            if let Some(message) = serde_json::from_str(&line?).ok().filter(&is_wanted) {
                return Ok(message);
            }
        }
        Err("the connection closed".into())
    }

    fn welcome(&mut self) -> Outcome {
        self.welcome_to(playing("board"))
    }

    /// Answers the client's hello as a server would, with a game in progress.
    fn welcome_to(&mut self, state: Value) -> Outcome {
        self.until(|message| message["type"] == "ping")?;
        self.write("Plain text before the welcome.\r\n")?;
        self.send(json!({"type": "welcome", "protocol": 1}))?;
        self.send(state)?;
        self.send(json!({"type": "pong"}))
    }
}

fn playing(text: &str) -> Value {
    json!({"type": "state", "game": "future", "seat": 1, "phase": "playing", "ask": 1, "text": text, "prompt": "Move!"})
}

/// A client, and the server's end of its connection.
fn connected(options: &[&str]) -> Outcome<(Liget, Peer)> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let client = Liget::start(&[&["play", &listener.local_addr()?.to_string()], options].concat())?;
    Ok((client, Peer::new(listener.accept()?.0)?))
}

/// A table of connect four, with the test in seat 1 and the client in seat 2.
fn hosted() -> Outcome<(Liget, Peer, Liget)> {
    let mut server = Liget::start(&["host", "negyes", "--port", "0"])?;
    let address = server.address()?;
    let mut opponent = Peer::new(TcpStream::connect(&address)?)?;
    opponent.send(json!({"type": "hello", "protocol": 1}))?;
    opponent.until(|message| message["phase"] == "waiting")?;
    Ok((server, opponent, Liget::start(&["play", &address])?))
}

#[test]
fn a_piped_local_game_waits_for_each_turn() -> Outcome {
    let output = Liget::start(&["play", "negyes"])?.fed("4\n\n9\n/hint\n4\r\n")?.output()?;
    assert_eq!(output.matches("\nHiba: ").count(), 1, "{output}");
    assert!(output.contains("\nTipp: ") && !output.contains('\x1b'), "{output}");
    Ok(())
}

#[test]
fn a_piped_remote_game_is_played_to_its_end() -> Outcome {
    let (_server, mut opponent, client) = hosted()?;
    let client = client.fed("7\n7\n7\n7\n")?;
    for (column, seq) in [("1", 0), ("2", 2), ("1", 4), ("2", 6)] {
        opponent.until(|state| state["phase"] == "playing" && state["seq"] == seq)?;
        opponent.send(json!({"type": "line", "text": column}))?;
    }
    assert_eq!(opponent.until(|state| state["phase"] == "over")?["result"]["winners"], json!([2]));
    assert!(!client.output()?.contains("Hiba:"));
    Ok(())
}

#[test]
fn resigning_does_not_wait_for_the_turn() -> Outcome {
    let (_server, mut opponent, mut client) = hosted()?;
    client.0.stdin.as_mut().ok_or("no stdin")?.write_all(b"(Feladom)\n")?;
    assert_eq!(opponent.until(|state| state["phase"] == "over")?["result"]["winners"], json!([1]));
    client.output().map(drop)
}

#[test]
fn it_exits_with_the_server_while_stdin_is_open() -> Outcome {
    let (server, mut opponent, client) = hosted()?;
    opponent.until(|state| state["phase"] == "playing")?;
    opponent.send(json!({"type": "line", "text": "feladom"}))?;
    client.output()?;
    server.output().map(drop)
}

#[test]
fn a_makao_card_that_does_not_fit_is_never_sent() -> Outcome {
    let (client, mut server) = connected(&[])?;
    let mut state = playing("board");
    state["game"] = json!("makao");
    state["view"] = json!({
        "seat": 1, "hand": ["makk-8", "piros-10"], "hand_sizes": [2, 5], "deck": 20, "pile": 4, "turn": 1,
        "playing": [1, 2], "top": {"card": "piros-9", "request": null, "penalty": 0, "suit_card": "felso"},
    });
    server.welcome_to(state)?;
    let client = client.fed("1\n2\n")?;
    assert_eq!(server.until(|message| message["type"] == "line")?["text"], "2");
    server.send(json!({"type": "bye"}))?;
    assert!(client.output()?.contains("Hiba: A makk VIII nem illik rá."));
    Ok(())
}

#[test]
fn messages_are_shown_as_harmless_text() -> Outcome {
    let (client, mut server) = connected(&[])?;
    server.welcome()?;
    for message in [
        playing("board"),
        json!({"type": "novelty", "text": "unknown"}),
        json!({"type": "message", "from": "Béla", "text": "Béla: \x1b]0;title\x07szia\x1b[2J"}),
        json!({"type": "error", "code": "novel", "text": "Nem\njó."}),
        json!({"type": "tables", "tables": [], "text": "K7"}),
        json!({"type": "bye"}),
    ] {
        server.send(message)?;
    }
    assert_eq!(client.output()?, "board\n<Béla> szia\nHiba: Nem jó.\nMove!\nK7\n");
    Ok(())
}

#[test]
fn unreadable_lines_are_refused_and_the_rest_still_runs() -> Outcome {
    let (client, mut server) = connected(&[])?;
    server.welcome()?;
    let client = client.fed([&[b'a'; 100_000][..], b"\nk\xf5\nok"].concat())?;
    assert_eq!(server.until(|message| message["type"] == "line")?["text"], "ok");
    server.send(json!({"type": "bye"}))?;
    assert_eq!(client.output()?.matches("\nHiba: ").count(), 2);
    Ok(())
}

#[test]
fn a_connection_lost_in_mid_game_is_a_failure() -> Outcome {
    let (client, mut server) = connected(&[])?;
    server.welcome()?;
    drop(server);
    let ended = client.end()?;
    assert!(ended.status == Some(1) && ended.stderr.contains("connection was lost"), "{ended:?}");
    Ok(())
}

#[test]
fn being_turned_away_is_a_failure_that_says_why() -> Outcome {
    let (client, mut server) = connected(&[])?;
    server.until(|message| message["type"] == "ping")?;
    server.send(json!({"type": "error", "code": "bad_syntax", "text": "Only protocol 2."}))?;
    server.send(json!({"type": "bye"}))?;
    let ended = client.end()?;
    assert!(ended.status == Some(1) && ended.stderr.contains("Only protocol 2."), "{ended:?}");
    Ok(())
}

#[test]
fn raw_mode_half_closes_and_prints_the_late_reply() -> Outcome {
    let (client, mut server) = connected(&["--raw"])?;
    let client = client.fed("egy\n\nkettő")?;
    assert_eq!(std::io::read_to_string(&mut server.0)?, "egy\n\nkettő\n");
    server.write(b"\xff\xfb\x01one\r\n\x1b[2Jtwo")?;
    drop(server);
    assert_eq!(client.output()?, "one\ntwo");
    Ok(())
}
