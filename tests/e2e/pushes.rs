//! Web Push, against a stand-in for the push services. The browser tests decode what is sent.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::slow_games::{let_hours_pass, until_shelved};
use crate::support::{PATIENCE, Program, Server, eventually, pair};

/// The generator of P-256, which is as good a public key as any.
const KEY: &str = "BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU";

struct Service {
    origin: String,
    requests: Receiver<Request>,
}

/// It hangs until it is answered.
struct Request {
    head: String,
    stream: TcpStream,
}

impl Service {
    fn start() -> Self {
        let (listener, (sender, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
        let origin = format!("http://{}", listener.local_addr().unwrap());
        thread::spawn(move || listener.incoming().try_for_each(|stream| sender.send(Request::read(stream.unwrap()))));
        Self { origin, requests }
    }

    fn subscription(&self, path: &str) -> Value {
        let keys = json!({"p256dh": KEY, "auth": "AAECAwQFBgcICQoLDA0ODw"});
        json!({"endpoint": format!("{}/{path}", self.origin), "expirationTime": null, "keys": keys})
    }

    fn subscribe(&self, hall: &mut Server, player: &Program, path: &str) {
        assert_eq!(hall.json("POST /api/push", &player.welcome["token"], &self.subscription(path).to_string()).0, 204);
    }

    #[track_caller]
    fn next(&self, path: &str) -> Request {
        let request = self.requests.recv_timeout(PATIENCE).unwrap();
        assert!(request.head.starts_with(&format!("POST /{path} ")), "{}", request.head);
        request
    }
}

impl Request {
    fn read(stream: TcpStream) -> Self {
        let mut reader = BufReader::new(stream);
        let head = Vec::from_iter((&mut reader).lines().map(Result::unwrap).take_while(|line| !line.is_empty()));
        let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok()).unwrap();
        reader.read_exact(&mut vec![0; length]).unwrap();
        Self { head: head.join("\n"), stream: reader.into_inner() }
    }

    fn answer(mut self, status_and_headers: &str) {
        write!(self.stream, "HTTP/1.1 {status_and_headers}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n").unwrap();
    }
}

fn hall_for(services: &[&Service], data: &TempDir) -> Server {
    Server::hall_in(data.path(), &String::from_iter(services.iter().map(|it| format!("--push-origin {} ", it.origin))))
}

fn subscriptions(data: &TempDir) -> u32 {
    let db = rusqlite::Connection::open(data.path().join("liget.db")).unwrap();
    db.query_row("SELECT count(*) FROM subscriptions", [], |row| row.get(0)).unwrap()
}

fn look(player: &mut Program, on_or_off: &str) {
    player.send(&format!("/looking {on_or_off}"));
    player.sync();
}

/// Each makes a move in Connect Four.
fn round(anna: &mut Program, bela: &mut Program, column: u32) {
    [anna, bela].into_iter().for_each(|player| player.play(&column.to_string()));
}

#[test]
fn a_subscription_needs_a_token_a_known_service_and_real_keys() {
    let (service, other, data) = (Service::start(), Service::start(), TempDir::new().unwrap());
    let mut hall = hall_for(&[&service], &data);
    let (anna, bela) = (Program::named(hall.port("telnet"), "Anna"), Program::named(hall.port("telnet"), "Béla"));
    let (token, good) = (&anna.welcome["token"], service.subscription("a").to_string());
    assert_eq!(["POST /api/push", "DELETE /api/push"].map(|it| hall.json(it, &json!("NOBODY"), &good).0), [401; 2]);
    let bad =
        [other.subscription("a").to_string(), good.replace("DA0ODw", ""), good.replace("BGsX", "BGsY"), "{}".into()];
    assert_eq!(bad.map(|body| hall.json("POST /api/push", token, &body).0), [400; 4]);
    assert_eq!(hall.json("POST /api/push", token, &" ".repeat(5000)).0, 413);

    (0..12).for_each(|number| service.subscribe(&mut hall, &anna, &number.to_string()));
    let (last, mut withdraw) = (service.subscription("11").to_string(), |token, body: &str| {
        assert_eq!(hall.json("DELETE /api/push", token, body).0, 204);
        subscriptions(&data)
    });
    assert_eq!([withdraw(&bela.welcome["token"], &last), withdraw(token, &last), withdraw(token, "")], [10, 9, 0]);
}

#[test]
fn only_someone_who_is_not_looking_is_pushed_and_a_service_that_hangs_holds_up_nothing() {
    let (service, hanging, data) = (Service::start(), Service::start(), TempDir::new().unwrap());
    let mut hall = hall_for(&[&service, &hanging], &data);
    let (mut anna, mut bela, _) = pair(hall.port("telnet"), "negyes");
    service.subscribe(&mut hall, &anna, "anna");
    service.subscribe(&mut hall, &bela, "bela");
    hanging.subscribe(&mut hall, &bela, "bela");
    round(&mut anna, &mut bela, 1);
    look(&mut anna, "on");
    look(&mut bela, "off");
    round(&mut anna, &mut bela, 2);
    let _unanswered = hanging.next("bela");
    for column in [4, 5, 7] {
        service.next("bela").answer("201 Created");
        round(&mut anna, &mut bela, column);
    }
    service.next("bela").answer("201 Created");
}

#[test]
fn a_busy_service_is_waited_for_a_failing_one_tried_again_and_an_ended_subscription_forgotten() {
    let (service, data) = (Service::start(), TempDir::new().unwrap());
    let mut hall = hall_for(&[&service], &data);
    let (mut anna, mut bela, _) = pair(hall.port("telnet"), "negyes");
    look(&mut bela, "off");
    for (column, status, pause, end) in [(1, "429 Slow\r\nRetry-After: 3", 3, "410 Gone"), (3, "503 Down", 2, "404 No")]
    {
        service.subscribe(&mut hall, &bela, "bela");
        round(&mut anna, &mut bela, column);
        let (request, asked) = (service.next("bela"), Instant::now());
        request.answer(status);
        round(&mut anna, &mut bela, column);
        service.next("bela").answer(end);
        assert!(asked.elapsed() >= Duration::from_secs(pause));
        eventually("it is forgotten", || subscriptions(&data) == 0);
    }
}

#[test]
fn a_deadline_is_pushed_after_a_restart_with_the_same_key() {
    let (service, data) = (Service::start(), TempDir::new().unwrap());
    let mut hall = hall_for(&[&service], &data);
    let key = hall.json("GET /api/hall", &Value::Null, "").1["push_key"].take();
    let (anna, bela, _) = pair(hall.port("telnet"), "negyes --days 1");
    service.subscribe(&mut hall, &anna, "anna");
    drop((anna, bela));
    until_shelved(&mut hall);
    drop(hall);
    let_hours_pass(data.path(), 20);
    let _hall = hall_for(&[&service], &data);
    assert!(service.next("anna").head.contains(&format!(", k={}", key.as_str().unwrap())));
}

#[test]
fn a_subscription_outlasts_a_new_password_but_not_a_logout() {
    let (service, data) = (Service::start(), TempDir::new().unwrap());
    let mut hall = hall_for(&[&service], &data);
    let mut anna = Program::named(hall.port("telnet"), "Anna");
    service.subscribe(&mut hall, &anna, "anna");
    let mut after = |lines: &str| {
        lines.split(' ').for_each(|line| anna.send(line));
        anna.terminal.send(r#"{"type":"ping"}"#);
        anna.next("pong");
        subscriptions(&data)
    };
    assert_eq!(after("/register password1 password1 /password password1 password2 password2"), 1);
    assert_eq!(after("/logout"), 0);
}
