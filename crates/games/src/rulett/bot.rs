//! Every bet loses 40% of its stake on average, so the skill is to risk little until only a win can help.
//!
//! It never stops the game while it is ahead, which would be within the rules, but no fun to play against.

use liget_engine::{Chance, Level, Seat};

use super::View;
use super::bet::{Bet, MAX_NUMBERS};

pub fn choose(view: &View, level: Level, chance: &mut Chance) -> Bet {
    let seat = view.bets.seat.unwrap_or(Seat::FIRST);
    let rivals = view.rounds.playing().without(seat).into_iter().map(|rival| view.chips[rival]);
    let (held, theirs) = (view.chips[seat], rivals.max().unwrap_or(0));
    let is_time_short = view.rounds.left() <= if level == Level::Hard { 3 } else { 1 };
    match level {
        Level::Easy => Bet::any(held, chance),
        _ if held < theirs && (is_time_short || held == 1) => comeback(held, theirs - held, chance),
        _ => Bet::random(1, MAX_NUMBERS, chance),
    }
}

/// The likeliest and then cheapest bet whose hit takes the lead; failing that, the one that wins most.
fn comeback(held: u32, deficit: u32, chance: &mut Chance) -> Bet {
    let shapes = (1..=MAX_NUMBERS).rev().flat_map(|count| Bet::stakes(held).map(move |chips| (chips, count)));
    let mut bet = Bet::random(1, 1, chance);
    for (chips, count) in shapes {
        bet = Bet::random(chips, count, chance);
        if bet.prize() - chips > deficit {
            break;
        }
    }
    bet
}
