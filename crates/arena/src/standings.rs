//! From results to a ranking.

use serde::Serialize;

use crate::elo::{self, Rating};
use crate::{Entrant, Played};

/// Of a 95% interval, in standard deviations.
pub(crate) const HALF_WIDTH: f64 = 1.96;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Standing {
    pub name: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// They are among the losses too.
    pub forfeits: u32,
    /// The share of the points, from 0 to 1, and its 95% interval.
    pub score: f64,
    pub score_low: f64,
    pub score_high: f64,
    /// The players' mean is 0.
    pub elo: i32,
    pub elo_low: i32,
    pub elo_high: i32,
}

/// In the order of `players`.
pub fn standings(players: &[Entrant], games: &[Played]) -> Vec<Standing> {
    let mut table: Vec<_> =
        players.iter().map(|it| Standing { name: it.name.clone(), ..Standing::default() }).collect();
    for played @ Played { seats, winner, forfeits, .. } in games {
        for player in [seats[0], seats[1]] {
            let standing = &mut table[player];
            *match winner {
                None if forfeits.is_empty() => &mut standing.draws,
                Some(winner) if *winner == player => &mut standing.wins,
                _ => &mut standing.losses,
            } += 1;
            standing.forfeits += u32::from(!forfeits.is_empty() && played.points_of(player) == 0.0);
        }
    }
    let points = cross_table(players.len(), games);
    table.iter_mut().zip(elo::ratings(&points)).for_each(|(standing, rating)| standing.conclude(rating));
    table
}

/// What each player has scored against each other one.
pub(crate) fn cross_table(players: usize, games: &[Played]) -> Vec<Vec<f64>> {
    let mut points = vec![vec![0.0; players]; players];
    for played @ Played { seats, .. } in games {
        for (player, opponent) in [(seats[0], seats[1]), (seats[1], seats[0])] {
            points[player][opponent] += played.points_of(player);
        }
    }
    points
}

impl Standing {
    fn conclude(&mut self, Rating { elo, deviation }: Rating) {
        let games = f64::from(self.wins + self.draws + self.losses);
        let points = f64::from(self.wins) + f64::from(self.draws) / 2.0;
        [self.score, self.score_low, self.score_high] =
            if games > 0.0 { wilson(points, games) } else { [0.5, 0.0, 1.0] };
        [self.elo, self.elo_low, self.elo_high] =
            [0.0, -HALF_WIDTH, HALF_WIDTH].map(|deviations| (elo + deviations * deviation).round() as i32);
    }
}

/// The score and its interval. Counting a draw as half a win can only make the interval too wide.
fn wilson(points: f64, games: f64) -> [f64; 3] {
    let (score, pull) = (points / games, HALF_WIDTH.powi(2) / games);
    let spread = (pull * (score * (1.0 - score) + pull / 4.0)).sqrt();
    let bound = |sign: f64| ((score + pull / 2.0 + sign * spread) / (1.0 + pull)).clamp(0.0, 1.0);
    [score, bound(-1.0), bound(1.0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(wins: usize, losses: usize) -> Vec<Standing> {
        let game = |number| Played {
            number,
            seats: vec![0, 1],
            winner: Some(usize::from(number >= wins)),
            forfeits: Vec::new(),
        };
        standings(
            &["bot:2", "bot:1"].map(|given| given.parse().unwrap()),
            &(0..wins + losses).map(game).collect::<Vec<_>>(),
        )
    }

    #[test]
    fn three_games_in_four_are_191_points() {
        let table = after(3_000, 1_000);
        assert_eq!([table[0].elo, table[1].elo, table[0].elo_low, table[0].elo_high], [95, -95, 89, 102]);
    }

    #[test]
    fn a_perfect_score_is_finite_and_unsure() {
        let best = &after(10, 0)[0];
        assert!((best.score_low - 0.7225).abs() < 0.001 && best.score_high > 0.999, "{best:?}");
        assert!(0 < best.elo_low && best.elo_low < best.elo && best.elo < best.elo_high && best.elo_high < 1000);
    }
}
