//! Alpha-beta over the most promising squares. Forced answers cost little depth, and every line ends in a search for a
//! chain of fours.
//!
//! Every method that searches returns `None` once the budget is spent.

use std::cmp::Reverse;

use liget_engine::review::{Assessment, Prospect};
use liget_engine::search::{Budget, TableEntry, TranspositionTable, WIN};

use super::field::{Field, Spot};
use super::shape::Threat;
use super::threats::ThreatSearch;

/// The depth that a free move takes. An answer to a three takes half, and an answer to a four none.
const MOVE: i32 = 2;
const MAX_MOVES: i32 = 30;
/// In threats: for an attack from the present position, and for a chain of fours at the end of a line.
const LONGEST_ATTACK: u32 = 12;
const LONGEST_CHAIN: u32 = 6;
/// The threat search gets `1 / ATTACK_SHARE` of the budget.
const ATTACK_SHARE: u32 = 6;
const DECISIVE_LEAD: i32 = 1_500;

pub struct Search<'a> {
    field: &'a mut Field,
    budget: Budget,
    table: TranspositionTable<u16>,
}

impl<'a> Search<'a> {
    pub fn new(field: &'a mut Field, budget: Budget) -> Self {
        Self { field, table: TranspositionTable::new(budget.outlook() / 4), budget }
    }

    /// The first of the best among `spots`, where nobody has a four.
    pub fn best_move(mut self, mut spots: Vec<Spot>) -> Option<Assessment<Spot>> {
        let mut attack =
            ThreatSearch { field: self.field, budget: &mut self.budget.share(ATTACK_SHARE), weakest: Threat::Three };
        // The shortest win first, so that each move makes progress.
        if let Some(start) = (1..=LONGEST_ATTACK).map_while(|threats| attack.start(threats)).flatten().next() {
            return Some(Assessment { best: start, prospect: Prospect::WIN });
        }
        let mut value = self.field.value();
        for moves in 1..=MAX_MOVES {
            let Some(found) = self.search_root(&mut spots, moves * MOVE) else { break };
            value = found;
            if spots.len() <= 1 || value.abs() >= WIN {
                break;
            }
        }
        // Even its wins are no proofs, as it leaves out the squares that do nothing.
        Some(Assessment { best: *spots.first()?, prospect: Prospect::of_lead(value, DECISIVE_LEAD) })
    }

    /// Also drops the spots that lose, unless all do: then the one that held out longest stays first.
    fn search_root(&mut self, spots: &mut Vec<Spot>, depth: i32) -> Option<i32> {
        let (mut best, mut index) = (-WIN, 0);
        while let Some(&spot) = spots.get(index).filter(|_| best < WIN) {
            let value = self.try_spot(spot, index, depth - MOVE, best, WIN)?;
            if value <= -WIN && best > -WIN {
                spots.remove(index);
                continue;
            }
            if value > best {
                best = value;
                spots[..=index].rotate_right(1);
            }
            index += 1;
        }
        Some(best)
    }

    /// The value of a move. All but the first get a null-window probe against `alpha`, with late move reductions.
    fn try_spot(&mut self, spot: Spot, index: usize, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let is_quiet = self.field.eval(spot, self.field.turn()).threat == Threat::None;
        let reduction = MOVE * (i32::from(index >= 3 && is_quiet) + i32::from(index >= 10));
        self.field.mark(spot);
        let value = if index == 0 { Some(-beta) } else { self.value(depth - reduction, -alpha - 1, -alpha) };
        let is_settled = |value: &i32| index > 0 && (-value <= alpha || reduction == 0 && -value >= beta);
        let value = value.and_then(|it| Some(it).filter(is_settled).or_else(|| self.value(depth, -beta, -alpha)));
        self.field.erase(spot);
        value.map(|value| -value)
    }

    fn value(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.budget.visit()?;
        let (mover, other) = (self.field.turn(), self.field.turn().other());
        if self.field.count(mover, Threat::Five) > 0 {
            Some(WIN)
        } else if let Some(block) = self.field.find(other, Threat::Five) {
            self.try_spot(block, 0, depth, alpha, beta)
        } else if self.field.count(mover, Threat::Unstoppable) > 0 {
            Some(WIN)
        } else if depth > 0 || depth > -2 * MOVE && faces_three(self.field) {
            self.explore(depth, alpha, beta)
        } else {
            let standing = self.field.value();
            Some(if standing < beta && self.has_chain()? { WIN } else { standing })
        }
    }

    fn has_chain(&mut self) -> Option<bool> {
        let can_make = |threat| self.field.count(self.field.turn(), threat) > 0;
        if !can_make(Threat::Four) && !can_make(Threat::FourAndThree) {
            return Some(false);
        }
        let mut attack = ThreatSearch { field: self.field, budget: &mut self.budget, weakest: Threat::Four };
        Some(attack.start(LONGEST_CHAIN)?.is_some())
    }

    fn explore(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let known = self.table.get(self.field.key());
        if let Some(value) = known.filter(|it| i32::from(it.depth) >= depth).and_then(|it| it.settles([alpha, beta])) {
            return Some(value);
        }
        let mut best = known.and_then(|entry| entry.best).map(Spot::from);
        let mut spots = candidates(self.field);
        spots.sort_by_cached_key(|&spot| (Some(spot) != best, Reverse(move_score(self.field, spot))));
        let cost = if faces_three(self.field) { MOVE / 2 } else { MOVE };
        let mut value = if spots.is_empty() { 0 } else { -WIN };
        for (index, spot) in spots.into_iter().enumerate() {
            // The less promising squares are tried only to escape a loss, so that pruning never yields a false win.
            if value >= beta || value > -WIN && index as i32 >= 6 + 2 * depth {
                break;
            }
            let found = self.try_spot(spot, index, depth - cost, alpha.max(value), beta)?;
            if found > alpha.max(value) {
                best = Some(spot);
            }
            value = value.max(found);
        }
        self.table.insert(self.field.key(), TableEntry::new(best.map(|spot| spot as u16), depth, value, [alpha, beta]));
        Some(value)
    }
}

fn faces_three(field: &Field) -> bool {
    field.count(field.turn().other(), Threat::Unstoppable) > 0
}

/// The squares that make or spoil anything. Against an open three, only those that may answer it.
pub fn candidates(field: &Field) -> Vec<Spot> {
    if faces_three(field) {
        field.answers_to_three().collect()
    } else {
        field.free_spots().filter(|&spot| move_score(field, spot) > 0).collect()
    }
}

pub fn move_score(field: &Field, spot: Spot) -> i16 {
    3 * field.eval(spot, field.turn()).worth + 2 * field.eval(spot, field.turn().other()).worth
}
