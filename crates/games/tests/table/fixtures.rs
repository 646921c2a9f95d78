//! A table whose game is part of an event.

use std::time::Duration;

use liget_engine::room::{Person, PersonId};
use liget_engine::table::{Fixture, Plan};
use liget_engine::{ErrorCode, Lang, Name, Seat, Seed, Table};

use crate::bench::{Bench, MINUTE};

const SECOND: Duration = Duration::from_secs(1);

pub fn fixture(options: &str, people: u64) -> Bench {
    fixture_of("negyes", options, people)
}

fn fixture_of(game: &str, options: &str, people: u64) -> Bench {
    let players = (1..=people).map(|id| Person::new(PersonId(id), Name::new(&format!("P{id}")).ok())).collect();
    let fixture = Fixture { event: "EVENT".into(), table: "TEST".into(), players, has_chat: false };
    let plan = Plan::from_hall_words(liget_games::find(game).unwrap(), Lang::En, options).unwrap();
    let mut bench = Bench::around(Table::for_fixture(fixture, plan, Seed::from_number(1)));
    bench.wait(Duration::ZERO);
    bench
}

#[test]
fn no_first_move_in_a_minute_forfeits_unrated_and_a_restart_gives_a_new_minute() {
    for options in ["", "--rated --clock 5"] {
        let mut bench = fixture(options, 2);
        (1..=2).for_each(|person| bench.enter(person).unwrap());
        let mut bench = bench.wait(59 * SECOND).say(1, "4").wait(59 * SECOND).restarted();
        assert!(bench.wait(59 * SECOND).records.is_empty());
        let [record] = &bench.wait(SECOND).records[..] else { panic!("{options}") };
        assert_eq!((record.winners, record.is_rated), (Seat::FIRST.into(), false));
        assert!(bench.is_closed && bench.stored.is_none());
    }
}

#[test]
fn someone_who_stays_away_loses_and_no_bot_stands_in() {
    let mut bench = fixture("--rated", 2);
    (1..=2).for_each(|person| bench.enter(person).unwrap());
    bench.say(1, "4").say(2, "4").wait(10 * MINUTE).lose(1);
    let [record] = &bench.wait(2 * MINUTE).records[..] else { panic!() };
    assert_eq!((record.winners, record.is_rated), (Seat::SECOND.into(), true));
    assert!(bench.jobs.is_empty());
}

#[test]
fn a_bot_takes_the_seat_that_is_left_and_grants_no_undo() {
    let mut bench = fixture("--rated", 1);
    assert_eq!(bench.enter(2), Err(ErrorCode::TableFull));
    bench.enter(1).unwrap();
    bench.say(1, "4").let_bots_move();
    assert_eq!(bench.try_line(1, "/undo"), Err(ErrorCode::Forbidden));
    let state = bench.look(1);
    assert!(state["seq"] == 2 && state["rated"] == false && state["players"][0]["name"] == "P1", "{state}");
}

#[test]
fn where_both_move_at_once_and_neither_does_nobody_wins() {
    let mut bench = fixture_of("kopapirollo", "", 2);
    assert!(bench.wait(MINUTE).is_closed && bench.records.is_empty());
}

#[test]
fn the_first_to_come_gets_one_opening_state() {
    let mut bench = fixture("", 2);
    bench.enter(1).unwrap();
    assert_eq!(bench.states[0].take()["players"][1]["present"], true);
    bench.enter(2).unwrap();
    assert!(bench.states[0].is_null());
}
