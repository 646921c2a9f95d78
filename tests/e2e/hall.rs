use serde_json::{Value, json};

use crate::support::{Program, Server, Terminal, eventually, pair};

#[test]
fn a_terminal_and_a_program_play_and_the_game_is_recorded() {
    let mut server = Server::hall();
    let mut anna = Program::named(server.port("telnet"), "Anna");
    let code = anna.open("Négyes sor");
    let mut bela = Terminal::connect(server.port("telnet"));
    bela.ask("ANNA", "Hiba:");
    bela.ask("Béla", "előtérben");
    bela.ask("asztalok", &code);
    bela.ask(&format!("join {}", code.to_lowercase()), "Anna még gondolkodik");
    bela.send("/mond Szia \u{202e}<b>");
    while anna.next("message")["text"] != "Béla: Szia <b>" {}
    for _ in 0..3 {
        anna.play("1");
        bela.ask("2", "Béla a 2.");
    }
    anna.play("1");
    bela.until("Anna nyert!");
    bela.ask("vége", "előtérben");
    anna.next("lobby");

    let record: Value = serde_json::from_str(&server.get(&format!("/api/matches/{code}"), "").2).unwrap();
    assert_eq!((&record["moves"][6]["move"], &record["result"]["winners"]), (&json!("1"), &json!([1])));
    eventually("the table is gone", || anna.refused(&format!("/join {code}")) == "not_found");
}

#[test]
fn the_lobby_refuses_with_the_right_codes() {
    let mut server = Server::hall();
    let (_anna, _bela, code) = pair(server.port("telnet"), "amoba");
    let mut cili = Program::named(server.port("telnet"), "Cili");
    for (line, error) in [
        ("/new amoba --seed 1", "forbidden"),
        ("/new zsir --deck=piros-7", "forbidden"),
        ("/new szolanc --words words.txt", "forbidden"),
        ("/new amoba --size 31", "bad_syntax"),
        ("/new amoba --size", "bad_syntax"),
        ("/new amoba --colour red", "bad_syntax"),
        ("/new go", "not_found"),
        ("/join XXXXXX", "not_found"),
        (&format!("/join {code}"), "table_full"),
        ("/name béla", "name_taken"),
        ("dance", "bad_syntax"),
    ] {
        assert_eq!(cili.refused(line), error, "{line}");
    }
}

#[test]
fn a_token_takes_over_the_seat_and_the_old_connection_is_told() {
    let mut server = Server::hall();
    let (mut old, mut bela, code) = pair(server.port("telnet"), "zsir");
    let mut new = Program::connect(server.port("telnet"), json!({"token": old.welcome["token"]}));
    assert_eq!(new.next("state")["view"], old.state["view"]);
    assert!(old.next("message")["text"].as_str().unwrap().contains("másik ablakban"));
    old.next("lobby");
    drop(old);
    new.play("1");
    let state = bela.reach("seq", 1);
    assert_eq!((&state["table"], &state["players"][0]["present"]), (&json!(code), &json!(true)));
}

#[test]
fn a_private_table_is_not_listed() {
    let mut server = Server::hall();
    let mut anna = Program::named(server.port("telnet"), "Anna");
    let secret = anna.open("amoba --private");
    let public = anna.open("amoba");
    let (_, _, listed) = server.get("/api/tables", "");
    assert!(listed.contains(&public) && !listed.contains(&secret), "{listed}");
}

#[test]
fn a_spectator_who_never_reads_holds_nobody_up_and_can_catch_up() {
    let mut server = Server::hall();
    let (mut anna, mut bela, code) = pair(server.port("telnet"), "amoba --size 30");
    let mut idler = Program::connect(server.port("telnet"), json!({"lang": "en", "want": ["scene", "text"]}));
    idler.send(&format!("/watch {code}"));
    idler.next("state");
    // Each game sends the idler about 100 KB: in all, far more than the sockets can hold.
    for game in 0..200 {
        anna.play("feladom");
        anna.send("újra");
        bela.send("újra");
        bela.reach("seat", 1 + game % 2);
        anna.reach("phase", "playing");
    }
    bela.play("/resign");
    while !idler.next("message")["text"].as_str().unwrap().contains("skipped") {}
    idler.sync();
    assert_eq!(idler.state["result"]["winners"], json!([1]));
}

#[test]
fn the_chat_is_a_room_of_the_hall() {
    let mut server = Server::hall();
    let mut anna = Program::named(server.port("telnet"), "Anna");
    anna.send("/chat");
    anna.send("szoba:kert");
    while anna.next("chat")["room"] != "kert" {}
    let mut bela = Terminal::connect(server.port("telnet"));
    bela.ask("Béla\r\nchat", "kert:1");
    bela.ask("kert", "Itt van még: Anna.");
    assert!(anna.next("chat")["present"].as_array().unwrap().contains(&json!("Béla")));
    anna.send("Szia!");
    bela.until("<Anna> Szia!");
    bela.ask("vége", "előtérben");
    assert_eq!(anna.next("chat")["rooms"][0], json!({"name": "kert", "people": 1}));
}

#[test]
fn the_labyrinth_is_a_room_of_the_hall() {
    let mut server = Server::hall();
    let mut anna = Program::named(server.port("telnet"), "Anna");
    anna.send("/labirintus");
    assert!(!anna.next("room")["description"].is_null());
    anna.send("kilep");
    anna.next("lobby");
}
