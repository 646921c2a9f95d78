//! How the hall reaches one connection, whichever room it is in.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use liget_engine::Text;
use tokio::sync::Notify;

use crate::lock;

/// Someone who has stopped reading misses the oldest.
const MAX_WAITING: usize = 16;

#[derive(Clone)]
pub(crate) enum Page {
    Notice(Text),
    /// The connection ends with these words.
    Dismissal(Text),
    /// The connection ends if it came with this token.
    Revoked(String),
}

#[derive(Default)]
pub(crate) struct Pager {
    waiting: Mutex<VecDeque<Page>>,
    bell: Notify,
    is_muted: AtomicBool,
}

impl Pager {
    pub(super) fn send(&self, page: Page) {
        let mut waiting = lock(&self.waiting);
        if waiting.len() == MAX_WAITING {
            waiting.pop_front();
        }
        waiting.push_back(page);
        self.bell.notify_one();
    }

    /// It loses nothing if it is cancelled.
    pub(crate) async fn next(&self) -> Page {
        loop {
            if let Some(page) = lock(&self.waiting).pop_front() {
                return page;
            }
            self.bell.notified().await;
        }
    }

    pub(super) fn set_muted(&self, is_muted: bool) {
        self.is_muted.store(is_muted, Relaxed);
    }

    pub(crate) fn is_muted(&self) -> bool {
        self.is_muted.load(Relaxed)
    }
}
