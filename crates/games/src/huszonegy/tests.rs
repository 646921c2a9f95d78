use liget_engine::{Chance, Game, Level, Seed};

use super::{Huszonegy, total};
use crate::testkit::{Trial, laws, playthrough};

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

/// Everyone starts with a ten, and these cards follow.
fn four(cards: &str) -> String {
    format!("tok-10,makk-10,zold-10,piros-10,{cards} --players 4")
}

#[test]
fn each_player_settles_with_the_banker_alone() {
    let lines = "lapot megállok ".repeat(4);
    assert_eq!(ending(&four("tok-9,tok-8,tok-7,makk-8"), &lines), (vec![1], vec![1, 0, -1, 0]));
    assert_eq!(ending(&four("tok-9,makk-7,tok-7,makk-8"), &lines), (vec![1, 4], vec![1, -1, -1, 1]));
}

#[test]
fn whoever_loses_at_once_shows_their_cards_and_is_not_paid_when_the_banker_does() {
    let mut trial = game(&four("tok-9,tok-8,makk-9,zold-9,zold-8"), "lapot lapot megállok");
    assert_eq!((trial.scores(), trial.to_move()), (vec![-1, -2, 0, 3], vec![3]));
    assert_eq!(Vec::from_iter(trial.spectators_view().out.iter().map(|out| total(&out.hand))), [27, 10]);
    assert_eq!(trial.take_turns(["lapot", "megállok"]).clone().play(4, "megállok").scores(), [-1, -2, 2, 1]);
    assert_eq!(trial.take_turns(["lapot"; 2]).scores(), [-1, -2, 1, 2]);
}

#[test]
fn the_banker_need_not_draw_once_all_are_out() {
    assert_eq!(ending(&four("tok-9"), "megállok megállok megállok"), (vec![4], vec![-2, -2, -2, 6]));
}

#[test]
fn a_resigning_player_pays_once_and_a_resigning_banker_pays_all_who_are_in() {
    let mut trial = game(&four("tok-9"), "megállok");
    trial.play(1, "feladom").play(2, "feladom");
    assert_eq!((trial.scores(), trial.to_move()), (vec![-2, -1, 0, 3], vec![3]));
    assert_eq!((trial.play(4, "feladom").winners(), trial.scores()), (Some(vec![3]), vec![-2, -1, 1, 2]));
}

#[test]
fn the_pack_lasts_when_six_take_its_smallest_cards() {
    let ranks = ["also", "felso", "kiraly", "7", "8", "9"];
    let deck = ranks.map(|rank| ["tok", "makk", "zold", "piros"].map(|suit| format!("{suit}-{rank}")).join(","));
    let mut trial = game(&format!("{} --players 6", deck.join(",")), "");
    while let [seat] = trial.to_move()[..] {
        // One player stays in, so that the banker draws too.
        trial.play(seat, if seat == 5 && trial.view(5).total >= 15 { "megállok" } else { "lapot" });
    }
    assert!(trial.view(1).hand_sizes.iter().sum::<usize>() > 20 && !trial.referee.game().deck.is_empty());
}

#[test]
fn the_banker_imagines_that_all_who_stood_had_enough() {
    let view = game(&four("tok-9,tok-8,tok-7"), &"lapot megállok ".repeat(3)).view(4);
    for seed in 0..20 {
        let hands = Huszonegy::imagine(&view, &mut Chance::new(Seed::from_number(seed))).hands;
        assert!(hands[..3].iter().all(|hand| (15..=21).contains(&total(hand))), "{hands:?}");
    }
}

#[test]
fn the_laws_hold_at_a_full_table() {
    laws::hold_with::<Huszonegy>("--players 6", 16);
}

#[test]
fn a_game_of_four() {
    let deck = format!("--deck {}", four("tok-9,tok-8,makk-9,zold-7,zold-8"));
    let lines = ["lapot", "megállok", "lapot", "lapot", "lapot", "megállok", "lapot", "megállok"];
    insta::assert_snapshot!(playthrough::<Huszonegy>(&deck, &lines));
}
