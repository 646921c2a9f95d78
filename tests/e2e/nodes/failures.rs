//! Nodes and services that go away.

use serde_json::json;

use super::*;
use crate::support::eventually;

fn is_well(node: &mut Server) -> bool {
    node.get("/healthz", "").0 == 200
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_table_and_its_clocks_go_on_when_its_node_is_stopped_or_killed() {
    let services = Services::start();
    for signal in ["TERM", "KILL"] {
        let [mut owner, mut other] = services.nodes();
        let (mut anna, mut bela) = (guest(&mut owner, "Anna"), guest(&mut other, "Béla"));
        let code = seat(&mut anna, &mut bela, "negyes --clock 5+0");
        anna.play("1");
        bela.play("2");
        anna.play("1");
        let clocks = bela.reach("seq", 3)["clocks"].clone();
        owner.signal(signal);
        hear(&mut bela, "back");
        assert_eq!(bela.next("state")["seq"], 3);
        assert_eq!(bela.state["clocks"][0], clocks[0]);
        play_out([&mut again(&mut other, &anna), &mut bela], 3);
        assert_eq!(winners(&mut other, &code), json!([1]));
        if signal == "TERM" {
            hear(&mut anna, "the hall goes on");
            owner.exits_cleanly();
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn no_line_is_lost_or_refused_while_its_table_is_handed_over() {
    let services = Services::start();
    let [mut owner, mut other] = services.nodes();
    let mut opener = guest(&mut owner, "Anna");
    opener.open("folyo");
    let mut anna = again(&mut other, &opener);
    anna.reach("phase", "playing");
    let mut moves = 0;
    while owner.child.try_wait().unwrap().is_none() {
        anna.send("0,1");
        moves += 1;
        anna.reach("seq", moves);
        if moves == 20 {
            owner.signal("TERM");
        }
    }
    anna.play("0,1");
    assert_eq!(anna.state["seq"], moves + 1);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_frozen_node_that_wakes_shows_and_writes_nothing_of_its_own() {
    let services = Services::start();
    let [mut frozen, mut other] = services.nodes();
    let (mut anna, mut bela) = (guest(&mut frozen, "Anna"), guest(&mut other, "Béla"));
    let code = seat(&mut anna, &mut bela, "negyes");
    frozen.freeze();
    anna.send("7");
    let mut anna_again = again(&mut other, &anna);
    anna_again.reach("phase", "playing");
    anna_again.play("1");
    frozen.signal("CONT");
    // It wakes to her line, to its lost lease and to her return, in any order. If the return is first, she is only
    // told of that.
    let told = Vec::from_iter(std::iter::repeat_with(|| anna.read()).take_while(|it| it["type"] != "lobby"));
    let errors = Vec::from_iter(told.iter().filter_map(|it| it["code"].as_str()));
    assert!(errors.iter().all(|code| ["not_stored", "forbidden"].contains(code)), "{told:?}");
    assert!(told.iter().filter_map(|it| it["text"].as_str()).any(|text| text.contains("another window")), "{told:?}");
    assert_eq!(anna.state["seq"], 0);
    play_out([&mut anna_again, &mut bela], 1);
    assert_eq!(winners(&mut frozen, &code), json!([1]));
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn without_a_service_moves_are_refused_and_health_says_why_until_it_is_back() {
    let mut services = Services::start();
    let mut nodes: [_; 2] = services.nodes();
    let mut players = [guest(&mut nodes[0], "Anna"), guest(&mut nodes[1], "Béla")];
    let [anna, bela] = &mut players;
    seat(anna, bela, "negyes");
    for (turn, service) in ["PostgreSQL", "NATS"].into_iter().enumerate() {
        if turn == 0 {
            services.postgres.crash()
        } else {
            services.nats.stop()
        }
        for node in &mut nodes {
            eventually("health names the service", || node.get("/healthz", "").2.contains(service));
            assert!(!is_well(node));
        }
        players.iter_mut().for_each(|player| assert!(player.next("outage")["text"].is_string()));
        players[turn].send(["1", "2"][turn]);
        let error = players[turn].next("error");
        assert_eq!((&error["code"], error["text"].as_str().unwrap().contains(service)), (&json!("not_stored"), true));
        if turn == 0 {
            services.postgres.restart()
        } else {
            services.nats.restart()
        }
        players.iter_mut().for_each(|player| hear(player, "you are back"));
        assert!(nodes.iter_mut().all(is_well));
        assert_eq!(players[turn].next("state")["seq"], turn);
        players.iter_mut().for_each(|player| assert!(player.next("outage")["text"].is_null()));
        players[turn].play(["1", "2"][turn]);
    }
    let [anna, bela] = &mut players;
    play_out([anna, bela], 2);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_tournament_the_chat_and_the_labyrinth_outlive_their_node() {
    let services = Services::start();
    let [mut doomed, mut other] = services.nodes();
    let mut host = guest(&mut doomed, "Tanár");
    ["/chat", "/labyrinth", "/event new swiss --rounds 1 negyes"].into_iter().for_each(|line| host.send(line));
    let code = host.next("event")["code"].as_str().unwrap().to_owned();
    let [mut anna, mut bela, mut talker, mut walker] = ["Anna", "Béla", "Cili", "Dani"].map(|it| guest(&mut other, it));
    for entrant in [&mut anna, &mut bela] {
        entrant.send(&format!("/event join {code}"));
        entrant.next("event");
    }
    host.send("/event start");
    let mut entrants = [&mut anna, &mut bela];
    entrants.iter_mut().for_each(|entrant| _ = entrant.reach("phase", "playing"));
    entrants.sort_by_key(|entrant| entrant.state["seat"].as_u64());
    entrants[0].play("1");
    entrants[1].play("2");
    ["/chat", "/room konyha"].into_iter().for_each(|line| talker.send(line));
    while talker.next("chat")["room"] != "konyha" {}
    walker.send("/labyrinth");
    let start = walker.next("room");
    walker.send(start["exits"][0]["direction"].as_str().unwrap());
    let place = std::iter::repeat_with(|| walker.next("room")["id"].take()).find(|id| *id != start["id"]).unwrap();

    drop(doomed);
    entrants.iter_mut().for_each(|entrant| hear(entrant, "you are back"));
    let winner = entrants[0].welcome["name"].clone();
    play_out(entrants, 2);
    let mut host = again(&mut other, &host);
    let last = std::iter::repeat_with(|| host.next("event")).find(|event| event["phase"] == "over").unwrap();
    assert_eq!(last["standings"][0]["name"], winner);
    talker.send("still here");
    hear(&mut talker, "still here");
    walker.sync();
    walker.send("look");
    assert_eq!(walker.next("room")["id"], place);
}
