//! Never commits renonsz. Above the limit, the hard bot tries both calls in many imagined deals.

use liget_engine::cards::Call;
use liget_engine::{Chance, Cx, Effort, Game, Level};

use super::{Huszonegy, View, total};

const DEALS: usize = 1000;
/// From here on, most cards would be too many.
const PRUDENT: u8 = 15;

pub fn choose(view: &View, effort: Effort, chance: &mut Chance) -> Call {
    match effort.level {
        Level::Easy => drawing_to(view.stand_from.max(PRUDENT + chance.below(5) as u8), view.total),
        Level::Hard if view.total >= view.stand_from && !effort.is_spent() => {
            let gain_by_hitting = |_| {
                let deal = Huszonegy::imagine(view, chance);
                play_out(deal.clone(), Call::Hit, chance) - play_out(deal, Call::Stand, chance)
            };
            let gain: i32 = (0..DEALS).take_while(|_| !effort.is_spent()).map(gain_by_hitting).sum();
            if gain > 0 { Call::Hit } else { Call::Stand }
        }
        _ => drawing_to(view.stand_from.max(PRUDENT), view.total),
    }
}

fn drawing_to(enough: u8, total: u8) -> Call {
    if total < enough { Call::Hit } else { Call::Stand }
}

/// What the mover wins, if both go on prudently.
fn play_out(mut game: Huszonegy, mut call: Call, chance: &mut Chance) -> i32 {
    let mover = game.turn;
    loop {
        game.play(game.turn, &call, &mut Cx::silent(chance));
        if let Some(scores) = game.scores {
            return scores[mover].into();
        }
        call = drawing_to(game.stand_from.max(PRUDENT), total(&game.hands[game.turn]));
    }
}
