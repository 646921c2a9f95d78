//! Accounts, ratings and pairing.

use std::collections::HashMap;
use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::storage::database;
use crate::support::{Program, Server, Terminal, pair};

pub const PASSWORD: &str = "/árvíztűrő tükörfúrógép";

pub fn answer(program: &mut Program, line: &str, secrets: &[&str]) {
    program.send(line);
    for secret in secrets {
        program.next("secret");
        program.send(secret);
    }
}

pub fn register(program: &mut Program) {
    answer(program, "/register", &[PASSWORD, PASSWORD]);
    assert_eq!(program.next("welcome")["account"], true);
}

fn ask(program: &mut Program, line: &str, kind: &str) -> Value {
    program.send(line);
    program.next(kind)
}

#[test]
fn an_account_keeps_its_name_and_seat_and_stores_no_secret() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let (mut anna, _bela, code) = pair(server.port("telnet"), "negyes");
    register(&mut anna);
    drop(server);
    for file in fs::read_dir(data.path()).unwrap() {
        let content = String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into_owned();
        assert!(!content.contains(PASSWORD) && !content.contains(anna.welcome["token"].as_str().unwrap()));
    }

    let mut server = Server::hall_in(data.path(), "--lang en");
    assert_eq!(Program::named(server.port("telnet"), "ANNA").welcome["name"], "ANNA 2");
    let mut terminal = Terminal::connect(server.port("telnet"));
    terminal.ask("anna", "belongs to an account");
    terminal.send("/login anna");
    let mut bytes = Vec::new();
    while !bytes.ends_with(b"password?\r\n") {
        std::io::BufRead::read_until(&mut terminal.0, b'\n', &mut bytes).unwrap();
    }
    assert!(bytes.windows(3).any(|it| it == b"\xff\xfb\x01"), "telnet is told not to echo");
    assert!(!terminal.ask(PASSWORD, "Hello, Anna!").contains(PASSWORD));
    terminal.send("4");
    let mut watcher = Program::named(server.port("telnet"), "Cili");
    watcher.send(&format!("/watch {code}"));
    watcher.reach("seq", 1);
}

#[test]
fn mistakes_change_nothing_and_guesses_are_throttled() {
    let mut server = Server::hall();
    let mut anna = Program::named(server.port("telnet"), "Anna");
    for secrets in [&["short"][..], &[PASSWORD, "something else"]] {
        answer(&mut anna, "/register", secrets);
        assert_eq!(anna.next("error")["code"], "bad_syntax");
    }
    assert_eq!(anna.refused("/register my password"), "bad_syntax");
    assert_eq!(anna.refused("/login Anna"), "not_found");
    register(&mut anna);
    assert_eq!(anna.refused("/name Panni"), "forbidden");

    let guess = |_| {
        let mut thief = Program::named(server.port("telnet"), "Thief");
        answer(&mut thief, "/login Anna", &["a wrong guess"]);
        thief.next("error")["code"].take()
    };
    let refusals: Vec<_> = (0..8).map(guess).collect();
    assert!(refusals[0] == "forbidden" && refusals.contains(&json!("busy")), "{refusals:?}");
}

#[test]
fn logging_out_and_a_new_password_revoke_tokens() {
    let mut server = Server::hall();
    let port = server.port("telnet");
    let is_account = |token: &Value| Program::connect(port, json!({"token": token})).welcome["account"] == true;
    let mut phone = Program::named(port, "Anna");
    register(&mut phone);
    let mut laptop = Program::named(port, "Guest");
    answer(&mut laptop, "/login Anna", &[PASSWORD]);
    let token = laptop.next("welcome")["token"].take();

    answer(&mut laptop, "/password", &[PASSWORD, "a better password", "a better password"]);
    laptop.next("welcome");
    assert_eq!(phone.next("error")["code"], "forbidden");
    assert!(is_account(&token) && !is_account(&phone.welcome["token"]));
    assert_eq!(ask(&mut laptop, "/logout", "welcome")["account"], false);
    assert!(!is_account(&token));
}

#[test]
fn rated_games_move_ratings_and_only_accounts_are_listed() {
    let mut server = Server::hall();
    let (mut anna, mut bela, code) = pair(server.port("telnet"), "negyes --rated");
    register(&mut anna);
    assert_eq!(anna.refused("/hint"), "forbidden");
    anna.play("4");
    bela.play("4");
    bela.play("feladom");
    while !anna.next("message")["text"].as_str().unwrap().contains("1662 (+162)") {}

    let history = ask(&mut bela, "/history", "history");
    let game = &history["games"][0];
    assert_eq!([&game["table"], &game["verdict"], &game["others"]], [&json!(code), &json!("lost"), &json!(["Anna"])]);
    assert_eq!((&game["rating_change"], &history["ratings"][0]["value"]), (&json!(-162), &json!(1338)));
    assert_eq!(ask(&mut bela, &format!("/history {}", game["id"]), "history")["games"], json!([]));

    let names =
        |top: Value| top["standings"].as_array().unwrap().iter().map(|it| it["name"].clone()).collect::<Vec<_>>();
    assert_eq!(names(ask(&mut bela, "/top negyes", "top")), ["Anna"]);
    register(&mut bela);
    assert_eq!(names(ask(&mut bela, "/top connect4", "top")), ["Anna", "Béla"]);
    assert!(names(ask(&mut bela, "/top sakk", "top")).is_empty());
}

#[test]
fn a_class_that_asks_at_once_is_paired_by_its_options() {
    let mut server = Server::hall();
    let mut class: Vec<_> = (0..24).map(|n| Program::named(server.port("telnet"), &format!("Pupil {n}"))).collect();
    let wishes = ["negyes", "negyes --clock 5+3", "makao --players 4"];
    class.iter_mut().zip(wishes.iter().cycle()).for_each(|(pupil, wish)| pupil.send(&format!("/quick {wish}")));
    let mut tables: HashMap<String, Vec<&str>> = HashMap::new();
    for (pupil, wish) in class.iter_mut().zip(wishes.iter().cycle()) {
        tables.entry(pupil.reach("phase", "playing")["table"].to_string()).or_default().push(wish);
    }
    assert_eq!(tables.len(), 4 + 4 + 2);
    assert!(tables.values().all(|wishes| wishes.iter().all(|wish| *wish == wishes[0])));
}

#[test]
fn nobody_is_paired_with_someone_who_has_gone() {
    let mut server = Server::hall();
    let [mut anna, mut bela] = ["Anna", "Béla"].map(|name| Program::named(server.port("telnet"), name));
    let first = ask(&mut anna, "/quick amoba", "state")["table"].take();
    assert_eq!(ask(&mut anna, "/quick amoba", "state")["table"], first);
    bela.send(&format!("/watch {}", first.as_str().unwrap()));
    bela.next("state");
    drop(anna);
    while bela.next("state")["players"][0]["present"] == true {}
    assert_ne!(ask(&mut bela, "/quick amoba", "state")["table"], first);
}

#[test]
fn the_operator_announces_mutes_closes_and_kicks() {
    let data = TempDir::new().unwrap();
    let secret = data.path().join("secret");
    fs::write(&secret, "a long admin secret\n").unwrap();
    let mut server = Server::hall_in(data.path(), &format!("--lang en --admin-secret-file {}", secret.display()));
    let port = server.port("telnet");
    let (mut anna, mut bela, code) = pair(port, "negyes");
    let hears =
        |program: &mut Program, words| while !program.next("message")["text"].as_str().unwrap().contains(words) {};
    assert_eq!(anna.refused("/kick Béla"), "forbidden");
    let mut operator = Terminal::connect(port);
    operator.ask("/admin", "secret");
    operator.ask("a long admin secret", "/build");

    operator.ask("/announce Five more minutes", "Done");
    hears(&mut anna, "Five more minutes");
    while bela.next("message")["announcement"] != "Five more minutes" {}
    operator.ask("/mute anna", "Done");
    assert_eq!(anna.refused("/say hello"), "forbidden");
    anna.play("4");
    operator.ask("/unmute Anna", "Done");
    anna.send("/say sorry");
    hears(&mut bela, "sorry");

    operator.ask(&format!("/close {code}"), "Done");
    bela.next("lobby");
    operator.ask("/kick Béla", "Done");
    assert_eq!(bela.next("error")["code"], "forbidden");
    bela.next("bye");
    let hello = json!({"type": "hello", "protocol": 1, "token": bela.welcome["token"]});
    Terminal::connect(port).ask(&hello.to_string(), "You can come back in");
}

#[test]
fn a_registration_that_was_left_open_cannot_take_the_account() {
    let mut server = Server::hall();
    let mut anna = Program::named(server.port("telnet"), "Anna");
    let mut thief = Program::connect(server.port("telnet"), json!({"token": anna.welcome["token"]}));
    answer(&mut thief, "/register", &["the thief's password"]);
    thief.next("secret");
    register(&mut anna);
    assert_eq!(thief.refused("the thief's password"), "forbidden");
    anna.send("/logout");
    assert_eq!(thief.next("error")["code"], "forbidden");
    thief.next("bye");
}

#[test]
fn telnet_stays_silent_from_one_password_to_the_next() {
    let mut server = Server::hall();
    let mut terminal = Terminal::connect(server.port("telnet"));
    terminal.ask("Anna\r\n/register", "Válassz jelszót");
    assert!(!terminal.ask(PASSWORD, "még egyszer").contains(char::REPLACEMENT_CHARACTER));
}

#[test]
fn giving_ones_name_before_resuming_keeps_it() {
    let mut server = Server::hall();
    let mut anna = Program::named(server.port("telnet"), "Anna");
    anna.send("/quit");
    anna.terminal.rest();
    crate::support::eventually("Anna has gone", || server.metric("liget_people") == 0);
    let mut back = Program::named(server.port("telnet"), "Anna");
    assert_eq!(
        ask(&mut back, &format!("/resume {}", anna.welcome["token"].as_str().unwrap()), "welcome"),
        anna.welcome
    );
}

#[test]
fn a_rated_game_is_neither_set_up_nor_begun_in_secret() {
    let mut server = Server::hall();
    let [mut anna, mut bela] = ["Anna", "Béla"].map(|name| Program::named(server.port("telnet"), name));
    assert_eq!(anna.refused("/new nim --rated --rows 1,1"), "bad_syntax");
    let code = anna.open("nim --rated");
    ask(&mut anna, "/lobby", "lobby");
    bela.send(&format!("/join {code}"));
    let notice = anna.next("message");
    assert!(notice["text"].as_str().unwrap().ends_with(&code), "{notice}");
}

#[test]
fn an_account_has_the_name_that_is_announced_however_it_is_renamed_meanwhile() {
    let mut server = Server::hall();
    let port = server.port("telnet");
    let mut anna = Program::named(port, "Anna");
    let mut other_tab = Program::connect(port, json!({"token": anna.welcome["token"]}));
    answer(&mut anna, "/register", &[PASSWORD, PASSWORD]);
    (0..20).for_each(|number| other_tab.send(&format!("/name Anna {number}")));
    let announced = anna.next("message")["text"].as_str().unwrap().split_once("/belepes ").unwrap().1.to_owned();
    assert_eq!(anna.next("welcome")["name"], announced);
    let mut laptop = Program::named(port, "Guest");
    answer(&mut laptop, &format!("/belepes {announced}"), &[PASSWORD]);
    let welcome = laptop.next("welcome");
    assert_eq!((&welcome["name"], &welcome["account"]), (&json!(announced), &json!(true)));
}

#[test]
fn a_rating_ages_without_a_game_and_sinks_in_the_top_list() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let mut anna = Program::named(server.port("telnet"), "Anna");
    // Twenty-one who are idle for five years stand above one who plays, until they are aged.
    let people = "WITH RECURSIVE n (id) AS (SELECT 1 UNION SELECT id + 1 FROM n WHERE id < 22)
                  INSERT INTO people (id, name, account) SELECT id, 'P' || id, 'p' || id FROM n;
                  INSERT INTO ratings SELECT id, 'negyes', 1900 - id, 60, 0.06, 50,
                  unixepoch() - iif(id = 22, 0, 5 * 365 * 86400), TRUE FROM people WHERE account NOTNULL";
    database(data.path()).execute_batch(people).unwrap();
    let top = ask(&mut anna, "/top negyes", "top")["standings"].take();
    let row = |place: usize| (top[place]["name"].as_str().unwrap(), top[place]["rating"]["provisional"] == true);
    assert_eq!([row(0), row(1), row(19)], [("P22", false), ("P1", true), ("P19", true)]);
    assert!(top[20].is_null());
}

#[test]
fn a_quick_match_waits_on_after_a_restart() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let mut anna = Program::named(server.port("telnet"), "Anna");
    let waiting = ask(&mut anna, "/quick amoba --size 9", "state")["table"].take();
    let mut cili = Program::named(server.port("telnet"), "Cili");
    cili.open("amoba");
    drop(server);

    let mut server = Server::hall_in(data.path(), "");
    let _back = [anna, cili].map(|before| {
        let mut program = Program::connect(server.port("telnet"), json!({"token": before.welcome["token"]}));
        program.next("state");
        program
    });
    let mut bela = Program::named(server.port("telnet"), "Béla");
    assert_eq!(ask(&mut bela, "/quick amoba", "state")["phase"], "waiting", "Cili waits for a friend");
    assert_eq!(ask(&mut bela, "/quick amoba --size 9", "state")["table"], waiting);
}

#[test]
fn a_guest_can_bring_their_seats_and_history_along() {
    let mut server = Server::hall();
    let port = server.port("telnet");
    register(&mut Program::named(port, "Cili"));
    let (mut guest, mut bela, code) = pair(port, "negyes");
    guest.play("feladom");
    [&mut guest, &mut bela].into_iter().for_each(|player| player.send("again"));
    bela.sync();
    bela.reach("phase", "playing");
    bela.play("4");
    answer(&mut guest, "/merge Cili", &[PASSWORD]);
    assert_eq!(guest.next("welcome")["name"], "Cili");
    let state = guest.next("state");
    assert_eq!([&state["table"], &state["players"][1]["name"]], [&json!(code), &json!("Cili")]);
    guest.play("4");
    assert_eq!(ask(&mut guest, "/history", "history")["games"][0]["table"], code);
}

#[test]
fn logging_in_leaves_a_game_on_the_device_that_plays_it() {
    let mut server = Server::hall();
    let (mut phone, _bela, _) = pair(server.port("telnet"), "negyes");
    register(&mut phone);
    let mut laptop = Program::named(server.port("telnet"), "Guest");
    answer(&mut laptop, "/login Anna", &[PASSWORD]);
    laptop.next("lobby");
    phone.play("4");
}

#[test]
fn someone_who_comes_back_to_a_quick_match_meets_whoever_asked_meanwhile() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let mut anna = Program::named(server.port("telnet"), "Anna");
    ask(&mut anna, "/quick amoba", "state");
    drop(server);

    let mut server = Server::hall_in(data.path(), "");
    let mut bela = Program::named(server.port("telnet"), "Béla");
    let waiting = ask(&mut bela, "/quick amoba", "state")["table"].take();
    let mut anna = Program::connect(server.port("telnet"), json!({"token": anna.welcome["token"]}));
    assert_eq!(anna.reach("phase", "playing")["table"], waiting);
    crate::support::eventually("her own table closes", || server.metric(r#"liget_tables{phase="waiting"}"#) == 0);
}
