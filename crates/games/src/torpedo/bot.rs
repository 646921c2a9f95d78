//! Hunts until it hits, then finishes the ship off.

use liget_engine::{Chance, Coord, Effort, Level};

use super::sea::Chart;
use super::ship::{Fleet, SIZE};

const DIRECTIONS: [[isize; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
/// How much likelier a ship's position is for each hit that it would explain.
const WEIGHT_OF_A_HIT: u64 = 50;

pub fn aim(chart: &Chart, fleet: Fleet, effort: Effort, chance: &mut Chance) -> Option<Coord> {
    let wounds = chart.hits_outside(&chart.ships);
    match effort.level {
        // Fires next to a hit without following the line, and sometimes ignores the hit.
        Level::Easy => {
            let remembers = chance.percent(70);
            chance.best(chart.untried(), |&place| remembers && longest_run(place, &wounds) > 0)
        }
        Level::Hard if !effort.is_spent() => {
            let density = density(chart, fleet, &wounds);
            chance.best(chart.untried(), |place| density[place.index(SIZE)])
        }
        // Every ship longer than a cell has one on each colour of a chessboard, so one colour is enough to search.
        Level::Medium | Level::Hard => chance.best(chart.untried(), |&place| {
            (longest_run(place, &wounds), fleet == Fleet::Classic && (place.row + place.column).is_multiple_of(2))
        }),
    }
}

/// The most hits in a straight line that starts next to the place.
fn longest_run(place: Coord, wounds: &[Coord]) -> usize {
    let run = |direction| {
        let line = std::iter::successors(Some(place), |cell| cell.shifted(direction, SIZE));
        line.skip(1).take_while(|cell| wounds.contains(cell)).count()
    };
    DIRECTIONS.map(run).into_iter().fold(0, usize::max)
}

/// For each cell, in how many ways the ships that are afloat could lie across it.
fn density(chart: &Chart, fleet: Fleet, wounds: &[Coord]) -> [u64; SIZE * SIZE] {
    let mut density = [0; SIZE * SIZE];
    for length in chart.lengths_besides(fleet, &chart.ships) {
        for ship in chart.hiding_places(length, &chart.ships) {
            let weight = WEIGHT_OF_A_HIT.pow(ship.cells().filter(|cell| wounds.contains(cell)).count() as u32);
            ship.cells().for_each(|cell| density[cell.index(SIZE)] += weight);
        }
    }
    density
}
