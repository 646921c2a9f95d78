use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};
use liget_engine::{Chance, Game, Level, Seed};

use super::duel::Range;
use super::{Szamkitalalo, bot};
use crate::testkit::{Trial, playthrough};

fn hiding_42_and_70(options: &str) -> Trial<Szamkitalalo> {
    let mut trial = Trial::new(options);
    trial.play(2, "70").play(1, "42");
    trial
}

#[test]
fn whoever_answers_guesses_next_and_a_hit_wins_the_round() {
    let mut trial = hiding_42_and_70("");
    trial.play(1, "50").play(2, "Nagyobb").play(2, "50").play(1, "smaller").play(1, "70").play(2, "TALÁLT");
    assert_eq!((trial.scores(), trial.to_move()), (vec![1, 0], vec![1, 2]));
}

#[test]
fn every_false_answer_is_accepted_and_loses_the_round() {
    for lines in [["50", "kisebb"], ["50", "talalt"], ["70", "nagyobb"], ["70", "kisebb"], ["80", "nagyobb"]] {
        let mut trial = hiding_42_and_70("");
        assert_eq!(trial.take_turns(lines).scores(), [1, 0], "{lines:?}");
        assert!(trial.heard(1).contains("hamis"));
    }
}

#[test]
fn the_first_guess_alternates_and_equal_rounds_draw() {
    let mut trial = hiding_42_and_70("--rounds 2");
    assert_eq!(trial.take_turns(["70", "hit", "1", "100"]).to_move(), [2]);
    assert_eq!(trial.take_turns(["1", "talalt"]).winners(), Some(vec![]));
}

#[test]
fn a_wasted_guess_does_not_widen_the_range() {
    let mut trial = hiding_42_and_70("");
    trial.take_turns(["50", "nagyobb", "50", "kisebb", "10", "nagyobb", "90", "kisebb"]);
    assert_eq!(trial.spectators_view().duel.unwrap().ranges, [Range::up_to(49), Range { low: 51, high: 100 }]);
}

#[test]
fn bad_moves_are_told_apart() {
    let mut trial = hiding_42_and_70("");
    assert_eq!(["0", "101", "kisebb"].map(|line| trial.refused(1, line)), [IllegalMove; 3]);
    assert_eq!(["sok", "4.5", "1 2"].map(|line| trial.refused(1, line)), [BadSyntax; 3]);
    assert_eq!(trial.refused(2, "5"), NotYourTurn);
    assert_eq!(trial.play(1, "5").refused(2, "5"), IllegalMove);
    assert_eq!(trial.legal(2), ["kisebb", "nagyobb", "talalt"]);
}

#[test]
fn a_huge_range_is_not_listed_and_the_bots_still_finish_honestly() {
    let (mut trial, mut chance) = (Trial::<Szamkitalalo>::new("--max 1000000"), Chance::new(Seed::from_number(1)));
    assert_eq!(Szamkitalalo::legal(&trial.view(1)), None);
    while let Some(&seat) = trial.to_move().first() {
        let line = trial.suggestion(seat, Level::ALL[usize::from(seat)], &mut chance);
        trial.play(seat, &line);
    }
    assert_eq!(trial.scores().iter().sum::<i64>(), 3);
    assert!(!trial.heard(1).contains("hamis"));
}

/// Solves the race for numbers that are hidden at random: `wins[own][other]` counts the pairs of secrets with which
/// the seat to guess wins, when it has `own` numbers left to try and its opponent has `other`.
#[test]
fn no_guess_wins_more_races_than_those_of_the_hard_bot() {
    const LARGEST: usize = 40;
    let mut wins = [[0; LARGEST + 1]; LARGEST + 1];
    let mut positions = Vec::from_iter((1..=LARGEST).flat_map(|own| (1..=LARGEST).map(move |other| (own, other))));
    positions.sort_by_key(|(own, other)| own + other);
    for (own, other) in positions {
        let wins_by = |guess: usize| own * other - wins[other][guess - 1] - wins[other][own - guess];
        let best = (1..=own).map(wins_by).max().unwrap();
        let Range { low, high } = bot::guesses(Range::up_to(own as u32), Level::Hard);
        assert!(low <= high && (low..=high).all(|guess| wins_by(guess as usize) == best), "{own} against {other}");
        wins[own][other] = best;
    }
}

#[test]
fn a_whole_game() {
    let lines = ["42", "70", "50", "nagyobb", "50", "7", "kisebb", "70", "talált", "5", "9", "3", "kisebb"];
    insta::assert_snapshot!(playthrough::<Szamkitalalo>("--rounds 2", &lines));
}
