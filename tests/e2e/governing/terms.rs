use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Governed, ask, order};
use crate::accounts::{PASSWORD, answer, register};
use crate::support::{Terminal, failure, pair};

#[test]
fn a_hall_by_invitation_lets_in_the_known_and_the_invited_and_shows_strangers_nobody() {
    let mut hall = Governed::new();
    let mut anna = hall.guest("Anna");
    register(&mut anna);
    let mut hall = hall.restart("--admission invitation");
    let (mut operator, mut stranger) = (hall.operator(), hall.knock(json!({"name": "Béla", "token": "UNKNOWN"})));
    assert_eq!(stranger.next("not_admitted")["needs_invitation"], true);
    for line in ["/who", "/tables", "/top sakk", "/new amoba", "/join ABCDEF", "/chat", "/event join A", "/block Anna"]
    {
        assert_eq!(stranger.refused(line), "forbidden", "{line}");
    }
    for path in ["GET /api/tables", "GET /api/scores/folyo"] {
        let statuses = [&Value::Null, &anna.welcome["token"]].map(|token| hall.server.request(path, token, b"").0);
        assert_eq!(statuses, [401, 200]);
    }

    let code = ask(&mut operator, "/invite --for 2h", "code")["code"].as_str().unwrap().to_lowercase();
    assert_eq!(stranger.refused("/invitation 234567892345"), "not_found");
    assert_eq!(ask(&mut stranger, &format!("/invitation {code}"), "welcome")["name"], "Béla");
    let mut terminal = Terminal::connect(hall.port());
    terminal.ask("Cili", "by invitation");
    terminal.ask(&format!("/invitation {code}"), "Hello, Cili!");
    order(&mut operator, &format!("/uninvite {code}"));

    let mut late = hall.knock(json!({}));
    assert_eq!(late.refused(&format!("/invitation {code}")), "not_found");
    answer(&mut late, "/login Anna", &[PASSWORD]);
    assert_eq!(late.next("welcome")["name"], "Anna");
    ask(&mut late, "/logout", "not_admitted");
    assert_eq!(late.refused("/new amoba"), "forbidden");
}

#[test]
fn a_config_turns_chat_off_refuses_names_shows_a_notice_and_guards_the_metrics() {
    let data = TempDir::new().unwrap();
    let config = "chat = 'off'\nrefused-names = 'names'\nprivacy-file = 'notice'\ncontact = 'office@example.org'\n\
                  metrics-secret-file = 'scraper'\nforget-guests-after = 90";
    for (name, content) in [("c.toml", config), ("names", "admin"), ("notice", "Ours.\r\n\r\n<b>"), ("scraper", "s3")] {
        fs::write(data.path().join(name), content).unwrap();
    }
    let mut hall = Governed::start(data, "--config @/c.toml");
    let (mut anna, _bela, _) = pair(hall.port(), "negyes");
    let event = ask(&mut hall.guest("Tanár"), "/event new swiss amoba", "event")["code"].take();
    for line in ["/say hi", "/chat", "/name Admin 2", &format!("/event join {} Admin", event.as_str().unwrap())] {
        assert_eq!(anna.refused(line), "forbidden", "{line}");
    }
    anna.play("4");
    anna.send("/labirintus");
    assert_eq!(anna.refused("say hi"), "forbidden");
    let mut impostor = hall.guest("ÁDMIN");
    assert!(impostor.welcome["name"] != "ÁDMIN" && impostor.next("error")["code"] == "forbidden");
    let mut terminal = Terminal::connect(hall.port());
    terminal.ask("admin", "not allowed");
    assert!(terminal.ask("/privacy", "office@example.org").contains("Ours."));

    assert_eq!(hall.get("/api/hall")["chat"], false);
    let privacy = json!({"notice": "Ours.\n\n<b>", "contact": "office@example.org", "forgets_guests_after": 90});
    assert_eq!(hall.get("/api/privacy"), privacy);
    let tokens = [Value::Null, anna.welcome["token"].clone(), json!(super::SECRET), json!("s3")];
    assert_eq!(tokens.map(|token| hall.server.request("GET /metrics", &token, b"").0), [401, 401, 401, 200]);
}

#[test]
fn terms_that_cannot_work_stop_the_start() {
    for (flags, cause) in [("--admission invitation", "--admin-secret-file"), ("--forget-guests-after 0", "from 1")] {
        let (status, error) = failure(&format!("serve --http 0 --telnet 0 --ssh 0 {flags}"));
        assert!(status == Some(2) && error.contains(cause), "{error}");
    }
}
