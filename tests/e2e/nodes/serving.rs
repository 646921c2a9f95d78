//! Any node serves anything.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use std::thread::scope;

use serde_json::json;

use super::*;
use crate::accounts::answer;
use crate::support::eventually;

/// All at once, and from each node in turn.
fn crowd<T: Send>(nodes: &mut [Server], size: usize, act: impl Fn(u16) -> T + Sync) -> Vec<T> {
    let (ports, act) = (Vec::from_iter(nodes.iter_mut().map(|node| node.port("telnet"))), &act);
    scope(|threads| {
        let running = Vec::from_iter(ports.iter().cycle().take(size).map(|port| threads.spawn(move || act(*port))));
        running.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_table_is_listed_played_watched_and_recorded_on_every_node_and_a_token_takes_its_seat_along() {
    let services = Services::start();
    let [mut a, mut b] = services.nodes();
    let (mut anna, mut bela) = (guest(&mut a, "Anna"), guest(&mut b, "Béla"));
    let code = seat(&mut anna, &mut bela, "negyes");
    let [mut late] = services.nodes();
    assert_eq!(get(&mut late, "/api/tables")[0]["players"], json!(["Anna", "Béla"]));
    let mut cili = guest(&mut late, "Cili");
    cili.send("/who");
    hear(&mut cili, "Anna, Béla, Cili");
    cili.send(&format!("/join {code}"));
    assert!(cili.next("error")["text"].as_str().unwrap().contains("This table is full"));
    cili.send(&format!("/watch {code}"));
    cili.reach("phase", "playing");
    assert_eq!(bela.refused("1"), "not_your_turn");

    let mut bela_again = again(&mut late, &bela);
    hear(&mut bela, "another window");
    play_out([&mut anna, &mut bela_again], 0);
    assert_eq!(cili.reach("phase", "over")["seq"], 7);
    assert_eq!(winners(&mut b, &code), json!([1]));
    eventually("it leaves the lobby", || get(&mut b, "/api/tables") == json!([]));
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_name_is_given_out_once_and_quick_match_pairs_everyone_once() {
    let services = Services::start();
    let players = crowd(&mut services.nodes::<3>(), 12, |port| {
        let mut player = Program::named(port, "Anna");
        player.send("/quick negyes");
        player.reach("phase", "playing");
        player
    });
    assert_eq!(BTreeSet::from_iter(players.iter().map(|it| it.welcome["name"].to_string())).len(), 12);
    let mut tables = BTreeMap::<_, usize>::new();
    players.iter().for_each(|player| *tables.entry(player.state["table"].to_string()).or_default() += 1);
    assert_eq!(Vec::from_iter(tables.into_values()), [2; 6]);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn the_chat_announcements_mutes_new_names_and_bans_reach_every_node() {
    let services = Services::start();
    let [mut a, mut b] = services.nodes();
    let (mut operator, mut anna, mut bela) = (guest(&mut a, "Tanár"), guest(&mut a, "Anna"), guest(&mut b, "Béla"));
    answer(&mut operator, "/admin", &[SECRET]);
    operator.next("operator");
    for talker in [&mut anna, &mut bela] {
        ["/chat", "/room kert"].into_iter().for_each(|line| talker.send(line));
        while talker.next("chat")["room"] != "kert" {}
    }
    bela.send("rude words");
    hear(&mut anna, "rude words");
    anna.send("/report Béla");
    hear(&mut operator, "report");
    operator.send("/console");
    assert_eq!(operator.next("console")["reports"][0]["said"], json!(["rude words"]));

    operator.send("/announce Break at ten");
    hear(&mut bela, "Break at ten");
    anna.send("mind your words");
    operator.send("/mute Béla");
    hear(&mut bela, "muted");
    assert_eq!(bela.refused("more rude words"), "forbidden");
    operator.send("/rename Béla Dani");
    assert_eq!(bela.next("welcome")["name"], "Dani");
    assert_eq!(anna.refused("/name Dani"), "name_taken");
    operator.send("/ban Dani");
    assert_eq!(bela.next("error")["code"], "forbidden");
    bela.next("bye");
    assert_eq!(b.json("GET /api/me", &bela.welcome["token"], "").0, 403);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn an_account_keeps_its_name_though_another_node_renames_the_guest_meanwhile() {
    let services = Services::start();
    let [mut a, mut b] = services.nodes();
    let mut anna = guest(&mut a, "Anna");
    let mut other_tab = again(&mut b, &anna);
    answer(&mut anna, "/register", &[SECRET, SECRET]);
    (0..200).for_each(|number| other_tab.send(&format!("/name Anna {number}")));
    let announced = anna.next("message")["text"].as_str().unwrap().split_once("/login ").unwrap().1.to_owned();
    for node in [&mut a, &mut b] {
        eventually("it has the account's name", || {
            let welcome = again(node, &anna).welcome;
            welcome["name"] == announced && welcome["account"] == true
        });
    }
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn an_erasure_on_one_node_reaches_a_table_and_a_connection_on_another() {
    let services = Services::start();
    let [mut a, mut b] = services.nodes();
    let (mut anna, mut bela) = (guest(&mut a, "Anna"), guest(&mut a, "Béla"));
    let code = seat(&mut anna, &mut bela, "negyes");
    play_out([&mut anna, &mut bela], 0);
    assert_eq!(b.json("DELETE /api/me", &bela.welcome["token"], "").0, 204);
    assert_eq!(bela.next("error")["code"], "forbidden");
    assert!(!a.get(&format!("/api/matches/{code}"), "").2.contains("Béla"));
    assert_eq!(guest(&mut b, "Béla").welcome["name"], "Béla");
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_game_goes_on_though_nats_loses_and_repeats_mail_and_takes_only_small_messages() {
    let services = Services::with_nats("max_payload: 256\nauthorization { user: liget, password: \"p@ss\" }");
    let flags = format!("--nats nats://liget:p%40ss@127.0.0.1:{}", services.nats.unreliable_port());
    let [mut a, mut b] = [(); 2].map(|()| services.hall(&flags));
    let (mut anna, mut bela) = (guest(&mut a, "Anna"), guest(&mut b, "Béla"));
    let code = seat(&mut anna, &mut bela, "negyes");
    play_out([&mut anna, &mut bela], 0);
    assert_eq!(winners(&mut b, &code), json!([1]));
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn all_nodes_have_the_same_keys() {
    let services = Services::start();
    let [first, second] = services.nodes().map(|mut node| {
        let scan = Command::new("ssh-keyscan").args(["-p", &node.port("ssh").to_string(), "127.0.0.1"]).output();
        let host_key = String::from_utf8(scan.unwrap().stdout).unwrap().split_once(" ssh-").unwrap().1.to_owned();
        (host_key, get(&mut node, "/api/hall")["push_key"].as_str().unwrap().to_owned())
    });
    assert_eq!(first, second);
}
