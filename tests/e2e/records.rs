//! What the hall tells of finished games.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::storage::database;
use crate::support::{Program, Server, pair};

const SHORTEST_WAY: [&str; 5] = ["0,2", "0,1", "2,0", "0,1", "0,2"];

#[track_caller]
pub fn fetch(server: &mut Server, path: &str) -> Value {
    let (status, _, body) = server.get(path, "");
    assert_eq!(status, 200, "{path}: {body}");
    serde_json::from_str(&body).unwrap()
}

#[test]
fn a_game_is_secret_until_it_ends_and_then_replays_from_the_promised_seed() {
    let mut server = Server::hall();
    let (mut anna, mut bela, code) = pair(server.port("telnet"), "zsir --private");
    let (path, dealt) = (format!("/api/matches/{code}"), [anna.state.clone(), bela.state.clone()]);
    anna.play("1");
    assert!(anna.state["seed"].is_null());
    for rest in ["", "?number=1", "/positions/0?seat=2", "/export"] {
        assert_eq!(server.get(&format!("{path}{rest}"), "").0, 404, "{rest}");
    }
    assert_eq!(fetch(&mut server, "/api/tables"), json!([]));
    bela.play("/resign");

    let record = fetch(&mut server, &path);
    let hex = record["seed"].as_str().unwrap();
    let seed: Vec<_> = (0..64).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect();
    let hash: String = Sha256::digest(seed).iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(dealt[0]["seed_hash"], hash);
    for state in dealt {
        let position = fetch(&mut server, &format!("{path}/positions/0?seat={}", state["seat"]));
        assert_eq!((&position["type"], &position["view"]), (&json!("state"), &state["view"]));
    }
    let end = fetch(&mut server, &format!("{path}/positions/2?seat=&lang=en"));
    assert!(end["seat"].is_null() && end["scene"].is_object() && end["text"].as_str().unwrap().contains("Anna"));
    assert_eq!(end["result"], fetch(&mut server, &format!("{path}?lang=en"))["result"]);
    assert!(record["export"].is_null());
    for (rest, status) in
        [("/positions/3", 404), ("/positions/-1", 400), ("/positions/0?seat=3", 400), ("/export", 404)]
    {
        assert_eq!(server.get(&format!("{path}{rest}"), "").0, status, "{rest}");
    }
    assert_eq!(server.get("/api/matches", "").0, 404);
}

#[test]
fn a_rematch_has_its_record_only_once_it_is_over() {
    let mut server = Server::hall();
    let (mut anna, mut bela, code) = pair(server.port("telnet"), "zsir");
    let path = format!("/api/matches/{code}");
    anna.play("/resign");
    anna.send("again");
    bela.send("again");
    anna.reach("phase", "playing");
    assert_eq!(fetch(&mut server, &path)["games"], 1);
    assert_eq!(server.get(&format!("{path}/positions/0?number=2"), "").0, 404);
    anna.play("/resign");
    let first = fetch(&mut server, &format!("{path}?number=1"));
    assert_eq!((&first["number"], &first["games"]), (&json!(1), &json!(2)));
}

#[test]
fn chess_is_exported_as_it_stood_in_the_end() {
    let mut server = Server::hall();
    let (mut anna, mut bela, code) = pair(server.port("telnet"), "sakk --clock 5+3 --private");
    anna.send(r#"/name A"n\a"#);
    anna.next("welcome");
    anna.play("e4");
    anna.play("/undo");
    bela.play("/undo");
    anna.play("f3");
    anna.play("/draw");
    bela.play("e5");
    anna.play("g4");
    bela.play("d8h4");

    let path = format!("/api/matches/{code}");
    assert_eq!(fetch(&mut server, &path)["export"], "pgn");
    let (_, head, pgn) = server.get(&format!("{path}/export?lang=en"), "");
    let date = pgn.split_once("[Date \"").unwrap().1.split_once('"').unwrap().0;
    assert!(head.contains("application/vnd.chess-pgn"), "{head}");
    assert!(head.contains(&format!("filename=\"sakk-{}-1.pgn\"", date.replace('.', "-"))), "{head}");
    let expected = format!(
        r#"[Event "Casual game"]
[Site "liget"]
[Date "{date}"]
[Round "1"]
[White "A\"n\\a"]
[Black "Béla"]
[Result "0-1"]
[TimeControl "300+3"]

1. f3 e5 2. g4 Qh4# {{Checkmate.}} 0-1

"#
    );
    assert_eq!(pgn, expected);
}

#[test]
fn an_export_names_an_unusual_start_and_unusual_rules() {
    let mut server = Server::hall();
    let fen = "4k3/8/8/8/8/8/8/R3K3 b - - 0 7";
    let (mut anna, mut bela, code) = pair(server.port("telnet"), &format!("sakk --rules simple --fen \"{fen}\""));
    bela.play("Kd7");
    bela.play("/draw");
    anna.play("/draw");
    let pgn = server.get(&format!("/api/matches/{code}/export"), "").2;
    let middle =
        format!("[FEN \"{fen}\"]\n[SetUp \"1\"]\n[TimeControl \"-\"]\n[Variant \"Capture the king\"]\n\n7... Kd7 {{");
    assert!(pgn.contains(&middle) && pgn.ends_with("} 1/2-1/2\n\n"), "{pgn}");
}

#[test]
fn a_record_outlives_its_rules_and_says_why_it_has_no_board() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let (mut anna, _bela, code) = pair(server.port("telnet"), "sakk");
    anna.play("/resign");
    let age = "UPDATE matches SET record = json_set(record, '$.script.rules_version', 0)";
    database(data.path()).execute(age, []).unwrap();

    let record = fetch(&mut server, &format!("/api/matches/{code}?lang=en"));
    assert_eq!((&record["moves"][0]["move"], &record["export"]), (&json!("/resign"), &Value::Null));
    assert_eq!((&record["moves"][0]["events"], &record["result"]["verdict"]), (&json!([]), &json!("Béla wins!")));
    for rest in ["positions/0", "export"] {
        let (status, _, body) = server.get(&format!("/api/matches/{code}/{rest}?lang=en"), "");
        assert!(status == 410 && body.contains("rules have changed"), "{body}");
    }
}

#[test]
fn a_record_is_narrated_from_its_moves_and_opens_even_if_they_do_not_replay() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let (mut anna, mut bela, code) = pair(server.port("telnet"), "negyes");
    anna.play("4");
    bela.play("/resign");
    let stored: String = database(data.path()).query_row("SELECT record FROM matches", [], |row| row.get(0)).unwrap();
    assert!(stored.contains("resign") && !stored.contains("dropped"), "{stored}");
    let mut first_move = || fetch(&mut server, &format!("/api/matches/{code}?lang=en"))["moves"][0].take();
    assert_eq!(first_move()["events"], json!(["Anna dropped a disc into column 4."]));

    let spoil = "UPDATE matches SET record = json_set(record, '$.script.log[1].line', '99')";
    database(data.path()).execute(spoil, []).unwrap();
    let spoilt = first_move();
    assert_eq!((&spoilt["move"], &spoilt["events"]), (&json!("4"), &json!([])));
}

/// Plays these lines at the simple river, and then the shortest way across.
fn cross(player: &mut Program, first: &[&str]) {
    player.open("folyo --people 2 --private");
    first.iter().chain(&SHORTEST_WAY).for_each(|line| player.play(line));
    assert_eq!(player.state["phase"], "over");
    player.send("/leave");
    player.next("lobby");
}

fn simple_river_scores(server: &mut Server) -> Vec<String> {
    let tables = fetch(server, "/api/scores/river?lang=en");
    let entries = tables[0]["entries"].as_array().unwrap();
    entries.iter().map(|entry| format!("{} {}", entry["name"].as_str().unwrap(), entry["moves"])).collect()
}

#[test]
fn river_scores_keep_each_names_best_and_outlive_a_kill() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let [mut anna, mut bela] = ["Anna", "Béla"].map(|name| Program::named(server.port("telnet"), name));
    [6, 2, 4].into_iter().for_each(|wasted| cross(&mut anna, &vec!["0,1"; wasted]));
    cross(&mut bela, &["0,1"; 8]);
    for name in ["Panni", "Someone else"] {
        anna.send(&format!("/name {name}"));
        anna.next("welcome");
    }
    drop(server);

    let mut server = Server::hall_in(data.path(), "");
    assert_eq!(simple_river_scores(&mut server), ["Anna 7", "Panni 9", "Otter 11", "Béla 13", "Beaver 17", "Snail 25"]);
    assert_eq!(server.get("/api/scores/sakk", "").0, 404);
}

#[test]
fn an_undo_or_a_hint_keeps_a_game_off_the_score_table_even_over_a_restart() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let mut anna = Program::named(server.port("telnet"), "Anna");
    cross(&mut anna, &["0,1", "/undo"]);
    anna.open("folyo --people 2");
    anna.send("/hint");
    anna.next("hint");
    drop(server);

    let mut server = Server::hall_in(data.path(), "");
    let mut anna = Program::connect(server.port("telnet"), json!({"token": anna.welcome["token"]}));
    SHORTEST_WAY.iter().for_each(|line| anna.play(line));
    assert_eq!(simple_river_scores(&mut server), ["Otter 11", "Beaver 17", "Snail 25"]);
    anna.send("again");
    anna.reach("phase", "playing");
    SHORTEST_WAY.iter().for_each(|line| anna.play(line));
    assert_eq!(simple_river_scores(&mut server)[0], "Anna 5");
}
