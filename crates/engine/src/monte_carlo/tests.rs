use super::contest::Contest;
use crate::{Chance, Seed};

/// Each move is the percentage of rounds that it wins. Returns the winner, and how many payoffs were asked for.
fn run(moves: &[usize], favourite: usize, rounds: usize) -> (Option<usize>, usize) {
    let (mut contest, mut chance) = (Contest::new(moves.into(), Some(&favourite)), Chance::new(Seed::from_number(1)));
    let mut asked = 0;
    for _ in 0..rounds {
        if !contest.is_decided() {
            contest.run_round(|&percent| {
                asked += 1;
                chance.percent(percent).into()
            });
        }
    }
    (contest.winner(), asked)
}

#[test]
fn a_small_edge_beats_the_favourite_in_time() {
    assert_eq!(run(&[50, 55, 45, 10], 50, 4000).0, Some(55));
}

#[test]
fn the_favourite_stands_without_evidence() {
    assert_eq!([0, 1].map(|rounds| run(&[100, 0, 100], 0, rounds).0), [Some(0); 2]);
}

#[test]
fn a_clear_decision_ends_early() {
    let (winner, asked) = run(&[10, 90, 20], 10, 4000);
    assert!(winner == Some(90) && asked < 200, "{winner:?} after {asked}");
}

#[test]
fn no_moves_have_no_winner() {
    assert_eq!(run(&[], 0, 10), (None, 0));
}
