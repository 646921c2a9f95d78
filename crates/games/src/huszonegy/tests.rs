use liget_engine::{Chance, Level, Seed};

use super::Huszonegy;
use crate::testkit::{Trial, playthrough};

fn game(deck: &str, lines: &str) -> Trial<Huszonegy> {
    let mut trial = Trial::new(&format!("--deck {deck}"));
    trial.take_turns(lines.split_whitespace());
    trial
}

fn ending(deck: &str, lines: &str) -> (Vec<u8>, Vec<i64>) {
    let trial = game(deck, lines);
    (trial.winners().unwrap(), trial.scores())
}

#[test]
fn pictures_count_little() {
    assert_eq!(game("tok-also,makk-7,tok-felso,tok-kiraly,tok-asz", "lapot lapot lapot").view(1).total, 20);
}

#[test]
fn two_aces_are_twenty_one_only_as_the_first_two_cards() {
    let trial = game("tok-asz,makk-7,zold-asz", "lapot");
    assert_eq!((trial.view(1).total, trial.to_move()), (21, vec![2]));
    assert_eq!(ending("tok-asz,makk-7,tok-also,zold-asz", "lapot lapot"), (vec![2], vec![-1, 1]));
}

#[test]
fn the_higher_total_takes_the_stake_and_equal_ones_draw() {
    let lines = "lapot megállok lapot megállok";
    assert_eq!(ending("tok-10,makk-10,tok-9,makk-8", lines), (vec![1], vec![1, -1]));
    assert_eq!(ending("tok-10,makk-10,tok-8,makk-9", lines), (vec![2], vec![-1, 1]));
    assert_eq!(ending("tok-10,makk-10,tok-asz,makk-asz", "lapot lapot"), (vec![], vec![0, 0]));
}

#[test]
fn standing_below_the_limit_costs_double() {
    assert_eq!(ending("tok-7,makk-7,zold-7", "lapot megállok"), (vec![2], vec![-2, 2]));
    assert_eq!(ending("tok-7,makk-7,tok-8", "lapot megállok megállok"), (vec![1], vec![2, -2]));
    assert_eq!(ending("tok-7,makk-7,tok-8 --stand-from 16", "lapot megállok"), (vec![2], vec![-2, 2]));
}

#[test]
fn hands_stay_hidden_until_the_end() {
    let mut trial = game("tok-10,makk-7,tok-9", "lapot megállok");
    assert!(trial.view(2).showdown.is_none() && !trial.heard(2).contains("tök"));
    assert_eq!(trial.play(2, "feladom").scores(), [1, -1]);
    assert_eq!(trial.spectators_view().showdown.unwrap().hands[0].len(), 2);
}

#[test]
fn the_hard_banker_knows_that_fifteen_cannot_win() {
    let trial = game("tok-10,makk-7,tok-9,makk-8", "lapot megállok lapot");
    assert_eq!(trial.suggestion(2, Level::Hard, &mut Chance::new(Seed::from_number(1))), "lapot");
    assert_eq!(game("tok-7,makk-7,zold-7", "lapot").hint(1), "lapot");
}

#[test]
fn a_whole_game() {
    let deck = "--deck tok-10,makk-7,piros-kiraly,zold-also,makk-9,zold-8";
    insta::assert_snapshot!(playthrough::<Huszonegy>(deck, &["lapot", "lapot", "megállok", "lapot", "lapot"]));
}

#[test]
fn the_question_takes_yes_and_no() {
    let mut trial = Trial::<Huszonegy>::new("--deck \"tok-7 makk-7 zold-8\"");
    assert_eq!(trial.take_turns(["igen", "no"]).view(1).total, 15);
    assert_eq!(trial.to_move(), [2]);
}
