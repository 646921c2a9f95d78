//! Estimates moves by a Monte Carlo tree search, whose players never overlook a four.

use liget_engine::Chance;

use crate::negyes::cells::{self, Cells};
use crate::negyes::rack::Rack;

/// A leaf gets children only after this many playouts, which keeps the tree small.
const EXPANSION_THRESHOLD: f32 = 8.0;
const EXPLORATION: f32 = 0.8;
/// A win is worth this much more for each empty cell, so that quick wins and slow losses are preferred.
const QUICK_WIN_BONUS: f32 = 0.004;

/// A move, and what playouts have shown of it. A point is a win for its player, and minus one a loss.
pub struct Node {
    pub landing: Cells,
    visits: f32,
    points: f32,
    pub children: Vec<Node>,
}

impl Node {
    pub fn root(rack: Rack) -> Self {
        Self { children: Self::moves_in(rack), ..Self::leaf(0) }
    }

    fn leaf(landing: Cells) -> Self {
        Self { landing, visits: 0.0, points: 0.0, children: Vec::new() }
    }

    fn moves_in(rack: Rack) -> Vec<Self> {
        cells::each(rack.safe_landings()).map(Self::leaf).collect()
    }

    /// What its player can expect of it, from 0 to 1.
    pub fn score(&self) -> f32 {
        f32::midpoint(self.points / self.visits.max(1.0), 1.0)
    }

    /// Puts the best children first.
    pub fn rank(&mut self) {
        self.children
            .sort_by(|one, other| other.visits.total_cmp(&one.visits).then(other.points.total_cmp(&one.points)));
    }

    /// Plays one more game from the rack that this move led to, and returns its points.
    pub fn explore(&mut self, rack: Rack, chance: &mut Chance) -> f32 {
        if self.visits == EXPANSION_THRESHOLD && self.children.is_empty() {
            self.children = Self::moves_in(rack);
        }
        self.visits += 1.0;
        let exploration = EXPLORATION * self.visits.ln().sqrt();
        let ucb = |child: &Self| match child.visits {
            0.0 => f32::INFINITY,
            visits => (child.points + exploration * visits.sqrt()) / visits,
        };
        let scored = self.children.iter_mut().map(|child| (ucb(child), child));
        let points = match scored.max_by(|(one, _), (other, _)| one.total_cmp(other)) {
            Some((_, child)) => -child.explore(rack.with(child.landing), chance),
            None => play_out(rack, chance),
        };
        self.points += points;
        points
    }
}

/// The waiter's points after random safe moves.
fn play_out(mut rack: Rack, chance: &mut Chance) -> f32 {
    let mut sign = 1.0;
    while let Some(landing) = pick(rack.safe_landings(), chance) {
        (rack, sign) = (rack.with(landing), -sign);
    }
    if rack.is_full() { 0.0 } else { sign * (1.0 + QUICK_WIN_BONUS * rack.empty().count_ones() as f32) }
}

pub fn pick(cells: Cells, chance: &mut Chance) -> Option<Cells> {
    cells::each(cells).nth(chance.below(cells.count_ones().max(1) as usize))
}
