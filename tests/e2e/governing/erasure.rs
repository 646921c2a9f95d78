use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Governed, ask, dismissal, hear, order, play_to_end};
use crate::accounts::{PASSWORD, answer, register};
use crate::storage::database;
use crate::support::{Program, Terminal, eventually};

/// Whether the database or its log has these words.
fn is_on_disk(hall: &Governed, words: &str) -> bool {
    let files = ["liget.db", "liget.db-wal"].map(|name| fs::read(hall.data.path().join(name)).unwrap_or_default());
    files.iter().any(|bytes| bytes.windows(words.len()).any(|it| it == words.as_bytes()))
}

fn sit_down(first: &mut Program, second: &mut Program, words: &str) -> String {
    [&mut *first, &mut *second].into_iter().for_each(|it| _ = ask(it, "/lobby", "lobby"));
    let code = first.open(words);
    ask(second, &format!("/join {code}"), "state");
    first.reach("phase", "playing");
    code
}

#[test]
fn a_person_downloads_and_erases_all_of_theirs_and_the_others_games_stay_whole() {
    let mut hall = Governed::new();
    let (mut zeno, mut anna) = (hall.guest("Zenobia"), hall.guest("Anna"));
    register(&mut zeno);
    let token = zeno.welcome["token"].clone();
    let finished = sit_down(&mut zeno, &mut anna, "negyes --rated");
    play_to_end(&mut zeno, &mut anna);
    let mut guest = hall.guest("Xerxes");
    let as_guest = sit_down(&mut guest, &mut anna, "negyes");
    play_to_end(&mut guest, &mut anna);
    answer(&mut guest, "/merge Zenobia", &[PASSWORD]);
    guest.next("welcome");
    ask(&mut guest, "/quit", "bye");

    let event = ask(&mut anna, "/event new swiss negyes", "event")["code"].as_str().unwrap().to_owned();
    ask(&mut anna, &format!("/event join {event}"), "event");
    ask(&mut zeno, &format!("/event join {event} Quirinus"), "event");
    anna.send("/event start");
    [&mut anna, &mut zeno].into_iter().for_each(|it| while it.next("state")["event"] != *event {});
    anna.send("/event stop");
    while zeno.next("event")["phase"] != "over" {}
    let slow = sit_down(&mut zeno, &mut anna, "negyes --days 3");
    zeno.play("4");
    zeno.send("/say I live in Timbuktu");
    hear(&mut anna, "Timbuktu");
    anna.send("/report Zenobia");
    ask(&mut anna, "/block Zenobia", "blocks");
    assert_eq!(hall.server.request("POST /api/lists?kind=words&name=w.txt", &token, b"xylophone\nzebra").0, 200);

    for (action, token) in [("GET", &Value::Null), ("DELETE", &Value::Null), ("DELETE", &json!("UNKNOWN"))] {
        assert_eq!(hall.server.request(&format!("{action} /api/me"), token, b"").0, 401);
    }
    let (own, annas) = [&token, &anna.welcome["token"]].map(|it| hall.server.json("GET /api/me", it, "").1).into();
    assert_eq!([&own["name"], &own["ratings"][0]["game"], &own["games"][1]["table"]], ["Zenobia", "negyes", &as_guest]);
    for words in ["Xerxes", "Quirinus", "Timbuktu", "xylophone", &slow] {
        assert!(own.to_string().contains(words) && is_on_disk(&hall, words), "{words}: {own}");
    }
    assert!(!own.to_string().contains("argon2") && !annas.to_string().contains("Timbuktu"), "{annas}");

    let before = hall.get(&format!("/api/matches/{finished}")).to_string();
    assert_eq!(hall.server.request("DELETE /api/me", &token, b"").0, 204);
    assert!(dismissal(&mut zeno).contains("erased"));
    assert_eq!(anna.reach("phase", "over")["result"]["winners"], json!([2]));
    assert_eq!(hall.get(&format!("/api/matches/{finished}")).to_string(), before.replace("Zenobia", "Anonymous"));
    assert_eq!(hall.get(&format!("/api/matches/{as_guest}/positions/7"))["players"][0]["name"], "Anonymous");
    assert!(hall.get(&format!("/api/events/{event}"))["standings"].to_string().contains("Anonymous"));
    let history = ask(&mut anna, "/history", "history");
    assert!(history["games"].as_array().unwrap().iter().all(|it| it["others"] == json!(["Anonymous"])), "{history}");
    assert_eq!(history["ratings"][0]["games"], 1);
    assert_eq!(hall.server.request("GET /api/me", &token, b"").0, 401);
    for words in ["Zenobia", "zenobia", "Xerxes", "Quirinus", "Timbuktu", "xylophone"] {
        eventually(words, || !is_on_disk(&hall, words));
    }
    let mut hall = hall.restart("");
    assert_eq!(hall.guest("Zenobia").welcome["name"], "Zenobia");
    assert_eq!(ask(&mut hall.again(&anna), "/history", "history")["games"], history["games"]);
}

#[test]
fn what_the_first_release_stored_of_someone_is_erased_too() {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join("liget.db"), crate::formats::FORMAT_1).unwrap();
    let mut hall = Governed::start(data, "");
    let mut operator = hall.operator();
    for name in ["Anna", "Cili"] {
        assert!(is_on_disk(&hall, name));
        for person in ask(&mut operator, &format!("/console {name}"), "console")["people"].as_array().unwrap() {
            order(&mut operator, &format!("/erase {}", person["id"].as_str().unwrap()));
        }
        eventually(name, || !is_on_disk(&hall, name));
    }
    let chess = hall.get("/api/matches/QH29SU?lang=en");
    assert_eq!(chess["moves"][0]["events"], json!(["Anonymous played f3 (pawn f2–f3)."]));
    assert!(!Terminal::connect(hall.port()).ask("/top folyo\r\n/who", "Here now").contains("Cili"));
}

#[test]
fn guests_are_forgotten_only_if_asked_and_an_erasure_that_a_crash_cut_short_is_finished() {
    let mut hall = Governed::new();
    let [mut zeno, mut anna, mut xerxes, mut recent, banned] =
        ["Zenobia", "Anna", "Xerxes", "Recent", "Banned"].map(|name| hall.guest(name));
    register(&mut anna);
    order(&mut hall.operator(), "/ban Banned");
    sit_down(&mut zeno, &mut anna, "negyes");
    play_to_end(&mut zeno, &mut anna);
    sit_down(&mut xerxes, &mut recent, "negyes --days 3");
    let changes = "UPDATE people SET seen_at = seen_at - 86400 * iif(name = 'Recent', 29, 31);
                   INSERT INTO renamings SELECT NULL, id, 'Anonymous', TRUE, FALSE FROM people WHERE name = 'Xerxes';
                   DELETE FROM people WHERE name = 'Xerxes'";
    database(hall.data.path()).execute_batch(changes).unwrap();

    let mut hall = hall.restart("");
    hall.port();
    eventually("the erasure is finished", || !is_on_disk(&hall, "Xerxes"));
    assert!(is_on_disk(&hall, "Zenobia"));
    let mut hall = hall.restart("--forget-guests-after 30");
    hall.port();
    eventually("the guest is forgotten", || !is_on_disk(&hall, "Zenobia"));
    let statuses =
        [&zeno, &anna, &recent, &banned].map(|it| hall.server.json("GET /api/me", &it.welcome["token"], "").0);
    assert_eq!(statuses, [401, 200, 200, 403]);
}

#[test]
fn an_erasure_takes_a_spectators_chat_and_spares_whoever_has_registered_with_a_merged_token() {
    let mut hall = Governed::new();
    let [mut zeno, mut guest, mut anna] = ["Zenobia", "Xerxes", "Anna"].map(|name| hall.guest(name));
    register(&mut zeno);
    let finished = sit_down(&mut guest, &mut anna, "negyes");
    play_to_end(&mut guest, &mut anna);
    answer(&mut guest, "/merge Zenobia", &[PASSWORD]);
    guest.next("welcome");
    let mut other = hall.again(&guest);
    ask(&mut other, "/name Other", "welcome");
    register(&mut other);
    let running = sit_down(&mut other, &mut anna, "amoba");
    ask(&mut zeno, &format!("/watch {running}"), "state");
    zeno.send("/say I live in Timbuktu");
    hear(&mut anna, "Timbuktu");

    assert_eq!(hall.server.request("DELETE /api/me", &zeno.welcome["token"], b"").0, 204);
    assert!(!ask(&mut anna, "/log", "log").to_string().contains("Timbuktu"));
    assert_eq!(hall.get(&format!("/api/matches/{finished}"))["players"], json!(["Anonymous", "Anna"]));
    assert_eq!(hall.server.json("GET /api/me", &other.welcome["token"], "").1["name"], "Other");
}
