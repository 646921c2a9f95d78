//! The evaluation once more, without rounding and with its slopes.

use cozy_chess::Board;

use crate::sakk::bot::evaluation::network::{LANES, SATURATION, Weights, swapped};
use crate::sakk::bot::evaluation::terms::Tally;
use crate::sakk::bot::evaluation::{self, FULL_SCALE, MAX_PHASE};

/// So many centipawns multiply the odds by e.
const CENTIPAWNS_A_LOGIT: f32 = 180.0;

pub fn expected_score(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead / CENTIPAWNS_A_LOGIT).exp())
}

#[inline(always)]
fn sum<const N: usize>(tally: &Tally, rows: &[[f32; N]]) -> [f32; N] {
    let mut sum = [0.0; N];
    for (input, count) in tally.iter() {
        add_times(&mut sum, &rows[input], count.into());
    }
    sum
}

#[inline(always)]
fn spread<const N: usize>(tally: &Tally, slopes: [f32; N], rows: &mut [[f32; N]]) {
    for (input, count) in tally.iter() {
        add_times(&mut rows[input], &slopes, count.into());
    }
}

#[inline(always)]
fn add_times<const N: usize>(sums: &mut [f32; N], values: &[f32; N], factor: f32) {
    for index in 0..N {
        sums[index] += values[index] * factor;
    }
}

/// A position, and the score that the side to move can expect from it.
#[derive(Clone)]
pub struct Sample {
    pub board: Board,
    pub target: f32,
}

/// The steps of one evaluation.
struct Trace {
    sides: [Tally; 2],
    /// Of the middle game and of the ending.
    shares: [f32; 2],
    /// Of the hidden units, from 0 to 1.
    levels: [f32; LANES],
    /// Their weights in this phase.
    worths: [f32; LANES],
    scale: f32,
    score: f32,
}

impl Sample {
    pub fn predict(&self, weights: &Weights<f32>) -> f32 {
        self.trace(weights).score
    }

    #[inline(always)]
    fn trace(&self, weights: &Weights<f32>) -> Trace {
        let (board, layers, sides) = (&self.board, weights.layers(), evaluation::count(&self.board));
        let phase = evaluation::phase(board) as f32 / MAX_PHASE as f32;
        let (shares, mut levels, mut worths) = ([phase, 1.0 - phase], sum(&sides[0], layers.hidden), [0.0; LANES]);
        add_times(&mut levels, &swapped(&sum(&sides[1], layers.hidden)), 1.0);
        let levels = levels.map(|sum| (sum / SATURATION as f32).clamp(0.0, 1.0));
        let (ours, theirs, mut lead) = (sum(&sides[0], layers.direct), sum(&sides[1], layers.direct), 0.0);
        for stage in 0..2 {
            add_times(&mut worths, &layers.output[stage], shares[stage]);
            lead += (ours[stage] - theirs[stage]) * shares[stage];
        }
        lead += levels.iter().zip(&worths).map(|(level, worth)| level * level * worth).sum::<f32>();
        let leader = if lead > 0.0 { board.side_to_move() } else { !board.side_to_move() };
        let scale = evaluation::scale(board, leader) as f32 / FULL_SCALE as f32;
        Trace { sides, shares, levels, worths, scale, score: expected_score(lead * scale) }
    }

    /// Of the cross-entropy.
    #[inline(always)]
    pub fn add_gradient(&self, weights: &Weights<f32>, gradient: &mut Weights<f32>) {
        let Trace { sides: [ours, theirs], shares, levels, worths, scale, score } = self.trace(weights);
        let (error, layers) = ((score - self.target) * scale, gradient.layers_mut());
        for (row, share) in layers.output.iter_mut().zip(shares) {
            add_times(row, &levels.map(|level| level * level), error * share);
        }
        spread(&ours, shares.map(|share| share * error), layers.direct);
        spread(&theirs, shares.map(|share| -share * error), layers.direct);
        let slopes = std::array::from_fn(|lane| {
            error * worths[lane] * if levels[lane] < 1.0 { 2.0 * levels[lane] / SATURATION as f32 } else { 0.0 }
        });
        spread(&ours, slopes, layers.hidden);
        spread(&theirs, swapped(&slopes), layers.hidden);
    }
}
