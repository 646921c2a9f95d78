//! Alpha-beta search for two-player games of perfect information.

mod budget;
mod transposition;

use std::iter::once;

pub use budget::Budget;
pub use transposition::{TableEntry, TranspositionTable};

use crate::{Chance, Effort};

/// Older names, which programs may still use.
#[doc(hidden)]
pub use transposition::{TableEntry as Finding, TranspositionTable as Memory};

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

    /// A key unique to the position. It enables the transposition table, with which a search gets much deeper.
    fn key(&self) -> Option<u64> {
        None
    }
}

/// The best move by alpha-beta, deepened up to `max_depth` while time lasts. Chance decides between equals.
pub fn best_move<P: Position>(position: &P, max_depth: u32, effort: Effort, chance: &mut Chance) -> Option<P::Move> {
    match position.moves()[..] {
        [only] => Some(only),
        _ => analyse(position, max_depth, Budget::new(effort, u32::MAX), chance).map(|analysis| analysis.best),
    }
}

pub struct Analysis<Move> {
    pub best: Move,
    /// Of the deepest search that was finished, which looked so many moves ahead.
    pub value: i32,
    pub depth: u32,
}

/// The search behind [`best_move`]. `None` if there is no move.
pub fn analyse<P: Position>(
    position: &P,
    max_depth: u32,
    budget: Budget,
    chance: &mut Chance,
) -> Option<Analysis<P::Move>> {
    let mut moves = position.moves();
    chance.shuffle(&mut moves);
    let mut analysis = Analysis { best: *moves.first()?, value: position.value(), depth: 0 };
    let to_remember = position.key().map_or(0, |_| budget.outlook().min(4_usize.saturating_pow(max_depth)));
    let mut search = Search { budget, table: TranspositionTable::new(to_remember) };
    while analysis.depth < max_depth
        && search.budget.may_deepen()
        && (analysis.depth == 0 || analysis.value.abs() < WIN)
    {
        let (mut best, mut value) = (0, -2 * WIN);
        for (index, &mv) in moves.iter().enumerate() {
            let Some(reply) = search.negamax(&position.after(mv), analysis.depth, -2 * WIN, -value) else {
                return Some(Analysis { best: moves[best], ..analysis });
            };
            if -reply > value {
                (best, value) = (index, -reply);
            }
        }
        moves[..=best].rotate_right(1);
        analysis = Analysis { best: moves[0], value, depth: analysis.depth + 1 };
    }
    Some(analysis)
}

struct Search {
    budget: Budget,
    /// A move is stored as its index among the position's moves.
    table: TranspositionTable<u16>,
}

impl Search {
    /// `None` once the time is spent.
    fn negamax<P: Position>(&mut self, position: &P, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        self.budget.visit()?;
        let key = if depth == 0 { None } else { position.key() };
        let known = key.and_then(|key| self.table.get(key));
        // Only an entry of the same depth will do, as the value of a win depends on the depth.
        if let Some(value) = known.filter(|it| it.depth as u32 == depth).and_then(|it| it.settles([alpha, beta])) {
            return Some(value);
        }
        let moves = if depth == 0 { Vec::new() } else { position.moves() };
        if moves.is_empty() {
            // An earlier end counts for more, so that the winner prefers quick wins and the loser slow losses.
            let value = position.value();
            return Some(if value.abs() >= WIN { value + value.signum() * depth as i32 } else { value });
        }
        let first = known.and_then(|entry| entry.best).map_or(0, usize::from);
        let (mut best, mut value) = (first, alpha);
        for index in once(first).chain((0..moves.len()).filter(|&index| index != first)) {
            let found = -self.negamax(&position.after(moves[index]), depth - 1, -beta, -value)?;
            if found > value {
                (best, value) = (index, found);
            }
            if value >= beta {
                break;
            }
        }
        if let Some(key) = key {
            self.table.insert(key, TableEntry::new(best.try_into().ok(), depth as i32, value, [alpha, beta]));
        }
        Some(value)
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

        fn key(&self) -> Option<u64> {
            Some(self.0.into())
        }
    }

    #[test]
    fn it_finds_the_only_winning_move() {
        let (effort, mut chance) = (Effort::new(Level::Hard, Duration::from_secs(3600)), Chance::new(Seed([0; 32])));
        let found = [0, 5, 10, 11].map(|stones| best_move(&Heap(stones), 12, effort, &mut chance));
        assert_eq!(found, [None, Some(1), Some(2), Some(3)]);
    }

    #[test]
    fn it_remembers_its_way_through_a_tree_too_large_to_walk() {
        let (effort, mut chance) = (Effort::new(Level::Hard, Duration::from_secs(3600)), Chance::new(Seed([0; 32])));
        assert_eq!(best_move(&Heap(102), 60, effort, &mut chance), Some(2));
    }

    #[test]
    fn a_budget_ends_with_its_positions_or_soon_after_its_time() {
        let allowed = |seconds, positions| {
            let mut budget = Budget::new(Effort::new(Level::Hard, Duration::from_secs(seconds)), positions);
            std::iter::from_fn(|| budget.visit()).count()
        };
        assert_eq!([allowed(3600, 1000), allowed(0, 1000)], [1000, 255]);
    }
}
