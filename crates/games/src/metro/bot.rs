//! Finishes the routes that it leads on, and builds up those that the opponent would not want to finish.

use liget_engine::{Chance, Coord, Level, Seat};

use super::board::{Board, End, Placed, Tile};
use super::{Move, Stage, View};

/// The value of a scored point, where the least potential for one counts 1.
const POINT: i32 = 10;

pub fn choose(View { hand, table, .. }: &View, level: Level, chance: &mut Chance) -> Move {
    let seat = table.turn;
    if table.stage == Stage::Offered {
        let scores = table.board.scores();
        let is_content = scores[seat.index()] >= scores[seat.other().index()];
        return if is_content || level == Level::Easy && chance.percent(50) { Move::End } else { Move::Decline };
    }
    let is_careless = level == Level::Easy && chance.percent(50);
    let best = chance.best(table.placements(hand), |&(at, tile)| {
        if is_careless { 0 } else { worth(&table.board, at, Placed { tile, seat }, hand, level) }
    });
    best.map_or(Move::End, |(at, tile)| Move::Lay(at, tile))
}

fn worth(board: &Board, at: Coord, placed: Placed, hand: &[Tile], level: Level) -> i32 {
    let route = board.route(at, placed);
    let lead = route.lead_of(placed.seat);
    if route.is_finished() {
        return POINT * lead;
    }
    if route.ends.contains(&End::Dead) {
        // Spoiling a route pays where the opponent was leading on it.
        return 3 * (1 - lead);
    }
    let potential = lead + i32::from(route.ends.contains(&End::Gate));
    if level != Level::Hard {
        return potential;
    }
    let mut after = *board;
    after.put(at, placed);
    let threat = best_finish(&after, route.ends, placed.seat.other(), &Tile::ALL);
    let plan = best_finish(&after, route.ends, placed.seat, hand);
    potential + POINT * (plan - 2 * threat) / 3
}

/// The most that a seat can gain by finishing a route with one of these tiles at one of these ends.
fn best_finish(board: &Board, ends: [End; 2], seat: Seat, tiles: &[Tile]) -> i32 {
    let gain = |end: End, tile: Tile| {
        let End::Open(at) = end else { return 0 };
        let route = board.route(at, Placed { tile, seat });
        if route.is_finished() { route.lead_of(seat) } else { 0 }
    };
    ends.into_iter().flat_map(|end| tiles.iter().map(move |&tile| gain(end, tile))).fold(0, i32::max)
}
