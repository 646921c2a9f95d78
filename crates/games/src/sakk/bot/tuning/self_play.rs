//! Games of the bot against itself, and what they teach.

use std::sync::Arc;

use cozy_chess::{Board, Color};
use liget_engine::search::Budget;
use liget_engine::{Chance, Effort};

use super::Round;
use super::sample::{Sample, expected_score};
use crate::sakk::DRAWN_AFTER_HALF_MOVES;
use crate::sakk::bot::boards::{after, is_in_check, legal_moves};
use crate::sakk::bot::evaluation::{Network, mop_up};
use crate::sakk::bot::exchange::gain;
use crate::sakk::bot::search::{Choice, Search};

const RANDOM_PLIES: usize = 6;
const LONGEST_GAME: usize = 240;
/// A lead that ends the game.
const DECISIVE: i32 = 1200;
/// Beyond this lead a game has little more to teach, and is broken off at random.
const CLEAR_LEAD: i32 = 600;
/// How long it then goes on, on average.
const PLIES_WITH_CLEAR_LEAD: usize = 10;
/// An unfinished depth gives no value, so a search may overrun its positions by this factor to finish one.
const OVERRUN: u32 = 4;

/// The quiet positions of one game.
pub fn play(network: &Arc<Network>, &Round { positions, lambda, .. }: &Round, chance: &mut Chance) -> Vec<Sample> {
    let budget = || Budget::new(Effort::unhurried(), (1 + OVERRUN) * positions).with_soft_limit(positions);
    let (mut board, mut search) = (Board::default(), Search::new(network, budget()));
    for _ in 0..RANDOM_PLIES + chance.below(4) {
        board = chance.pick(&legal_moves(&board)).map_or(board.clone(), |&mv| after(&board, mv));
    }
    let (mut hashes, mut judged) = (Vec::new(), Vec::new());
    let mut target = loop {
        let for_white = |value: i32| if board.side_to_move() == Color::White { value } else { -value };
        let choices = legal_moves(&board).into_iter().map(|mv| Choice { mv, whim: 0 }).collect();
        search.renew(budget());
        let Some((mv, value)) = search.best_move(&board, &hashes, choices) else {
            break expected_score(if is_in_check(&board) { for_white(-DECISIVE) as f32 } else { 0.0 });
        };
        let score = expected_score(for_white(value) as f32);
        if value.abs() >= DECISIVE {
            break score.round();
        }
        let is_repeated = hashes.iter().filter(|&&hash| hash == board.hash()).count() >= 2;
        if is_repeated || u16::from(board.halfmove_clock()) >= DRAWN_AFTER_HALF_MOVES || board.occupied().len() == 2 {
            break 0.5;
        } else if hashes.len() >= LONGEST_GAME || value.abs() >= CLEAR_LEAD && chance.below(PLIES_WITH_CLEAR_LEAD) == 0
        {
            break score;
        }
        let is_weighed = mop_up(&board).is_none();
        let is_quiet = !is_in_check(&board) && gain(&board, mv) == 0;
        judged.push((score, (is_weighed && is_quiet).then(|| board.clone())));
        hashes.push(board.hash());
        board = after(&board, mv);
    };
    let samples = judged.into_iter().rev().filter_map(|(score, board)| {
        target = lambda * target + (1.0 - lambda) * score;
        board.map(|board| Sample {
            target: if board.side_to_move() == Color::White { target } else { 1.0 - target },
            board,
        })
    });
    samples.collect()
}
