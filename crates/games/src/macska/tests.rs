use liget_engine::ErrorCode::{IllegalMove, NotYourTurn};
use liget_engine::{Chance, Game, Level, Seat, Seed};

use super::tricks::OPENER;
use super::{Macska, pass_by};
use crate::testkit::{Trial, lead, playthrough};

const DUEL: [&str; 2] = ["2c Ac 3d 9d Kd 2s 5s Ks 2h 6h 9h Jh Ah", "4d 5d Td Ad 3s 7s 9s Qs As 3h 4h Th Kh"];

fn deck(hands: &[&str]) -> String {
    let cards = (0..13).flat_map(|index| hands.iter().map(move |hand| hand.split(' ').nth(index).unwrap()));
    format!("--players {} --deck {}", hands.len(), cards.collect::<Vec<_>>().join(","))
}

fn suit(letter: char) -> String {
    "23456789TJQKA".chars().map(|rank| format!("{rank}{letter}")).collect::<Vec<_>>().join(" ")
}

fn duel(options: &str, lines: &str) -> Trial<Macska> {
    let mut trial = Trial::new(&format!("{} {options}", deck(&DUEL)));
    trial.take_turns(lines.split_whitespace());
    trial
}

/// Each seat holds one whole suit, so seat 1 takes every trick.
fn one_suit_each(options: &str) -> Trial<Macska> {
    let suits = ['c', 'd', 'h', 's'].map(suit);
    Trial::new(&format!("{} {options}", deck(&suits.each_ref().map(String::as_str))))
}

fn play_first_cards(trial: &mut Trial<Macska>, count: usize) {
    for _ in 0..count {
        let seat = trial.to_move()[0];
        trial.play(seat, &trial.legal(seat)[0]);
    }
}

#[test]
fn two_players_are_always_dealt_the_opening_card() {
    for seed in 0..40 {
        let trial = Trial::<Macska>::seeded("--deck As,Ks", seed);
        assert_eq!(trial.legal(trial.to_move()[0]), ["2c"]);
        assert!(trial.view(1).hand.iter().any(|card| card.to_string() == "As"));
    }
    assert!(Trial::<Macska>::new(&deck(&[&suit('h'), &suit('s')])).view(2).hand.contains(&OPENER));
}

#[test]
fn points_stay_off_the_first_trick_unless_there_is_nothing_else() {
    assert_eq!(["Qs", "3h"].map(|line| duel("", "2c").refused(2, line)), [IllegalMove; 2]);
    assert_eq!(one_suit_each("").take_turns(["2c", "2d"]).legal(3).len(), 13);
}

#[test]
fn suits_are_followed_and_only_a_heart_frees_hearts() {
    assert_eq!(duel("", "2c Ad 3d").legal(2), ["4d", "5d", "Td"]);
    assert_eq!(duel("", "2c Ad Ac Qs").refused(1, "2h"), IllegalMove);
    assert_eq!(duel("", "2c Ad Ac Kh 2h").to_move(), [2]);
}

#[test]
fn points_count_only_when_the_deal_is_over() {
    let trial = duel("", "2c Ad Ac Qs");
    assert_eq!((trial.view(1).points, trial.scores()), (vec![13, 0], vec![0, 0]));
}

#[test]
fn taking_everything_gives_the_others_26() {
    let mut trial = one_suit_each("--target 26");
    play_first_cards(&mut trial, 52);
    assert_eq!((trial.scores(), trial.winners()), (vec![0, 26, 26, 26], Some(vec![1])));
}

#[test]
fn a_resignation_leaves_the_win_to_the_lowest_other_totals() {
    let mut trial = one_suit_each("");
    play_first_cards(&mut trial, 52);
    assert_eq!(trial.clone().play(3, "feladom").winners(), Some(vec![1]));
    assert_eq!(trial.play(1, "feladom").winners(), Some(vec![2, 3, 4]));
}

#[test]
fn a_tie_is_a_draw_of_two_and_a_shared_win_of_four() {
    let winners = |totals: &[u32]| {
        let game = Macska { totals: totals.into(), ..duel("", "").referee.game().clone() };
        game.status().outcome().unwrap().winners.into_iter().map(Seat::number).collect::<Vec<_>>()
    };
    assert_eq!([winners(&[100, 100]), winners(&[40, 100, 40, 54])], [vec![], vec![1, 3]]);
}

#[test]
fn passed_cards_arrive_once_everyone_has_chosen() {
    let mut trial = duel("--pass", "");
    assert_eq!((trial.to_move(), trial.legal(1).len()), (vec![1, 2], 286));
    assert_eq!(["2c", "1 1 2", "1 2 3 4"].map(|line| trial.refused(1, line)), [IllegalMove; 3]);
    let before = trial.view(2).hand;
    assert_eq!(trial.play(1, "Ah, 1 Ks").view(2).hand, before);
    assert_eq!(trial.refused(1, "4 5 6"), NotYourTurn);
    assert_eq!(trial.play(2, "Qs As Kh").to_move(), [2]);
    assert_eq!(trial.view(1).hand_sizes, [13, 13]);
    assert_eq!([1, 2, 3, 4, 5].map(|deal| pass_by(deal, 4)), [Some(1), Some(3), Some(2), None, Some(1)]);
}

#[test]
fn the_bot_gets_rid_of_the_cat() {
    assert_eq!(duel("", "2c Ad Ac").hint(2), "Qs");
    assert_eq!(duel("", "2c Ad Ks").hint(2), "Qs");
    assert_eq!(duel("", "2c Ad Ks").suggestion(2, Level::Hard, &mut Chance::new(Seed::from_number(1))), "Qs");
    assert!(duel("--pass", "").hint(2).contains("Qs As"));
}

#[test]
fn the_better_bots_beat_the_easy_one() {
    let medium = lead::<Macska>("--target 1 --pass", [Level::Medium, Level::Easy], 100);
    let hard = lead::<Macska>("--target 1 --pass", [Level::Hard, Level::Easy], 5);
    assert!(medium >= 20 && hard >= 2, "{medium} {hard}");
}

#[test]
fn a_forced_card_is_played_without_imagining_a_deal() {
    let [mut used, mut fresh] = [1, 1].map(|number| Chance::new(Seed::from_number(number)));
    assert_eq!(duel("", "").suggestion(1, Level::Hard, &mut used), "2c");
    assert_eq!(used.below(1_000_000), fresh.below(1_000_000));
}

#[test]
fn a_few_tricks() {
    let lines = ["2h 6h 9h", "Qs As Kh", "Ac", "2c", "Ad", "Ah", "Ac", "Th", "2> feladom"];
    insta::assert_snapshot!(playthrough::<Macska>(&format!("{} --pass", deck(&DUEL)), &lines));
}
