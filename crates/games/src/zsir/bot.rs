//! Plays by rules of thumb; the hard bot tries each move in many imagined deals.

use liget_engine::cards::Hungarian;
use liget_engine::cards::hungarian::Rank;
use liget_engine::{Chance, Cx, Effort, Game, Level};

use super::trick::{Contest, Trick, fat_in, is_fat, side};
use super::{Move, View, Zsir};

const DEALS: usize = 120;
/// What winning is worth, in aces and tens.
const VICTORY: usize = 4;

pub fn choose(view: &View, effort: Effort, chance: &mut Chance) -> Move {
    let mut moves: Vec<Move> = view.trick.moves(&view.hand, view.players()).collect();
    chance.shuffle(&mut moves);
    let mut gains = vec![0; moves.len()];
    match effort.level {
        Level::Easy if chance.percent(35) => return moves.pop().unwrap_or(Move::Pass),
        Level::Hard if moves.len() > 1 => {
            for _ in (0..DEALS).take_while(|_| !effort.is_spent()) {
                let deal = Zsir::imagine(view, chance);
                for (gain, &mv) in gains.iter_mut().zip(&moves) {
                    *gain += play_out(deal.clone(), mv, chance);
                }
            }
        }
        _ => {}
    }
    let rated = gains.into_iter().zip(moves);
    let best = rated.max_by_key(|&(gain, mv)| (gain, appeal(mv, &view.hand, &view.trick, view.players())));
    best.map_or(Move::Pass, |(_, mv)| mv)
}

/// What the mover's side ends with, if everyone goes on by rules of thumb.
fn play_out(mut game: Zsir, first: Move, chance: &mut Chance) -> usize {
    let (mover, players, mut next) = (game.turn(), game.players(), Some(first));
    while let Some(mv) = next {
        game.play(game.turn(), &mv, &mut Cx::silent(chance));
        let (hand, trick) = (&game.hands[game.turn()], &game.trick);
        next = trick.moves(hand, players).max_by_key(|&mv| appeal(mv, hand, trick, players));
    }
    game.fat_of(mover) + if game.winner().map(side) == Some(side(mover)) { VICTORY } else { 0 }
}

/// Lead what you can back up, keep sevens for fat tricks, and give fat only to your partner.
fn appeal(mv: Move, hand: &[Hungarian], trick: &Trick, players: usize) -> i32 {
    let Move::Play(card) = mv else { return 0 };
    let others = |rank| hand.iter().filter(|held| held.rank == rank && **held != card).count() as i32;
    let (twins, is_seven) = (others(card.rank), card.rank == Rank::Seven);
    if trick.cards.is_empty() {
        return match card {
            _ if is_seven => -10,
            _ if is_fat(card) => 5 * (twins + others(Rank::Seven)) - 6,
            _ => twins,
        };
    }
    let is_ours = side(trick.holder(players)) == side(trick.turn(players));
    match (trick.is_taken_by(card), is_ours) {
        (true, false) if fat_in(&trick.cards) > 0 => 10 - i32::from(is_seven),
        _ if is_seven => -7,
        (true, false) => 3,
        (_, true) if is_fat(card) => 5,
        _ if is_fat(card) => -8,
        _ => -twins,
    }
}
