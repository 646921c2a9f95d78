//! Connections that come, go, and are too many.

use std::fs::{self, File};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Program, Server, Tab, Terminal, eventually, hall_command, liget, pair};

#[test]
fn a_table_waits_while_its_phone_is_in_another_app() {
    let mut server = Server::hall();
    let mut phone = Tab::open(server.port("http"), json!({"name": "Anna"}));
    let token = phone.next("welcome")["token"].take();
    phone.send("/new amoba --private");
    let code = phone.next("state")["table"].take();
    drop(phone);
    eventually("the phone is gone", || server.metric("liget_people") == 0);

    let mut bela = Program::named(server.port("telnet"), "Béla");
    bela.send(&format!("/join {}", code.as_str().unwrap()));
    assert_eq!(bela.next("state")["players"][0]["name"], "Anna");
    let mut phone = Tab::open(server.port("http"), json!({"token": token}));
    let state = phone.next("state");
    assert_eq!((&state["table"], &state["seat"]), (&code, &json!(1)));
    bela.reach("phase", "playing");
}

#[test]
fn a_second_tab_keeps_the_seat_when_the_first_one_closes() {
    let mut server = Server::hall();
    let mut first = Tab::open(server.port("http"), json!({"lang": "en"}));
    let token = first.next("welcome")["token"].take();
    first.send("/new negyes --bots 1");
    first.next("state");
    let mut second = Tab::open(server.port("http"), json!({"token": token}));
    second.next("state");
    while !first.next("message")["text"].as_str().unwrap().contains("another window") {}
    drop(first);
    eventually("the first tab is gone", || server.metric(r#"liget_connections{transport="websocket"}"#) == 1);
    second.send("4");
    let state = second.next("state");
    assert_eq!((&state["seq"], &state["players"][0]["present"]), (&json!(1), &json!(true)));
}

#[test]
fn a_class_of_two_hundred_meets_no_limit() {
    let data = TempDir::new().unwrap();
    let mut command = liget("serve --http 0 --telnet 0 --ssh off --data");
    command.arg(data.path());
    let mut server = Server::start(command);
    let (http, telnet) = (server.port("http"), server.port("telnet"));
    let mut class = Vec::new();
    for desk in 0..100 {
        let (mut left, mut right) = (Program::named(telnet, &format!("Diák {desk}")), Tab::open(http, json!({})));
        right.send(&format!("/join {}", left.open("negyes")));
        left.reach("phase", "playing");
        left.play("4");
        while right.next("state")["seq"] != 1 {}
        class.push((left, right, [(); 4].map(|()| Terminal::connect(http))));
    }
    assert_eq!((server.metric("liget_people"), server.metric(r#"liget_tables{phase="playing"}"#)), (200, 100));
    let (_, _, metrics) = server.get("/metrics", "");
    let refusals: Vec<&str> = metrics.lines().filter(|line| line.starts_with("liget_refusals_total")).collect();
    assert!(!refusals.is_empty() && refusals.iter().all(|line| line.ends_with(" 0")), "{metrics}");
}

#[test]
fn a_full_hall_says_so_in_each_clients_form_and_opens_again() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "--max-connections 2 --lang en");
    let mut tab = Tab::open(server.port("http"), json!({}));
    tab.next("welcome");
    let _anna = Program::named(server.port("telnet"), "Anna");

    assert!(Terminal::connect(server.port("telnet")).rest().starts_with("The server has as many connections"));
    let (status, head, body) = server.get("/", "");
    assert!(status == 503 && head.contains("Retry-After") && body.contains("Try again"), "{head}");
    let port = server.port("telnet");
    eventually("a program is answered in JSON", || {
        let mut program = Terminal::connect(port);
        program.send(r#"{"type":"hello","protocol":1}"#);
        program.rest().starts_with(r#"{"type":"error","code":"busy""#)
    });

    drop(tab);
    let refused = r#"liget_refusals_total{limit="connections"} "#;
    eventually("there is room, and the refusals are counted", || {
        let (_, _, metrics) = server.get("/metrics", "");
        metrics.lines().any(|line| line.strip_prefix(refused).is_some_and(|count| count != "0"))
    });
}

/// Runs the server under a shell's `ulimit`.
#[cfg(unix)]
fn limited(ulimit: &str, server: &Command) -> Server {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit {ulimit} && exec \"$@\""), "sh"]).arg(server.get_program());
    shell.args(server.get_args());
    Server::start(shell)
}

#[test]
#[cfg(unix)]
fn a_soft_limit_on_descriptors_is_raised_and_a_hard_one_is_kept_to() {
    let data = TempDir::new().unwrap();
    let mut hall = limited("-Sn 64", &hall_command(data.path(), "--max-connections 150"));
    let _people: Vec<Program> = (0..100).map(|_| Program::connect(hall.port("telnet"), json!({}))).collect();
    assert_eq!(hall.metric("liget_max_connections"), 150);

    let mut lone = limited("-n 64", &liget("host chat --port 0 --lang en"));
    let _people: Vec<Program> = (0..32).map(|_| Program::connect(lone.port("table"), json!({}))).collect();
    assert!(Terminal::connect(lone.port("table")).rest().contains("as many connections"));
}

#[test]
fn a_silent_websocket_and_an_unfinished_request_are_ended() {
    let mut server = Server::hall();
    let mut request = Terminal::connect(server.port("http"));
    request.send("GET / HTTP/1.1");
    let mut silent = Tab::upgrade(Terminal::connect(server.port("http")).0.into_inner(), "/ws", "http://hall.test");
    assert!(silent.next("error")["text"].as_str().unwrap().contains("15"));
    silent.next("bye");
    assert!(!request.rest().contains("200 OK"));
}

#[test]
fn nothing_hidden_reaches_a_spectator_an_error_the_log_or_the_metrics() {
    let data = TempDir::new().unwrap();
    let log = data.path().join("log");
    let mut server = Server::logging_to(hall_command(data.path(), ""), File::create(&log).unwrap());
    let (mut anna, mut bela, code) = pair(server.port("telnet"), "zsir --private");
    let strings = |list: &Value| list.as_array().unwrap().iter().map(|it| it.as_str().unwrap().to_owned()).collect();
    let mut hidden: Vec<String> = strings(&anna.state["view"]["hand"]);
    assert!(!hidden.is_empty());

    let mut cili = Program::connect(server.port("telnet"), json!({"want": ["legal", "view", "scene", "text"]}));
    let mut seen =
        cili.terminal.ask(&json!({"type": "line", "text": format!("/watch {code}")}).to_string(), "seed_hash");
    for (person, line) in [(&mut cili, "/hint"), (&mut bela, "1")] {
        person.send(line);
        seen += &person.next("error").to_string();
    }
    let mut kept = server.get("/metrics", "").2;
    anna.play("/resign");
    hidden.push(anna.state["seed"].as_str().unwrap().to_owned());
    assert!(hidden.iter().all(|secret| !seen.contains(secret)), "{hidden:?} {seen}");

    eventually("the end is logged", || fs::read_to_string(&log).unwrap().contains("game finished"));
    kept += &fs::read_to_string(&log).unwrap();
    hidden.extend([code, "Anna".to_owned(), anna.welcome["token"].as_str().unwrap().to_owned()]);
    assert!(hidden.iter().all(|secret| !kept.contains(secret)), "{hidden:?} {kept}");
}

#[test]
fn a_web_page_cannot_type_into_the_telnet_port_or_the_admin_port() {
    let (mut hall, mut maze) = (Server::hall(), Server::start(liget("labirintus 0 0")));
    for port in [hall.port("telnet"), maze.port("admin")] {
        let mut page = Terminal::connect(port);
        page.send("POST / HTTP/1.1\r\nHost: x\r\n\r\nAnna\r\n/lang en");
        assert!(!page.rest().contains("English it is"));
    }
    assert_eq!(hall.metric("liget_people"), 0);
}
