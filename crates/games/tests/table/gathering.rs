use liget_engine::ErrorCode;
use serde_json::{Value, json};

use crate::bench::Bench;

pub fn names(state: &Value) -> Vec<&str> {
    state["players"].as_array().unwrap().iter().map(|player| player["name"].as_str().unwrap_or("-")).collect()
}

#[test]
fn a_table_for_any_number_starts_with_whoever_has_come() {
    let mut bench = Bench::new("szolanc --players any", 1);
    assert_eq!(bench.try_line(1, "/start"), Err(ErrorCode::IllegalMove));
    let mut bench = bench.say(1, "/addbot").say(1, "/addbot 3").say(1, "/removebot 2").restarted();
    (1..=3).for_each(|person| bench.enter(person).unwrap());
    assert_eq!((names(&bench.states[0]).len(), &bench.states[0]["awaits_start"]), (16, &json!(true)));
    bench.is_disk_full = true;
    assert_eq!((bench.try_line(2, "/start"), names(&bench.look(1)).len()), (Err(ErrorCode::NotStored), 16));
    bench.is_disk_full = false;
    let mut bench = bench.say(2, "/start").restarted();
    bench.enter(1).unwrap();
    assert_eq!(names(&bench.look(1)), ["Player 1", "Player 2", "Bot 3", "Player 4"]);
    assert_eq!(
        (&bench.look(1)["phase"], bench.try_line(1, "/seat 2")),
        (&json!("playing"), Err(ErrorCode::IllegalMove))
    );
}

#[test]
fn partners_are_picked_by_changing_seats_even_at_a_full_table() {
    let mut bench = Bench::new("zsir --players any", 3);
    assert_eq!(bench.try_line(1, "/start"), Err(ErrorCode::IllegalMove));
    assert_eq!(["/seat 5", "/seat", "/removebot 1"].map(|line| bench.try_line(1, line).is_err()), [true; 3]);
    bench.say(1, "/addbot").say(2, "/seat 3");
    assert_eq!(
        (bench.look(1)["phase"].take(), bench.try_line(1, "/addbot")),
        (json!("waiting"), Err(ErrorCode::TableFull))
    );
    bench.say(3, "/start");
    assert_eq!(bench.states.each_ref().map(|state| state["seat"].as_u64().unwrap()), [1, 3, 2]);
}

#[test]
fn a_table_that_waits_for_more_can_start_with_fewer() {
    let mut bench = Bench::new("makao --players 4", 3);
    assert_eq!(names(&bench.say(3, "/start").states[0]).len(), 3);
}

#[test]
fn after_someone_has_left_there_is_room_for_all_again_and_the_wins_stay() {
    let mut bench = Bench::new("szolanc --players any", 2);
    bench.say(1, "/start").say(2, "/leave").say(1, "again");
    let state = bench.look(1);
    assert_eq!(
        (names(&state).len(), &state["awaits_start"], &state["players"][0]["wins"]),
        (16, &json!(true), &json!(1))
    );
}
