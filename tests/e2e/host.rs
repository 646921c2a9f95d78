use std::io::Write;

use serde_json::json;

use crate::support::{Program, Server, Terminal};

fn seated(server: &mut Server) -> [Program; 2] {
    let mut players = [(); 2].map(|()| Program::connect(server.port("table"), json!({})));
    players.iter_mut().for_each(|player| _ = player.reach("phase", "playing"));
    players
}

#[test]
fn two_terminals_play_to_the_end_and_everything_exits() {
    let mut server = Server::host("negyes");
    let mut first = Terminal::connect(server.port("table"));
    first.until("vár");
    let mut second = Terminal::connect(server.port("table"));
    for _ in 0..3 {
        first.until("Te jössz.");
        first.send("1");
        second.until("Te jössz.");
        second.send("(2)");
    }
    first.until("Te jössz.");
    first.send("1");
    assert!([first.rest(), second.rest()].iter().all(|text| text.contains("1. játékos nyert!")));
    server.exits_cleanly();
}

#[test]
fn a_rematch_swaps_the_seats_and_keeps_the_score() {
    let mut server = Server::host("amoba");
    let [mut first, mut second] = seated(&mut server);
    assert_eq!(first.refused("újra"), "bad_syntax");
    second.play("(Feladom)");
    first.send("ÚJRA");
    second.send("again");
    let state = second.reach("phase", "playing");
    assert_eq!((&state["seat"], &state["seq"], &state["players"][1]["wins"]), (&json!(1), &json!(0), &json!(1)));
    second.play("resign");
    second.send("vege");
    first.next("bye");
    server.exits_cleanly();
}

#[test]
fn a_lost_connection_frees_a_seat_before_the_start_and_resigns_after_it() {
    let mut server = Server::host("szolanc --players 3");
    let mut first = Program::connect(server.port("table"), json!({}));
    let mut early = Program::named(server.port("table"), "Cili");
    early.next("state");
    drop(early);
    while !first.next("message")["text"].as_str().unwrap().contains("felállt") {}
    let [second, third] = seated(&mut server);
    drop((second, third));
    assert_eq!(first.reach("phase", "over")["result"]["winners"], json!([1]));
    server.exits_cleanly();
}

#[test]
fn each_bad_line_gets_one_error_and_changes_nothing() {
    let mut server = Server::host("amoba");
    let [mut first, mut second] = seated(&mut server);
    assert_eq!(second.refused("1,1"), "not_your_turn");
    for (line, code) in
        [("x", "bad_syntax"), ("16,1", "illegal_move"), ("/nothing", "bad_syntax"), (&"1".repeat(9000), "too_long")]
    {
        assert_eq!(first.refused(line), code);
    }
    for line in ["{", "[]", r#"{"type":"line"}"#, r#"{"type":"hello","protocol":1}"#, &"[".repeat(5000)] {
        first.terminal.send(line);
        assert_eq!(first.next("error")["code"], "bad_syntax");
    }
    first.sync();
    assert_eq!(first.state["seq"], 0);
}

#[test]
fn a_resent_move_is_stale_but_the_other_seats_move_keeps_the_prompt() {
    let mut server = Server::host("kopapirollo");
    let [mut first, mut second] = seated(&mut server);
    let answer = json!({"type": "line", "text": "ko", "ask": first.state["ask"]}).to_string();
    second.play("papir");
    first.terminal.send(&answer);
    first.reach("seq", 2);
    first.terminal.send(&answer);
    assert_eq!(first.next("error")["code"], "stale");
}

#[test]
fn a_late_hello_gets_only_json_after_its_welcome() {
    let mut server = Server::host("amoba --bots 1");
    let mut terminal = Terminal::connect(server.port("table"));
    terminal.until("Te jössz.");
    let mut program = Program::upgrade(terminal, json!({"name": "Anna", "lang": "en", "want": ["text"]}));
    let state = program.next("state");
    assert!(state["text"].as_str().unwrap().contains("Anna (you)") && state.get("view").is_none());
    program.send("/hint");
    let hint = program.next("hint");
    program.send(hint["move"].as_str().unwrap());
    program.reach("seq", 2);
}

#[test]
fn a_hint_comes_in_its_readers_words() {
    let mut server = Server::host("kopapirollo --bots 1");
    let mut program = Program::upgrade(Terminal::connect(server.port("table")), json!({"lang": "en"}));
    program.next("state");
    program.send("/hint");
    let hint = program.next("hint");
    let spellings = [["ko", "rock"], ["papir", "paper"], ["ollo", "scissors"]];
    assert!(spellings.iter().any(|[wire, words]| hint["move"] == *wire && hint["text"] == *words), "{hint}");
}

#[test]
fn a_web_page_takes_no_seat_and_a_latecomer_watches() {
    let mut server = Server::host("negyes");
    let mut page = Terminal::connect(server.port("table"));
    page.send("POST / HTTP/1.1\r\nHost: x\r\n\r\nfeladom");
    page.rest();
    let mut padded = Terminal::connect(server.port("table"));
    padded.send(&format!("POST /{} HTTP/1.1\r\nHost: x\r\n", "x".repeat(9000)));
    assert!(!padded.rest().contains("helyen"));
    let _players = seated(&mut server);
    let mut late = Program::connect(server.port("table"), json!({}));
    assert_eq!(late.next("state")["seat"], json!(null));
    assert_eq!(late.refused("1"), "forbidden");
}

#[test]
fn stopping_the_server_resigns_nobody() {
    let mut server = Server::host("amoba");
    let players = seated(&mut server);
    server.signal("TERM");
    assert!(players.into_iter().all(|mut player| !player.terminal.rest().contains("winners")));
}

#[test]
fn json_stays_utf8_whatever_comes_in() {
    let mut server = Server::host("amoba");
    let [mut first, _second] = seated(&mut server);
    first.terminal.0.get_mut().write_all(b"{\"type\":\"line\",\"text\":\"k\xf5\"}\n").unwrap();
    assert!(first.next("error")["text"].as_str().unwrap().contains("például"));
}
