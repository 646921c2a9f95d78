//! Glicko-2 ratings: how a game changes them, and how they grow less certain without one.

use skillratings::Outcomes;
pub use skillratings::glicko2::Glicko2Rating;
use skillratings::glicko2::{Glicko2Config, decay_deviation, glicko2_rating_period};

use crate::protocol::{Rating, Standing};
use crate::table::Record;
use crate::{Level, Seat, SeatSet};

const TOP_PLACES: usize = 20;
const PERIOD_SECONDS: i64 = 7 * 24 * 60 * 60;
const PROVISIONAL_DEVIATION: f64 = 110.0;
const PROGRAMS_PREFIX: &str = "programs/";

/// The key that a game's ratings are stored under. Programs have a ladder of their own.
pub fn ladder(game: &str, is_of_programs: bool) -> String {
    [if is_of_programs { PROGRAMS_PREFIX } else { "" }, game].concat()
}

/// A built-in bot's rating never changes, so it fixes the scale of the programs' ladder.
fn anchor(level: Level) -> Glicko2Rating {
    Glicko2Rating { rating: 900.0 + 300.0 * f64::from(level as u8), deviation: 50.0, ..Glicko2Rating::new() }
}

/// Someone's rating on one ladder, as their last rated game left it.
#[derive(Clone, Debug, Default)]
pub struct StoredRating {
    pub ladder: String,
    pub rating: Glicko2Rating,
    pub games: u32,
    pub idle_seconds: i64,
}

impl StoredRating {
    /// As it stands now.
    fn aged(&self) -> Glicko2Rating {
        (0..self.idle_seconds / PERIOD_SECONDS).fold(self.rating, |rating, _| decay_deviation(&rating))
    }

    pub fn shown(self) -> Rating {
        let Glicko2Rating { rating, deviation, .. } = self.aged();
        let (value, provisional) = (rating.round() as i32, deviation > PROVISIONAL_DEVIATION);
        let of_programs = self.ladder.strip_prefix(PROGRAMS_PREFIX);
        let (game, program) = (of_programs.unwrap_or(&self.ladder).to_owned(), of_programs.map(|_| true));
        Rating { game, value, provisional, games: self.games, program }
    }
}

/// A conservative estimate of the player's strength. Ageing only lowers it.
fn rank(rating: &Glicko2Rating) -> f64 {
    rating.rating - 2.0 * rating.deviation
}

/// The best of the ladder's anchors and of these names and ratings, which must come by falling
/// `rating - 2 * deviation`. It reads no more than it needs.
pub fn top_list<E>(
    ladder: &str,
    candidates: impl Iterator<Item = Result<(String, StoredRating), E>>,
) -> Result<Vec<Standing>, E> {
    let listed = |level| {
        let stored = StoredRating { ladder: ladder.to_owned(), rating: anchor(level), ..StoredRating::default() };
        let name = format!("bot:{}", level as u8);
        (rank(&stored.rating), Standing { name, anchor: Some(true), rating: stored.shown() })
    };
    let anchors = Level::ALL.into_iter().rev().filter(|_| ladder.starts_with(PROGRAMS_PREFIX));
    let mut best = Vec::from_iter(anchors.map(listed));
    for candidate in candidates {
        let (name, stored) = candidate?;
        if best.get(TOP_PLACES - 1).is_some_and(|(last, _)| rank(&stored.rating) <= *last) {
            break;
        }
        let aged = rank(&stored.aged());
        best.insert(
            best.partition_point(|(other, _)| *other >= aged),
            (aged, Standing { name, anchor: None, rating: stored.shown() }),
        );
        best.truncate(TOP_PLACES);
    }
    Ok(best.into_iter().map(|(_, standing)| standing).collect())
}

/// The players' ratings after a game, in the same order, each with the change that people are shown.
pub fn after_game(before: &[(Seat, StoredRating)], record: &Record) -> Vec<(Glicko2Rating, i32)> {
    let (people, anchors) = (before.iter().map(|(seat, stored)| (*seat, stored.aged())), record.bots());
    let all = Vec::from_iter(people.chain(anchors.map(|(seat, level)| (seat, anchor(level)))));
    let rate = |(seat, old): &(Seat, Glicko2Rating)| {
        let new = glicko2_rating_period(old, &encounters(*seat, &all, record.winners), &Glicko2Config::new());
        (new, (new.rating.round() - old.rating.round()) as i32)
    };
    all[..before.len()].iter().map(rate).collect()
}

/// Each winner has beaten each of the others; partners, and fellow losers, have not met.
fn encounters(seat: Seat, ratings: &[(Seat, Glicko2Rating)], winners: SeatSet) -> Vec<(Glicko2Rating, Outcomes)> {
    let is_draw = winners.is_empty() || winners.len() == ratings.len();
    let encounter = |&(other, rating): &(Seat, Glicko2Rating)| match (winners.contains(seat), winners.contains(other)) {
        (true, false) => Some((rating, Outcomes::WIN)),
        (false, true) => Some((rating, Outcomes::LOSS)),
        _ => (is_draw && other != seat).then_some((rating, Outcomes::DRAW)),
    };
    ratings.iter().filter_map(encounter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn partners_are_not_rated_against_each_other() {
        let ratings: Vec<_> = Seat::all(4).map(|seat| (seat, Glicko2Rating::new())).collect();
        let outcomes = |seat, winners| {
            encounters(seat, &ratings, winners).into_iter().map(|encounter| encounter.1).collect::<Vec<_>>()
        };
        let side = SeatSet::NONE.with(Seat::FIRST).with(Seat::from_index(2));
        assert_eq!(outcomes(Seat::FIRST, side), [Outcomes::WIN; 2]);
        assert_eq!(outcomes(Seat::SECOND, side), [Outcomes::LOSS; 2]);
        assert_eq!(outcomes(Seat::SECOND, SeatSet::NONE), [Outcomes::DRAW; 3]);
    }
}
