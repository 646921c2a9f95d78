//! Buffers for output that waits for a commit. One is often emptied on another thread than the one that filled it, and
//! the allocator is slow to hand memory back from there.

use std::cell::RefCell;

use liget_engine::cache::Span;

/// Enough for what most moves cause.
const USUAL_BYTES: usize = 1500;
/// By each thread: a busy batch's worth.
const MAX_KEPT: usize = 512;

thread_local!(static SPARE: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });

pub(crate) fn take() -> String {
    SPARE.with_borrow_mut(|spare| {
        let buffer = spare.pop().unwrap_or_else(|| String::with_capacity(USUAL_BYTES));
        spare.last().inspect(|next| Span::at(next.as_ptr(), USUAL_BYTES / 2).prefetch());
        buffer
    })
}

pub(crate) fn give_back(mut buffer: String) {
    SPARE.with_borrow_mut(|spare| {
        if buffer.capacity() == USUAL_BYTES && spare.len() < MAX_KEPT {
            buffer.clear();
            spare.push(buffer);
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_so_many_of_the_usual_size_are_kept_and_they_come_back_empty() {
        let taken = Vec::from_iter((0..2 * MAX_KEPT).map(|count| take() + &"x".repeat(USUAL_BYTES + count % 4 / 3)));
        taken.into_iter().for_each(give_back);
        let kept = SPARE.take();
        assert_eq!(kept.len(), MAX_KEPT);
        assert!(kept.iter().all(|buffer| (buffer.len(), buffer.capacity()) == (0, USUAL_BYTES)));
    }
}
