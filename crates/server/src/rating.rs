//! Glicko-2 ratings: how a game changes them, and how they grow less certain without one.

use liget_engine::protocol::Rating;
use liget_engine::{Seat, SeatSet};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

const PERIOD_SECONDS: i64 = 7 * 24 * 60 * 60;
const PROVISIONAL_DEVIATION: f64 = 110.0;

/// A rating as it stands after `idle_seconds` without a game.
pub(crate) fn aged(rating: Glicko2Rating, idle_seconds: i64) -> Glicko2Rating {
    (0..idle_seconds / PERIOD_SECONDS).fold(rating, |rating, _| decay_deviation(&rating))
}

/// What top lists are ordered by: a strength that the player almost surely has. Ageing only lowers it.
pub(crate) fn rank(rating: &Glicko2Rating) -> f64 {
    rating.rating - 2.0 * rating.deviation
}

pub(crate) fn shown(game: String, rating: &Glicko2Rating, games: u32) -> Rating {
    Rating { game, value: rating.rating.round() as i32, provisional: rating.deviation > PROVISIONAL_DEVIATION, games }
}

/// The players' ratings after a game, in the same order.
pub(crate) fn after_game(before: &[(Seat, Glicko2Rating)], winners: SeatSet) -> Vec<Glicko2Rating> {
    let rate =
        |(seat, old): &(Seat, _)| glicko2_rating_period(old, &bouts(*seat, before, winners), &Glicko2Config::new());
    before.iter().map(rate).collect()
}

/// Each winner has beaten each of the others; partners, and fellow losers, have not met.
fn bouts(seat: Seat, ratings: &[(Seat, Glicko2Rating)], winners: SeatSet) -> Vec<(Glicko2Rating, Outcomes)> {
    let is_draw = winners.is_empty() || winners.len() == ratings.len();
    let bout = |&(other, rating): &(Seat, Glicko2Rating)| match (winners.contains(seat), winners.contains(other)) {
        (true, false) => Some((rating, Outcomes::WIN)),
        (false, true) => Some((rating, Outcomes::LOSS)),
        _ => (is_draw && other != seat).then_some((rating, Outcomes::DRAW)),
    };
    ratings.iter().filter_map(bout).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn partners_are_not_rated_against_each_other() {
        let ratings: Vec<_> = Seat::all(4).map(|seat| (seat, Glicko2Rating::new())).collect();
        let outcomes =
            |seat, winners| bouts(seat, &ratings, winners).into_iter().map(|bout| bout.1).collect::<Vec<_>>();
        let side = SeatSet::NONE.with(Seat::FIRST).with(Seat::from_index(2));
        assert_eq!(outcomes(Seat::FIRST, side), [Outcomes::WIN; 2]);
        assert_eq!(outcomes(Seat::SECOND, side), [Outcomes::LOSS; 2]);
        assert_eq!(outcomes(Seat::SECOND, SeatSet::NONE), [Outcomes::DRAW; 3]);
    }
}
