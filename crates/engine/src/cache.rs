//! In a full hall, a table leaves the processor's cache between its moves. Waiting for memory then costs more than the
//! move's own work.

use std::cell::Cell;
use std::ptr;
use std::sync::Arc;
use std::thread::LocalKey;

const MAX_KEPT_BYTES: usize = 16 << 10;
const LINE_BYTES: usize = 64;
/// The processor goes on by itself in anything longer.
const MAX_PREFETCHED_BYTES: usize = 1536;

/// Where a value lies, so that it can be prefetched without following the pointers that lead to it. It is only a hint,
/// and may outlive the value.
#[derive(Clone, Copy, Default)]
pub struct Span {
    start: usize,
    end: usize,
}

impl Span {
    #[inline]
    pub fn of<T: ?Sized>(value: &T) -> Self {
        Self::at(ptr::from_ref(value).cast(), size_of_val(value))
    }

    #[inline]
    pub fn at(start: *const u8, bytes: usize) -> Self {
        Self { start: start.addr() - start.addr() % LINE_BYTES, end: start.addr() + bytes.min(MAX_PREFETCHED_BYTES) }
    }

    /// For writing, as most of it has a lock or a count, and was last used on another core.
    #[inline]
    pub fn prefetch(self) {
        self.each_line(branches::prefetch_write_data::<u8, 0>);
    }

    #[inline]
    fn each_line(self, fetch: impl Fn(*const u8)) {
        let mut address = self.start;
        while address < self.end {
            fetch(ptr::without_provenance(address));
            address += LINE_BYTES;
        }
    }
}

/// Starts to fetch a value, and does not wait. Several that are asked for together take no longer than one.
#[inline]
pub fn prefetch<T: ?Sized>(value: &T) {
    Span::of(value).prefetch();
}

/// The same for what will only be read, so that other cores keep their copies.
#[inline]
pub fn prefetch_to_read<T: ?Sized>(value: &T) {
    Span::of(value).each_line(branches::prefetch_read_data::<u8, 0>);
}

/// Like `Arc::new`, but in the memory of the last value that went through `spare`, if nobody holds that any more.
#[inline]
pub(crate) fn share<T>(spare: &'static LocalKey<Cell<Option<Arc<T>>>>, value: T) -> Arc<T> {
    let shared = in_place_of(spare.take(), value);
    spare.set(Some(Arc::clone(&shared)));
    shared
}

/// The value takes the old one's memory, unless someone else holds that too.
#[inline]
pub(crate) fn in_place_of<T>(old: Option<Arc<T>>, value: T) -> Arc<T> {
    let Some(mut old) = old else { return Arc::new(value) };
    let Some(place) = Arc::get_mut(&mut old) else { return Arc::new(value) };
    *place = value;
    old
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

    thread_local!(static SPARE_NUMBER: Cell<Option<Arc<u8>>> = const { Cell::new(None) });

    #[test]
    fn a_shared_value_is_overwritten_only_once_it_has_been_let_go() {
        let (first, second) = (share(&SPARE_NUMBER, 1), share(&SPARE_NUMBER, 2));
        let place = Arc::as_ptr(&second);
        drop(second);
        let third = share(&SPARE_NUMBER, 3);
        assert_eq!((*first, *third, Arc::as_ptr(&third)), (1, 3, place));
    }

    #[test]
    fn a_buffer_comes_back_empty_unless_it_is_large() {
        for buffer in [vec![1; 100], Vec::new(), vec![1; MAX_KEPT_BYTES + 1]] {
            recycle(&SPARE, buffer);
        }
        let spare = SPARE.take();
        assert_eq!((spare.len(), spare.capacity()), (0, 100));
    }
}
