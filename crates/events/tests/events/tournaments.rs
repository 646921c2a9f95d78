//! Single tournaments, step by step.

use liget_engine::room::Role;
use liget_engine::{ErrorCode, Seat};
use liget_events::News;
use serde_json::json;

use crate::hall::{HOST, Hall};

/// The lower number wins.
fn by_strength(players: &[u64]) -> Option<usize> {
    Some(usize::from(players.get(1).is_some_and(|second| *second < players[0])))
}

fn pairs(hall: &Hall) -> Vec<Vec<u64>> {
    let mut pairs = Vec::from_iter(hall.tables.values().cloned());
    pairs.iter_mut().for_each(|pair| pair.sort_unstable());
    pairs.sort();
    pairs
}

#[test]
fn a_round_robin_is_ordered_by_points_and_then_sonneborn_berger() {
    let mut hall = Hall::new("round-robin --pause 0 amoba", 4);
    hall.order("start");
    for _ in 0..3 {
        // P3 beats P0 and loses the rest.
        hall.finish_all(|it| {
            if it.contains(&0) && it.contains(&3) { it.iter().position(|who| *who == 3) } else { by_strength(it) }
        });
        hall.wait(1.0);
    }
    assert_eq!(hall.standings(), "1 P0 2, 2 P1 2, 3 P3 1, 4 P2 1");
    assert_eq!(hall.report()["standings"][0]["sonneborn_berger"], 3.0);
    assert_eq!(hall.last(2, "event")["phase"], "over");
}

#[test]
fn the_next_opponent_shows_in_the_pause_and_a_latecomer_still_gets_in() {
    let mut hall = Hall::new("swiss amoba", 4);
    hall.order("start");
    assert_eq!(hall.last(0, "event")["round"], 1);
    hall.finish_all(by_strength);
    hall.wait(1.0);
    let you = &hall.last(0, "event")["you"];
    assert!(you["opponent"].is_string() && you["table"].is_null() && hall.tables.is_empty(), "{you}");
    hall.join(4).unwrap();
    hall.join(5).unwrap();
    hall.drop_out(3);
    hall.wait(15.0);
    assert_eq!(hall.report()["round"], 2);
    assert!(hall.tables.len() == 2 && !pairs(&hall).concat().contains(&3));
}

#[test]
fn a_round_waits_for_those_whose_node_has_gone() {
    for comes_back in [true, false] {
        let mut hall = Hall::new("swiss --pause 0 amoba", 6);
        hall.order("start");
        hall.drop_out(3);
        hall.post(&News::NodeLost);
        hall.finish_all(by_strength);
        hall.wait(5.0);
        assert_eq!(hall.report()["round"], 1);
        if comes_back {
            hall.join(3).unwrap()
        } else {
            hall.wait(15.0)
        }
        hall.wait(1.0);
        assert_eq!((&hall.report()["round"], pairs(&hall).concat().contains(&3)), (&json!(2), comes_back));
    }
}

#[test]
fn a_result_counts_once() {
    let mut hall = Hall::new("swiss --rounds 1 amoba", 2);
    hall.order("start");
    let table = hall.tables.keys().next().unwrap().clone();
    hall.finish(&table, None);
    hall.post(&News::GameOver { table: table.into(), winners: Seat::FIRST.into() });
    hall.wait(1.0);
    assert_eq!(hall.standings(), "1 P0 0.5, 1 P1 0.5");
}

#[test]
fn after_a_restart_the_round_waits_for_those_who_are_coming_back() {
    let mut hall = Hall::new("swiss --pause 0 amoba", 6);
    hall.order("start");
    hall.tables.clone().into_keys().for_each(|table| _ = hall.finish_unheard(&table, Some(0)));
    hall.restart();
    hall.wait(100.0);
    (0..5).for_each(|who| hall.enter(who, "", Role::Returning).unwrap());
    hall.wait(19.0);
    assert_eq!(hall.report()["round"], 1);
    hall.wait(2.0);
    assert_eq!((hall.report()["round"].as_u64(), hall.tables.len()), (Some(2), 2));
}

#[test]
fn the_hard_end_draws_unfinished_games_and_an_arena_drops_them() {
    for (format, standings, games) in [("swiss", "1 P0 0.5, 1 P1 0.5", 1), ("arena", "1 P0 0, 1 P1 0", 0)] {
        let mut hall = Hall::new(&format!("{format} --minutes 2 amoba"), 2);
        hall.order("start");
        hall.wait(65.0);
        hall.order("pause");
        hall.wait(600.0);
        hall.order("pause off");
        hall.restart();
        hall.wait(54.0);
        assert_eq!(hall.report()["phase"], "running");
        hall.wait(7.0);
        assert_eq!((&hall.report()["phase"], hall.standings()), (&json!("over"), standings.into()));
        assert!(hall.report()["games"].as_array().unwrap().len() == games && hall.tables.is_empty());
    }
}

#[test]
fn two_draws_in_a_knockout_end_in_a_lot() {
    let mut hall = Hall::new("knockout --pause 0 amoba", 2);
    hall.order("start");
    for seats in [[0, 1], [1, 0]] {
        assert_eq!(Vec::from_iter(hall.tables.values()), [&seats]);
        hall.finish_all(|_| None);
        hall.wait(1.0);
    }
    let report = hall.report();
    assert_eq!([&report["phase"], &report["standings"][1]["rank"]], [&json!("over"), &json!(2)]);
    assert_eq!(report["bracket"][1][0], report["standings"][0]["name"]);
}

#[test]
fn the_draw_of_a_knockout_closes_joining() {
    let mut hall = Hall::new("knockout amoba", 8);
    hall.order("start");
    assert_eq!(pairs(&hall), [[0, 7], [1, 6], [2, 5], [3, 4]]);
    assert_eq!(hall.join(8).unwrap_err().code, ErrorCode::Forbidden);
    hall.enter(8, "P8", Role::Spectator).unwrap();
    assert_eq!(hall.last(8, "event")["joinable"], false);
}

#[test]
fn an_arena_pairs_two_again_only_if_nobody_else_is_free() {
    let mut hall = Hall::new("arena --pause 0 amoba", 3);
    hall.order("start");
    let mut last = pairs(&hall);
    for _ in 0..20 {
        hall.finish_all(by_strength);
        hall.wait(0.2);
        assert_ne!(std::mem::replace(&mut last, pairs(&hall)), last);
    }
    hall.say(*[0, 1, 2].iter().find(|who| !last[0].contains(who)).unwrap(), "/event leave").unwrap();
    hall.finish_all(by_strength);
    hall.wait(0.2);
    assert_eq!(pairs(&hall), last);
}

#[test]
fn an_arena_pairs_neighbours() {
    let mut hall = Hall::new("arena --pause 1 amoba", 8);
    hall.order("start");
    assert_eq!(pairs(&hall), [[0, 1], [2, 3], [4, 5], [6, 7]]);
    hall.finish_all(by_strength);
    hall.wait(1.5);
    assert_eq!(pairs(&hall), [[0, 2], [1, 3], [4, 6], [5, 7]]);
}

#[test]
fn a_bot_plays_the_odd_one_out() {
    let mut hall = Hall::new("swiss --bots --rounds 1 amoba", 3);
    hall.order("start");
    assert_eq!(hall.report()["games"][1]["players"][1], "Bot");
    hall.finish_all(|_| Some(1));
    assert_eq!(hall.standings().matches(" 0").count(), 2);
}

#[test]
fn leaving_loses_the_running_game() {
    let mut hall = Hall::new("swiss amoba", 2);
    hall.order("start");
    assert_eq!(hall.refused(HOST, "/event next"), ErrorCode::IllegalMove);
    hall.say(0, "/event leave").unwrap();
    hall.wait(1.0);
    assert_eq!((hall.standings(), hall.tables.len()), ("1 P1 1, 2 P0 0".into(), 0));
    assert_eq!(hall.report()["phase"], "over");
}

#[test]
fn a_crowd_gets_the_top_and_a_line_of_its_own() {
    let mut hall = Hall::new("arena amoba", 100);
    hall.order("start");
    hall.wait(1.0);
    let lengths = |who| ["standings", "games"].map(|list| hall.last(who, "event")[list].as_array().unwrap().len());
    assert_eq!((lengths(99), lengths(HOST)), ([20, 32], [100, 32]));
    assert_eq!(hall.last(99, "event")["you"]["opponent"], "P98");
}

#[test]
fn a_knockout_that_is_stopped_ranks_those_who_have_won_first() {
    let mut hall = Hall::new("knockout amoba", 4);
    hall.order("start");
    let (table, _) = hall.tables.clone().into_iter().find(|(_, players)| players == &[0, 3]).unwrap();
    hall.finish(&table, Some(1));
    hall.order("stop");
    assert_eq!(hall.standings(), "1 P3 1, 2 P0 0, 2 P1 0.5, 2 P2 0.5");
}

#[test]
fn two_who_both_forfeit_score_nothing_and_are_both_knocked_out() {
    let mut hall = Hall::new("knockout --pause 0 kopapirollo", 4);
    hall.order("start");
    let (table, _) = hall.tables.clone().into_iter().find(|(_, players)| players == &[0, 3]).unwrap();
    hall.tables.remove(&table);
    hall.post(&News::Forfeited(table.into()));
    hall.finish_all(by_strength);
    hall.wait(1.0);
    assert_eq!((hall.standings(), &hall.report()["phase"]), ("1 P1 2, 2 P0 0, 2 P2 0, 2 P3 0".into(), &json!("over")));
}

#[test]
fn an_arena_that_everyone_has_left_still_ends() {
    let mut hall = Hall::new("arena --minutes 40 amoba", 2);
    hall.order("start");
    [0, 1, HOST].into_iter().for_each(|who| hall.drop_out(who));
    hall.finish_all(by_strength);
    hall.wait(40.0 * 60.0);
    assert_eq!(hall.report()["phase"], "over");
}
