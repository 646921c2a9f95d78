//! Makes the evaluation's weights from nothing but the pieces' worth, in rounds: the bot plays itself, and the weights
//! are fitted to those games. Searches count positions and all chance is seeded, so a run can be repeated.

mod fit;
mod sample;
mod self_play;
#[cfg(test)]
mod tests;

use cozy_chess::Piece;
use liget_engine::{Chance, Seed};

use super::evaluation::network::{LANES, Network, SATURATION, WEIGHTS, Weights};
use super::evaluation::terms::Term;
use super::exchange::worth;
use crate::training::in_parallel;
use sample::Sample;

#[derive(Clone, Copy)]
pub struct Round {
    games: u64,
    /// A move's search begins no further depth after so many positions, but finishes the one that it is in.
    positions: u32,
    /// λ of temporal difference learning: a position's target is the mean of all later values, each this much of the
    /// one before it. Weak weights must learn from results; better ones gain more from less noise.
    lambda: f32,
}

const fn round(games: u64, positions: u32, lambda: f32) -> Round {
    Round { games, positions, lambda }
}

pub const ROUNDS: &[Round] = &[
    round(300, 240, 0.93),
    round(300, 240, 0.93),
    round(500, 300, 0.93),
    round(800, 300, 0.93),
    round(1200, 360, 0.93),
    round(2000, 420, 0.92),
    round(3000, 480, 0.9),
    round(4000, 540, 0.88),
    round(6000, 600, 0.85),
    round(8000, 600, 0.82),
    round(10_000, 600, 0.8),
    round(12_000, 720, 0.8),
    round(12_000, 720, 0.8),
    round(12_000, 720, 0.8),
    round(12_000, 720, 0.8),
    // Many quick games teach more than a few careful ones in the same time.
    round(90_000, 120, 0.8),
    round(120_000, 150, 0.75),
    round(160_000, 400, 0.75),
];
/// How many times, on average, a fit sees each sample.
const EPOCHS: usize = 3;

/// The bytes of `weights.bin`. `progress` gets a line for each round.
pub fn tune(rounds: &[Round], progress: impl Fn(String)) -> Vec<u8> {
    let mut chance = Chance::new(Seed::from_number(0));
    let (mut weights, mut played) = (untuned(&mut chance), Vec::new());
    for (number, round) in (1..).zip(rounds) {
        let seeds = Vec::from_iter((0..round.games).map(|game| Seed::from_number(number << 32 | game)));
        let network = Network::new(&weights);
        let games = in_parallel(&seeds, |&seed| self_play::play(&network, round, &mut Chance::new(seed)));
        let samples: Vec<Sample> = games.into_iter().flatten().collect();
        let (count, error) = (samples.len(), fit::error(&weights, &samples));
        progress(format!("round {number}: {count} positions, whose score the weights so far miss by {error:.4}"));
        played.insert(0, samples);
        // The first games are too weak to be worth remembering for long.
        played.truncate(number.div_ceil(2) as usize);
        let latest: Vec<&Sample> = played.iter().flatten().collect();
        weights = fit::fit(&weights, &latest, (EPOCHS * latest.len()).div_ceil(fit::BATCH), &mut chance);
    }
    weights.to_bytes()
}

fn untuned(chance: &mut Chance) -> Weights {
    let mut weights = Weights(vec![0; WEIGHTS]);
    let layers = weights.layers_mut();
    for piece in Piece::ALL {
        layers.direct[Term::Material.range()][piece as usize] = [worth(piece) as i16; 2];
    }
    layers.direct[Term::Mobility.range()].fill([2, 2]);
    // Units that start alike would learn alike, and one at rest has no slope to learn by.
    layers.hidden.as_flattened_mut().fill_with(|| chance.below(9) as i16 - 4);
    layers.hidden[Term::Tempo.range()].fill([SATURATION as i16 / 4; LANES]);
    layers.output.fill(std::array::from_fn(|lane| if (lane % 2 == 0) == (lane < LANES / 2) { 60 } else { -60 }));
    weights
}
