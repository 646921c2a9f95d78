use serde_json::json;

use super::*;
use crate::labirintus::atlas::MAX_SURVEYED_ROOMS;

#[test]
fn a_players_map_grows_and_follows_the_edits_of_what_they_know() {
    let mut rig = Rig::quiet();
    rig.say(ANNA, "eszak\nkelet");
    let exits = json!([{"direction": "kelet", "to": 1}, {"direction": "nyugat", "to": 3}]);
    let rooms = json!([{"id": 2, "title": "A wood.", "exits": exits}]);
    let found = json!({"type": "map", "reset": false, "rooms": rooms, "removed": [], "total": 3});
    assert_eq!(rig.all_data(ANNA, "map"), [found]);
    rig.say(ADMIN, "uj-irany 3 del 3\nhelyszin-torlese 2");
    let [change] = &rig.all_data(ANNA, "map")[..] else { panic!("only the second edit concerns her") };
    assert_eq!((&change["removed"], change["rooms"].as_array().unwrap().len()), (&json!([2]), 1));
    rig.say(ANNA, "terkep");
    assert_eq!(rig.all_data(ANNA, "map")[0]["reset"], true);
}

#[test]
fn an_admin_sees_the_world_live() {
    let mut rig = Rig::quiet();
    assert_eq!(rig.all_data(ADMIN, "map")[0]["rooms"][1]["source"], "Erdő.\nSűrű.\n[en]\nA wood.");
    let contents = |id, players| json!({"type": "contents", "id": id, "players": players, "creatures": [], "gold": 0});
    assert_eq!(rig.all_data(ADMIN, "contents"), [contents(1, json!(["Anna"]))]);
    rig.say(ANNA, "del");
    assert_eq!(rig.all_data(ADMIN, "contents"), [contents(1, json!([])), contents(3, json!(["Anna"]))]);
    rig.say(ADMIN, "uj-helyszin 4\nPadlás.\nleiras-vege");
    assert_eq!(rig.all_data(ADMIN, "map")[0]["rooms"][0]["id"], 4);
}

#[test]
fn of_a_huge_world_an_admin_gets_a_part_and_what_they_ask_for() {
    let rooms = String::from_iter((1..=2000).map(|id| format!("{id}\nTerem.\nleiras-vege\niranyok-vege\n")));
    let mut rig = Rig::new(&format!("2000\n{rooms}"), Duration::ZERO);
    let survey = &rig.all_data(ADMIN, "map")[0];
    assert_eq!((survey["rooms"].as_array().unwrap().len(), &survey["total"]), (MAX_SURVEYED_ROOMS, &json!(2000)));
    rig.say(ADMIN, "nez 2000");
    assert_eq!(rig.all_data(ADMIN, "map")[0]["rooms"][0]["id"], 2000);
}
