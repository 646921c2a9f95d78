//! Games of a move a day, across shelving and restarts.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Program, Server, eventually, pair};

const PLAYING: &str = r#"liget_tables{phase="playing"}"#;

/// Moves the stored dates of the shelved games back, as if the hall had been down for so long.
pub fn let_hours_pass(data: &Path, hours: u32) {
    let update = "UPDATE rooms SET wakes_on = wakes_on - ?1,
                  base = json_set(base, '$.calendar.turns[0].began_on', (base ->> '$.calendar.turns[0].began_on') - ?1)
                  WHERE wakes_on NOTNULL";
    assert!(rusqlite::Connection::open(data.join("liget.db")).unwrap().execute(update, [hours * 3600]).unwrap() > 0);
}

pub fn until_shelved(hall: &mut Server) {
    eventually("the tables leave memory", || hall.metric(PLAYING) == 0);
}

fn tables(port: u16, token: &Value) -> Vec<Value> {
    let mut player = Program::connect(port, json!({"token": token, "resume": false}));
    player.send("/tables");
    player.next("tables")["tables"].as_array().unwrap().clone()
}

#[test]
fn waiting_games_are_listed_and_drawn_from_the_disk_and_meet_their_deadlines() {
    let data = TempDir::new().unwrap();
    let mut hall = Server::hall_in(data.path(), "");
    let (mut anna, mut bela, hurried) = pair(hall.port("telnet"), "negyes --days 1");
    anna.play("4");
    anna.send("/say see you tomorrow");
    anna.sync();
    bela.sync();
    for days in 1..100 {
        let code = bela.open(&format!("nim --days {}", 30 - days % 28));
        anna.send(&format!("/join {code}"));
        anna.reach("table", code);
        bela.reach("phase", "playing");
        bela.sync();
    }
    assert_eq!(anna.refused("/new nim --days 1"), "busy");
    anna.open("nim --private");
    let tokens = [anna, bela].map(|player| player.welcome["token"].clone());
    until_shelved(&mut hall);

    let own = tables(hall.port("telnet"), &tokens[1]);
    assert_eq!((own.len(), &own[0]["table"], &own[0]["your_turn"]), (100, &json!(hurried), &json!(true)));
    assert!(own.is_sorted_by_key(|table| table["slow"]["deadline"].as_u64()));
    let (status, position) = hall.json(&format!("GET /api/tables/{hurried}"), &tokens[1], "");
    assert_eq!((status, &position["seat"], &position["seq"], hall.metric(PLAYING)), (200, &json!(2), &json!(1), 0));

    drop(hall);
    let_hours_pass(data.path(), 25);
    let mut hall = Server::hall_in(data.path(), "");
    eventually("the late player loses", || hall.get(&format!("/api/matches/{hurried}"), "").0 == 200);
    let mut bela = Program::connect(hall.port("telnet"), json!({"token": tokens[1], "resume": false}));
    bela.send(&format!("/join {hurried}"));
    assert_eq!(bela.next("state")["result"]["winners"], json!([1]));
    bela.send("/log");
    assert!(bela.next("log").to_string().contains("Anna: see you tomorrow"));
}

#[test]
fn a_position_is_shown_only_to_its_players_each_as_they_see_it() {
    let mut hall = Server::hall();
    let (anna, bela, code) = pair(hall.port("telnet"), "zsir");
    let (stranger, route) = (Program::named(hall.port("telnet"), "Cili"), format!("GET /api/tables/{code}"));
    assert_eq!([&stranger.welcome["token"], &Value::Null].map(|token| hall.json(&route, token, "").0), [404, 401]);
    for player in [anna, bela] {
        assert_eq!(hall.json(&route, &player.welcome["token"], "").1["view"], player.state["view"]);
    }
}

#[test]
fn a_tournament_takes_no_slow_games() {
    let mut hall = Server::hall();
    let mut anna = Program::named(hall.port("telnet"), "Anna");
    assert_eq!(anna.refused("/event new swiss sakk --days 1"), "bad_syntax");
    assert_eq!(anna.refused("/quick makao --players any"), "bad_syntax");
}
