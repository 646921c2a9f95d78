//! One player's waters, and what is known of them.

use liget_engine::{Chance, Coord};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ship::{Fleet, SIZE, Ship};

#[derive(Clone, Default)]
pub struct Sea {
    pub ships: Vec<Ship>,
    pub shots: Vec<Coord>,
}

/// One seat's waters, as far as the viewer knows them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Chart {
    /// How many of the five ships have been placed. The firing starts when both seats have placed all.
    pub placed: usize,
    /// The sunken ships; all of them for their owner, and once the game is over.
    pub ships: Vec<Ship>,
    /// The shots that have fallen here, oldest first.
    pub shots: Vec<Shot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Shot {
    pub at: Coord,
    pub hit: bool,
}

impl Sea {
    pub fn ship_at(&self, place: Coord) -> Option<Ship> {
        self.ships.iter().copied().find(|ship| ship.covers(place))
    }

    pub fn is_sunk(&self, ship: Ship) -> bool {
        ship.cells().all(|cell| self.shots.contains(&cell))
    }

    pub fn is_defeated(&self) -> bool {
        self.ships.iter().all(|&ship| self.is_sunk(ship))
    }

    pub fn chart(&self, shows_all: bool) -> Chart {
        let mut ships = self.ships.clone();
        if !shows_all {
            ships.retain(|&ship| self.is_sunk(ship));
            // The order of placing could hint at where the others lie.
            ships.sort_unstable();
        }
        let shots = self.shots.iter().map(|&at| Shot { at, hit: self.ship_at(at).is_some() }).collect();
        Chart { placed: self.ships.len(), ships, shots }
    }
}

impl Chart {
    pub fn shot_at(&self, place: Coord) -> Option<Shot> {
        self.shots.iter().copied().find(|shot| shot.at == place)
    }

    pub fn untried(&self) -> impl Iterator<Item = Coord> {
        Coord::all(SIZE).filter(|&place| self.shot_at(place).is_none())
    }

    pub fn is_sunk(&self, ship: Ship) -> bool {
        ship.cells().all(|cell| self.shot_at(cell).is_some())
    }

    /// The hits that none of these ships explains.
    pub fn hits_outside(&self, ships: &[Ship]) -> Vec<Coord> {
        let hits = self.shots.iter().filter(|shot| shot.hit).map(|shot| shot.at);
        hits.filter(|&hit| !ships.iter().any(|ship| ship.covers(hit))).collect()
    }

    /// The lengths of the ships that have been placed, but are not among these; the longest first.
    pub fn lengths_besides(&self, fleet: Fleet, ships: &[Ship]) -> Vec<usize> {
        let mut lengths: Vec<usize> = fleet.lengths().into_iter().take(self.placed).collect();
        for ship in ships {
            if let Some(index) = lengths.iter().position(|&length| length == ship.length) {
                lengths.remove(index);
            }
        }
        lengths
    }

    /// Where a ship of this length could still be afloat, beside these.
    pub fn hiding_places(&self, length: usize, ships: &[Ship]) -> Vec<Ship> {
        let mut is_ruled_out = [false; SIZE * SIZE];
        let misses = self.shots.iter().filter(|shot| !shot.hit).map(|shot| shot.at);
        misses.chain(ships.iter().flat_map(|ship| ship.cells())).for_each(|cell| is_ruled_out[cell.index(SIZE)] = true);
        let is_possible =
            |ship: &Ship| !ship.cells().any(|cell| is_ruled_out[cell.index(SIZE)]) && !self.is_sunk(*ship);
        Ship::all(length).filter(is_possible).collect()
    }

    pub fn imagine(&self, fleet: Fleet, chance: &mut Chance) -> Sea {
        let ships = self.complete(fleet, self.ships.clone(), chance).expect("the real fleet fits the chart");
        Sea { ships, shots: self.shots.iter().map(|shot| shot.at).collect() }
    }

    /// Adds the missing ships by backtracking: first those that explain a hit, then the rest.
    fn complete(&self, fleet: Fleet, ships: Vec<Ship>, chance: &mut Chance) -> Option<Vec<Ship>> {
        let (mut lengths, hit) = (self.lengths_besides(fleet, &ships), self.hits_outside(&ships).pop());
        if lengths.is_empty() {
            return hit.is_none().then_some(ships);
        }
        lengths.dedup();
        lengths.truncate(if hit.is_some() { lengths.len() } else { 1 });
        let mut next: Vec<Ship> = lengths.into_iter().flat_map(|length| self.hiding_places(length, &ships)).collect();
        next.retain(|ship| hit.is_none_or(|hit| ship.covers(hit)));
        chance.shuffle(&mut next);
        next.into_iter().find_map(|ship| self.complete(fleet, [&ships[..], &[ship]].concat(), chance))
    }
}
