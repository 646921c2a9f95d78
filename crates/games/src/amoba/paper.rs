//! The sheet, and the lines on it.

use std::iter::successors;

use liget_engine::{Coord, Seat};

/// Across, down, and along both diagonals.
pub const DIRECTIONS: [[isize; 2]; 4] = [[0, 1], [1, 0], [1, 1], [1, -1]];
pub const WINNING_LENGTH: usize = 5;

#[derive(Clone)]
pub struct Paper {
    size: usize,
    owners: Vec<Option<Seat>>,
    marks: usize,
}

impl Paper {
    pub fn from_fn(size: usize, owner: impl Fn(Coord) -> Option<Seat>) -> Self {
        let owners: Vec<_> = Coord::all(size).map(owner).collect();
        Self { size, marks: owners.iter().flatten().count(), owners }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Option<Seat>]> {
        self.owners.chunks(self.size)
    }

    pub fn owner(&self, square: Coord) -> Option<Seat> {
        self.owners[square.index(self.size)]
    }

    pub fn turn(&self) -> Seat {
        Seat::from_index(self.marks % 2)
    }

    pub fn is_full(&self) -> bool {
        self.marks == self.owners.len()
    }

    pub fn mark(&mut self, square: Coord, seat: Seat) {
        self.owners[square.index(self.size)] = Some(seat);
        self.marks += 1;
    }

    /// The squares beyond `start`, as far as the edge.
    pub fn ray(&self, start: Coord, step: [isize; 2]) -> impl Iterator<Item = Coord> + use<> {
        let size = self.size;
        successors(start.shifted(step, size), move |square| square.shifted(step, size))
    }

    /// The squares of every line of five or more that `seat` has through `square`, in reading order.
    pub fn fives_through(&self, square: Coord, seat: Seat) -> Vec<Coord> {
        let run = |step| self.ray(square, step).take_while(move |&next| self.owner(next) == Some(seat));
        let mut squares = Vec::new();
        for [down, right] in DIRECTIONS {
            let others = || run([down, right]).chain(run([-down, -right]));
            if 1 + others().count() >= WINNING_LENGTH {
                squares.extend(others());
            }
        }
        if !squares.is_empty() {
            squares.push(square);
            squares.sort_unstable();
        }
        squares
    }
}
