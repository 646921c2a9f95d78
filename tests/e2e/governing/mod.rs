//! Moderators, complaints, the hall's terms, and people's own data.

mod complaints;
mod erasure;
mod orders;
mod terms;

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::accounts::answer;
use crate::support::{Program, Server, Terminal};

const SECRET: &str = "a long admin secret";

/// A hall that has an operator, and can be restarted.
struct Governed {
    server: Server,
    data: TempDir,
}

impl Governed {
    fn new() -> Self {
        Self::start(TempDir::new().unwrap(), "")
    }

    /// In `flags`, `@/` stands for the data folder.
    fn start(data: TempDir, flags: &str) -> Self {
        fs::write(data.path().join("secret"), SECRET).unwrap();
        let flags = format!("--lang en --admin-secret-file @/secret {flags}");
        Self {
            server: Server::hall_in(data.path(), &flags.replace("@/", &format!("{}/", data.path().display()))),
            data,
        }
    }

    /// It is killed.
    fn restart(self, flags: &str) -> Self {
        drop(self.server);
        Self::start(self.data, flags)
    }

    fn port(&mut self) -> u16 {
        self.server.port("telnet")
    }

    fn guest(&mut self, name: &str) -> Program {
        Program::named(self.port(), name)
    }

    fn again(&mut self, who: &Program) -> Program {
        Program::connect(self.port(), json!({"token": who.welcome["token"]}))
    }

    /// A program that has said hello, and has read nothing.
    fn knock(&mut self, mut hello: Value) -> Program {
        (hello["type"], hello["protocol"]) = (json!("hello"), json!(1));
        let mut terminal = Terminal::connect(self.port());
        terminal.ask("", "name");
        terminal.send(&hello.to_string());
        Program { terminal, welcome: Value::Null, state: Value::Null }
    }

    fn operator(&mut self) -> Program {
        let mut operator = self.knock(json!({"name": "Operator"}));
        answer(&mut operator, "/admin", &[SECRET]);
        operator.next("operator");
        operator
    }

    fn get(&mut self, path: &str) -> Value {
        self.server.json(&format!("GET {path}"), &Value::Null, "").1
    }
}

fn ask(program: &mut Program, line: &str, kind: &str) -> Value {
    program.send(line);
    program.next(kind)
}

/// Fails on an error.
#[track_caller]
fn order(program: &mut Program, line: &str) {
    program.send(line);
    hear(program, "Done.");
}

#[track_caller]
fn hear(program: &mut Program, words: &str) {
    while !program.next("message")["text"].as_str().unwrap().contains(words) {}
}

/// The error's words, with which the connection ends.
#[track_caller]
fn dismissal(program: &mut Program) -> String {
    let error = program.next("error");
    assert_eq!(error["code"], "forbidden");
    program.next("bye");
    error["text"].as_str().unwrap().to_owned()
}

/// The first wins.
fn play_to_end(first: &mut Program, second: &mut Program) {
    for _ in 0..3 {
        first.play("1");
        second.play("2");
    }
    first.play("1");
    second.reach("phase", "over");
}
