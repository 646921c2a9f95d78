//! The order of the entrants, in every format.

use std::cmp::Reverse;

use liget_engine::protocol::EventFormat;

use crate::entrants::{EntrantId, Status};
use crate::state::State;

#[derive(Clone, Copy, Default)]
pub struct Row {
    pub id: EntrantId,
    pub rank: u32,
    /// Games with a result.
    pub played: u32,
    /// The opponents' points, in halves.
    pub buchholz: u32,
    /// The points of those beaten and half of those drawn, in quarters.
    pub sonneborn_berger: u32,
    /// A knockout's round.
    pub reached: u32,
}

/// Best first, without those who have been removed. Those who are level share a rank, in the order of joining.
pub fn standings(format: EventFormat, state: &State) -> Vec<Row> {
    let mut rows = Vec::from_iter(state.entrants.iter().map(|(id, _)| row(format, state, id)));
    for id in state.places.iter().flatten().flatten().filter(|_| format == EventFormat::Knockout) {
        rows[*id].reached += 1;
    }
    rows.retain(|row| state.entrants[row.id].status() != Status::Removed);
    let merit = |row: &Row| match (format, state.entrants[row.id].score) {
        (EventFormat::Swiss, score) => [score, row.buchholz, row.sonneborn_berger],
        (EventFormat::RoundRobin, score) => [score, row.sonneborn_berger, 0],
        (EventFormat::Arena, score) => [score, u32::MAX - row.played, 0],
        (EventFormat::Knockout, _) => [row.reached, 0, 0],
        (EventFormat::Quiz, score) => [score, 0, 0],
    };
    rows.sort_by_key(|row| Reverse(merit(row)));
    let mut rank = 1;
    for level in rows.chunk_by_mut(|one, other| merit(one) == merit(other)) {
        level.iter_mut().for_each(|row| row.rank = rank);
        rank += level.len() as u32;
    }
    rows
}

fn row(format: EventFormat, state: &State, id: EntrantId) -> Row {
    // Only the last game can lack a result.
    let unfinished = state.games_of(id).next_back().is_some_and(|game| game.winners.is_none());
    let played = state.entrants[id].games.len() as u32 - u32::from(unfinished);
    let mut row = Row { id, played, ..Row::default() };
    if matches!(format, EventFormat::Swiss | EventFormat::RoundRobin) {
        for game in state.games_of(id).take(played as usize) {
            let score = game.pairing.opponent_of(id).map_or(0, |opponent| state.entrants[opponent].score);
            row.buchholz += score;
            row.sonneborn_berger += score * game.half_points_of(id);
        }
    }
    row
}
