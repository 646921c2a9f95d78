use std::collections::BTreeMap;
use std::time::Duration;

use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};
use liget_engine::{Chance, Cx, Effort, Game, Level, Seed};

use super::{Amoba, Setup};
use crate::testkit::{Trial, playthrough};

/// Marks that are in nobody's way.
const IDLE: &str = "15,1 15,4 15,8 15,12 12,15 9,15";

/// The two players' squares are played in turn, until one list runs out.
fn after(options: &str, crosses: &str, noughts: &str) -> Trial<Amoba> {
    let (mut trial, mut sides) = (Trial::new(options), [crosses.split(' '), noughts.split(' ')]);
    trial.take_turns((0..).map_while(|turn| sides[turn % 2].next()));
    trial
}

fn suggestion(trial: &Trial<Amoba>, level: Level) -> String {
    trial.suggestion(trial.to_move()[0], level, &mut Chance::new(Seed::from_number(1)))
}

#[test]
fn five_win_in_every_direction() {
    for five in ["1,1 1,2 1,4 1,5 1,3", "1,15 2,15 3,15 4,15 5,15", "5,5 4,4 3,3 2,2 1,1", "1,5 2,4 3,3 4,2 5,1"] {
        assert_eq!(after("", five, "9,1 9,2 9,3 9,4").winners(), Some(vec![1]), "{five}");
        assert_eq!(after("", "9,1 9,2 9,3 9,4 12,12", five).winners(), Some(vec![2]), "{five}");
    }
}

#[test]
fn six_win_too_and_all_are_shown() {
    let trial = after("", "1,1 1,2 1,3 1,5 1,6 1,4", "9,1 9,2 9,3 9,4 12,12");
    assert_eq!((trial.winners(), trial.view(1).winning.len()), (Some(vec![1]), 6));
}

#[test]
fn a_line_does_not_run_on_into_the_next_row() {
    assert_eq!(after("", "1,13 1,14 1,15 2,1 2,2", IDLE).winners(), None);
}

#[test]
fn a_full_board_is_a_draw_unless_the_last_mark_wins() {
    let (crosses, noughts) = ("1,1 1,2 1,5 2,3 2,4 3,1 3,2 3,5 4,3 4,4", "1,3 1,4 2,1 2,2 2,5 3,3 3,4 4,1 4,2 4,5");
    let trial = after("--size 5", &format!("{crosses} 5,1 5,2 5,5"), &format!("{noughts} 5,3 5,4"));
    assert_eq!(trial.winners(), Some(vec![]));
    let crosses = "1,1 1,2 2,3 2,4 3,1 3,2 4,3 4,4 5,1 5,2 5,3 5,4 5,5";
    assert_eq!(after("--size 5", crosses, &format!("{noughts} 1,5 3,5")).winners(), Some(vec![1]));
}

#[test]
fn bad_moves_are_told_apart() {
    let mut trial = after("--size 9", "1,1", "2,2");
    assert_eq!(["1,1", "(2, 2)", "0,1", "1,10"].map(|line| trial.refused(1, line)), [IllegalMove; 4]);
    assert_eq!(["3", "c3"].map(|line| trial.refused(1, line)), [BadSyntax; 2]);
    assert_eq!(trial.refused(2, "3,3"), NotYourTurn);
}

#[test]
fn every_bot_wins_when_it_can_and_stops_a_four() {
    for level in Level::ALL {
        assert_eq!(suggestion(&after("", "1,1 1,2 1,4 1,5", "8,5 8,6 8,7 8,8"), level), "1,3");
        assert_eq!(suggestion(&after("", "1,1 1,2 1,3 1,4", "8,5 8,6 8,7"), level), "1,5");
    }
}

#[test]
fn a_bot_that_reads_ahead_stops_an_open_three_and_uses_its_own() {
    let is_among = |trial, squares: &[&str]| squares.contains(&suggestion(&trial, Level::Medium).as_str());
    assert!(is_among(after("", "5,5 6,6 7,7", "2,9 2,10"), &["4,4", "8,8"]));
    assert!(is_among(after("", "5,5 5,6 5,8", "2,9 2,10"), &["5,4", "5,7", "5,9"]));
    assert!(is_among(after("", "5,5 5,6 5,8 12,12", "2,9 2,10 2,11"), &["2,8", "2,12"]));
}

#[test]
fn the_best_bot_stops_an_open_three_with_no_time_at_all() {
    let (view, effort) = (after("", "5,5 6,6 7,7", "2,9 2,10").view(2), Effort::new(Level::Hard, Duration::ZERO));
    let square = Amoba::suggest(&view, effort, &mut Chance::new(Seed::from_number(1))).unwrap().to_string();
    assert!(["4,4", "8,8"].contains(&square.as_str()), "{square}");
}

#[test]
fn the_easy_bot_overlooks_an_open_three_now_and_then() {
    let (trial, mut chance) = (after("", "5,5 6,6 7,7", "2,9 2,10"), Chance::new(Seed::from_number(1)));
    let blocks = (0..40).filter(|_| ["4,4", "8,8"].contains(&trial.suggestion(2, Level::Easy, &mut chance).as_str()));
    assert!((15..35).contains(&blocks.count()));
}

#[test]
fn the_best_bot_wins_by_a_chain_of_threes() {
    let mut trial = after("", "8,7 8,8 7,8", "1,1 1,15 15,1");
    for _ in 0..15 {
        if let [seat] = trial.to_move()[..] {
            trial.play(seat, &suggestion(&trial, if seat == 1 { Level::Hard } else { Level::Medium }));
        }
    }
    assert_eq!(trial.winners(), Some(vec![1]));
}

#[test]
fn a_random_move_is_any_empty_square_alike() {
    let (view, mut chance) = (after("--size 5", "1,1 5,5 2,4", "3,3 1,5").view(2), Chance::new(Seed::from_number(1)));
    let (game, mut counts) = (Amoba::imagine(&view, &mut chance), BTreeMap::new());
    for _ in 0..4000 {
        *counts.entry(game.random_move(game.paper.turn(), &mut chance).unwrap()).or_insert(0) += 1;
    }
    assert!(counts.values().all(|count| (150..250).contains(count)), "{counts:?}");
    assert_eq!(Some(counts.into_keys().collect()), Amoba::legal(&view));
}

#[test]
fn a_game_is_won_just_when_a_walk_along_the_lines_finds_five() {
    let mut chance = Chance::new(Seed::from_number(1));
    for size in [5, 6, 15, 30].repeat(20) {
        let mut game = Amoba::start(&Setup { size }, &mut Cx::silent(&mut chance));
        while let Some(seat) = game.status().to_move().into_iter().next() {
            let square = game.random_move(seat, &mut chance).unwrap();
            game.play(seat, &square, &mut Cx::silent(&mut chance));
            assert_eq!(game.is_won, !game.paper.fives_through(square, seat).is_empty());
        }
    }
}

#[test]
fn the_best_bot_wins_by_a_chain_of_fours_though_it_faces_an_open_three() {
    let mut trial = after("", "1,1 1,2 1,3 2,5 3,5 4,6 4,7 4,8", "4,9 6,5 15,1 15,8 9,15 12,5 12,6 12,7");
    for _ in 0..7 {
        if trial.winners().is_none() {
            trial.take_turns([suggestion(&trial, Level::Hard).as_str()]);
        }
    }
    assert_eq!(trial.winners(), Some(vec![1]));
}

#[test]
fn a_whole_game() {
    let lines = ["1,1", "1,1", "1,2", "2,2", "1,3", "3,3", "1,4", "4,4", "6,1", "1,5", "5,5"];
    insta::assert_snapshot!(playthrough::<Amoba>("--size 5", &lines));
}
