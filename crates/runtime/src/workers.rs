//! The threads that run sessions and rooms.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{io, thread};

use tokio::runtime::{Builder, Runtime};

/// Little beside the time that a busy hall's moves wait for their commit anyway.
const NAP: Duration = Duration::from_millis(1);

/// How many [`Napping`]s there are. It is the process's, as the workers are.
static NAPPING: AtomicUsize = AtomicUsize::new(0);

/// Tokio's usual runtime, except that between a busy hall's commits, a worker that runs out of work lets input gather
/// for a moment. Being woken for every few lines would cost about 4% of each move.
pub fn workers() -> io::Result<Runtime> {
    let nap = || {
        if is_napping() {
            thread::sleep(NAP);
        }
    };
    Builder::new_multi_thread().enable_all().on_thread_park(nap).build()
}

pub(crate) fn is_napping() -> bool {
    NAPPING.load(Relaxed) > 0
}

/// Workers nap until it is dropped.
pub(crate) struct Napping(());

impl Napping {
    pub fn begin() -> Self {
        NAPPING.fetch_add(1, Relaxed);
        Self(())
    }
}

impl Drop for Napping {
    fn drop(&mut self) {
        NAPPING.fetch_sub(1, Relaxed);
    }
}
