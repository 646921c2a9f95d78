//! Takes a file as a request's body, within limits of size, time and memory.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{BodyDataStream, HttpBody};
use axum::extract::Request;
use futures_util::StreamExt;
use liget_engine::{Document, ErrorCode, Refusal, Result, text};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use crate::queue::busy;

/// For all the files that are arriving, or waiting to be read.
const MAX_BYTES_IN_ALL: usize = 2 * Document::MAX_BYTES;
const TIMEOUT: Duration = Duration::from_secs(60);
const DISCARD_TIMEOUT: Duration = Duration::from_secs(2);

pub(crate) struct Uploads {
    memory: Arc<Semaphore>,
}

pub(crate) struct Upload {
    bytes: Vec<u8>,
    share_of_memory: OwnedSemaphorePermit,
}

impl Upload {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl Uploads {
    pub fn new() -> Arc<Self> {
        Arc::new(Self { memory: Arc::new(Semaphore::new(MAX_BYTES_IN_ALL)) })
    }

    pub async fn receive(&self, request: Request) -> Result<Upload> {
        let (declared, mut body) = (request.body().size_hint().lower(), request.into_body().into_data_stream());
        let upload = timeout(TIMEOUT, self.read(declared, &mut body)).await.unwrap_or_else(|_| Err(broken()));
        if upload.is_err() {
            discard(body).await;
        }
        upload
    }

    /// Memory is counted as the bytes come, so a sender who stalls holds no more than they have sent.
    async fn read(&self, declared: u64, body: &mut BodyDataStream) -> Result<Upload> {
        let too_large = || ErrorCode::TooLong.because(text!("file-too-large", mebibytes = Document::MAX_BYTES >> 20));
        let share = |bytes: usize| Arc::clone(&self.memory).try_acquire_many_owned(bytes as u32).map_err(|_| busy());
        if declared > Document::MAX_BYTES as u64 {
            return Err(too_large());
        }
        let mut upload = Upload { bytes: Vec::new(), share_of_memory: share(0)? };
        while let Some(chunk) = body.next().await {
            let chunk = chunk.map_err(|_| broken())?;
            if upload.bytes.len() + chunk.len() > Document::MAX_BYTES {
                return Err(too_large());
            }
            upload.share_of_memory.merge(share(chunk.len())?);
            upload.bytes.extend_from_slice(&chunk);
        }
        Ok(upload)
    }
}

fn broken() -> Refusal {
    Refusal::syntax(text!("upload-broken", seconds = TIMEOUT.as_secs()))
}

/// Many clients read no reply until they have sent everything, and would only see the connection break.
pub(crate) async fn discard(mut body: BodyDataStream) {
    let _ = timeout(DISCARD_TIMEOUT, async { while let Some(Ok(_)) = body.next().await {} }).await;
}
