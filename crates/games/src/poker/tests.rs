use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};
use liget_engine::cards::{Card, Combination, French, Strength};
use liget_engine::{Chance, Level, Seed};

use super::{Hand, Poker};
use crate::testkit::{Trial, lead, playthrough};

/// Seat 1 gets As Ad 7c 4h 2s, and seat 2 Kh Qh 9h 3h 8c.
const DEAL: &str = "--rounds 2 --deck As,Kh,Ad,Qh,7c,9h,4h,3h,2s,8c,Ac,5d,6d,Jh";

fn hand(spellings: &str) -> Hand {
    Vec::from_iter(spellings.split(' ').map(|spelling| French::parse(spelling).unwrap())).try_into().unwrap()
}

fn strength(spellings: &str) -> Strength {
    Strength::of(&hand(spellings))
}

#[test]
fn hands_rank_by_combination_and_then_by_kickers() {
    let rising = [
        "7s 5d 4c 3h 2s",
        "Qs Kd Ac 2h 3s",
        "5s 5d Qc 9h 7s",
        "5s 5d Kc 9h 7s",
        "6s 6d 2c 3h 4s",
        "Qs Qd Jc Jh As",
        "Ks Kd 2c 2h 3s",
        "Ks Kd 2c 2h 4s",
        "6s 6d 6c 3h 2s",
        "As Ad Ac Kh Qs",
        "As 2d 3c 4h 5s",
        "2s 3d 4c 5h 6s",
        "Ts Jd Qc Kh As",
        "7s 5s 4s 3s 2s",
        "2s 2d 2c Ah As",
        "3s 3d 3c 2h 2s",
        "2s 2d 2c 2h 3s",
        "As 2s 3s 4s 5s",
        "9s Ts Js Qs Ks",
        "Ts Js Qs Ks As",
    ];
    for pair in rising.windows(2) {
        assert!(strength(pair[0]) < strength(pair[1]), "{pair:?}");
    }
    assert_eq!(strength("As Ks 9d 5c 2h"), strength("Ah Kh 9c 5d 2s"));
    assert_eq!(strength("Ts Js Qs Ks As").combination, Combination::RoyalFlush);
}

#[test]
fn numbers_are_positions_and_new_cards_take_their_places() {
    let mut trial = Trial::<Poker>::new(DEAL);
    assert_eq!(trial.legal(1).len(), 32);
    assert_eq!(trial.play(1, "CSERE 5, 7♣").view(1).hand, hand("As Ad Ac 4h 5d"));
    assert_eq!(trial.view(2).changed, Some(2));
    assert!(!trial.heard(2).contains(['♣', '♦']));
}

#[test]
fn bad_exchanges_are_told_apart() {
    let mut trial = Trial::<Poker>::new(DEAL);
    let illegal = ["csere 6", "csere 0 1", "csere 1 As", "csere Kh"];
    assert_eq!(illegal.map(|line| trial.refused(1, line)), [IllegalMove; 4]);
    assert_eq!(["csere", "1 2", "csere x"].map(|line| trial.refused(1, line)), [BadSyntax; 3]);
    assert_eq!(trial.refused(2, "csere 0"), NotYourTurn);
}

#[test]
fn equal_hands_draw() {
    let mut trial = Trial::<Poker>::new("--rounds 1 --deck As,Ah,Ks,Kh,9d,9c,5c,5d,2h,2s");
    trial.take_turns(["csere 0", "swap 0"]);
    assert_eq!((trial.winners(), trial.scores()), (Some(vec![]), vec![0, 0]));
}

#[test]
fn the_bot_keeps_a_pair_and_draws_to_a_flush() {
    let mut trial = Trial::<Poker>::new(DEAL);
    assert_eq!(trial.hint(1), "csere 7c 4h 2s");
    assert!(!trial.suggestion(1, Level::Hard, &mut Chance::new(Seed::from_number(1))).contains('A'));
    assert_eq!(trial.play(1, "csere 0").hint(2), "csere 8c");
}

#[test]
fn the_better_bots_beat_the_easy_one() {
    let medium = lead::<Poker>("", [Level::Medium, Level::Easy], 200);
    let hard = lead::<Poker>("", [Level::Hard, Level::Easy], 8);
    assert!(medium >= 40 && hard >= 2, "{medium} {hard}");
}

#[test]
fn a_whole_game() {
    insta::assert_snapshot!(playthrough::<Poker>(DEAL, &["3", "csere 3 4 5", "csere 8c", "csere 0", "csere 1"]));
}
