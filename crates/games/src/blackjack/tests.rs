use liget_engine::ErrorCode::BadSyntax;

use super::Blackjack;
use crate::testkit::{Trial, playthrough};

/// The deck goes to the player, the bank face down, the player and the bank.
fn game(deck: &str, lines: &str) -> Trial<Blackjack> {
    let mut trial = Trial::new(&format!("--deck {deck}"));
    trial.take_turns(lines.split_whitespace());
    trial
}

fn ending(deck: &str, lines: &str) -> (i64, usize) {
    let trial = game(deck, lines);
    let score = trial.scores()[0];
    assert_eq!(trial.winners(), Some(if score > 0 { vec![1] } else { vec![] }));
    (score, trial.view(1).bank.len())
}

#[test]
fn only_one_ace_can_count_eleven() {
    assert_eq!(game("As,2c,Ah,3c,Ad,6s", "lapot hit").view(1).total, 19);
    assert_eq!(game("As,2c,Ah,3c,Td", "lapot").view(1).total, 12);
}

#[test]
fn going_over_loses_before_the_bank_draws() {
    assert_eq!(ending("Ks,2c,Qs,3c,2d", "lapot"), (-1, 2));
}

#[test]
fn the_bank_draws_on_sixteen_and_stands_on_a_soft_seventeen() {
    assert_eq!(ending("Ks,Tc,2s,6c,9d", "megállok"), (1, 3));
    assert_eq!(ending("Ks,Ac,7s,6c,4d", "stand"), (0, 2));
}

#[test]
fn twenty_one_stands_by_itself_and_a_blackjack_beats_it() {
    assert_eq!(ending("As,5c,Ks,6c,Td", ""), (1, 2));
    assert_eq!(ending("As,Ac,Ks,Kc", ""), (0, 2));
    assert_eq!(ending("5s,Ac,6s,Kc,Td", "lapot"), (-1, 2));
    assert_eq!(ending("5s,5c,6s,6c,Td,Th", "lapot"), (0, 3));
}

#[test]
fn the_banks_first_card_is_hidden_and_resigning_loses() {
    let mut trial = game("5s,Ac,6s,Kc", "");
    assert_eq!(serde_json::to_value(trial.view(1).bank).unwrap(), serde_json::json!(["Kc"]));
    assert_eq!(trial.refused(1, "passz"), BadSyntax);
    assert_eq!(trial.play(1, "feladom").scores(), [-1]);
}

#[test]
fn the_bot_looks_at_the_banks_card() {
    let hints = ["Ts,2c,4s,6c", "Ts,2c,4s,Kc", "As,2c,6s,5c"].map(|deck| game(deck, "").hint(1));
    assert_eq!(hints, ["megallok", "lapot", "lapot"]);
}

#[test]
fn a_whole_game() {
    insta::assert_snapshot!(playthrough::<Blackjack>(
        "--deck As,9c,4h,7d,8s,6d,Kh",
        &["lapot", "?", "lapot", "megállok"]
    ));
}
