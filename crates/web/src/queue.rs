//! Makes costly replies one at a time, so that those who ask cannot slow those who play or fill the memory.

use std::sync::Arc;

use axum::body::Bytes;
use liget_engine::{ErrorCode, Refusal, Result, text};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// How many requests may wait; more are refused.
const MAX_WAITING: usize = 512;
/// For all the replies that their readers have not yet taken.
const MAX_UNSENT_BYTES: usize = 24 << 20;

pub(crate) struct WorkQueue {
    places: Semaphore,
    turn: Arc<Semaphore>,
    unsent: Arc<Semaphore>,
}

/// A reply, which counts against [`MAX_UNSENT_BYTES`] until it is dropped.
struct Unsent {
    body: Vec<u8>,
    _share: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Unsent {
    fn as_ref(&self) -> &[u8] {
        &self.body
    }
}

impl WorkQueue {
    pub fn new() -> Arc<Self> {
        let (turn, unsent) = (Arc::new(Semaphore::new(1)), Arc::new(Semaphore::new(MAX_UNSENT_BYTES)));
        Arc::new(Self { places: Semaphore::new(MAX_WAITING), turn, unsent })
    }

    /// Awaits `load` only when its turn has come, and runs `work` off the I/O threads.
    pub async fn run<Loaded: Send + 'static, T: Send + 'static>(
        &self,
        load: impl Future<Output = Result<Loaded>>,
        work: impl FnOnce(Loaded) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let _place = self.places.try_acquire().map_err(|_| busy())?;
        let turn = Arc::clone(&self.turn).acquire_owned().await.map_err(|_| busy())?;
        let loaded = load.await?;
        // The thread holds the turn, as it runs on even if the asker has gone.
        let working = tokio::task::spawn_blocking(move || (work(loaded), turn).0);
        working.await.map_err(|_| ErrorCode::Busy.because(text!("work-has-failed")))?
    }

    pub fn body(&self, body: impl Into<Vec<u8>>) -> Result<Bytes> {
        let mut body = body.into();
        body.shrink_to_fit();
        let share = Arc::clone(&self.unsent).try_acquire_many_owned(body.len().min(MAX_UNSENT_BYTES) as u32);
        Ok(Bytes::from_owner(Unsent { body, _share: share.map_err(|_| busy())? }))
    }
}

pub(crate) fn busy() -> Refusal {
    ErrorCode::Busy.because(text!("is-busy"))
}
