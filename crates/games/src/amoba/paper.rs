//! The sheet, and the lines on it.

use std::iter::successors;

use liget_engine::{Chance, Coord, Seat};

/// Across, down, and along both diagonals.
const DIRECTIONS: [[isize; 2]; 4] = [[0, 1], [1, 0], [1, 1], [1, -1]];
pub const WINNING_LENGTH: usize = 5;
pub const LARGEST: usize = 30;

#[derive(Clone)]
pub struct Paper {
    size: usize,
    /// For each seat and direction, a word for each line with a bit for each mark. A few shifts then find a five.
    lines: [[[u32; 2 * LARGEST]; 4]; 2],
    /// From `marks` on, the empty squares, each as a row and a column, so that one draw picks one.
    order: [[u8; 2]; LARGEST * LARGEST],
    /// Each empty square's place in that order.
    places: [[u16; LARGEST]; LARGEST],
    marks: usize,
}

impl Paper {
    pub fn from_fn(size: usize, owner: impl Fn(Coord) -> Option<Seat>) -> Self {
        let mut paper = Self {
            size: size.min(LARGEST),
            lines: [[[0; _]; _]; _],
            order: [[0; _]; _],
            places: [[0; _]; _],
            marks: 0,
        };
        for (place, square) in Coord::all(paper.size).enumerate() {
            paper.list(place, [square.row as u8, square.column as u8]);
            if let Some(seat) = owner(square) {
                paper.mark(square, seat);
            }
        }
        paper
    }

    fn list(&mut self, place: usize, square @ [row, column]: [u8; 2]) {
        self.order[place] = square;
        self.places[usize::from(row)][usize::from(column)] = place as u16;
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn owner(&self, square: Coord) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.lines[seat][0][square.row] >> square.column & 1 == 1)
    }

    pub fn marks(&self) -> usize {
        self.marks
    }

    pub fn turn(&self) -> Seat {
        Seat::from_index(self.marks % 2)
    }

    pub fn is_full(&self) -> bool {
        self.marks == self.size * self.size
    }

    /// Marks an empty square, and tells whether the seat now has five on a line through it.
    #[inline]
    pub fn mark(&mut self, Coord { row, column }: Coord, seat: Seat) -> bool {
        self.list(self.places[row][column].into(), self.order[self.marks]);
        self.marks += 1;
        let [across, down, falling, rising] = &mut self.lines[seat];
        let add = |line: &mut u32, bit: usize| {
            *line |= 1 << bit;
            let pairs = *line & *line >> 1;
            pairs & pairs >> 2 & *line >> 4
        };
        let straight = add(&mut across[row], column) | add(&mut down[column], row);
        straight | add(&mut falling[LARGEST + row - column], row) | add(&mut rising[row + column], row) != 0
    }

    #[inline]
    pub fn random_empty_square(&self, chance: &mut Chance) -> Option<Coord> {
        let &[row, column] = chance.pick(&self.order[self.marks..self.size * self.size])?;
        Some(Coord::new(row.into(), column.into()))
    }

    /// The squares beyond `start`, as far as the edge.
    fn ray(&self, start: Coord, step: [isize; 2]) -> impl Iterator<Item = Coord> + use<> {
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
