//! In a full hall, a table leaves the processor's cache between its moves. Waiting for memory then costs more than the
//! move's own work.

use std::cell::Cell;
use std::thread::LocalKey;

const MAX_KEPT_BYTES: usize = 16 << 10;
const LINE_BYTES: usize = 64;
/// The processor goes on by itself in anything longer.
const MAX_PREFETCHED_BYTES: usize = 1 << 10;

/// Starts to fetch a value, and does not wait. Several that are asked for together take no longer than one.
#[inline]
pub fn prefetch<T: ?Sized>(value: &T) {
    let start = std::ptr::from_ref(value).cast::<u8>();
    let before = start.addr() % LINE_BYTES;
    for offset in (0..before + size_of_val(value).min(MAX_PREFETCHED_BYTES)).step_by(LINE_BYTES) {
        branches::prefetch_read_data::<_, 0>(start.wrapping_add(offset));
    }
}

/// Empties a buffer, and leaves it for the next `spare.take()`, unless it has no room or a great deal. Fresh memory
/// from the allocator is seldom in the cache.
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
