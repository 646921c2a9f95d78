//! Finds the weights whose evaluation best predicts White's score, by Adam on random batches.

use liget_engine::Chance;
use multiversion::multiversion;

use super::sample::Sample;
use crate::sakk::bot::evaluation::count;
use crate::sakk::bot::evaluation::network::{LANES, SATURATION, WEIGHTS, Weights};
use crate::sakk::bot::evaluation::terms::{INPUTS, Tally, Term};

pub const BATCH: usize = 1024;
/// How many samples show how large an input's count usually is.
const SURVEYED: usize = 20_000;

/// How one weight learns.
#[derive(Clone, Copy, Default)]
struct Schedule {
    /// Its first step, which falls to nothing by the last.
    rate: f32,
    /// Draws it towards nothing, as a few games say little of a rare input.
    decay: f32,
    /// A slope well below this is taken for noise, and hardly moves it.
    noise: f32,
}

/// Goes on from `start`.
#[multiversion(targets("x86_64+popcnt+bmi1+bmi2+lzcnt+avx2"))]
pub fn fit(start: &Weights, samples: &[&Sample], steps: usize, chance: &mut Chance) -> Weights {
    let (mut weights, schedules) = (exact(start), schedules(samples, chance));
    let (mut gradient, mut moments) = (Weights(vec![0.0; WEIGHTS]), vec![[0.0_f32; 2]; WEIGHTS]);
    for step in 0..steps {
        // Copied first, so that the cache misses overlap.
        let batch = Vec::from_iter((0..BATCH).map(|_| samples[chance.below(samples.len())]));
        for sample in Vec::from_iter(batch.into_iter().cloned()) {
            sample.add_gradient(&weights, &mut gradient);
        }
        let pace = (1.0 - step as f32 / steps as f32) * (1.0 - 0.999_f32.powi(step as i32 + 1)).sqrt();
        let all = weights.0.iter_mut().zip(&mut gradient.0).zip(&mut moments).zip(&schedules.0);
        for (((weight, slope), [mean, square]), Schedule { rate, decay, noise }) in all {
            // Subnormal numbers are slow, so the moments must not fade to them.
            let slope = std::mem::take(slope) + 1e-12;
            (*mean, *square) = (0.9 * *mean + 0.1 * slope, 0.999 * *square + 0.001 * slope * slope);
            *weight -= pace * rate * (*mean / (square.sqrt() + noise) + decay * *weight);
        }
    }
    Weights(weights.0.iter().map(|weight| weight.round() as i16).collect())
}

fn schedules(samples: &[&Sample], chance: &mut Chance) -> Weights<Schedule> {
    let (mut schedules, one) = (Weights(vec![Schedule::default(); WEIGHTS]), SATURATION as f32);
    let layers = schedules.layers_mut();
    for (input, size) in usual_counts(samples, chance).into_iter().enumerate() {
        let decay = if Term::Material.range().contains(&input) { 0.0 } else { 2e-4 };
        layers.direct[input] = [Schedule { rate: 1.0 / size.sqrt(), decay, noise: 0.05 }; 2];
        layers.hidden[input] = [Schedule { rate: 0.001 * one / size, decay: 0.3 / one, noise: 75.0 / one }; LANES];
    }
    layers.output.fill([Schedule { rate: 0.3, decay: 0.0, noise: 0.01 }; LANES]);
    schedules
}

/// Of each input, where it occurs. A weight that is counted many times must take smaller steps.
fn usual_counts(samples: &[&Sample], chance: &mut Chance) -> Vec<f32> {
    let mut sums = vec![[1.0; 2]; INPUTS];
    for _ in 0..SURVEYED {
        let sides = count(&samples[chance.below(samples.len())].board);
        for (input, count) in sides.iter().flat_map(Tally::iter) {
            sums[input] = [sums[input][0] + f32::from(count.abs()), sums[input][1] + 1.0];
        }
    }
    sums.into_iter().map(|[total, occurrences]| total / occurrences).collect()
}

/// The root of the mean square of the error in the expected score.
pub fn error(weights: &Weights, samples: &[Sample]) -> f32 {
    let weights = exact(weights);
    let squares = samples.iter().map(|sample| f64::from(sample.predict(&weights) - sample.target).powi(2));
    (squares.sum::<f64>() / samples.len() as f64).sqrt() as f32
}

fn exact(weights: &Weights) -> Weights<f32> {
    Weights(weights.0.iter().copied().map(f32::from).collect())
}
