//! New puzzles, graded by the reasoning that they need.

use liget_engine::Chance;

use super::grid::{CELLS, Grid};
use super::solver::{Reasoning, is_solvable, solve};

/// A symmetrical puzzle that this reasoning can solve, and no simpler one can.
pub fn generate(reasoning: Reasoning, chance: &mut Chance) -> Grid {
    let (simpler, most_blanks) = match reasoning {
        Reasoning::Scanning => (None, 43),
        Reasoning::Singles => (Some(Reasoning::Scanning), 52),
        Reasoning::Elimination => (Some(Reasoning::Singles), CELLS),
    };
    loop {
        let puzzle = dig(reasoning, most_blanks, chance);
        if !simpler.is_some_and(|simpler| is_solvable(&puzzle, simpler)) {
            return puzzle;
        }
    }
}

/// Empties opposite cells of a full grid for as long as reasoning can fill them in again.
fn dig(reasoning: Reasoning, most_blanks: usize, chance: &mut Chance) -> Grid {
    let full = solve(&Grid::default(), chance).expect("the empty grid has solutions");
    let mut cells = Vec::from_iter(0..=CELLS / 2);
    chance.shuffle(&mut cells);
    cells.into_iter().fold(full, |puzzle, cell| {
        let sparser = puzzle.with(cell, None).with(CELLS - 1 - cell, None);
        if sparser.empty_cells().count() <= most_blanks && is_solvable(&sparser, reasoning) { sparser } else { puzzle }
    })
}
