//! Erases what cannot be right, and otherwise writes in the digit that is easiest to see.
//!
//! Where no digit is obvious, only the hard bot solves for one and the others guess. The easy one may guess anyway.

use liget_engine::{Chance, Level};

use super::grid::{CELLS, coord};
use super::solver::{Notes, Reasoning, solve};
use super::{Move, Sudoku};

pub fn choose(game: &Sudoku, level: Level, chance: &mut Chance) -> Option<Move> {
    // A puzzle from a file may have several solutions, so entries stand for as long as any solution has them.
    let Some(solution) = solve(&game.board, chance) else { return correction(game, chance) };
    let notes = Notes::new(&game.board)?;
    let is_careless = level == Level::Easy && chance.percent(10);
    let (cell, digit) = match notes.single(Reasoning::Singles) {
        Some(single) if !is_careless => single,
        _ => {
            let cell = chance
                .best(game.board.empty_cells(), |&cell| std::cmp::Reverse(notes.candidates(cell).count().max(2)))?;
            let guess = chance.pick(&Vec::from_iter(notes.candidates(cell))).copied();
            (cell, if level == Level::Hard { solution.digit(cell) } else { guess }?)
        }
    };
    Some(Move::Fill(coord(cell), digit))
}

/// A wrong entry that visibly clashes goes first.
fn correction(game: &Sudoku, chance: &mut Chance) -> Option<Move> {
    let solution = solve(&game.givens, chance)?;
    let wrong = (0..CELLS).filter(|&cell| game.is_entry(cell) && game.board.digit(cell) != solution.digit(cell));
    chance.best(wrong, |&cell| game.board.clashes(cell)).map(|cell| Move::Erase(coord(cell)))
}
