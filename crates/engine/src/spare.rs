//! Buffers that a thread uses again and again. Fresh memory from the allocator has seldom stayed in the cache.

use std::cell::Cell;
use std::thread::LocalKey;

const MAX_KEPT_BYTES: usize = 16 << 10;

/// Empties a buffer, and leaves it for the next `spare.take()`, unless it has no room or a great deal.
pub fn recycle<T>(spare: &'static LocalKey<Cell<Vec<T>>>, mut buffer: Vec<T>) {
    if (1..=MAX_KEPT_BYTES).contains(&(buffer.capacity() * size_of::<T>())) {
        buffer.clear();
        spare.set(buffer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    thread_local!(static SPARE: Cell<Vec<u8>> = const { Cell::new(Vec::new()) });

    #[test]
    fn a_buffer_comes_back_empty_unless_it_is_large() {
        for buffer in [vec![1; 100], Vec::new(), vec![1; MAX_KEPT_BYTES + 1]] {
            recycle(&SPARE, buffer);
        }
        let spare = SPARE.take();
        assert_eq!((spare.len(), spare.capacity()), (0, 100));
    }
}
