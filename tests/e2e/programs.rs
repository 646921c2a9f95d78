//! Programs in a hall, which say that they are programs.

use std::process::Command;

use serde_json::{Value, json};

use crate::accounts::{PASSWORD, register};
use crate::arena::ending_in;
use crate::support::{Program, Server};

fn account(server: &mut Server, name: &str, is_program: bool) -> Program {
    let mut client = Program::connect(server.port("telnet"), json!({ "name": name, "bot": is_program }));
    register(&mut client);
    client
}

/// Names and ratings.
fn top(client: &mut Program, words: &str) -> Vec<(String, i64)> {
    client.send(&format!("/top {words}"));
    let row = |it: &Value| (it["name"].as_str().unwrap().to_owned(), it["rating"]["value"].as_i64().unwrap());
    client.next("top")["standings"].as_array().unwrap().iter().map(row).collect()
}

/// Three heaps of one stone, which the first seat wins.
fn play_out(first: &mut Program, mut second: Option<&mut Program>) {
    let make = |client: &mut Program, seq: u64| {
        client.reach("phase", "playing");
        let line = client.reach("seq", seq)["legal"][0].as_str().unwrap().to_owned();
        client.send(&line);
    };
    make(first, 0);
    second.iter_mut().for_each(|second| make(second, 1));
    make(first, 2);
    first.reach("phase", "over");
}

#[test]
fn programs_are_marked_and_rated_apart_with_the_built_in_bots_as_anchors() {
    let mut server = Server::hall();
    let [mut robot, mut rival] = ["Robot", "Rival"].map(|name| account(&mut server, name, true));
    let mut anna = account(&mut server, "Anna", false);
    let anchors =
        Vec::from([("bot:3", 1800), ("bot:2", 1500), ("bot:1", 1200)].map(|(name, it)| (name.to_owned(), it)));
    assert_eq!(anna.refused("/new nim --rated --bots 1"), "bad_syntax");

    robot.send(&format!("/join {}", anna.open("nim --rows 1,1,1")));
    let players = &anna.reach("phase", "playing")["players"];
    assert_eq!([&players[0]["bot"], &players[1]["bot"], &players[1]["program"]], [false, true, true]);

    let game = "kupac --stones 1 --rated";
    let mut cili = account(&mut server, "Cili", false);
    rival.send(&format!("/join {}", cili.open(game)));
    play_out(&mut cili, Some(&mut rival));
    assert_eq!((top(&mut anna, "kupac"), top(&mut anna, "kupac --bots")), (vec![], anchors.clone()));

    let mut climber = account(&mut server, "Climber", true);
    climber.open(&format!("{game} --bots 1 --level 3"));
    play_out(&mut climber, None);
    let list = top(&mut anna, "kupac --bots");
    assert!(list.iter().any(|(name, rating)| name == "Climber" && *rating > 1800), "{list:?}");
    assert!(list.len() == 4 && anchors.iter().all(|anchor| list.contains(anchor)), "{list:?}");
    assert_eq!(top(&mut anna, "kupac"), []);
}

#[test]
#[ignore = "needs python3"]
fn the_starter_plays_a_new_rated_game_at_each_login() {
    let mut server = Server::hall();
    let address = format!("http://127.0.0.1:{}/", server.port("http"));
    for arrival in [&["/register", PASSWORD][..], &["/login Starter"], &["/login Starter"]] {
        let mut starter = Command::new("python3");
        starter.args([concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py"), &address]).args(arrival);
        ending_in(0, starter.args([PASSWORD, "/new nim --rated --bots 1"]));
    }
    let mut reader = Program::named(server.port("telnet"), "Anna");
    reader.send("/top nim --bots");
    let list = reader.next("top")["standings"].take();
    assert_eq!(list.as_array().unwrap().iter().find(|it| it["name"] == "Starter").unwrap()["rating"]["games"], 3);
}

#[test]
fn a_rated_quick_match_pairs_programs_with_programs() {
    let mut server = Server::hall();
    let tables = [("Anna", false), ("Robot", true), ("Rival", true)].map(|(name, is_program)| {
        let mut client = Program::connect(server.port("telnet"), json!({ "name": name, "bot": is_program }));
        client.send("/quick nim --rated");
        (client.next("state")["table"].clone(), client)
    });
    assert!(tables[0].0 != tables[1].0 && tables[1].0 == tables[2].0);
}

#[test]
fn turning_into_a_program_does_not_void_a_rated_game() {
    let mut server = Server::hall();
    let [mut anna, mut bela] = ["Anna", "Béla"].map(|name| account(&mut server, name, false));
    bela.send(&format!("/join {}", anna.open("negyes --rated")));
    anna.reach("phase", "playing");
    anna.play("1");
    bela.reach("seq", 1);
    bela.play("2");
    let mut disguised = Program::connect(server.port("telnet"), json!({ "token": bela.welcome["token"], "bot": true }));
    disguised.send("feladom");
    anna.reach("phase", "over");
    assert_eq!(top(&mut anna, "negyes").len(), 2);
    assert_eq!(anna.refused("/top sudoku --bots"), "bad_syntax");
}
