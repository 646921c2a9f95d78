//! Tiles, and the routes that they form.

use liget_engine::{Coord, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const SIZE: usize = 10;

/// A step to a neighbouring cell: down, and to the right.
type Side = [isize; 2];

const NORTH: Side = [-1, 0];
const EAST: Side = [0, 1];
const SOUTH: Side = [1, 0];
const WEST: Side = [0, -1];

/// A tile's type: 1 joins north and east, 2 east and south, 3 south and west, 4 west and north, 5 north and south, and
/// 6 west and east.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Tile(pub u8);

impl Tile {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    fn ends(self) -> [Side; 2] {
        match self.0 {
            1 => [NORTH, EAST],
            2 => [EAST, SOUTH],
            3 => [SOUTH, WEST],
            4 => [WEST, NORTH],
            5 => [NORTH, SOUTH],
            _ => [WEST, EAST],
        }
    }

    /// Where a train leaves the tile if it arrives heading this way; `None` if the tile has no end there.
    fn exit(self, [down, right]: Side) -> Option<Side> {
        match self.ends() {
            [entry, exit] | [exit, entry] if entry == [-down, -right] => Some(exit),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Placed {
    pub tile: Tile,
    /// Who laid it.
    pub seat: Seat,
}

/// Rows from the top. An empty cell is null.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Board([[Option<Placed>; SIZE]; SIZE]);

/// Where a route stops.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Gate,
    /// At this empty cell.
    Open(Coord),
    /// At the side of a tile, or nowhere, as it is a ring.
    Dead,
}

pub struct Route {
    pub ends: [End; 2],
    /// How many more of its tiles the first seat has laid than the second. Means nothing for a ring.
    lead: i32,
}

impl Route {
    pub fn is_finished(&self) -> bool {
        self.ends == [End::Gate; 2]
    }

    pub fn lead_of(&self, seat: Seat) -> i32 {
        self.lead * sign(seat)
    }
}

fn sign(seat: Seat) -> i32 {
    if seat == Seat::FIRST { 1 } else { -1 }
}

impl Board {
    pub fn get(&self, at: Coord) -> Option<Placed> {
        self.0[at.row][at.column]
    }

    pub fn put(&mut self, at: Coord, placed: Placed) {
        self.0[at.row][at.column] = Some(placed);
    }

    /// Whether an end of the tile would meet a gate or an open end.
    pub fn connects(&self, at: Coord, tile: Tile) -> bool {
        tile.ends().into_iter().any(|side| match at.shifted(side, SIZE) {
            Some(next) => self.get(next).is_some_and(|neighbour| neighbour.tile.exit(side).is_some()),
            None => true,
        })
    }

    /// The route that runs through `start`, if `placed` lies there.
    pub fn route(&self, start: Coord, placed: Placed) -> Route {
        let mut lead = sign(placed.seat);
        let ends = placed.tile.ends().map(|mut heading| {
            let mut at = start;
            loop {
                let Some(next) = at.shifted(heading, SIZE) else { return End::Gate };
                if next == start {
                    return End::Dead;
                }
                let Some(Placed { tile, seat }) = self.get(next) else { return End::Open(next) };
                let Some(exit) = tile.exit(heading) else { return End::Dead };
                lead += sign(seat);
                (at, heading) = (next, exit);
            }
        });
        Route { ends, lead }
    }

    /// Whether the cell is on a route from gate to gate.
    pub fn scores_at(&self, at: Coord) -> bool {
        self.get(at).is_some_and(|placed| self.route(at, placed).is_finished())
    }

    pub fn scores(&self) -> [u8; 2] {
        let mut scores = [0; 2];
        let scoring = Coord::all(SIZE).filter(|&at| self.scores_at(at)).filter_map(|at| self.get(at));
        scoring.for_each(|placed| scores[placed.seat.index()] += 1);
        scores
    }
}
