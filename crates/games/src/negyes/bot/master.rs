//! Alternates Monte Carlo tree search and the solver, doubling the budget each round, until the best move is proved.
//!
//! The estimates tell the solver where to begin, and decide among the moves that are equal, or not ruled out in time.
//! In the opening the book has proved everything already.

use std::collections::BTreeMap;

use liget_engine::review::{Assessment, Prospect};
use liget_engine::{Chance, Effort, Level};

use super::book;
use super::solver::{Goal, Solver, Value};
use super::tree::{self, Node};
use crate::negyes::cells::{self, Cells};
use crate::negyes::rack::{Column, Rack};

/// Enough to tell a quick win from a slow one, and a stubborn defence from a poor one, among equal moves.
const FIRST_PLAYOUTS: u64 = 4096;
/// Per round. It bounds the tree's size, however long the bot may think.
const MAX_PLAYOUTS: u64 = 1 << 17;
/// How many positions the solver may search in a round for each of its playouts: for the favourite, and for the others.
const FAVOURITES_SHARE: u64 = 16;
const OTHERS_SHARE: u64 = 4;
/// What a review spends on a position, and on each proof of a move there.
const ASSESSED_PLAYOUTS: u64 = 20_000;
const ASSESSED_POSITIONS: u64 = 400_000;

/// What has been proved of a move.
#[derive(Clone, Copy)]
struct Bounds {
    lower: Value,
    upper: Value,
}

impl Bounds {
    /// No move is better than the rack that it is made in.
    fn by_book(rack: Rack, landing: Cells) -> Self {
        match book::value(rack.with(landing)).map(Value::opposed) {
            Some(value) => Self { lower: value, upper: value },
            None => Self { lower: Value::Loss, upper: book::value(rack).unwrap_or(Value::Win) },
        }
    }

    /// Whether it cannot be worse than the other, and may be better.
    fn dominates(self, other: Self) -> bool {
        self.lower >= other.upper && self.upper > other.lower
    }

    /// Tightens the bounds while the move may still beat `secured` and the solver finishes within its budget.
    fn narrow(&mut self, secured: Value, mut reaches: impl FnMut(Goal) -> Option<bool>) {
        while self.upper > secured.max(self.lower) {
            let (goal, less) =
                if self.upper == Value::Win { (Goal::Win, Value::Draw) } else { (Goal::Draw, Value::Loss) };
            match reaches(goal) {
                Some(true) => self.lower = self.upper,
                Some(false) => self.upper = less,
                None => break,
            }
        }
    }
}

/// The landing to play, unless the rack is full.
pub fn choose(rack: Rack, effort: Effort, chance: &mut Chance) -> Option<Cells> {
    let (landings, safe) = (rack.landings(), rack.safe_landings());
    let (wins, blocks) = (rack.wins(), landings & rack.threats(rack.waiter));
    if wins == 0 && cells::are_several(safe) {
        return search(rack, effort, chance);
    }
    [wins, safe, blocks, landings].into_iter().find_map(|choices| tree::pick(choices, chance))
}

pub fn assess(rack: Rack, chance: &mut Chance) -> Option<Assessment<Column>> {
    let (mut root, wins) = (Node::root(rack), rack.wins());
    if wins != 0 || root.children.is_empty() {
        let best = Column::of(choose(rack, Effort::unhurried(), chance)?);
        return Some(Assessment { best, prospect: if wins != 0 { Prospect::WIN } else { Prospect::LOSS } });
    }
    (0..ASSESSED_PLAYOUTS).for_each(|_| _ = root.explore(rack, chance));
    root.rank();
    let (mut solver, mut secured, mut moves) = (Solver::new(Effort::unhurried()), Value::Loss, Vec::new());
    for node in &root.children {
        let mut bounds = Bounds::by_book(rack, node.landing);
        bounds.narrow(secured, |goal| solver.reaches(goal, rack, node.landing, ASSESSED_POSITIONS));
        secured = secured.max(bounds.lower);
        moves.push((node, bounds));
    }
    let prospect_of = |value| [Prospect::LOSS, Prospect::DRAW, Prospect::WIN][value as usize];
    let expected = |(node, bounds): &(&Node, Bounds)| {
        node.score().clamp(prospect_of(bounds.lower).score, prospect_of(bounds.upper).score)
    };
    let is_settled = moves.iter().all(|(_, bounds)| bounds.upper <= secured);
    moves.retain(|(_, bounds)| !is_settled || bounds.lower == secured);
    let best = moves.iter().rev().max_by(|one, other| expected(one).total_cmp(&expected(other)))?;
    let prospect = if is_settled { prospect_of(secured) } else { Prospect::estimate(expected(best)) };
    Some(Assessment { best: Column::of(best.0.landing), prospect })
}

fn search(rack: Rack, effort: Effort, chance: &mut Chance) -> Option<Cells> {
    let (mut root, mut solver) = (Node::root(rack), Solver::new(effort));
    let mut proved =
        BTreeMap::from_iter(root.children.iter().map(|it| (it.landing, Bounds::by_book(rack, it.landing))));
    let (mut playouts, mut secured) = (FIRST_PLAYOUTS, Value::Loss);
    loop {
        for _ in (0..playouts.min(MAX_PLAYOUTS)).take_while(|played| played % 64 != 63 || !effort.is_spent()) {
            root.explore(rack, chance);
        }
        root.rank();
        for (rank, node) in root.children.iter().enumerate() {
            let budget = playouts * if rank == 0 { FAVOURITES_SHARE } else { OTHERS_SHARE };
            let bounds = proved.get_mut(&node.landing)?;
            if !effort.is_spent() {
                bounds.narrow(secured, |goal| solver.reaches(goal, rack, node.landing, budget));
            }
            secured = secured.max(bounds.lower);
        }

        let bounds_of = |node: &Node| proved[&node.landing];
        let rivals: Vec<Bounds> = root.children.iter().map(bounds_of).collect();
        root.children.retain(|node| !rivals.iter().any(|rival| rival.dominates(bounds_of(node))));
        let is_proved = root.children.len() == 1 || rivals.iter().all(|rival| rival.upper <= secured);
        // The middle level stops after one round, so that it is quick, and plays alike on every machine.
        if is_proved || effort.is_spent() || effort.level < Level::Hard {
            return root.children.first().map(|node| node.landing);
        }
        playouts *= 2;
    }
}
