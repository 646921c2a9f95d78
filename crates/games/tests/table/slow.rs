use liget_engine::table::{Plan, Reason};
use liget_engine::{ErrorCode, Lang, Room, Seed};
use serde_json::json;

use crate::bench::{Bench, DAY, HOUR, MINUTE};

/// Everyone goes, and the table is brought back on the date that it asks for, or `late` after it.
fn sleep(mut bench: Bench, late: std::time::Duration) -> Bench {
    [1, 2].into_iter().for_each(|person| bench.lose(person));
    assert!(bench.wait(MINUTE / 12).is_closed && bench.stored.as_ref().unwrap().1.is_empty());
    let mut woken = Bench { opened_on: bench.table.wake_date().unwrap() + late.as_secs(), ..bench.restarted() };
    woken.wait(MINUTE / 60);
    woken
}

#[test]
fn a_shelved_game_reminds_once_and_then_meets_its_deadline() {
    let bench = Bench::under_way("--days 3 --rated");
    let deadline = bench.date() + 3 * DAY.as_secs();
    assert_eq!(bench.states[1]["slow"], json!({"days": 3, "deadline": deadline}));
    let bench = sleep(bench, HOUR / 2);
    assert_eq!((&bench.calls[..], bench.records.len()), (&[(1, Reason::Deadline { hours: 18 })][..], 0));
    assert_eq!(bench.table.wake_date(), Some(deadline));
    let bench = sleep(bench, HOUR);
    assert_eq!((json!(bench.records[0].winners), bench.records[0].is_rated, bench.calls.len()), (json!([2]), true, 0));
    assert!(bench.stored.is_some() && sleep(bench, HOUR).stored.is_none());
}

#[test]
fn a_deadline_that_has_passed_gets_no_reminder_and_takes_no_move() {
    let bench = Bench::under_way("--days 1");
    let mut bench = Bench { opened_on: bench.date() + DAY.as_secs(), ..bench.restarted() };
    bench.enter(1).unwrap();
    assert!(bench.try_line(1, "4").is_err());
    assert_eq!(
        (json!(bench.records[0].winners), bench.records[0].ms(), bench.calls.len()),
        (json!([2]), 86_400_000, 0)
    );
}

#[test]
fn nobody_stands_in_and_nobody_loses_for_being_away() {
    for options in ["--days 0", "--days 2", "--days 2 --rated"] {
        let mut bench = Bench::under_way(options);
        bench.lose(1);
        assert!(bench.wait(DAY).jobs.is_empty() && bench.records.is_empty());
        assert!(bench.try_line(2, "/bot").is_err());
        assert_eq!(bench.table.wake_date().is_none(), options == "--days 0");
    }
}

#[test]
fn only_a_move_starts_a_new_day() {
    let mut bench = Bench::under_way("--days 1");
    let deadline = bench.look(1)["slow"]["deadline"].clone();
    bench.wait(HOUR).say(1, "/draw").say(2, "/decline").say(1, "/say hmm");
    assert_eq!(bench.look(1)["slow"]["deadline"], deadline);
    bench.is_disk_full = true;
    assert_eq!(bench.try_line(1, "4"), Err(ErrorCode::NotStored));
    bench.is_disk_full = false;
    assert_eq!(bench.look(1)["slow"]["deadline"], deadline);
    let mut bench = bench.say(1, "4").restarted();
    bench.enter(1).unwrap();
    assert_eq!(bench.look(1)["slow"]["deadline"], deadline.as_u64().unwrap() + HOUR.as_secs());
}

#[test]
fn of_those_who_move_at_once_only_the_late_lose() {
    let mut bench = Bench::new("kopapirollo --days 1", 2);
    assert_eq!(json!(bench.wait(HOUR).say(1, "rock").wait(23 * HOUR).records[0].winners), json!([1]));
    let mut bench = Bench::new("kopapirollo --days 1", 2);
    let mut bench = bench.say(1, "rock").say(2, "paper").wait(DAY).restarted();
    bench.enter(1).unwrap();
    assert_eq!(bench.look(1)["result"]["reason"], "The game is called off, as nobody moved in time.");
}

#[test]
fn the_chat_is_kept_in_its_place_and_within_bounds() {
    let mut bench = Bench::under_way("--days 1");
    bench.say(2, "/say before").say(1, "4").say(1, "/say after");
    bench.is_disk_full = true;
    assert_eq!(bench.try_line(1, "/say lost"), Err(ErrorCode::NotStored));
    bench.is_disk_full = false;
    for round in 0..2 {
        let mut restarted = bench.restarted();
        restarted.enter(1).unwrap();
        let log = restarted.log(1);
        assert_eq!(log, bench.log(1));
        assert_eq!(log.last().unwrap() == "Player 1: after", round == 0);
        (0..500).for_each(|number| _ = bench.say(1, &format!("/say {number:>100}!")));
        assert!(bench.stored.as_ref().unwrap().1.len() < 64);
    }
}

#[test]
fn players_are_called_at_the_start_and_on_their_turn_unless_they_play_alone() {
    let mut bench = Bench::new("negyes", 2);
    assert_eq!(bench.say(1, "4").say(1, "/draw").calls, [(1, Reason::Turn), (2, Reason::Start), (2, Reason::Turn)]);
    let mut bench = Bench::new("negyes --bots 1", 1);
    bench.say(1, "4").let_bots_move();
    assert_eq!(bench.calls, []);
}

#[test]
fn days_are_few_and_go_with_no_clock() {
    let read = |words| {
        Plan::from_hall_words(liget_games::find("sakk").unwrap(), Lang::En, words)?.verify(Seed::from_number(1))
    };
    assert!(["--days 31", "--days -1", "--days", "--days 1 --clock 5"].into_iter().all(|words| read(words).is_err()));
    assert!(read("--days 30").is_ok());
}

#[test]
fn the_result_waits_for_whoever_has_not_seen_it() {
    let mut bench = Bench::under_way("--days 1");
    bench.lose(2);
    bench.wait(20 * HOUR).say(1, "/draw").wait(HOUR).say(1, "/resign").say(1, "end");
    assert_eq!((bench.records[0].ms(), bench.is_closed), (21 * 3_600_000, false));
    assert_eq!(bench.enter(2).map(|()| bench.look(2)["result"]["winners"].take()), Ok(json!([2])));
}
