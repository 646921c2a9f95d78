//! How long a table waits for a new sudoku. Every sample has a seed of its own, so "slowest" is the unluckiest puzzle.

use divan::Bencher;
use liget_engine::table::Plan;
use liget_engine::{Lang, Seed};

fn main() {
    divan::main();
}

#[divan::bench(args = ["easy", "medium", "hard"], sample_count = 1000, sample_size = 1)]
fn generate(bencher: Bencher, difficulty: &str) {
    let game = liget_games::find("sudoku").expect("the game is in the catalogue");
    let plan = Plan::from_words(game, Lang::En, &format!("--difficulty {difficulty}"), |_| true);
    let options = plan.expect("the options are valid").options;
    let mut number = 0;
    bencher.bench_local(|| {
        number += 1;
        game.prepare(&options, Seed::from_number(number)).expect("a puzzle can always be made")
    });
}
