//! Proves results without a search, by Victor Allis's rules of zugzwang.
//!
//! A waiter who always answers on top of the mover's disc is sure of every other cell in each column. If that leaves the
//! mover no four, the game is as good as over, however empty the rack.

use liget_engine::Seat;

use super::solver::Value;
use crate::negyes::cells::{self, Cells, EVEN_ROWS, ODD_ROWS};
use crate::negyes::rack::Rack;

/// The least that the waiter can get.
pub fn secured(rack: Rack, waiter: Seat) -> Value {
    let threats = rack.threats(rack.waiter);
    if waiter != Seat::FIRST {
        return by_claiming(EVEN_ROWS, rack, threats);
    }
    // The first player would run out of answers, unless one column never fills up: one with a threat in an odd row.
    let wins = |threat| {
        let claims = EVEN_ROWS ^ cells::column(cells::column_index(threat));
        by_claiming(claims, rack, threats) == Value::Win
    };
    if cells::each(threats & ODD_ROWS & !rack.landings()).any(wins) { Value::Win } else { Value::Loss }
}

/// What the waiter gets by answering each disc in the cell above it, which must be one of `claims`.
fn by_claiming(claims: Cells, rack: Rack, threats: Cells) -> Value {
    // Claims that are open already cannot be kept from the mover. Their number is even, so one answers another.
    let loose = claims & rack.landings();
    let claimed = claims & rack.empty() & !loose;
    let within_reach = cells::ALL & !(rack.waiter | claimed | cells::above(threats & claimed));

    let mut paired = 0;
    let is_stopped = |four: Cells| {
        if paired == 0 && cells::are_several(four & loose) {
            paired = cells::each(four & loose).take(2).sum();
        }
        let needs_both_of_the_pair = paired != 0 && four & paired == paired;
        needs_both_of_the_pair || cells::has_four(rack.waiter | claimed & cells::below(four))
    };
    if !cells::all_fours(within_reach, is_stopped) {
        Value::Loss
    } else if cells::has_four(rack.waiter | claimed) {
        Value::Win
    } else {
        Value::Draw
    }
}
