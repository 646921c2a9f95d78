//! The hall is killed again and again under play, and its records must agree with all that anyone saw.

use std::collections::HashMap;
use std::io::{BufRead, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use liget_engine::{Chance, Seed};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::records::fetch;
use crate::support::{Program, Server};

const KILLS: usize = 100;
/// What each is opened with, and how many people sit at it.
const TABLES: [(&str, usize); 5] = [
    ("amoba --size 6 --clock 60+1", 2),
    ("zsir", 2),
    ("kopapirollo", 2),
    ("negyes --bots 1 --level 1", 1),
    ("makao --players 3 --bots 1 --level 1", 2),
];

/// A program that plays at random, and remembers what it did and saw.
struct Player {
    token: Value,
    chance: Chance,
    /// Each prompt that it has answered, as a state, and the answer.
    answers: Vec<(Value, Value)>,
    /// The last state that it saw on each connection.
    last_seen: Vec<Value>,
}

impl Player {
    /// Takes its seat again, and finds there all that it has seen.
    fn come_back(&self, port: u16) -> Program {
        let mut program = Program::connect(port, json!({"token": self.token}));
        let now = program.next("state");
        if let Some(seen) = self.last_seen.last().filter(|seen| seen["seed_hash"] == now["seed_hash"]) {
            assert!(now["seq"].as_u64() >= seen["seq"].as_u64(), "{now} follows {seen}");
        }
        program
    }

    /// Plays until the connection breaks, or until the game is over if there are to be no more.
    fn play(&mut self, Program { terminal, state, .. }: Program, wants_more: bool, moved: &Sender<()>) {
        let mut socket = terminal.0.get_ref().try_clone().unwrap();
        let mut send = |message: Value| drop(socket.write_all(format!("{message}\n").as_bytes()));
        let line = |(state, answer): &(Value, Value)| json!({"type": "line", "text": answer, "ask": state["ask"]});
        // It cannot know whether its last move arrived.
        self.answers.last().map(line).map(&mut send);
        let (mut seen, mut rematch_after) = (None, Value::Null);
        let lines = terminal.0.lines().map_while(Result::ok);
        for message in [state].into_iter().chain(lines.filter_map(|line| serde_json::from_str(&line).ok())) {
            assert!(message["type"] != "error" || message["code"] == "stale", "{message}");
            if message["type"] != "state" {
                continue;
            }
            let state = seen.insert(message);
            if state["phase"] == "over" {
                let has_asked = state["players"][state["seat"].as_u64().unwrap() as usize - 1]["rematch"] == true;
                if !wants_more {
                    break;
                } else if !has_asked && rematch_after != state["seed_hash"] {
                    rematch_after = state["seed_hash"].clone();
                    send(json!({"type": "line", "text": "again"}));
                }
            } else if state["ask"].as_u64() > self.answers.last().and_then(|(asked, _)| asked["ask"].as_u64()) {
                let legal = state["legal"].as_array().unwrap();
                let answer = (state.clone(), legal[self.chance.below(legal.len())].clone());
                send(line(&answer));
                self.answers.push(answer);
                let _ = moved.send(());
            }
        }
        self.last_seen.extend(seen);
    }

    fn agrees_with_records(&self, server: &mut Server) {
        let last = self.last_seen.last().unwrap();
        assert_eq!(last["phase"], "over");
        let path = format!("/api/matches/{}", last["table"].as_str().unwrap());
        let numbers = 1..=fetch(server, &path)["games"].as_u64().unwrap();
        let records = numbers.map(|number| fetch(server, &format!("{path}?number={number}")));
        let records: HashMap<_, _> = records.map(|record| (record["seed_hash"].clone(), record)).collect();

        for answers in self.answers.chunk_by(|(one, _), (next, _)| one["seed_hash"] == next["seed_hash"]) {
            let (state, _) = &answers[0];
            let moves = records[&state["seed_hash"]]["moves"].as_array().unwrap();
            let recorded: Vec<_> =
                moves.iter().filter(|it| it["seat"] == state["seat"]).map(|it| &it["move"]).collect();
            assert_eq!(recorded, answers.iter().map(|(_, answer)| answer).collect::<Vec<_>>(), "{state}");
        }
        for state in &self.last_seen {
            let (seq, seat, number) = (&state["seq"], &state["seat"], &records[&state["seed_hash"]]["number"]);
            let position = fetch(server, &format!("{path}/positions/{seq}?seat={seat}&number={number}"));
            assert_eq!(position["view"], state["view"], "{state}");
        }
    }
}

fn seat_players(port: u16) -> Vec<Player> {
    let mut players = Vec::new();
    for (words, people) in TABLES {
        let mut code = None;
        for _ in 0..people {
            let mut program = Program::named(port, "Anna");
            match &code {
                None => code = Some(program.open(words)),
                Some(code) => {
                    program.send(&format!("/join {code}"));
                    program.next("state");
                }
            }
            let (token, chance) =
                (program.welcome["token"].take(), Chance::new(Seed::from_number(players.len() as u64)));
            players.push(Player { token, chance, answers: Vec::new(), last_seen: Vec::new() });
        }
    }
    players
}

/// Lets everyone play on this server while `meanwhile` runs. That is told of each move that is sent.
fn play(players: &mut [Player], port: u16, wants_more: bool, meanwhile: impl FnOnce(mpsc::Receiver<()>)) {
    // All look before anyone resends a move, which would make up for a lost one.
    let programs: Vec<_> = players.iter().map(|player| player.come_back(port)).collect();
    let (moved, moves) = mpsc::channel();
    thread::scope(|scope| {
        for (player, program) in players.iter_mut().zip(programs) {
            let moved = moved.clone();
            scope.spawn(move || player.play(program, wants_more, &moved));
        }
        drop(moved);
        meanwhile(moves);
    });
}

#[test]
fn no_move_that_anyone_saw_is_lost_or_doubled_in_a_hundred_kills() {
    let (data, mut chance) = (TempDir::new().unwrap(), Chance::new(Seed::from_number(2026)));
    let mut server = Server::hall_in(data.path(), "");
    let mut players = seat_players(server.port("telnet"));
    let waiting = Program::named(server.port("telnet"), "Cili").open("sakk");

    for _ in 0..KILLS {
        play(&mut players, server.port("telnet"), true, |moves| {
            (0..=chance.below(30)).for_each(|_| moves.recv().unwrap());
            thread::sleep(Duration::from_micros(chance.below(2000) as u64));
            drop(server);
        });
        server = Server::hall_in(data.path(), "");
    }
    play(&mut players, server.port("telnet"), false, drop);

    players.iter().for_each(|player| player.agrees_with_records(&mut server));
    let mut dani = Program::named(server.port("telnet"), "Dani");
    dani.send(&format!("/join {waiting}"));
    assert_eq!(dani.reach("phase", "playing")["players"][0]["name"], "Cili");
}
