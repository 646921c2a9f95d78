//! What the examples make the bots' data with. It is no part of the interface, and changes with the bots.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

pub use crate::negyes::make_book;
pub use crate::sakk::{ROUNDS, tune};

/// Works on every core. The results are in the order of the tasks.
pub(crate) fn in_parallel<T: Sync, R: Send + Sync>(tasks: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let (results, next) = (Vec::from_iter(tasks.iter().map(|_| OnceLock::new())), AtomicUsize::new(0));
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                indices
                    .take_while(|&index| index < tasks.len())
                    .for_each(|index| _ = results[index].set(work(&tasks[index])));
            });
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
