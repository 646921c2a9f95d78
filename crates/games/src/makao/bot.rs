//! Plays towards what it holds most of; the hard bot tries its best ideas in many imagined deals.

use std::cmp::Reverse;

use liget_engine::cards::Hungarian;
use liget_engine::cards::hungarian::Rank;
use liget_engine::{Chance, Cx, Effort, Game, Level};

use super::top::Request;
use super::{Makao, Move, View};

const DEALS: usize = 300;
const IDEAS: usize = 4;
/// An imagined game that lasts longer counts as not won.
const HORIZON: usize = 80;

pub fn choose(view: &View, effort: Effort, chance: &mut Chance) -> Move {
    let mut moves = view.top.plays(&view.hand);
    chance.shuffle(&mut moves);
    if effort.level > Level::Easy {
        moves.sort_by_key(|&mv| Reverse(appeal(mv, &view.hand)));
    }
    moves.truncate(if effort.level == Level::Hard { IDEAS } else { 1 });
    let mut wins = vec![0; moves.len()];
    for _ in (0..DEALS).take_while(|_| moves.len() > 1 && !effort.is_spent()) {
        let deal = Makao::imagine(view, chance);
        for (wins, &mv) in wins.iter_mut().zip(&moves) {
            *wins += usize::from(is_won(deal.clone(), mv, chance));
        }
    }
    wins.into_iter().zip(moves).min_by_key(|&(wins, _)| Reverse(wins)).map_or(Move::Draw, |(_, mv)| mv)
}

/// Whether the mover goes out first, if everyone goes on by rules of thumb.
fn is_won(mut game: Makao, mut mv: Move, chance: &mut Chance) -> bool {
    let mover = game.turn;
    for _ in 0..HORIZON {
        game.play(game.turn, &mv, &mut Cx::silent(chance));
        if let Some(winner) = game.winner() {
            return winner == mover;
        }
        let hand = &game.hands[game.turn];
        mv = game.top.plays(hand).into_iter().max_by_key(|&mv| appeal(mv, hand)).unwrap_or(Move::Draw);
    }
    false
}

/// Leave on top what the rest of the hand can follow, and hinder the next player.
fn appeal(mv: Move, hand: &[Hungarian]) -> usize {
    let Move::Play { index, request } = mv else { return 0 };
    let card = hand[index];
    let wanted = request.unwrap_or(Request::Suit(card.suit));
    let followers = hand.iter().filter(|held| **held != card && wanted.is_met_by(**held)).count();
    let hinders = matches!(card.rank, Rank::Ace | Rank::Seven) || matches!(wanted, Request::Rank(_)) && followers > 0;
    2 * followers + usize::from(hinders)
}
