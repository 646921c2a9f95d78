use cozy_chess::{Board, Color};

use super::*;
use crate::sakk::bot::boards::{after, legal_moves};
use crate::sakk::bot::evaluation::network::TUNED_BYTES;
use crate::sakk::bot::evaluation::{Evaluator, TUNED};

/// Of random games, without the endings against a lone king.
fn boards() -> Vec<Board> {
    let mut chance = Chance::new(Seed::from_number(1));
    let mut game = |_| {
        let next = |board: &Board| chance.pick(&legal_moves(board)).map(|&mv| after(board, mv));
        Vec::from_iter(std::iter::successors(Some(Board::default()), next).take(150))
    };
    let has_two_sides = |board: &Board| Color::ALL.iter().all(|&color| board.colors(color).len() > 1);
    (0..20).flat_map(&mut game).filter(has_two_sides).collect()
}

#[test]
fn the_tuner_evaluates_as_the_search_does() {
    let (mut evaluator, weights) = (Evaluator::new(&TUNED), Weights::from_bytes(TUNED_BYTES));
    for board in boards() {
        let sample = Sample { target: sample::expected_score(evaluator.evaluate(&board) as f32), board: board.clone() };
        assert!(fit::error(&weights, &[sample]) < 0.01, "{board}");
    }
}

#[test]
fn the_evaluation_is_the_same_with_the_colours_swapped() {
    let swap_case = |text: &str| {
        String::from_iter(text.chars().map(|c| if c.is_alphabetic() { (c as u8 ^ 32) as char } else { c }))
    };
    let mut evaluator = Evaluator::new(&TUNED);
    for board in boards() {
        let fen = board.to_string();
        let [ranks, turn, castling, ..] = Vec::from_iter(fen.split(' '))[..] else { panic!("{fen}") };
        let ranks = swap_case(&Vec::from_iter(ranks.rsplit('/')).join("/"));
        let swapped = format!("{ranks} {} {} - 0 1", if turn == "w" { "b" } else { "w" }, swap_case(castling));
        assert_eq!(evaluator.evaluate(&board), evaluator.evaluate(&swapped.parse().unwrap()), "{fen}");
    }
}

#[test]
fn fitting_brings_the_weights_nearer_to_the_games() {
    let mut chance = Chance::new(Seed::from_number(1));
    let samples = Vec::from_iter((0..8).flat_map(|_| self_play::play(&TUNED, &round(0, 200, 0.9), &mut chance)));
    let start = untuned(&mut chance);
    let fitted = fit::fit(&start, &Vec::from_iter(&samples), 30, &mut chance);
    assert!(fit::error(&fitted, &samples) < 0.8 * fit::error(&start, &samples));
}

#[test]
fn a_run_can_be_repeated_and_writes_the_form_that_is_kept() {
    let run = || tune(&[round(4, 100, 0.9)], drop);
    assert_eq!((run(), run().len()), (run(), TUNED_BYTES.len()));
    assert_eq!(Weights::from_bytes(TUNED_BYTES).to_bytes(), TUNED_BYTES);
}
