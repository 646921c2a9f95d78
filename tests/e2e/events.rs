//! Tournaments and quizzes, with real tables and real kills.

use std::collections::BTreeSet;
use std::io::{BufRead, Write};
use std::thread::{scope, sleep};
use std::time::Duration;

use liget_engine::{Chance, Seed};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Program, Server, Terminal};

/// The host, the entrants, and the code.
fn event(hall: &mut Server, words: &str, entrants: usize) -> (Program, Vec<Program>, String) {
    let mut host = Program::named(hall.port("telnet"), "Tanár");
    host.send(&format!("/event new {words}"));
    let code = host.next("event")["code"].as_str().unwrap().to_owned();
    let join = |number| {
        let mut entrant = Program::named(hall.port("telnet"), &format!("P{number}"));
        entrant.send(&format!("/event join {code}"));
        assert_eq!(entrant.next("event")["you"]["name"], format!("P{number}"));
        entrant
    };
    (host, (0..entrants).map(join).collect(), code)
}

fn until_phase(program: &mut Program, phase: &str) -> Value {
    std::iter::repeat_with(|| program.next("event")).find(|event| event["phase"] == phase).unwrap()
}

fn report(hall: &mut Server, code: &str) -> Value {
    hall.json(&format!("GET /api/events/{code}"), &Value::Null, "").1
}

#[test]
fn entrants_are_seated_and_their_game_is_scored_exported_and_erased() {
    let mut hall = Server::hall();
    let (mut host, mut entrants, code) = event(&mut hall, "swiss --rounds 1 --no-chat negyes", 2);
    host.send("/event start");
    entrants.iter_mut().for_each(|entrant| _ = entrant.reach("phase", "playing"));
    entrants.sort_by_key(|entrant| entrant.state["seat"].as_u64());
    let (table, winner) =
        (entrants[0].state["table"].as_str().unwrap().to_owned(), entrants[0].welcome["name"].clone());
    for line in ["/hint", "/undo", "/bot", "/say hello"] {
        assert_eq!(entrants[0].refused(line), "forbidden", "{line}");
    }
    assert_eq!(hall.get("/api/tables", "").2, "[]");
    host.send(&format!("/event rename {} Győző", winner.as_str().unwrap()));
    while entrants[1].next("state")["players"][0]["name"] != "Győző" {}
    (0..7).for_each(|turn| entrants[turn % 2].play(["1", "2"][turn % 2]));

    assert_eq!(until_phase(&mut entrants[1], "over")["standings"][0]["name"], "Győző");
    let loser = &entrants[1].welcome["name"];
    assert_eq!(
        report(&mut hall, &code)["games"],
        json!([{"round": 1, "table": table, "players": ["Győző", loser], "winners": [1]}])
    );
    for file in ["results.xlsx", "results.csv"] {
        let tokens = [&host.welcome["token"], &entrants[0].welcome["token"], &Value::Null];
        assert_eq!(
            tokens.map(|it| hall.request(&format!("GET /api/events/{code}/{file}"), it, b"").0),
            [200, 403, 403]
        );
    }

    host.send("/events");
    assert_eq!(host.next("events")["events"][0]["phase"], "over");
    host.send("/event delete");
    assert_eq!(entrants[0].next("event_left")["code"], code);
    assert_eq!(
        [format!("/api/events/{code}"), format!("/api/matches/{table}")].map(|it| hall.get(&it, "").0),
        [404; 2]
    );
    entrants[1].send("/history");
    assert_eq!(entrants[1].next("history")["games"], json!([]));
}

#[test]
fn a_deleted_events_names_are_in_no_row() {
    let data = TempDir::new().unwrap();
    let mut hall = Server::hall_in(data.path(), "");
    let (mut host, mut entrants, code) = event(&mut hall, "arena --pause 0 negyes", 2);
    entrants[0].send(&format!("/event join {code} Titkos Név"));
    entrants[0].sync();
    host.send("/event start");
    entrants[0].reach("phase", "playing");
    entrants[0].send("/resign");
    entrants[0].reach("phase", "over");
    entrants[0].reach("phase", "playing");
    host.send("/event delete");
    host.next("event_left");
    let copy = data.path().join("copy.db");
    assert!(
        crate::support::liget("backup").arg(&copy).arg("--data").arg(data.path()).output().unwrap().status.success()
    );
    assert!(!String::from_utf8_lossy(&std::fs::read(copy).unwrap()).contains("Titkos"));
}

#[test]
fn every_game_for_two_can_be_a_tournaments() {
    let mut hall = Server::hall();
    let games = hall.json("GET /api/games", &Value::Null, "").1;
    let (mut host, mut entrants, _) = event(&mut hall, "quiz", 2);
    for game in games.as_array().unwrap().iter().filter(|game| game["seats"].as_array().unwrap().contains(&json!(2))) {
        host.send(&format!("/event new swiss --rounds 1 {}", game["id"].as_str().unwrap()));
        let code =
            std::iter::repeat_with(|| host.next("event")).find(|it| it["game"] == game["id"]).unwrap()["code"].take();
        for entrant in &mut entrants {
            entrant.send(&format!("/event join {}", code.as_str().unwrap()));
            entrant.sync();
        }
        host.send("/event start");
        entrants.iter_mut().for_each(|entrant| _ = entrant.reach("event", code.clone()));
        entrants[0].play("/resign");
        // A partner may go on alone.
        if entrants[0].state["phase"] != "over" {
            entrants[1].send("/resign");
        }
        assert_eq!(until_phase(&mut host, "over")["standings"][0]["played"], 1, "{}", game["id"]);
    }
}

#[test]
fn a_terminal_takes_part_in_a_quiz_and_a_token_brings_a_question_back() {
    let mut hall = Server::hall();
    let mut host = Program::named(hall.port("telnet"), "Tanár");
    let list = "Question;A;B;Correct answer\nHány lába van a póknak?;hat;nyolc;B";
    let list = hall.json("POST /api/lists?kind=questions", &host.welcome["token"], list).1;
    host.send(&format!("/event new quiz --no-speed --list {}", list["id"].as_str().unwrap()));
    let code = host.next("event")["code"].as_str().unwrap().to_owned();
    let (mut anna, mut bela) = (Terminal::connect(hall.port("telnet")), Program::named(hall.port("telnet"), "Béla"));
    anna.send("Anna");
    anna.ask(&format!("/beulok {code}"), &format!("/verseny nevez {code}"));
    anna.ask(&format!("/verseny nevez {code}"), "Ezen a néven neveztél: Anna");
    bela.send(&format!("/event join {code}"));
    bela.next("event");
    host.send("/event start");
    assert!(anna.until("2. nyolc").contains("1/1. kérdés (20 mp): Hány lába"));
    anna.ask("2", "Megvan a válaszod");
    bela = Program::connect(hall.port("telnet"), json!({"token": bela.welcome["token"]}));
    assert_eq!(bela.next("question")["choices"], json!(["hat", "nyolc"]));
    bela.send("1");
    assert!(anna.until("+1000").contains("A helyes válasz: nyolc"));
    host.send("/event next");
    anna.until("végeredmény");
    anna.ask("/verseny kilep", "Az előtérben vagy");
}

/// Plays at random, until the event is over or the hall is killed. Returns the results that it saw.
fn take_part(port: u16, token: &Value, seed: Seed) -> Vec<(Value, Value)> {
    let (mut link, mut chance, mut results) = (Terminal::connect(port), Chance::new(seed), Vec::new());
    let mut reply = Some(json!({"type": "hello", "protocol": 1, "token": token}));
    loop {
        let mut line = String::new();
        let sent = reply.take().map_or(Ok(()), |reply| writeln!(link.0.get_mut(), "{reply}"));
        if sent.is_err() || link.0.read_line(&mut line).is_err() || !line.ends_with('\n') {
            return results;
        }
        let message: Value = serde_json::from_str(&line).unwrap_or_default();
        match message["type"].as_str() {
            Some("event") if message["phase"] == "over" => return results,
            Some("state") if message["phase"] == "over" => {
                results.push((message["table"].clone(), message["result"]["winners"].clone()))
            }
            Some("state") if !message["ask"].is_null() => {
                let text = chance.pick(message["legal"].as_array().unwrap());
                reply = Some(json!({"type": "line", "text": text, "ask": message["ask"]}));
            }
            _ => {}
        }
    }
}

#[test]
fn seeded_kills_lose_no_result_count_none_twice_and_pair_no_round_twice() {
    let mut chance = Chance::new(Seed::from_number(16));
    // Over 32 entrants, a Swiss round is paired apart from its room.
    for (words, entrants) in
        [("swiss --pause 0 kupac", 35), ("knockout --pause 0 negyes", 11), ("round-robin --pause 0 kupac", 6)]
    {
        let data = TempDir::new().unwrap();
        let mut hall = Server::hall_in(data.path(), "");
        let (mut host, programs, code) = event(&mut hall, words, entrants);
        let tokens = Vec::from_iter(programs.iter().map(|program| program.welcome["token"].clone()));
        host.send("/event start");
        host.next("event");
        host.sync();
        let (mut seen, mut earlier, mut kills) = (Vec::new(), Vec::<Value>::new(), 0);
        let games = loop {
            drop(hall);
            hall = Server::hall_in(data.path(), "");
            let (port, report) = (hall.port("telnet"), report(&mut hall, &code));
            let games = report["games"].as_array().unwrap().clone();
            let stands = |(then, now): (&Value, &Value)| {
                then == now
                    || then["winners"].is_null() && then["players"] == now["players"] && then["table"] == now["table"]
            };
            assert!(games.len() >= earlier.len() && earlier.iter().zip(&games).all(stands), "{words}: {report}");
            if report["phase"] == "over" {
                for row in report["standings"].as_array().unwrap() {
                    let points = |game: &Value| {
                        let place = game["players"].as_array()?.iter().position(|name| *name == row["name"])? + 1;
                        let winners = game["winners"].as_array().unwrap();
                        Some(if winners.is_empty() { 0.5 } else { f64::from(winners.contains(&json!(place))) })
                    };
                    assert_eq!(row["points"], games.iter().filter_map(points).sum::<f64>(), "{words}: {report}");
                }
                break games;
            }
            (earlier, kills) = (games, kills + 1);
            assert!(kills < 500, "{words}: {report}");
            scope(|scope| {
                let seeds = tokens.iter().map(|token| (token, Seed::from_number(chance.below(1 << 30) as u64)));
                let players =
                    Vec::from_iter(seeds.map(|(token, seed)| scope.spawn(move || take_part(port, token, seed))));
                sleep(Duration::from_millis(50 + chance.below(200 + 5 * kills) as u64));
                hall.child.kill().unwrap();
                seen.extend(players.into_iter().flat_map(|player| player.join().unwrap()));
            });
        };
        assert!(kills > 1 && !seen.is_empty(), "{words}: {kills} kills");
        for (table, winners) in seen {
            assert_eq!(
                Vec::from_iter(games.iter().filter(|it| it["table"] == table).map(|it| &it["winners"])),
                [&winners],
                "{words}"
            );
        }
        let parts = games.iter().filter(|game| game["winners"] != json!([])).flat_map(|game| {
            game["players"].as_array().unwrap().iter().map(move |name| (game["round"].as_u64(), name.as_str()))
        });
        let parts = Vec::from_iter(parts);
        assert_eq!(BTreeSet::from_iter(&parts).len(), parts.len(), "{words}");
    }
}
