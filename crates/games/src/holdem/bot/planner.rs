//! The hard bot: tries each move on many deals, in which opponents go on only with the better part of their range.

use liget_engine::{Chance, Effort, Seat};

use super::odds::{self, Deals, Duel, Odds};
use super::reading::Reading;
use crate::holdem::View;
use crate::holdem::deal::{BOARD_SIZE, Deal, Hole, Player};
use crate::holdem::moves::Move;

const DEALS: usize = 1000;
/// In per cent of the pot.
const RAISES: [u32; 3] = [50, 100, 150];
/// All in is considered with no more than this many pots to play for.
const SHOVE_POTS: u32 = 4;
/// The part of the pot that a raise must gain over staying, as better hands win more in the rounds that are not played out.
const RAISE_MARGIN: f64 = 0.04;
/// How large a raise to be ready for.
const RAISED_BY_POTS: u32 = 4;
/// The part of its winnings that a hand forgoes for each card to come, by being bet out of the pot before then.
const LOSS_PER_CARD: f64 = 0.02;

pub fn best_move(view: &View, seat: Seat, hole: Hole, effort: Effort, chance: &mut Chance) -> Option<Move> {
    let deal = &view.now.deal;
    let read = |other: Seat| {
        let player = &deal.players[other];
        (player, Reading::of(player, f64::from(player.bet) / f64::from((deal.pot() - player.bet).max(1))))
    };
    let opponents = Vec::from_iter(deal.playing().without(seat).into_iter().map(read));
    let ranges = Vec::from_iter(opponents.iter().map(|(_, reading)| reading.range));
    let deals = Odds::new(hole, &deal.board).ranked().deal_out(&ranges, DEALS, effort, chance);
    let planner = Planner::new(deal, seat, opponents, deals);

    let is_short = |max: &u32| deal.reach_against(seat).min(*max) <= SHOVE_POTS * (deal.pot() + view.to_call);
    let all_in = view.raise.map(|bounds| bounds.max).filter(is_short);
    let raises = RAISES.into_iter().filter_map(|percent| view.raise_by(percent)).chain(all_in).map(Move::Raise);
    let moves = [view.give_way(), view.stay()].into_iter().chain(raises);
    moves.map(|mv| (mv, planner.value(mv))).max_by(|one, other| one.1.total_cmp(&other.1)).map(|(mv, _)| mv)
}

struct Planner<'a> {
    deal: &'a Deal,
    own: &'a Player,
    opponents: Vec<(&'a Player, Reading)>,
    deals: Deals,
    /// How much less each further chip is worth.
    caution: f64,
}

impl<'a> Planner<'a> {
    fn new(deal: &'a Deal, seat: Seat, opponents: Vec<(&'a Player, Reading)>, deals: Deals) -> Self {
        let own = &deal.players[seat];
        let chips = f64::from(deal.players.iter().map(|player| player.stack + player.staked()).sum::<u32>());
        let seated = deal.seats(|player| player.stack + player.staked() > 0).len() as f64;
        // With deep stacks there is time to wait for a better chance than a coin's toss; with short ones there is none.
        let (average, big_blind) = (chips / seated, f64::from(deal.blinds.big));
        let caution = (average / big_blind / 60.0).clamp(0.05, 1.0) / average;
        Self { deal, own, opponents, deals, caution }
    }

    fn utility(&self, stack: f64) -> f64 {
        -(-self.caution * stack).exp()
    }

    /// If an opponent then raises, we pay or fold, whichever is better.
    fn value(&self, mv: Move) -> f64 {
        let (total, margin) = match mv {
            Move::Fold => return self.utility(self.own.stack.into()),
            Move::Check | Move::Call => (self.deal.highest_bet().min(self.own.reach()), 0.0),
            Move::Raise(total) => (total, RAISE_MARGIN * f64::from(self.deal.pot())),
        };
        let (left, unraised) = (self.own.reach() - total, self.value_of_betting(total, margin));
        let acts_later = |player: &Player| player.reach() > total && (player.bet < total || player.action.is_none());
        let raisers = self.opponents.iter().filter(|(player, _)| left > 0 && acts_later(player));
        let threat = raisers.map(|(_, reading)| reading.threat).fold(0.0, f64::max);
        let raised_to = self.own.reach().min(total + RAISED_BY_POTS * (self.deal.pot() + total));
        let raised = self.utility(left.into()).max(self.value_of_betting(raised_to, 0.0).min(unraised));
        threat * raised + (1.0 - threat) * unraised
    }

    /// The mean utility of bringing the bet to `total`, if the hand were then checked down.
    fn value_of_betting(&self, total: u32, margin: f64) -> f64 {
        let (staked, left) = (self.own.paid + total, self.own.reach() - total);
        let highest = total.max(self.deal.highest_bet());
        let pot = self.deal.pot() + total - self.own.bet;
        let winnable = self.deal.players.iter().map(|player| player.staked().min(staked)).sum::<u32>();
        let winnable = winnable + total - self.own.bet;
        let answers = Vec::from_iter(self.opponents.iter().map(|(player, reading)| {
            let price = highest.min(player.reach()) - player.bet;
            let stays = if price == 0 { 1.0 } else { reading.stays(price.into(), pot.into()) };
            let matched = (player.staked() + price).min(staked);
            Answer { stays, matched, added: matched - player.staked().min(staked) }
        }));
        let is_last_bet = left == 0 || self.opponents.iter().all(|(player, _)| player.reach() <= highest);
        let to_come = if is_last_bet { 0 } else { BOARD_SIZE - self.deal.board.len() };
        let kept = 1.0 - LOSS_PER_CARD * to_come as f64;

        let outcome = |duels: &Vec<Duel>| {
            let callers = || duels.iter().zip(&answers).filter(|(duel, answer)| duel.rank <= answer.stays);
            let prize = f64::from(winnable + callers().map(|(_, answer)| answer.added).sum::<u32>());
            let won = callers().map(|(_, answer)| answer.matched).max().map_or(prize, |matched| {
                let uncalled = f64::from(staked - matched);
                uncalled + (prize - uncalled) * kept * odds::share(callers().map(|(duel, _)| duel.result))
            });
            self.utility(f64::from(left) + won - margin)
        };
        self.deals.0.iter().map(outcome).sum::<f64>() / self.deals.0.len() as f64
    }
}

/// What an opponent would do about a bet.
struct Answer {
    /// The part of their range that goes on.
    stays: f64,
    /// How much of our stake they would then cover.
    matched: u32,
    /// How much of that is not yet in the pot.
    added: u32,
}
