//! The easy bot looks only at what it has made, and calls too much. The middling one sets its chances against unknown
//! cards beside the price. The hard one also reads its opponents, and weighs each move by where it may leave its stack.

mod odds;
mod planner;
mod reading;

use liget_engine::cards::french::Rank;
use liget_engine::cards::{Combination, Strength};
use liget_engine::{Chance, Effort, Level, Seat};

use super::View;
use super::deal::Hole;
use super::moves::Move;
use odds::Odds;

pub fn choose(view: &View, effort: Effort, chance: &mut Chance) -> Option<Move> {
    let (seat, hole) = (view.seat?, view.now.hand.as_slice().try_into().ok()?);
    match effort.level {
        Level::Easy => Some(by_feel(view, seat, hole, chance)),
        Level::Medium => Some(by_pot_odds(view, seat, hole, effort, chance)),
        Level::Hard => planner::best_move(view, seat, hole, effort, chance),
    }
}

fn raise_or_stay(view: &View, percent: u32) -> Move {
    view.raise_by(percent).map_or(view.stay(), Move::Raise)
}

fn by_feel(view: &View, seat: Seat, hole: Hole, chance: &mut Chance) -> Move {
    let deal = &view.now.deal;
    let made = deal.strength_of(&hole).combination;
    let has_hit = made > Strength::of(&deal.board).combination;
    let is_cheap = view.to_call <= deal.blinds.big;
    if has_hit && made > Combination::Pair {
        return if chance.percent(60) { raise_or_stay(view, 50) } else { view.stay() };
    }
    if is_cheap {
        return if has_hit && chance.percent(30) { raise_or_stay(view, 0) } else { view.stay() };
    }
    let hope = match has_hit {
        true => 140,
        false if hole.iter().any(|card| card.rank >= Rank::King) => 70,
        false => 30,
    };
    // A large bet puts it off, and the more so the more opponents there are.
    let is_dear = view.to_call > deal.players[seat].stack / 5;
    let fear = if is_dear { deal.playing().len() } else { 1 };
    if chance.percent(hope / fear) { view.stay() } else { view.give_way() }
}

fn by_pot_odds(view: &View, seat: Seat, hole: Hole, effort: Effort, chance: &mut Chance) -> Move {
    const DEALS: usize = 200;
    let deal = &view.now.deal;
    let opponents = deal.playing().without(seat).len();
    let equity = Odds::new(hole, &deal.board).deal_out(&vec![1.0; opponents], DEALS, effort, chance).equity();
    // As against one opponent, so that one scale serves any table.
    let strength = equity.powf(1.0 / (opponents as f64).powf(0.8));
    // Someone who bets holds better cards than chance would give, and the more so the more they bet.
    let price = f64::from(view.to_call) / f64::from(deal.pot() + view.to_call);
    let is_raised = view.to_call > deal.blinds.big;
    let is_bluffing = view.to_call == 0 && opponents <= 2 && chance.percent(10);
    if is_bluffing || strength > if is_raised { 0.8 } else { 0.62 } {
        raise_or_stay(view, 66)
    } else if equity > price + 0.15 || strength > 0.3 + price * 0.65 + 0.02 * opponents as f64 {
        view.stay()
    } else {
        view.give_way()
    }
}
