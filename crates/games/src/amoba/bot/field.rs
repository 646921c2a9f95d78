//! The board for the search, with an incremental evaluation of each empty square for both players.

use std::{array, iter};

use liget_engine::{Coord, Seat};

use super::shape::{
    Crossing, EDGE, NEIGHBOURS, Pattern, REACH, SHAPE_BITS, SquareEval, TABLES, Tables, Threat, mark_of,
};
use crate::amoba::paper::Paper;

/// A square's index in a grid padded with a border, so that steps need no bounds checks.
pub type Spot = usize;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Square {
    is_free: bool,
    /// For each direction.
    patterns: [Pattern; 4],
    /// For each seat.
    crossings: [Crossing; 2],
    /// For each seat. The default value if the square is occupied.
    evals: [SquareEval; 2],
}

/// One seat's evaluations, added up.
#[derive(Clone, Debug, PartialEq)]
struct Tally {
    threats: [i16; Threat::COUNT],
    /// A bit for each spot where the seat could make a four or more.
    fours: Vec<u64>,
    worth: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    size: usize,
    squares: Vec<Square>,
    tallies: [Tally; 2],
    turn: Seat,
    key: u64,
}

impl Field {
    pub fn new(paper: &Paper) -> Self {
        let size = paper.size();
        let squares = vec![Square::default(); (size + 2 * REACH) * (size + REACH) + REACH];
        let tally = Tally { threats: [0; _], fours: vec![0; squares.len().div_ceil(64)], worth: 0 };
        let mut field = Self { size, squares, tallies: [tally.clone(), tally], turn: paper.turn(), key: 0 };
        let mut marks = vec![EDGE; field.squares.len()];
        for square in Coord::all(size) {
            marks[field.spot(square)] = paper.owner(square).map_or(0, mark_of);
        }
        for square in Coord::all(size) {
            let spot = field.spot(square);
            let pattern = |line: [Spot; NEIGHBOURS]| line.into_iter().rev().fold(0, |all, near| all << 2 | marks[near]);
            field.squares[spot].patterns = field.lines(spot).map(pattern);
            field.set_free(spot, paper.owner(square).is_none());
        }
        field
    }

    /// One row's right border is the next one's left.
    fn width(&self) -> usize {
        self.size + REACH
    }

    fn spot(&self, square: Coord) -> Spot {
        (square.row + REACH) * self.width() + square.column + REACH
    }

    pub fn coord(&self, spot: Spot) -> Coord {
        Coord::new(spot / self.width() - REACH, spot % self.width() - REACH)
    }

    /// The neighbours in each direction, in the order of a pattern's digits.
    pub fn lines(&self, spot: Spot) -> [[Spot; NEIGHBOURS]; 4] {
        let line = |step| array::from_fn(|index| spot + (index + index / REACH) * step - REACH * step);
        [1, self.width(), self.width() + 1, self.width() - 1].map(line)
    }

    pub fn free_spots(&self) -> impl Iterator<Item = Spot> {
        self.squares.iter().enumerate().filter(|(_, square)| square.is_free).map(|(spot, _)| spot)
    }

    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// A hash that distinguishes the positions reachable from the root.
    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn eval(&self, spot: Spot, seat: Seat) -> SquareEval {
        self.squares[spot].evals[seat]
    }

    /// On how many squares the seat could make just this threat.
    pub fn count(&self, seat: Seat, threat: Threat) -> i16 {
        self.tallies[seat].threats[threat as usize]
    }

    /// For a four or more.
    pub fn find(&self, seat: Seat, threat: Threat) -> Option<Spot> {
        let is_it = |&spot: &Spot| self.eval(spot, seat).threat == threat;
        (self.count(seat, threat) > 0).then(|| self.fours(seat).find(is_it)).flatten()
    }

    /// Where the seat could make a four or more.
    pub fn fours(&self, seat: Seat) -> impl Iterator<Item = Spot> {
        spots_in(self.tallies[seat].fours.iter().copied())
    }

    /// An open three can only be met where it would make a four, or with a four of one's own.
    pub fn answers_to_three(&self) -> impl Iterator<Item = Spot> {
        let [one, other] = &self.tallies;
        spots_in(one.fours.iter().zip(&other.fours).map(|(one, other)| one | other))
    }

    /// The static evaluation for the player to move, whose threats count for more as they have the tempo.
    pub fn value(&self) -> i32 {
        self.tallies[self.turn].worth * 5 / 4 - self.tallies[self.turn.other()].worth
    }

    pub fn mark(&mut self, spot: Spot) {
        self.set_free(spot, false);
        self.flip_for_neighbours(spot);
        self.turn = self.turn.other();
    }

    /// Takes back the latest mark.
    pub fn erase(&mut self, spot: Spot) {
        self.turn = self.turn.other();
        self.flip_for_neighbours(spot);
        self.set_free(spot, true);
    }

    /// An occupied square keeps only its patterns up to date.
    fn set_free(&mut self, spot: Spot, is_free: bool) {
        let (square, Tables { shapes, evals }) = (&mut self.squares[spot], &*TABLES);
        square.is_free = is_free;
        for seat in Seat::BOTH {
            let shapes = square.patterns.iter().rev().map(|&pattern| shapes[usize::from(pattern)][seat] as Crossing);
            square.crossings[seat] = if is_free { shapes.fold(0, |all, shape| all << SHAPE_BITS | shape) } else { 0 };
            self.tallies[seat].replace(spot, &mut square.evals[seat], evals[usize::from(square.crossings[seat])]);
        }
    }

    /// Puts the mover's mark into the patterns around it, or takes it out.
    fn flip_for_neighbours(&mut self, spot: Spot) {
        let (Tables { shapes, evals }, mark) = (&*TABLES, mark_of(self.turn));
        self.key ^= mix(2 * spot + self.turn.index());
        for (direction, line) in self.lines(spot).into_iter().enumerate() {
            // Each neighbour sees the mark from the other side.
            for (place, near) in line.into_iter().rev().enumerate() {
                let square = &mut self.squares[near];
                let before = shapes[usize::from(square.patterns[direction])];
                square.patterns[direction] ^= mark << (2 * place);
                let after = shapes[usize::from(square.patterns[direction])];
                for seat in (0..2).filter(|&seat| square.is_free && before[seat] != after[seat]) {
                    square.crossings[seat] ^=
                        (before[seat] as Crossing ^ after[seat] as Crossing) << (SHAPE_BITS * direction);
                    self.tallies[seat].replace(
                        near,
                        &mut square.evals[seat],
                        evals[usize::from(square.crossings[seat])],
                    );
                }
            }
        }
    }
}

impl Tally {
    fn replace(&mut self, spot: Spot, old: &mut SquareEval, new: SquareEval) {
        if old.threat != new.threat {
            self.threats[old.threat as usize] -= 1;
            self.threats[new.threat as usize] += 1;
            self.fours[spot / 64] ^=
                u64::from((old.threat >= Threat::Four) != (new.threat >= Threat::Four)) << (spot % 64);
        }
        self.worth += i32::from(new.worth - old.worth);
        *old = new;
    }
}

fn spots_in(words: impl Iterator<Item = u64>) -> impl Iterator<Item = Spot> {
    words.enumerate().flat_map(|(index, word)| {
        let rests = iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(move |rest| index * 64 + rest.trailing_zeros() as usize)
    })
}

/// A mixing function, in place of a table of Zobrist keys.
fn mix(number: usize) -> u64 {
    (0..3).fold(number as u64, |bits, _| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

#[cfg(test)]
mod tests {
    use liget_engine::{Chance, Seed};

    use super::*;

    #[test]
    fn marking_and_erasing_agree_with_reading_the_paper_afresh() {
        let mut chance = Chance::new(Seed::from_number(1));
        for size in [5, 9, 15] {
            let (mut paper, mut squares) = (Paper::from_fn(size, |_| None), Vec::from_iter(Coord::all(size)));
            let mut field = Field::new(&paper);
            chance.shuffle(&mut squares);
            for &square in &squares {
                let makes_five = field.eval(field.spot(square), paper.turn()).threat == Threat::Five;
                field.mark(field.spot(square));
                paper.mark(square, paper.turn());
                let fresh = Field::new(&paper);
                assert_eq!(field.tallies, fresh.tallies);
                assert_eq!(makes_five, !paper.fives_through(square, paper.turn().other()).is_empty());
            }
            squares.iter().rev().for_each(|&square| field.erase(field.spot(square)));
            assert_eq!(field, Field::new(&Paper::from_fn(size, |_| None)));
        }
    }
}
