//! Two levels of a game's bot against each other.

use liget_engine::{Chance, Game, Level, Seed};

use super::Trial;

/// Wins less losses of the first level, at a table for two. Each deal is played from both sides, so that the cards
/// favour neither.
pub fn lead<G: Game>(options: &str, [level, rival]: [Level; 2], deals: u64) -> i32 {
    let play = |seed: u64, own_seat: u8| {
        let mut trial = Trial::<G>::seeded(options, seed);
        let mut chance = Chance::new(Seed::from_number(seed).derive("bot", 0));
        while let Some(&seat) = trial.to_move().first() {
            trial.play(seat, &trial.suggestion(seat, if seat == own_seat { level } else { rival }, &mut chance));
        }
        let winners = trial.winners().expect("the game is over");
        winners.into_iter().map(|seat| if seat == own_seat { 1 } else { -1 }).sum::<i32>()
    };
    (0..deals).map(|seed| play(seed, 1) + play(seed, 2)).sum()
}
