//! Makes the opening book: solves its fullest racks, and works back from them to the empty one.

use std::collections::BTreeSet;

use liget_engine::Effort;

use super::book::{self, Book};
use super::solver::{Solver, Value};
use crate::negyes::cells;
use crate::negyes::rack::Rack;
use crate::training::in_parallel;

/// Neighbours in the order have much of their proofs in common, so a thread takes this many together.
const BATCH: usize = 2048;

/// The bytes of `book.bin`. `progress` is told how many racks have been taken up, and of how many.
pub fn make_book(progress: impl Fn(usize, usize) + Sync) -> Vec<u8> {
    make(Rack::default(), book::DISCS, progress).bytes
}

/// A book of all that can follow `start`.
pub fn make(start: Rack, discs: u32, progress: impl Fn(usize, usize) + Sync) -> Book<Vec<u8>> {
    let mut layers = vec![vec![start]];
    for depth in 0..(discs - start.filled().count_ones()) as usize {
        layers.push(next_layer(&layers[depth]));
    }
    let (mut book, mut layers) = (Book::empty(discs), layers.into_iter().rev());
    for (rack, value) in solve_all(&undecided(layers.next().unwrap_or_default()), progress) {
        book.insert(rack, value);
    }
    for rack in layers.flat_map(undecided) {
        let replies = cells::each(rack.safe_landings()).filter_map(|landing| book.get(rack.with(landing)));
        book.insert(rack, replies.min().map_or(Value::Loss, Value::opposed));
    }
    book
}

/// Unsafe moves count too, as people overlook a four.
fn next_layer(racks: &[Rack]) -> Vec<Rack> {
    let moves = |&rack: &Rack| cells::each(rack.landings() & !rack.wins()).map(move |landing| rack.with(landing));
    let ordered: BTreeSet<_> =
        racks.iter().flat_map(moves).map(book::canonical).map(|it| (it.filled(), it.mover)).collect();
    ordered.into_iter().map(|(filled, mover)| Rack { mover, waiter: filled ^ mover }).collect()
}

fn undecided(mut racks: Vec<Rack>) -> Vec<Rack> {
    racks.retain(|rack| rack.wins() == 0);
    racks
}

fn solve_all(racks: &[Rack], progress: impl Fn(usize, usize) + Sync) -> Vec<(Rack, Value)> {
    let batches = Vec::from_iter(racks.chunks(BATCH).enumerate());
    let solved = in_parallel(&batches, |&(index, batch)| {
        progress(index * BATCH, racks.len());
        let mut solver = Solver::new(Effort::unhurried());
        Vec::from_iter(batch.iter().map(|&rack| (rack, solver.value(rack).expect("a day is enough"))))
    });
    solved.concat()
}
