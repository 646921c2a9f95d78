//! Builds its own lines. It may overlook the opponent's three, a slanting one most of all, and seldom thinks of the cell
//! that its disc opens.

use liget_engine::Chance;

use crate::negyes::cells::{self, Cells};
use crate::negyes::rack::Rack;

/// How often it notices a three that is upright or level, and a slanting one.
const SEES_STRAIGHT_PERCENT: usize = 80;
const SEES_SLANTING_PERCENT: usize = 40;
const LOOKS_ABOVE_PERCENT: usize = 40;
/// How much chance adds to a cell's appeal.
const WHIM: usize = 12;

/// The landing to play, unless the rack is full.
pub fn choose(rack: Rack, chance: &mut Chance) -> Option<Cells> {
    let is_noticed = |&block: &Cells| {
        let is_straight = cells::has_straight_four(rack.waiter | block);
        chance.percent(if is_straight { SEES_STRAIGHT_PERCENT } else { SEES_SLANTING_PERCENT })
    };
    let threats = rack.threats(rack.waiter);
    let noticed = cells::each(rack.landings() & threats).filter(is_noticed).sum();
    let heeded = if chance.percent(LOOKS_ABOVE_PERCENT) { rack.landings() & !(threats >> 1) } else { 0 };
    let choices = [rack.wins(), noticed, heeded, rack.landings()].into_iter().find(|&choices| choices != 0)?;
    cells::each(choices).max_by_key(|&landing| appeal(rack, landing) + chance.below(WHIM) as u32)
}

/// A disc among its own, and best of all a three.
fn appeal(rack: Rack, landing: Cells) -> u32 {
    let new_threats = rack.threats(rack.mover | landing) & !rack.threats(rack.mover);
    let is_on_own = rack.mover & landing >> 1 != 0;
    let own_lines = cells::fours_begun(landing, rack.mover, rack.waiter) + 2 * u32::from(is_on_own);
    8 * new_threats.count_ones() + 2 * own_lines + u32::from(cells::fours_through(landing)) / 2
}
