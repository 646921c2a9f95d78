//! Bradley–Terry ratings on the Elo scale, with their standard errors.

use std::f64::consts::LN_10;

/// A lead of 400 is odds of ten to one.
const ELO_PER_LOG_ODDS: f64 = 400.0 / LN_10;
const MAX_FITTING_ROUNDS: usize = 10_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rating {
    /// Above the players' mean.
    pub elo: f64,
    /// Its standard error.
    pub deviation: f64,
}

/// `points[a][b]` is what player `a` took from `b`.
pub(crate) fn ratings(points: &[Vec<f64>]) -> Vec<Rating> {
    // One made-up draw for each player, shared among its opponents, keeps a perfect score's rating finite.
    let prior = 0.5 / (points.len() - 1) as f64;
    let points: Vec<Vec<_>> = points.iter().map(|row| row.iter().map(|it| it + prior).collect()).collect();
    let strengths = fit_strengths(&points);
    let mean = strengths.iter().map(|strength| strength.ln()).sum::<f64>() / strengths.len() as f64;
    let rating = |(strength, variance): (&f64, f64)| Rating {
        elo: (strength.ln() - mean) * ELO_PER_LOG_ODDS,
        deviation: variance.sqrt() * ELO_PER_LOG_ODDS,
    };
    strengths.iter().zip(variances(&points, &strengths)).map(rating).collect()
}

/// One player's odds against another are the ratio of their strengths.
fn fit_strengths(points: &[Vec<f64>]) -> Vec<f64> {
    let mut strengths = vec![1.0; points.len()];
    for _ in 0..MAX_FITTING_ROUNDS {
        let mut has_settled = true;
        for player in 0..points.len() {
            let opponents = || (0..points.len()).filter(|other| *other != player);
            let weight = |other: usize| 1.0 / (strengths[player] + strengths[other]);
            let won: f64 = opponents().map(|other| points[player][other] * strengths[other] * weight(other)).sum();
            let lost: f64 = opponents().map(|other| points[other][player] * weight(other)).sum();
            has_settled &= (won / lost / strengths[player] - 1.0).abs() < 1e-7;
            strengths[player] = won / lost;
        }
        if has_settled {
            break;
        }
    }
    strengths
}

/// The variance of each log strength about the mean: the diagonal of the Fisher information's pseudo-inverse.
fn variances(points: &[Vec<f64>], strengths: &[f64]) -> Vec<f64> {
    // Only differences are known, so the matrix is singular. This term fixes the mean, and is subtracted at the end.
    let (players, pin) = (points.len(), 1.0 / points.len() as f64);
    let mut information = vec![vec![pin; players]; players];
    for (one, other) in (0..players).flat_map(|one| (0..players).map(move |other| (one, other))) {
        let expected = strengths[one] / (strengths[one] + strengths[other]);
        let learnt = (points[one][other] + points[other][one]) * expected * (1.0 - expected);
        information[one][one] += learnt;
        information[one][other] -= learnt;
    }
    invert(&mut information);
    (0..players).map(|player| information[player][player] - pin).collect()
}

/// Gauss–Jordan in place. A positive definite matrix needs no pivoting.
fn invert(matrix: &mut [Vec<f64>]) {
    for step in 0..matrix.len() {
        let pivot = std::mem::replace(&mut matrix[step][step], 1.0);
        let scaled: Vec<f64> = matrix[step].iter().map(|cell| cell / pivot).collect();
        for row in matrix.iter_mut() {
            let factor = std::mem::take(&mut row[step]);
            row.iter_mut().zip(&scaled).for_each(|(cell, by)| *cell -= factor * by);
        }
        matrix[step] = scaled;
    }
}

#[cfg(test)]
mod tests {
    use liget_engine::{Chance, Seed};

    use super::*;
    use crate::standings::HALF_WIDTH;

    #[test]
    fn the_intervals_hold_the_true_ratings_19_times_in_20() {
        const TRUTH: [f64; 4] = [-350.0, -50.0, 0.0, 400.0];
        let (mut chance, mut hits) = (Chance::new(Seed::from_number(1)), [0; 4]);
        for _ in 0..400 {
            let mut points = vec![vec![0.0; 4]; 4];
            for (one, other) in (0..4).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let per_mille = 1000.0 / (1.0 + 10_f64.powf((TRUTH[other] - TRUTH[one]) / 400.0));
                let wins = (0..40).filter(|_| chance.below(1000) < per_mille as usize).count() as f64;
                (points[one][other], points[other][one]) = (wins, 40.0 - wins);
            }
            for ((rating, truth), hits) in ratings(&points).iter().zip(TRUTH).zip(&mut hits) {
                *hits += u32::from((rating.elo - truth).abs() < HALF_WIDTH * rating.deviation);
            }
        }
        assert!(hits.iter().all(|hits| (365..=395).contains(hits)), "{hits:?} of 400");
    }
}
