//! The easy bot moves any piece, and the middling one follows rules of thumb that ignore danger. The hard bot searches
//! the next few rolls, in which each seat does its best by how far the pieces have got and what threatens them.

use liget_engine::{Chance, Effort, Level, Seat, SeatSet};

use super::board::{Board, CORNERS, RING, START, YARD, ring_field};
use super::{Full, next_seat};
use crate::kinevet::{FACES, Piece};

/// How many rolls the search looks ahead.
const DEPTH: u32 = 3;
/// All worths are in fields.
const WIN: f32 = 1000.0;
/// Of being out of the yard, which takes a six.
const OUT: f32 = 30.0;
/// A field is worth more the nearer it is to the lane, as less can go wrong after it. The ring adds so much in all.
const NEARNESS: f32 = 32.0;
/// Of being in the lane, and of each of its fields, as a piece that goes deep leaves room for the others.
const SAFE: f32 = 15.0;
const LANE_FIELD: f32 = 4.0;
/// The chance of being hit by a piece that is within one roll. It falls with the distance beyond that.
const RISK: f32 = 0.15;

/// What the position is worth to each seat.
type Values = [f32; CORNERS];

/// `None` before the roll.
pub fn choose(view: &Full, effort: Effort, chance: &mut Chance) -> Option<Piece> {
    let (board, seat, roll) = (view.pieces, view.turn, view.roll?);
    let choices = Vec::from_iter(distinct_moves(board, seat, roll));
    let best = match effort.level {
        _ if choices.len() == 1 => choices.first().copied(),
        Level::Easy => chance.pick(&choices).copied(),
        Level::Medium => chance.best(choices, |&(piece, landing)| {
            let from = board.step(seat, piece);
            (board.victim(seat, landing).is_some(), from <= RING && landing > RING, from == YARD, from <= RING, from)
        }),
        Level::Hard => {
            let (search, depth) = (Search { playing: view.playing }, if effort.is_spent() { 0 } else { DEPTH });
            let value =
                |&(piece, landing): &_| search.after(board.moved(seat, piece, landing), seat, roll, depth)[seat];
            chance.best(choices, |choice| (value(choice) * 1000.0) as i32)
        }
    };
    best.map(|(piece, _)| piece)
}

/// The pieces of the yard are all alike, so only the first of them counts.
fn distinct_moves(board: Board, seat: Seat, roll: u8) -> impl Iterator<Item = (Piece, u8)> {
    let first_in_yard = Piece::FOUR.into_iter().find(|&piece| board.step(seat, piece) == YARD);
    board.moves(seat, roll).filter(move |&(piece, landing)| landing != START || Some(piece) == first_in_yard)
}

struct Search {
    playing: SeatSet,
}

impl Search {
    /// Once `mover` has moved a piece by `roll`.
    fn after(&self, board: Board, mover: Seat, roll: u8, depth: u32) -> Values {
        if board.has_won(mover) {
            return std::array::from_fn(|index| if index == mover.index() { WIN } else { -WIN });
        }
        self.before_roll(board, if roll == FACES { mover } else { self.next(board, mover) }, depth)
    }

    fn next(&self, board: Board, seat: Seat) -> Seat {
        next_seat(seat, board.players(), self.playing)
    }

    fn before_roll(&self, board: Board, seat: Seat, depth: u32) -> Values {
        if depth == 0 {
            return self.evaluate(board);
        }
        let (mut mean, mut passed) = (Values::default(), None);
        for roll in 1..=FACES {
            let best = distinct_moves(board, seat, roll)
                .map(|(piece, landing)| self.after(board.moved(seat, piece, landing), seat, roll, depth - 1))
                .max_by(|one, other| one[seat].total_cmp(&other[seat]))
                .unwrap_or_else(|| {
                    *passed.get_or_insert_with(|| self.before_roll(board, self.next(board, seat), depth - 1))
                });
            mean.iter_mut().zip(best).for_each(|(mean, value)| *mean += value / f32::from(FACES));
        }
        mean
    }

    /// Each seat's lead over the mean of the others.
    fn evaluate(&self, board: Board) -> Values {
        let mut worths = Values::default();
        for seat in self.playing {
            worths[seat] = board.steps(seat).into_iter().map(|step| self.worth(board, seat, step)).sum();
        }
        let (total, rivals) = (worths.iter().sum::<f32>(), (self.playing.len() - 1) as f32);
        worths.map(|own| own - (total - own) / rivals)
    }

    fn worth(&self, board: Board, seat: Seat, step: u8) -> f32 {
        let run = f32::from(step.min(RING));
        let progress = OUT + run + NEARNESS * (run / f32::from(RING)).powi(2);
        let Some(field) = ring_field(board.corner(seat), step) else {
            return if step == YARD { 0.0 } else { progress + SAFE + LANE_FIELD * f32::from(step - RING) };
        };
        let mut survival = 1.0;
        for rival in self.playing.without(seat) {
            let (target, chasers) = (board.step_at(rival, field), board.steps(rival));
            if target == START && chasers.contains(&YARD) {
                survival *= 1.0 - RISK;
            }
            for chaser in chasers.into_iter().filter(|chaser| (START..target).contains(chaser)) {
                let rolls = f32::from(target - chaser) / f32::from(FACES);
                survival *= 1.0 - RISK / rolls.max(1.0).powi(2);
            }
        }
        progress * survival
    }
}
