use cozy_chess::{Board, Color};

use super::*;
use crate::sakk::bot::boards::{after, legal_moves};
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
    let mut evaluator = Evaluator::new(&TUNED);
    for board in boards() {
        let for_white = evaluator.evaluate(&board) * if board.side_to_move() == Color::White { 1 } else { -1 };
        let sample = Sample::new(&board, fit::expected_score(for_white as f32));
        assert!(fit::error(&TUNED, &[sample]) < 0.01, "{board}");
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
    let samples = Vec::from_iter((0..8).flat_map(|_| self_play::play(&TUNED, 200, &mut chance)));
    let fitted = fit::fit(&untuned(), &Vec::from_iter(&samples), 30, &mut chance);
    assert!(fit::error(&fitted, &samples) < 0.8 * fit::error(&untuned(), &samples));
}

#[test]
fn a_run_can_be_repeated_and_writes_the_form_that_is_kept() {
    assert_eq!(tune(&[(4, 100)], drop), tune(&[(4, 100)], drop));
    assert_eq!(source(&TUNED), include_str!("../evaluation/weights.rs"));
}
