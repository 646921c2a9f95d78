//! Weighs every roll of the next few turns, and values the lead in fields.

use liget_engine::{Chance, Effort, Level, Seat};

use super::Kinevet;
use super::race::{FACES, HOME, Piece, Race};

/// Values are in thousandths of a field, so that averages stay whole numbers.
const FIELD: i32 = 1000;
const WIN: i32 = 100 * FIELD;
/// A piece at home is safe, and has no more pips to waste on overshooting.
const HOME_BONUS: i32 = 3;

pub fn choose(view: &Kinevet, effort: Effort, chance: &mut Chance) -> Option<Piece> {
    let turns = match effort.level {
        Level::Easy if chance.percent(50) => {
            return chance.pick(&Vec::from_iter(view.pieces.running(view.turn))).copied();
        }
        _ if effort.is_spent() => 0,
        Level::Easy => 0,
        Level::Medium => 1,
        Level::Hard => 3,
    };
    let after = |piece| view.pieces.moved(view.turn, piece, view.roll);
    chance.best(view.pieces.running(view.turn), |&piece| -value(after(piece), view.turn.other(), turns))
}

/// What `seat` can expect, before its roll.
fn value(race: Race, seat: Seat, turns: u32) -> i32 {
    if race.winner().is_some() {
        return -WIN;
    }
    if turns == 0 {
        return FIELD * (progress(race, seat) - progress(race, seat.other()));
    }
    let best_with =
        |roll| race.running(seat).map(|it| -value(race.moved(seat, it, roll), seat.other(), turns - 1)).max();
    (1..=FACES).filter_map(best_with).sum::<i32>() / i32::from(FACES)
}

fn progress(race: Race, seat: Seat) -> i32 {
    race.0[seat].iter().map(|&field| i32::from(field) + if field == HOME { HOME_BONUS } else { 0 }).sum()
}
