//! Answers requests for finished games one at a time, so that viewers cannot slow those who play or fill the memory.

use std::io;
use std::sync::Arc;

use axum::body::Bytes;
use liget_engine::table::Record;
use liget_engine::{ErrorCode, Result, text};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use liget_hall::not_read;
use liget_store::{Archived, Store};

/// How many requests may wait; more are refused.
const MAX_WAITING: usize = 512;
/// For all the replies that their readers have not yet taken.
const MAX_UNSENT_BYTES: usize = 24 << 20;

pub(super) struct ReplayQueue {
    places: Semaphore,
    turn: Arc<Semaphore>,
    unsent: Arc<Semaphore>,
}

/// A reply, which counts against [`MAX_UNSENT_BYTES`] until it is dropped.
struct Unsent {
    body: String,
    _share: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Unsent {
    fn as_ref(&self) -> &[u8] {
        self.body.as_bytes()
    }
}

impl ReplayQueue {
    pub fn new() -> Self {
        let (turn, unsent) = (Arc::new(Semaphore::new(1)), Arc::new(Semaphore::new(MAX_UNSENT_BYTES)));
        Self { places: Semaphore::new(MAX_WAITING), turn, unsent }
    }

    /// Loads the game only when its turn has come, and has `render` make the reply off the I/O threads.
    pub async fn run<T: Send + 'static>(
        &self,
        store: &dyn Store,
        (code, number): (&str, Option<u32>),
        render: impl FnOnce(Record, Archived) -> Result<(T, String)> + Send + 'static,
    ) -> Result<(T, Bytes)> {
        let busy = || ErrorCode::Busy.because(text!("replays-are-busy"));
        let _place = self.places.try_acquire().map_err(|_| busy())?;
        let turn = Arc::clone(&self.turn).acquire_owned().await.map_err(|_| busy())?;
        let archived = store.record(code, number).await.map_err(not_read)?;
        let archived = archived.ok_or_else(|| ErrorCode::NotFound.because(text!("no-such-record")))?;
        let rendering = tokio::task::spawn_blocking(move || {
            // The thread holds the turn, as it runs on even if the asker has gone.
            let _turn = turn;
            render(Record::from_json(&archived.json).map_err(|why| not_read(io::Error::other(why)))?, archived)
        });
        let (headers, mut body) =
            rendering.await.map_err(|_| ErrorCode::Busy.because(text!("replay-has-failed")))??;
        body.shrink_to_fit();
        let share = Arc::clone(&self.unsent).try_acquire_many_owned(body.len().min(MAX_UNSENT_BYTES) as u32);
        Ok((headers, Bytes::from_owner(Unsent { body, _share: share.map_err(|_| busy())? })))
    }
}
