use std::time::Duration;

use liget_engine::ErrorCode;
use serde_json::json;

use crate::bench::{Bench, MINUTE};

#[test]
fn a_clock_runs_on_ones_turn_and_gains_its_increment() {
    let mut bench = Bench::under_way("--clock 5+3");
    bench.wait(MINUTE).say(1, "4").wait(2 * MINUTE);
    assert_eq!(bench.look(1)["clocks"], json!([243_000, 180_000]));
    assert_eq!(bench.wait(3 * MINUTE).states[0]["result"]["winners"], json!([1]));
}

#[test]
fn a_move_after_the_flag_is_too_late_even_before_the_tick() {
    let mut bench = Bench::under_way("--clock 1");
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
    let mut bench = Bench::under_way("--rated");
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

#[test]
fn moves_that_are_taken_back_lose_their_increments() {
    let mut bench = Bench::under_way("--clock 1+30");
    for _ in 0..3 {
        bench.say(1, "4").say(2, "4").say(1, "/undo").say(2, "/undo");
    }
    assert_eq!(bench.look(1)["clocks"], json!([60_000, 60_000]));
    // The time that was spent stays spent, and a flag does not fall for the increment that has been used up.
    bench.wait(MINUTE * 5 / 6).say(1, "4").say(2, "4").say(1, "/undo").wait(MINUTE / 2).say(2, "/undo");
    assert_eq!(bench.look(1)["clocks"], json!([10_000, 60_000]));
    let mut restarted = bench.restarted();
    restarted.enter(1).unwrap();
    assert_eq!(restarted.look(1)["clocks"], json!([10_000, 60_000]));
}

#[test]
fn a_bot_is_not_charged_for_waiting_whoever_moves_meanwhile() {
    for (game, line) in [("negyes", "4"), ("kopapirollo", "rock")] {
        let mut bench = Bench::new(&format!("{game} --bots 1 --clock 10"), 1);
        let first = bench.say(1, line).jobs.pop().unwrap();
        bench.take(first.run(Duration::MAX));
        bench.wait(MINUTE).say(1, line).wait(20 * MINUTE);
        let job = bench.jobs.pop().unwrap();
        bench.take(job.run(Duration::MAX));
        let (state, mut restarted) = (bench.look(1), bench.restarted());
        assert!(state["seq"] == 4 && state["clocks"][0] == 540_000, "{state}");
        assert!(state["clocks"][1].as_u64() > Some(599_000), "{state}");
        restarted.enter(1).unwrap();
        assert_eq!(restarted.look(1)["clocks"], state["clocks"]);
    }
}

#[test]
fn an_absent_player_pays_for_their_absence_but_not_for_their_stand_ins_waiting() {
    let mut bench = Bench::under_way("--clock 6");
    bench.say(1, "4").lose(2);
    bench.wait(20 * MINUTE).let_bots_move();
    assert!((59_000..=60_000).contains(&bench.look(1)["clocks"][1].as_u64().unwrap()));
}

#[test]
fn no_bot_runs_out_of_time() {
    for level in 1..=3 {
        let mut bench = Bench::new(&format!("sakk --bots 1 --level {level} --clock 0.002"), 1);
        while let Some(line) = bench.look(1)["legal"][0].as_str() {
            if let Some(job) = bench.say(1, line).jobs.pop() {
                bench.take(job.run(Duration::ZERO));
            }
        }
        assert!(bench.look(1)["clocks"][1].as_u64() > Some(0), "level {level}");
    }
}

#[test]
fn no_clock_runs_until_both_have_moved() {
    let mut bench = Bench::new("negyes --clock 1+5", 2);
    let state = bench.wait(MINUTE * 3 / 2).say(1, "4").wait(MINUTE * 3 / 2).look(1);
    assert_eq!((&state["clocks"], &state["clocks_stopped"]), (&json!([60_000, 60_000]), &json!(true)));
    let state = bench.say(2, "4").wait(MINUTE / 2).look(1);
    assert_eq!((&state["clocks"], state.get("clocks_stopped")), (&json!([30_000, 60_000]), None));
}

#[test]
fn a_game_that_not_everyone_has_begun_is_called_off() {
    type Ending = fn(&mut Bench);
    let endings: [(&str, Ending); 5] = [
        ("--clock 5", |bench| _ = bench.wait(2 * MINUTE)),
        ("--rated", |bench| _ = bench.say(2, "feladom")),
        ("--rated", |bench| _ = bench.say(2, "/leave")),
        ("--rated", |bench| _ = bench.say(1, "/draw").say(2, "/draw")),
        ("--rated", |bench| {
            bench.lose(2);
            bench.wait(5 * MINUTE);
        }),
    ];
    for (options, end) in endings {
        let mut bench = Bench::new(&format!("negyes {options}"), 2);
        end(bench.say(1, "4"));
        let mut restarted = bench.restarted();
        restarted.enter(1).unwrap();
        let result = restarted.look(1)["result"].take();
        assert!(result["called_off"] == true && result["winners"] == json!([]) && bench.records.is_empty(), "{result}");
        assert_eq!(restarted.try_line(1, "/move 4"), Err(ErrorCode::NotYourTurn));
    }
}

#[test]
fn a_game_that_was_called_off_takes_no_records_number() {
    let mut bench = Bench::new("negyes --rated", 2);
    bench.say(1, "/resign").say(1, "again").say(2, "again").say(2, "1").say(1, "1");
    let mut bench = bench.restarted();
    bench.enter(1).unwrap();
    assert_eq!(bench.say(1, "/resign").records[0].number, 1);
}

#[test]
fn a_game_that_ends_by_its_rules_before_all_have_moved_is_not_rated() {
    let mut bench = Bench::new("huszonegy --rated", 2);
    while bench.records.is_empty() {
        let draw = bench.look(1)["legal"][0].as_str().unwrap().to_owned();
        bench.say(1, &draw);
    }
    assert!(!bench.records[0].is_rated);
}

#[test]
fn someone_alone_may_take_their_time_over_a_first_move() {
    let mut bench = Bench::new("negyes --bots 1 --clock 30", 1);
    assert_eq!(bench.wait(10 * MINUTE).look(1)["phase"], "playing");
}

#[test]
fn for_a_patient_player_a_bot_stands_in_only_when_asked() {
    let mut bench = Bench::under_way("").say(2, "/patient").restarted();
    bench.enter(2).unwrap();
    assert_eq!(bench.wait(MINUTE / 2).try_line(2, "/bot"), Err(ErrorCode::TableFull));
    assert!(bench.wait(60 * MINUTE).jobs.is_empty());
    assert_eq!(bench.states[1]["replaceable"], json!([1]));
    bench.say(2, "/bot").let_bots_move();
    assert_eq!((&bench.states[1]["to_move"], bench.states[1].get("replaceable")), (&json!([2]), None));
}

#[test]
fn a_patient_rated_game_is_lost_only_by_keeping_someone_waiting() {
    let mut bench = Bench::under_way("--rated");
    [1, 2].into_iter().for_each(|person| bench.say(person, "/patient").lose(person));
    let mut bench = bench.wait(60 * MINUTE).restarted();
    bench.enter(2).unwrap();
    assert_eq!(json!(bench.wait(5 * MINUTE).records[0].winners), json!([2]));
}

#[test]
fn one_players_patience_keeps_nobody_else_waiting() {
    let mut bench = Bench::new("makao --players 3", 3);
    bench.say(2, "/patient").lose(1);
    assert_eq!(bench.wait(5 * MINUTE).jobs.len(), 1);
}
