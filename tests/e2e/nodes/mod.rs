//! A hall on PostgreSQL, alone and as several nodes. `bench/run faults` has the random faults.

mod failures;
#[path = "../../services/nats.rs"]
mod nats;
#[path = "../../services/postgres.rs"]
mod postgres;
mod serving;
mod setup;

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Program, Server, liget};
use nats::Nats;
use postgres::Postgres;

const SECRET: &str = "a long admin secret";

struct Services {
    postgres: Postgres,
    nats: Nats,
    folder: TempDir,
}

impl Services {
    fn start() -> Self {
        Self::with_nats("")
    }

    fn with_nats(settings: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("secret"), SECRET).unwrap();
        Self { postgres: Postgres::start(), nats: Nats::start(settings), folder }
    }

    fn command(&self, flags: &str) -> Command {
        let mut command = liget(&format!("serve --http 0 --telnet 0 --ssh 0 --rate 0 --lang en {flags}"));
        command.args(["--admin-secret-file", "secret"]).current_dir(&self.folder);
        command.env("LIGET_DATABASE", self.postgres.url());
        command
    }

    /// It is ready.
    fn hall(&self, flags: &str) -> Server {
        let mut server = Server::start(self.command(flags));
        server.port("telnet");
        server
    }

    fn nodes<const N: usize>(&self) -> [Server; N] {
        [(); N].map(|()| self.hall(&format!("--nats nats://127.0.0.1:{}", self.nats.port)))
    }
}

fn guest(node: &mut Server, name: &str) -> Program {
    Program::named(node.port("telnet"), name)
}

fn again(node: &mut Server, who: &Program) -> Program {
    Program::connect(node.port("telnet"), json!({"token": who.welcome["token"]}))
}

/// The first opens the table, so it runs on their node. Returns its code.
fn seat(first: &mut Program, second: &mut Program, words: &str) -> String {
    let code = first.open(words);
    second.send(&format!("/join {code}"));
    [first, second].into_iter().for_each(|player| _ = player.reach("phase", "playing"));
    code
}

/// Connect Four from move `from` on, until the first has won with move 7.
fn play_out(players: [&mut Program; 2], from: usize) {
    for turn in from..7 {
        players[turn % 2].reach("seq", turn);
        players[turn % 2].play(["1", "2"][turn % 2]);
    }
    players.into_iter().for_each(|player| _ = player.reach("phase", "over"));
}

fn get(node: &mut Server, path: &str) -> Value {
    node.json(&format!("GET {path}"), &Value::Null, "").1
}

fn winners(node: &mut Server, code: &str) -> Value {
    get(node, &format!("/api/matches/{code}"))["result"]["winners"].take()
}

#[track_caller]
fn hear(program: &mut Program, words: &str) {
    while !program.next("message")["text"].as_str().unwrap().contains(words) {}
}
