//! Makes the evaluation's weights from nothing but the pieces' worth, in rounds: the bot plays itself, and the weights
//! are fitted to those games. Searches count positions and all chance is seeded, so a run can be repeated.

mod fit;
mod self_play;
#[cfg(test)]
mod tests;

use std::fmt::Write;

use cozy_chess::Piece;
use liget_engine::{Chance, Seed};

use super::evaluation::terms::{Term, WEIGHTS, Weights};
use super::exchange::worth;
use crate::training::in_parallel;
use fit::Sample;

/// The games of a round, and the positions searched for each move. Weak weights need little of either to get better.
pub type Round = (u64, u32);

pub const ROUNDS: &[Round] = &[
    (400, 500),
    (400, 500),
    (600, 500),
    (1000, 600),
    (1500, 800),
    (2000, 1000),
    (3000, 1200),
    (5000, 1500),
    (6000, 2000),
    (7000, 2500),
];
/// The weights are fitted to the games of so many of the latest rounds.
const REMEMBERED_ROUNDS: usize = 3;

/// The text of `weights.rs`. `progress` gets a line for each round.
pub fn tune(rounds: &[Round], progress: impl Fn(String)) -> String {
    let (mut weights, mut played, mut chance) = (untuned(), Vec::new(), Chance::new(Seed::from_number(0)));
    for (round, &(games, positions)) in (1..).zip(rounds) {
        let seeds = Vec::from_iter((0..games).map(|game| Seed::from_number(round << 32 | game)));
        let games = in_parallel(&seeds, |&seed| self_play::play(&weights, positions, &mut Chance::new(seed)));
        let samples: Vec<Sample> = games.into_iter().flatten().collect();
        let (count, error) = (samples.len(), fit::error(&weights, &samples));
        progress(format!("round {round}: {count} positions, whose score the weights so far miss by {error:.4}"));
        played.insert(0, samples);
        played.truncate(REMEMBERED_ROUNDS);
        let latest: Vec<&Sample> = played.iter().flatten().collect();
        weights = fit::fit(&weights, &latest, latest.len().div_ceil(200).min(6000), &mut chance);
    }
    source(&weights)
}

fn untuned() -> Weights {
    let mut weights = [[0; 2]; WEIGHTS];
    for piece in Piece::ALL {
        weights[Term::Material.range()][piece as usize] = [worth(piece) as i16; 2];
    }
    // An attack of nothing has no slope to learn by.
    weights[Term::Attacker.range()].fill([15, 1]);
    weights[Term::Mobility.range()].fill([2, 2]);
    weights
}

fn source(weights: &Weights) -> String {
    let mut text = "//! Made by the example `sakk_weights`, and not to be edited.\n\nuse super::terms::Weights;\n\n\
                    #[rustfmt::skip]\npub static TUNED: Weights = [\n"
        .to_owned();
    for term in Term::ALL {
        _ = writeln!(text, "    // {term:?}");
        for row in weights[term.range()].chunks(8) {
            _ = writeln!(text, "    {}", row.iter().map(|weight| format!("{weight:?},")).collect::<Vec<_>>().join(" "));
        }
    }
    text + "];\n"
}
