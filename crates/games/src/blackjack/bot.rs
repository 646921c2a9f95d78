//! Draws up to a total that depends on the bank's open card; the easy bot's choice is partly random.

use liget_engine::cards::Call;
use liget_engine::{Chance, Level};

use super::View;
use super::count::is_soft;

pub fn choose(view: &View, level: Level, chance: &mut Chance) -> Call {
    let stands_from = match (level, is_soft(&view.hand), view.bank_total) {
        (Level::Easy, ..) => 14 + chance.below(5) as u8,
        (Level::Hard, true, 9..) => 19,
        (_, true, _) => 18,
        (Level::Hard, _, 4..=6) => 12,
        (_, _, ..=6) => 13,
        _ => 17,
    };
    if view.total < stands_from { Call::Hit } else { Call::Stand }
}
