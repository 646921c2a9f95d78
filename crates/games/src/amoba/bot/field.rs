//! The board for the search, with an incremental evaluation of each empty square for both players.

use std::array;

use liget_engine::{Coord, Seat};

use super::shape::{BLOCKED, NEIGHBOURS, OWN, PLACE_VALUES, Pattern, REACH, SHAPES, Shape, SquareEval, Threat};
use crate::amoba::paper::Paper;

/// A square's index in a grid padded with a border, so that steps need no bounds checks.
pub type Spot = usize;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Square {
    is_free: bool,
    /// For each seat and direction.
    patterns: [[Pattern; 4]; 2],
    /// For each seat. The default value if the square is occupied.
    evals: [SquareEval; 2],
}

/// One seat's evaluations, added up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Tally {
    threats: [i16; Threat::COUNT],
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
        let mut field = Self { size, squares, tallies: Default::default(), turn: paper.turn(), key: 0 };
        let mut digits = vec![[BLOCKED; 2]; field.squares.len()];
        for square in Coord::all(size) {
            let digit = |seat| paper.owner(square).map_or(0, |owner| if owner == seat { OWN } else { BLOCKED });
            digits[field.spot(square)] = Seat::BOTH.map(digit);
        }
        for square in Coord::all(size) {
            let spot = field.spot(square);
            let pattern = |line: [Spot; NEIGHBOURS], seat: Seat| {
                line.into_iter().zip(PLACE_VALUES).map(|(near, place)| digits[near][seat] * place).sum()
            };
            field.squares[spot].patterns = Seat::BOTH.map(|seat| field.lines(spot).map(|line| pattern(line, seat)));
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

    pub fn find(&self, seat: Seat, threat: Threat) -> Option<Spot> {
        let is_it = |square: &Square| square.evals[seat].threat == threat;
        (self.count(seat, threat) > 0).then(|| self.squares.iter().position(is_it)).flatten()
    }

    /// The static evaluation for the player to move, whose threats count for more as they have the tempo.
    pub fn value(&self) -> i32 {
        self.tallies[self.turn].worth * 5 / 4 - self.tallies[self.turn.other()].worth
    }

    pub fn mark(&mut self, spot: Spot) {
        self.set_free(spot, false);
        self.update_neighbours(spot, |pattern, digit| pattern + digit);
        self.turn = self.turn.other();
    }

    /// Takes back the latest mark.
    pub fn erase(&mut self, spot: Spot) {
        self.turn = self.turn.other();
        self.update_neighbours(spot, |pattern, digit| pattern - digit);
        self.set_free(spot, true);
    }

    fn set_free(&mut self, spot: Spot, is_free: bool) {
        let (square, shapes) = (&mut self.squares[spot], &*SHAPES);
        square.is_free = is_free;
        for seat in Seat::BOTH {
            let eval = if is_free { square.evaluate(seat, shapes) } else { SquareEval::default() };
            self.tallies[seat].replace(&mut square.evals[seat], eval);
        }
    }

    fn update_neighbours(&mut self, spot: Spot, change: impl Fn(Pattern, Pattern) -> Pattern) {
        let shapes = &*SHAPES;
        self.key ^= mix(2 * spot + self.turn.index());
        for (direction, line) in self.lines(spot).into_iter().enumerate() {
            // Each neighbour sees the mark from the other side.
            for (near, place) in line.into_iter().rev().zip(PLACE_VALUES) {
                let square = &mut self.squares[near];
                for (seat, digit) in [(self.turn, OWN), (self.turn.other(), BLOCKED)] {
                    let before = square.patterns[seat][direction];
                    let after = change(before, digit * place);
                    square.patterns[seat][direction] = after;
                    if square.is_free && shapes[usize::from(before)] != shapes[usize::from(after)] {
                        let eval = square.evaluate(seat, shapes);
                        self.tallies[seat].replace(&mut square.evals[seat], eval);
                    }
                }
            }
        }
    }
}

impl Square {
    fn evaluate(&self, seat: Seat, shapes: &[Shape]) -> SquareEval {
        SquareEval::of(self.patterns[seat].map(|pattern| shapes[usize::from(pattern)]))
    }
}

impl Tally {
    fn replace(&mut self, old: &mut SquareEval, new: SquareEval) {
        self.threats[old.threat as usize] -= 1;
        self.threats[new.threat as usize] += 1;
        self.worth += i32::from(new.worth - old.worth);
        *old = new;
    }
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
