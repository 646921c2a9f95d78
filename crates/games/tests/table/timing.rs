use std::time::Duration;

use liget_engine::ErrorCode;
use serde_json::json;

use crate::bench::{Bench, MINUTE};

#[test]
fn a_clock_runs_on_ones_turn_and_gains_its_increment() {
    let mut bench = Bench::new("negyes --clock 5+3", 2);
    bench.wait(MINUTE).say(1, "4").wait(2 * MINUTE);
    assert_eq!(bench.look(1)["clocks"], json!([243_000, 180_000]));
    assert_eq!(bench.wait(3 * MINUTE).states[0]["result"]["winners"], json!([1]));
}

#[test]
fn a_move_after_the_flag_is_too_late_even_before_the_tick() {
    let mut bench = Bench::new("negyes --clock 1", 2);
    bench.now = MINUTE + Duration::from_millis(1);
    assert!(bench.try_line(1, "4").is_err());
    assert_eq!(bench.states[1]["result"]["winners"], json!([2]));
}

#[test]
fn a_bot_moves_for_someone_who_stays_away_until_they_return() {
    let mut bench = Bench::new("negyes", 2);
    bench.lose(2);
    bench.wait(10 * MINUTE).say(1, "4").wait(4 * MINUTE);
    assert!(bench.jobs.is_empty());
    bench.wait(MINUTE).let_bots_move();
    bench.say(1, "4").enter(2).unwrap();
    bench.let_bots_move();
    assert_eq!((&bench.look(2)["seq"], &bench.look(2)["to_move"]), (&json!(3), &json!([2])));
}

#[test]
fn staying_away_loses_a_rated_game() {
    let mut bench = Bench::new("negyes --rated", 2);
    [1, 2].into_iter().for_each(|person| bench.lose(person));
    bench.wait(5 * MINUTE);
    assert_eq!(json!(bench.records[0].winners), json!([2]));
}

#[test]
fn an_unattended_table_leaves_memory_and_only_a_finished_one_is_forgotten() {
    for (line, is_kept) in [("4", true), ("feladom", false)] {
        let mut bench = Bench::new("negyes --bots 1", 1);
        bench.say(1, line).let_bots_move();
        bench.lose(1);
        assert!(!bench.wait(4 * MINUTE).is_closed && bench.wait(11 * MINUTE).is_closed);
        assert_eq!(bench.stored.is_some(), is_kept);
    }
}

#[test]
fn the_logs_own_lines_cannot_be_typed() {
    let mut bench = Bench::new("szolanc", 2);
    assert_eq!(["/timeout", "/absent"].map(|line| bench.try_line(1, line)), [Err(ErrorCode::BadSyntax); 2]);
}
