//! Finds the weights whose evaluation best predicts White's score, by logistic regression.

use cozy_chess::{Board, Color};
use liget_engine::Chance;

use crate::sakk::bot::evaluation::terms::{Tally, Term, WEIGHTS, Weights};
use crate::sakk::bot::evaluation::{self, ATTACK_DIVISOR, FULL_SCALE, MAX_PHASE, Side};

/// So many centipawns multiply the odds by e.
const CENTIPAWNS_A_LOGIT: f32 = 180.0;
const BATCH: usize = 2048;
/// Adam's first step, in centipawns. It falls to nothing by the last.
const FIRST_RATE: f32 = 2.0;
/// Draws the weights of rare terms towards nothing, as a few games say little of them.
const SHRINKAGE: f32 = 0.5;

/// Weights, before they are rounded.
type Exact = Vec<[f32; 2]>;

/// The weights that a position counts, and how many times.
#[derive(Default)]
struct Counts(Vec<(u16, i16)>);

impl Tally for Counts {
    fn add(&mut self, term: Term, index: usize, count: i32) {
        assert!(index < term.range().len(), "{term:?} has no weight {index}");
        if count != 0 {
            self.0.push(((term.range().start + index) as u16, count as i16));
        }
    }
}

impl Counts {
    fn sum(&self, weights: &Exact) -> [f32; 2] {
        self.0.iter().fold([0.0; 2], |[middle, ending], &(index, count)| {
            let weight = weights[usize::from(index)];
            [middle + weight[0] * f32::from(count), ending + weight[1] * f32::from(count)]
        })
    }

    fn spread(&self, slopes: [f32; 2], gradient: &mut Exact) {
        for &(index, count) in &self.0 {
            let sums = &mut gradient[usize::from(index)];
            *sums = [sums[0] + slopes[0] * f32::from(count), sums[1] + slopes[1] * f32::from(count)];
        }
    }
}

/// A position, and the score that White can expect from it.
pub struct Sample {
    sides: [Side<Counts>; 2],
    /// The shares of the middle game and of the ending.
    shares: [f32; 2],
    /// If White leads, and if Black does.
    scales: [f32; 2],
    target: f32,
}

impl Sample {
    pub fn new(board: &Board, target: f32) -> Self {
        let phase = evaluation::phase(board) as f32 / MAX_PHASE as f32;
        let scales = Color::ALL.map(|leader| evaluation::scale(board, leader) as f32 / FULL_SCALE as f32);
        Self { sides: evaluation::count(board), shares: [phase, 1.0 - phase], scales, target }
    }

    /// White's lead, as the [`Evaluator`](evaluation::Evaluator) has it but for rounding; the scale in that; and both sides' attacks.
    fn evaluate(&self, weights: &Exact) -> (f32, f32, [[f32; 2]; 2]) {
        let attacks = self.sides.each_ref().map(|side| side.attack.sum(weights).map(|sum| sum.max(0.0)));
        let [white, black] = [0, 1].map(|side| {
            let (general, attack) = (self.sides[side].general.sum(weights), attacks[side]);
            (general[0] + attack[0].powi(2) / ATTACK_DIVISOR as f32) * self.shares[0]
                + (general[1] + attack[1]) * self.shares[1]
        });
        let scale = self.scales[usize::from(white <= black)];
        ((white - black) * scale, scale, attacks)
    }

    /// Of the cross-entropy.
    fn add_gradient(&self, weights: &Exact, gradient: &mut Exact) {
        let (lead, scale, attacks) = self.evaluate(weights);
        let error = (expected_score(lead) - self.target) * scale;
        for ((side, [middle, ending]), error) in self.sides.iter().zip(attacks).zip([error, -error]) {
            let slopes = self.shares.map(|share| share * error);
            side.general.spread(slopes, gradient);
            side.attack.spread(
                [slopes[0] * 2.0 * middle / ATTACK_DIVISOR as f32, slopes[1] * f32::from(ending > 0.0)],
                gradient,
            );
        }
    }
}

pub fn expected_score(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead / CENTIPAWNS_A_LOGIT).exp())
}

/// Goes on from `start`, by Adam on random batches.
pub fn fit(start: &Weights, samples: &[&Sample], steps: usize, chance: &mut Chance) -> Weights {
    let mut weights = exact(start);
    let (mut means, mut squares) = (vec![[0.0; 2]; WEIGHTS], vec![[0.0_f32; 2]; WEIGHTS]);
    for step in 0..steps {
        let mut gradient = vec![[0.0; 2]; WEIGHTS];
        for _ in 0..BATCH {
            samples[chance.below(samples.len())].add_gradient(&weights, &mut gradient);
        }
        let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32) * (1.0 - 0.999_f32.powi(step as i32 + 1)).sqrt();
        for (index, stage) in (0..WEIGHTS).flat_map(|index| [(index, 0), (index, 1)]) {
            let shrinkage =
                if Term::Material.range().contains(&index) { 0.0 } else { SHRINKAGE / samples.len() as f32 };
            let slope = gradient[index][stage] / BATCH as f32 + shrinkage * weights[index][stage];
            let (mean, square) = (&mut means[index][stage], &mut squares[index][stage]);
            (*mean, *square) = (0.9 * *mean + 0.1 * slope, 0.999 * *square + 0.001 * slope * slope);
            weights[index][stage] -= rate * *mean / (square.sqrt() + 1e-5);
        }
    }
    std::array::from_fn(|index| weights[index].map(|weight| weight.round() as i16))
}

/// The root of the mean square of the error in the expected score.
pub fn error(weights: &Weights, samples: &[Sample]) -> f32 {
    let weights = exact(weights);
    let squares = samples.iter().map(|it| f64::from(expected_score(it.evaluate(&weights).0) - it.target).powi(2));
    (squares.sum::<f64>() / samples.len() as f64).sqrt() as f32
}

fn exact(weights: &Weights) -> Exact {
    weights.iter().map(|weight| weight.map(f32::from)).collect()
}
