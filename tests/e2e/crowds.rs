//! A class of people at once costs the others neither memory nor tables.

use std::thread;

use tempfile::TempDir;

use crate::accounts::{PASSWORD, answer, register};
use crate::limits::capped_hall;
use crate::support::{Program, Server, Terminal, eventually, pair};

const FINISHED: &str = r#"liget_tables{phase="over"}"#;

fn at_once<T: Send>(count: usize, visit: impl Fn(usize) -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let visit = &visit;
        let threads: Vec<_> = (0..count).map(|number| scope.spawn(move || visit(number))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
#[ignore = "needs prlimit"]
fn thirty_register_and_twelve_log_in_at_once_in_little_memory() {
    let (mut hall, _data) = capped_hall();
    let port = hall.port("telnet");
    at_once(30, |number| register(&mut Program::named(port, &format!("Pupil {number}"))));
    let names = at_once(12, |_| {
        let mut device = Program::named(port, "Guest");
        answer(&mut device, "/login Pupil 7", &[PASSWORD]);
        device.next("welcome")["name"].take()
    });
    assert_eq!(names, ["Pupil 7"; 12]);
}

#[test]
#[ignore = "needs prlimit"]
fn a_crowd_asks_for_one_long_game_in_little_memory() {
    let (mut hall, _data) = capped_hall();
    let (mut anna, mut bela, code) = pair(hall.port("telnet"), "erme --rounds 300");
    for _ in 0..300 {
        anna.play("fej");
        bela.play("iras");
    }
    let port = hall.port("http");
    let statuses = at_once(150, |number| {
        let (mut client, route) = (Terminal::connect(port), ["", "/positions/600"][number % 2]);
        client.send(&format!("GET /api/matches/{code}{route} HTTP/1.0\r\n"));
        client.rest()[9..12].to_owned()
    });
    assert_eq!(statuses, ["200"; 150]);
}

#[test]
fn only_a_persons_latest_finished_tables_wait_for_a_rematch() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let mut anna = Program::named(server.port("telnet"), "Anna");
    let play = |_| {
        anna.send("/new folyo");
        while anna.next("state")["phase"] != "playing" {}
        anna.send("/resign");
        anna.reach("phase", "over")["table"].as_str().unwrap().to_owned()
    };
    let codes: Vec<_> = (0..30).map(play).collect();
    eventually("three are left, and the one that she is at", || server.metric(FINISHED) == 4);
    assert_eq!(server.get(&format!("/api/matches/{}", codes[0]), "").0, 200);
    anna.send(&format!("/join {}", codes[28]));
    anna.send("újra");
    anna.reach("phase", "playing");
    drop(server);
    assert!(Server::hall_in(data.path(), "").metric(FINISHED) <= 3);
}
