use std::time::Duration;

use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};
use liget_engine::cards::{Card, DECK, Hungarian};
use liget_engine::{Chance, Effort, Game, Lang, Level, Options, Seat, Seed, Status};

use super::Zsir;
use super::trick::Trick;
use crate::testkit::{Trial, lead, playthrough};

/// Seat 1 gets piros-asz, tok-asz, piros-7, piros-8, piros-9; seat 2 zold-asz, tok-7, tok-8, tok-9, tok-10.
const DUEL: &str = "--deck piros-asz,zold-asz,tok-asz,tok-7,piros-7,tok-8,piros-8,tok-9,piros-9,tok-10,\
                    makk-7,makk-8,makk-9,makk-10";

fn cards(spellings: &str) -> Vec<Hungarian> {
    spellings.split_whitespace().map(|spelling| Hungarian::parse(spelling).unwrap()).collect()
}

fn duel(lines: &str) -> Trial<Zsir> {
    let mut trial = Trial::new(DUEL);
    trial.take_turns(lines.split_whitespace());
    trial
}

#[test]
fn an_unmatched_lead_takes_the_trick_at_once() {
    let trial = duel("piros-8 tok-10");
    assert_eq!((trial.scores(), trial.to_move()), (vec![1, 0], vec![1]));
}

#[test]
fn the_leader_goes_on_only_with_the_rank_led_or_a_seven() {
    let mut trial = duel("piros-asz zold-asz");
    assert_eq!(trial.legal(1), ["tok-asz", "piros-7", "passz"]);
    assert_eq!(trial.refused(1, "piros-8"), IllegalMove);
    assert_eq!(trial.view(1).hand_sizes, [4, 4]);
}

#[test]
fn the_last_match_takes_all_the_rounds_and_draws_first() {
    let trial = duel("piros-asz zold-asz tok-asz tok-7 PASS");
    assert_eq!((trial.scores(), trial.to_move()), (vec![0, 3], vec![2]));
    assert_eq!(trial.view(2).hand, cards("tok-8 tok-9 tok-10 makk-7 makk-9"));
    assert_eq!(trial.view(1).hand, cards("piros-7 piros-8 piros-9 makk-8 makk-10"));
}

#[test]
fn a_leader_who_cannot_go_on_is_still_asked() {
    assert_eq!(duel("piros-7 tok-7").legal(1), ["passz"]);
}

#[test]
fn bad_moves_are_told_apart() {
    let mut trial = duel("");
    assert_eq!(["passz", "0", "6", "zöld ász"].map(|line| trial.refused(1, line)), [IllegalMove; 4]);
    assert_eq!(["piros", "As", "1 2"].map(|line| trial.refused(1, line)), [BadSyntax; 3]);
    assert_eq!(trial.refused(2, "1"), NotYourTurn);
}

#[test]
fn partners_share_their_tricks_and_their_defeat() {
    let mut trial = Trial::<Zsir>::new("--players 4 --deck piros-9,tok-9,zold-7,makk-asz");
    trial.take_turns(["1"; 4]);
    assert_eq!((trial.scores(), trial.to_move()), (vec![1, 0, 1, 0], vec![3]));
    assert_eq!(trial.play(1, "feladom").winners(), Some(vec![2, 4]));
}

#[test]
fn the_last_trick_breaks_a_tie_and_a_side_without_one_is_bald() {
    let ending = |first: &str, second: &str| {
        let mut game = duel("").referee.game().clone();
        (game.hands, game.trick) = (vec![Vec::new(); 2], Trick::new(Seat::SECOND));
        game.taken = [cards(first), cards(second)];
        let Status::Over(outcome) = game.status() else { panic!("it goes on") };
        (outcome.winners.first().unwrap().number(), outcome.reason.in_lang(Lang::Hu).contains("kopasz"))
    };
    let (aces, tens) = ("piros-asz tok-asz zold-asz makk-asz ", "piros-10 tok-10 zold-10 makk-10");
    let all = aces.to_owned() + tens;
    assert_eq!(ending(aces, tens), (2, false));
    assert_eq!(ending(&all, "tok-8 tok-9"), (1, false));
    assert_eq!(ending("", &all), (2, true));
}

#[test]
fn every_card_is_played_and_hands_stay_level() {
    for (seed, options) in (0..40).zip(["", "--hand 4", "--players 4", "--players 4 --hand 4"].iter().cycle()) {
        let (mut trial, mut chance) = (Trial::<Zsir>::seeded(options, seed), Chance::new(Seed::from_number(seed)));
        while let [seat] = trial.to_move()[..] {
            let view = trial.view(seat);
            assert!(!view.hand.is_empty(), "an empty hand is not asked");
            assert!(!view.trick.cards.is_empty() || view.hand_sizes.iter().all(|size| *size == view.hand.len()));
            trial.play(seat, &trial.suggestion(seat, Level::Easy, &mut chance));
        }
        assert_eq!(trial.spectators_view().taken.concat().len(), 32);
    }
}

#[test]
fn a_bad_deck_names_the_card() {
    assert!(Trial::<Zsir>::rejection("--deck tok-7,Kd").contains("“Kd”"));
    let mut options = Options::new(&Zsir::INFO, Lang::Hu);
    options.set(DECK, "tok-7 piros ász tök VII").unwrap();
    assert_eq!(Trial::<Zsir>::start(&options, 1).err().unwrap().to_string(), "--deck: tok-7 is listed twice.");
}

#[test]
fn the_bot_fights_for_fat_and_spares_its_sevens() {
    assert_eq!(duel("piros-asz").hint(2), "zold-asz");
    assert_eq!(duel("piros-asz zold-asz tok-asz").hint(2), "tok-7");
    assert_eq!(duel("piros-8 tok-8").hint(1), "passz");
}

#[test]
fn the_better_bots_beat_the_easy_one() {
    let medium = lead::<Zsir>("", [Level::Medium, Level::Easy], 100);
    let hard = lead::<Zsir>("", [Level::Hard, Level::Easy], 4);
    assert!(medium >= 30 && hard >= 2, "{medium} {hard}");
}

#[test]
fn with_no_time_the_hard_bot_goes_by_rule_of_thumb() {
    let (effort, mut chance) = (Effort::new(Level::Hard, Duration::ZERO), Chance::new(Seed::from_number(1)));
    assert_eq!(Zsir::suggest(&duel("piros-asz").view(2), effort, &mut chance).unwrap().to_string(), "zold-asz");
}

#[test]
fn a_few_tricks() {
    let lines = ["piros ász", "1", "3", "tök ász", "tök VII", "passz", "tok-9", "9", "piros IX", "2> feladom"];
    insta::assert_snapshot!(playthrough::<Zsir>(DUEL, &lines));
}

#[test]
fn a_round_of_four() {
    let options = "--players 4 --deck piros-9,tok-9,zold-10,makk-asz";
    insta::assert_snapshot!(playthrough::<Zsir>(options, &["1"; 4]));
}
