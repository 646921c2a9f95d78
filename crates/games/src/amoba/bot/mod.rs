//! Every level finishes a four and blocks one. Beyond that the easy bot uses a static heuristic, and the others search.

mod field;
mod search;
mod shape;
mod threats;

use std::cmp::Reverse;

use liget_engine::review::{Assessment, Prospect};
use liget_engine::search::Budget;
use liget_engine::{Chance, Coord, Effort, Level};

use super::paper::Paper;
use field::{Field, Spot};
use search::{Search, candidates, move_score};
use shape::Threat;

/// How often, in percent, the easy bot ignores the opponent's threats below a four.
const IGNORE_THREATS_PERCENT: usize = 40;
/// How often the middle level moves as the easy one.
const LAPSE_PERCENT: usize = 20;
/// With fewer marks than this a deep search gains little, so the hard bot uses a small budget.
const OPENING: usize = 5;
const ASSESSED_POSITIONS: u32 = 60_000;

pub fn choose(paper: &Paper, effort: Effort, chance: &mut Chance) -> Option<Coord> {
    let mut field = Field::new(paper);
    let (seat, other) = (field.turn(), field.turn().other());
    let urgent = [(seat, Threat::Five), (other, Threat::Five), (seat, Threat::Unstoppable)];
    let spot = urgent.into_iter().find_map(|(seat, threat)| field.find(seat, threat)).or_else(|| match effort.level {
        Level::Easy => by_heuristic(&field, chance),
        Level::Medium if chance.percent(LAPSE_PERCENT) => by_heuristic(&field, chance),
        Level::Medium => by_search(&mut field, Budget::new(effort, 12_000), chance).map(|it| it.best),
        Level::Hard if paper.marks() < OPENING => {
            by_search(&mut field, Budget::new(effort, 20_000), chance).map(|it| it.best)
        }
        Level::Hard => by_search(&mut field, Budget::new(effort, 1_000_000), chance).map(|it| it.best),
    });
    spot.map(|spot| field.coord(spot)).or_else(|| most_central(paper))
}

pub fn assess(paper: &Paper, chance: &mut Chance) -> Option<Assessment<Coord>> {
    let mut field = Field::new(paper);
    let Some(Assessment { best, prospect }) = assess_field(&mut field, chance) else {
        return most_central(paper).map(|best| Assessment { best, prospect: Prospect::estimate(0.5) });
    };
    Some(Assessment { best: field.coord(best), prospect })
}

/// `None` where no square makes or blocks anything.
fn assess_field(field: &mut Field, chance: &mut Chance) -> Option<Assessment<Spot>> {
    let (seat, other) = (field.turn(), field.turn().other());
    let win = |best| Assessment { best, prospect: Prospect::WIN };
    match (field.find(seat, Threat::Five), field.find(other, Threat::Five)) {
        (Some(five), _) => Some(win(five)),
        // The move is forced, so the position is worth what the next one is.
        (None, Some(block)) => {
            field.mark(block);
            let reply = assess_field(field, chance).map_or(Prospect::estimate(0.5), |reply| reply.prospect);
            Some(Assessment { best: block, prospect: Prospect { score: 1.0 - reply.score, ..reply } })
        }
        (None, None) => field
            .find(seat, Threat::Unstoppable)
            .map(win)
            .or_else(|| by_search(field, Budget::new(Effort::unhurried(), ASSESSED_POSITIONS), chance)),
    }
}

fn by_heuristic(field: &Field, chance: &mut Chance) -> Option<Spot> {
    let attack_score = |&spot: &Spot| (field.eval(spot, field.turn()).worth, move_score(field, spot));
    match chance.percent(IGNORE_THREATS_PERCENT) {
        true => chance.best(field.free_spots().filter(|&spot| move_score(field, spot) > 0), attack_score),
        false => chance.best(candidates(field), |&spot| urgency(field, spot)),
    }
}

fn by_search(field: &mut Field, budget: Budget, chance: &mut Chance) -> Option<Assessment<Spot>> {
    let mut spots = candidates(field);
    chance.shuffle(&mut spots);
    spots.sort_by_cached_key(|&spot| Reverse(urgency(field, spot)));
    Search::new(field, budget).best_move(spots)
}

/// Stopping an open three comes first.
fn urgency(field: &Field, spot: Spot) -> (bool, i16) {
    (field.eval(spot, field.turn().other()).threat == Threat::Unstoppable, move_score(field, spot))
}

/// The fallback when no square makes or blocks anything.
fn most_central(paper: &Paper) -> Option<Coord> {
    let middle = paper.size() / 2;
    let empty = Coord::all(paper.size()).filter(|&square| paper.owner(square).is_none());
    empty.min_by_key(|square| square.row.abs_diff(middle) + square.column.abs_diff(middle))
}
