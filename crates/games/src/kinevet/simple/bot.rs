//! Expectimax over the next few turns. The lower levels evaluate by distance covered; the hard bot discounts it by
//! the risk of being knocked back.

use liget_engine::{Chance, Effort, Level, Seat};

use super::Simple;
use super::race::{HOME, Race, START};
use crate::kinevet::{FACES, Piece};

/// Values are whole numbers, so that equal moves compare equal.
const WIN: i32 = 1_000_000;
/// A lead of so many fields counts as half a win.
const CLEAR_LEAD: f64 = 12.0;
/// The penalty, in fields, for having one piece left: it must take every roll, so it cannot wait or dodge.
const COST_OF_NO_CHOICE: f64 = 18.0;
/// The chance of being knocked back, sooner or later, by a piece that is close behind.
const RISK: f64 = 0.35;
/// A gap of this many fields halves that risk.
const HALVING_GAP: f64 = 40.0;

/// How far a seat has got, in fields.
type Measure = fn(Race, Seat) -> f64;

pub fn choose(view: &Simple, effort: Effort, chance: &mut Chance) -> Option<Piece> {
    let running = view.pieces.running(view.turn);
    let (turns, measure): (_, Measure) = match effort.level {
        // Moves its leading piece, whatever it could hit or land on.
        Level::Easy if chance.percent(50) => return chance.best(running, |&it| view.pieces.field(view.turn, it)),
        Level::Easy => (0, distance),
        Level::Medium => (1, distance),
        Level::Hard if effort.is_spent() => (0, expected_distance),
        Level::Hard => (3, expected_distance),
    };
    let after = |piece| view.pieces.moved(view.turn, piece, view.roll);
    chance.best(running, |&piece| -value(after(piece), view.turn.other(), turns, measure))
}

/// What `seat` can expect, before its roll.
fn value(race: Race, seat: Seat, turns: u32, measure: Measure) -> i32 {
    if race.winner().is_some() {
        return -WIN;
    }
    if turns == 0 {
        let lead = measure(race, seat) - measure(race, seat.other());
        return (f64::from(WIN) * lead / (lead.abs() + CLEAR_LEAD)) as i32;
    }
    let value_of = |piece, roll| -value(race.moved(seat, piece, roll), seat.other(), turns - 1, measure);
    let best_with = |roll| race.running(seat).map(|piece| value_of(piece, roll)).max();
    (1..=FACES).filter_map(best_with).sum::<i32>() / i32::from(FACES)
}

fn distance(race: Race, seat: Seat) -> f64 {
    race.0[seat].iter().map(|field| f64::from(field - START)).sum()
}

fn expected_distance(race: Race, seat: Seat) -> f64 {
    let expected = |field: u8| {
        let chasers = race.0[seat.other()].into_iter().filter(|&chaser| chaser < field && field < HOME);
        let escapes = |chaser| 1.0 - RISK * HALVING_GAP / (HALVING_GAP + f64::from(field - chaser));
        f64::from(field - START) * chasers.map(escapes).product::<f64>()
    };
    let handicap = if race.0[seat].contains(&HOME) { COST_OF_NO_CHOICE } else { 0.0 };
    race.0[seat].into_iter().map(expected).sum::<f64>() - handicap
}
