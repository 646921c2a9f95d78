//! Pencil marks, and two ways to solve with them: by reasoning as people do, and by search.

use liget_engine::Chance;

use super::grid::{BOXES, CELLS, Cells, Grid, SIZE, UNITS, members, peers};

/// Ways to reason. Each includes the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reasoning {
    /// A digit has one place left in a box.
    Scanning,
    /// A digit has one place left in a row or a column, or a cell has one digit left.
    Singles,
    /// Locked candidates, and naked and hidden pairs.
    Elimination,
}

/// A cell, and a digit for it.
pub type Placement = (usize, u8);

#[derive(Clone, Copy)]
pub struct Notes {
    grid: Grid,
    empty: Cells,
    /// For each digit from 1, the empty cells where it may still go.
    places: [Cells; SIZE],
    /// For each digit from 1, the cells that hold it.
    placed: [Cells; SIZE],
}

impl Notes {
    /// `None` if two digits clash.
    pub fn new(grid: &Grid) -> Option<Self> {
        let all = (1 << CELLS) - 1;
        let mut notes = Self { grid: Grid::default(), empty: all, places: [all; SIZE], placed: [0; SIZE] };
        for (cell, digit) in (0..CELLS).filter_map(|cell| Some((cell, grid.digit(cell)?))) {
            if notes.places.get(usize::from(digit - 1))? & 1 << cell == 0 {
                return None;
            }
            notes.place((cell, digit));
        }
        Some(notes)
    }

    pub fn candidates(&self, cell: usize) -> impl Iterator<Item = u8> + use<> {
        (1..).zip(self.places).filter(move |(_, places)| places & 1 << cell != 0).map(|(digit, _)| digit)
    }

    fn place(&mut self, (cell, digit): Placement) {
        self.grid = self.grid.with(cell, Some(digit));
        self.empty &= !(1 << cell);
        self.places.iter_mut().for_each(|places| *places &= self.empty);
        self.places[usize::from(digit - 1)] &= !peers(cell);
        self.placed[usize::from(digit - 1)] |= 1 << cell;
    }

    /// Reasoning never guesses, so a puzzle that it solves has exactly one solution.
    fn is_solvable_by(mut self, reasoning: Reasoning) -> bool {
        while self.empty != 0 {
            match self.single(reasoning) {
                Some(placement) => self.place(placement),
                None if reasoning == Reasoning::Elimination && self.eliminate() => {}
                None => return false,
            }
        }
        true
    }

    /// A digit that can be written in at once; one that is easier to see comes first.
    pub fn single(&self, reasoning: Reasoning) -> Option<Placement> {
        let hidden_in = |units: &[Cells]| {
            (1..).zip(self.places).filter(|(_, places)| *places != 0).find_map(|(digit, places)| {
                let only = units.iter().map(|unit| unit & places).find(|spots| spots.is_power_of_two())?;
                Some((only.trailing_zeros() as usize, digit))
            })
        };
        let naked = || {
            let (any, several) = self.places.iter().fold((0, 0), |(any, several), it| (any | it, several | any & it));
            let cell = members(any & !several).next()?;
            Some((cell, self.candidates(cell).next()?))
        };
        match hidden_in(BOXES) {
            None if reasoning >= Reasoning::Singles => naked().or_else(|| hidden_in(&UNITS)),
            found => found,
        }
    }

    /// Returns whether any candidate was struck out.
    fn eliminate(&mut self) -> bool {
        let before = self.places;
        self.strike_locked_candidates();
        (0..SIZE).for_each(|one| (0..one).for_each(|another| self.strike_by_pair([one, another])));
        self.places != before
    }

    /// If a digit's places in one unit all lie in a second, it can be nowhere else in the second.
    fn strike_locked_candidates(&mut self) {
        for places in &mut self.places {
            for spots in UNITS.map(|unit| unit & *places).into_iter().filter(|&spots| spots != 0) {
                UNITS.iter().filter(|&unit| spots & !unit == 0).for_each(|unit| *places &= spots | !unit);
            }
        }
    }

    /// Two digits that are bound to two cells of a unit are nowhere else in it, and nothing else is in those cells.
    fn strike_by_pair(&mut self, pair: [usize; 2]) {
        let [one, another] = pair.map(|index| self.places[index]);
        let others = (0..SIZE).filter(|index| !pair.contains(index)).fold(0, |all, index| all | self.places[index]);
        for unit in UNITS.into_iter().filter(|unit| one & another & unit != 0) {
            let (hidden, naked) = ((one | another) & unit, (one | another) & unit & !others);
            let Some(cells) = [hidden, naked].into_iter().find(|cells| cells.count_ones() == 2) else { continue };
            for (index, places) in self.places.iter_mut().enumerate() {
                *places &= if pair.contains(&index) { cells | !unit } else { !cells };
            }
        }
    }

    /// Some solution, if there is any.
    pub fn search(self, chance: &mut Chance) -> Option<Grid> {
        let Some(mut choices) = self.narrowest_choice() else { return Some(self.grid) };
        chance.shuffle(&mut choices);
        choices.into_iter().find_map(|placement| {
            let mut next = self;
            next.place(placement);
            next.search(chance)
        })
    }

    /// The fewest placements of which one must be right: a cell's digits, or a digit's places in a unit. Without the
    /// latter, some sparse grids take minutes to refute. `None` once the grid is full.
    fn narrowest_choice(&self) -> Option<Vec<Placement>> {
        let cell = members(self.empty).min_by_key(|&cell| self.candidates(cell).count())?;
        let digits: Vec<Placement> = self.candidates(cell).map(|digit| (cell, digit)).collect();
        if digits.len() < 2 {
            return Some(digits);
        }
        let missing = (1..).zip(self.places).zip(self.placed).flat_map(|((digit, places), placed)| {
            UNITS.iter().filter(move |&unit| unit & placed == 0).map(move |unit| (unit & places, digit))
        });
        let (spots, digit) = missing.min_by_key(|(spots, _)| spots.count_ones())?;
        let places: Vec<Placement> = members(spots).map(|cell| (cell, digit)).collect();
        Some(if places.len() < digits.len() { places } else { digits })
    }
}

pub fn solve(grid: &Grid, chance: &mut Chance) -> Option<Grid> {
    Notes::new(grid)?.search(chance)
}

pub fn is_solvable(grid: &Grid, reasoning: Reasoning) -> bool {
    Notes::new(grid).is_some_and(|notes| notes.is_solvable_by(reasoning))
}
