use std::collections::BTreeMap;
use std::time::Duration;

use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};
use liget_engine::{Chance, Effort, Level, Seat, Seed};

use super::code::{Answer, Code, PEGS};
use super::{Guess, MAX_GUESSES, Mastermind, bot, candidates};
use crate::testkit::{Trial, playthrough};

fn hiding_1123() -> Trial<Mastermind> {
    Trial::new("--secret 1123")
}

#[test]
fn each_peg_counts_once() {
    for (guess, in_place, misplaced) in [("1111", 2, 0), ("3211", 0, 4), ("2211", 0, 3), ("1212", 1, 2), ("4566", 0, 0)]
    {
        assert_eq!(hiding_1123().play(1, guess).view(2).history[0].answer, Answer { in_place, misplaced }, "{guess}");
    }
}

#[test]
fn every_spelling_of_the_code_wins() {
    for line in ["1123", "1 1 2 3", "(1,1,2,3)", "Piros piros KÉK zold", "red, red, blue, green", "piros 1 kek 3"] {
        assert_eq!(hiding_1123().take_turns(["sárga fehér fekete black", line]).winners(), Some(vec![2]), "{line}");
    }
}

#[test]
fn bad_guesses_are_told_apart() {
    let mut trial = hiding_1123();
    assert_eq!(["1127", "0123", "1 2 3 10"].map(|line| trial.refused(1, line)), [IllegalMove; 3]);
    assert_eq!(["112", "11234", "piros", "lila 1 2 3", "-123"].map(|line| trial.refused(1, line)), [BadSyntax; 5]);
    assert_eq!(trial.refused(2, "1123"), NotYourTurn);
    assert!(Trial::<Mastermind>::rejection("--secret 1237").contains("--secret"));
}

#[test]
fn the_code_is_shown_only_at_the_end() {
    let mut trial = hiding_1123();
    assert_eq!(trial.play(1, "1122").spectators_view().secret, None);
    assert_eq!(trial.play(1, "feladom").spectators_view().secret, Some(Code([1, 1, 2, 3])));
}

#[test]
fn the_history_ends_in_a_draw_unless_its_last_guess_hits() {
    let mut trial = hiding_1123();
    trial.take_turns(["6666"; MAX_GUESSES - 1]);
    assert_eq!(trial.clone().play(2, "1123").winners(), Some(vec![2]));
    assert_eq!(trial.play(2, "6666").winners(), Some(vec![]));
    assert_eq!(trial.view(1).history.len(), MAX_GUESSES);
}

fn hard_guess(history: &[Guess]) -> Code {
    let effort = Effort::new(Level::Hard, Duration::from_secs(3600));
    bot::choose(history, effort, &mut Chance::new(Seed::from_number(1))).unwrap()
}

/// The most guesses that any of the codes needs. Codes that have had the same answers share the work.
fn longest_hunt(history: &[Guess], codes: Vec<Code>) -> usize {
    let (code, mut by_answer) = (hard_guess(history), BTreeMap::<Answer, Vec<Code>>::new());
    codes.into_iter().for_each(|secret| by_answer.entry(secret.answer(code)).or_default().push(secret));
    let further = |(answer, codes): (Answer, _)| match answer.in_place {
        PEGS => 0,
        _ => longest_hunt(&[history, &[Guess { seat: Seat::FIRST, code, answer }]].concat(), codes),
    };
    1 + by_answer.into_iter().map(further).max().unwrap()
}

#[test]
fn alone_the_hard_bot_finds_every_code_within_five_guesses() {
    assert_eq!(longest_hunt(&[], Code::all().collect()), 5);
}

#[test]
fn in_a_close_race_the_hard_bot_tries_to_hit_instead_of_giving_the_code_away() {
    let mut trial = hiding_1123();
    let history = trial.take_turns(["1124", "1125"]).view(1).history;
    assert!(candidates(&history).contains(&hard_guess(&history)));
    let alone = Vec::from_iter(history.iter().map(|&guess| Guess { seat: Seat::FIRST, ..guess }));
    assert!(!candidates(&alone).contains(&hard_guess(&alone)));
}

#[test]
fn the_easy_bot_forgets_early_answers_and_the_middling_one_does_not() {
    let (mut trial, mut chance) = (hiding_1123(), Chance::new(Seed::from_number(1)));
    let fitting = candidates(&trial.take_turns(["1122", "4455", "6666"]).view(2).history);
    let mut fits = |level| {
        fitting.iter().map(Code::to_string).collect::<Vec<_>>().contains(&trial.suggestion(2, level, &mut chance))
    };
    assert!((0..20).all(|_| fits(Level::Medium)));
    assert!(!(0..20).all(|_| fits(Level::Easy)));
}

#[test]
fn a_whole_game() {
    insta::assert_snapshot!(playthrough::<Mastermind>("--secret 1123", &["1111", "3 4 1 2", "1170", "1213", "1123"]));
}
