//! Looking ahead in games for two where nothing is hidden.

use crate::{Chance, Effort};

/// The value of a won position. Heuristic values must stay far below it.
pub const WIN: i32 = 1_000_000;

/// A position in which two players move in turn. It should be cheap to copy.
pub trait Position: Sized {
    type Move: Copy;

    /// The moves worth trying, likely best first. None if the game is over.
    fn moves(&self) -> Vec<Self::Move>;

    /// The position after a move, with the other player to move.
    fn after(&self, mv: Self::Move) -> Self;

    /// How good it is for the player to move: `-WIN` if they have lost.
    fn value(&self) -> i32;
}

/// The best move by alpha-beta, deepened up to `max_depth` while time lasts. Chance decides between equals.
pub fn best_move<P: Position>(position: &P, max_depth: u32, effort: Effort, chance: &mut Chance) -> Option<P::Move> {
    let mut moves = position.moves();
    chance.shuffle(&mut moves);
    let mut search = Search { effort, nodes: 0 };
    for depth in 0..max_depth {
        let (mut best, mut best_value) = (0, -2 * WIN);
        for (index, &mv) in moves.iter().enumerate() {
            let Some(reply) = search.negamax(&position.after(mv), depth, -2 * WIN, -best_value) else {
                return moves.get(best).copied();
            };
            if -reply > best_value {
                (best, best_value) = (index, -reply);
            }
        }
        moves.get_mut(..=best)?.rotate_right(1);
        if moves.len() == 1 || best_value.abs() >= WIN {
            break;
        }
    }
    moves.first().copied()
}

struct Search {
    effort: Effort,
    nodes: u64,
}

impl Search {
    /// `None` once the time is spent.
    fn negamax<P: Position>(&mut self, position: &P, depth: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(1024) && self.effort.is_spent() {
            return None;
        }
        let moves = if depth == 0 { Vec::new() } else { position.moves() };
        if moves.is_empty() {
            // An earlier end counts for more, so that the winner hurries and the loser holds out.
            let value = position.value();
            return Some(if value.abs() >= WIN { value + value.signum() * depth as i32 } else { value });
        }
        for mv in moves {
            alpha = alpha.max(-self.negamax(&position.after(mv), depth - 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{Level, Seed};

    /// Take one to three; whoever takes the last wins.
    struct Heap(u32);

    impl Position for Heap {
        type Move = u32;

        fn moves(&self) -> Vec<u32> {
            (1..=self.0.min(3)).collect()
        }

        fn after(&self, taken: u32) -> Self {
            Self(self.0 - taken)
        }

        fn value(&self) -> i32 {
            if self.0 == 0 { -WIN } else { 0 }
        }
    }

    #[test]
    fn it_finds_the_only_winning_move() {
        let (effort, mut chance) = (Effort::new(Level::Hard, Duration::from_secs(3600)), Chance::new(Seed([0; 32])));
        let found = [0, 5, 10, 11].map(|stones| best_move(&Heap(stones), 12, effort, &mut chance));
        assert_eq!(found, [None, Some(1), Some(2), Some(3)]);
    }
}
