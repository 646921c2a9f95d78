//! Ranks squares by the shapes that they make and spoil. At its best it also reads out chains of fours.

use std::cmp::Reverse;

use liget_engine::{Chance, Coord, Effort, Level, Seat};

use super::paper::{DIRECTIONS, Paper};
use super::shape::{Prospect, Threat};

const LONGEST_CHAIN: u32 = 8;
/// How many positions one decision may read.
const MOST_POSITIONS: u32 = 1500;
/// How many of the best-looking squares are tried as a defence against a chain.
const MOST_DEFENCES: usize = 12;

pub fn choose(paper: &Paper, effort: Effort, chance: &mut Chance) -> Option<Coord> {
    let seat = paper.turn();
    let mut squares = near_marks(paper, &Seat::BOTH);
    if squares.is_empty() {
        let middle = Coord::new(paper.size() / 2, paper.size() / 2);
        return (!paper.is_full()).then_some(middle);
    }
    // A beginner is often too busy with their own plans to notice anything short of a four.
    let is_careless = effort.level == Level::Easy && chance.percent(40);
    chance.shuffle(&mut squares);
    squares.sort_by_cached_key(|&square| Reverse(appeal(paper, square, seat, is_careless)));
    let considered = if effort.level == Level::Hard { Reader::new(effort).choose(paper, &squares) } else { None };
    considered.or(squares.first().copied())
}

/// The greatest threat that is made or stopped, then whether it is the bot's own, then the lesser shapes.
fn appeal(paper: &Paper, square: Coord, seat: Seat, is_careless: bool) -> (Threat, bool, u32) {
    let (own, theirs) = (Prospect::of(paper, square, seat), Prospect::of(paper, square, seat.other()));
    if is_careless && theirs.threat() < Threat::Five {
        return (own.threat(), true, own.worth());
    }
    (own.threat().max(theirs.threat()), own.threat() >= theirs.threat(), 5 * own.worth() + 4 * theirs.worth())
}

/// The empty squares that are in line with a mark of these seats, at most two steps away.
fn near_marks(paper: &Paper, seats: &[Seat]) -> Vec<Coord> {
    let steps = DIRECTIONS.into_iter().flat_map(|[down, right]| [[down, right], [-down, -right]]);
    let mut squares: Vec<Coord> = Coord::all(paper.size())
        .filter(|&square| paper.owner(square).is_some_and(|owner| seats.contains(&owner)))
        .flat_map(|mark| steps.clone().flat_map(move |step| paper.ray(mark, step).take(2)))
        .filter(|&square| paper.owner(square).is_none())
        .collect();
    squares.sort_unstable();
    squares.dedup();
    squares
}

/// The squares where `seat` would make a four or better.
fn forcing_squares(paper: &Paper, seat: Seat) -> impl Iterator<Item = (Coord, Threat)> {
    near_marks(paper, &[seat]).into_iter().filter_map(move |square| {
        let prospect = Prospect::of(paper, square, seat);
        prospect.is_forcing().then(|| (square, prospect.threat()))
    })
}

fn winning_square(paper: &Paper, seat: Seat) -> Option<Coord> {
    near_marks(paper, &[seat]).into_iter().find(|&square| !paper.fives_through(square, seat).is_empty())
}

fn after(paper: &Paper, square: Coord) -> Paper {
    let mut next = paper.clone();
    next.mark(square, paper.turn());
    next
}

/// Looks for wins in which every move is a four, so that the opponent never has a choice.
struct Reader {
    effort: Effort,
    positions: u32,
}

impl Reader {
    fn new(effort: Effort) -> Self {
        Self { effort, positions: 0 }
    }

    /// The start of a winning chain, or else the best of the `ranked` squares that leaves the opponent none.
    fn choose(&mut self, paper: &Paper, ranked: &[Coord]) -> Option<Coord> {
        // The shortest chain first, so that each move brings the end nearer.
        let attack = (0..=LONGEST_CHAIN).find_map(|length| self.chain(paper, length));
        attack.or_else(|| {
            // A four of the bot's own would only put the danger off.
            let is_quiet = |square: &Coord| !Prospect::of(paper, *square, paper.turn()).is_forcing();
            let mut defences = ranked.iter().copied().filter(is_quiet).take(MOST_DEFENCES);
            defences.find(|&square| self.chain(&after(paper, square), LONGEST_CHAIN).is_none() && !self.is_spent())
        })
    }

    fn is_spent(&self) -> bool {
        self.positions >= MOST_POSITIONS || self.effort.is_spent()
    }

    /// Where the player to move starts a win that takes at most `length` fours.
    fn chain(&mut self, paper: &Paper, length: u32) -> Option<Coord> {
        if self.is_spent() {
            return None;
        }
        self.positions += 1;
        let seat = paper.turn();
        let fours: Vec<_> = forcing_squares(paper, seat).collect();
        let &(best, threat) = fours.iter().max_by_key(|(_, threat)| *threat)?;
        if threat == Threat::Five {
            return Some(best);
        }
        if length == 0 || winning_square(paper, seat.other()).is_some() {
            return None;
        }
        if threat == Threat::Unstoppable {
            return Some(best);
        }
        fours.into_iter().map(|(square, _)| square).find(|&square| {
            let next = after(paper, square);
            winning_square(&next, seat).is_some_and(|block| self.chain(&after(&next, block), length - 1).is_some())
        })
    }
}
