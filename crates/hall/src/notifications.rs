//! How the hall reaches one connection, whichever room it is in.

use std::collections::VecDeque;
use std::mem::discriminant;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

use liget_engine::room::{Blocks, Date};
use liget_engine::{Refusal, Text, portable};
use liget_runtime::{Silence, Voice, today};
use liget_store::Status;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

/// Someone who has stopped reading misses the oldest.
const MAX_WAITING: usize = 16;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Notification {
    Notice(#[serde(with = "portable")] Text),
    Refusal(Refusal),
    /// A moderator should be told how many are open.
    Reports,
    /// A moderator has changed their name.
    Renamed,
    /// Another node may have changed what is stored of them, so the connection reads it again.
    Recheck,
    /// The operator's words.
    Announcement(Arc<str>),
    /// The tables that wait for them elsewhere may have changed.
    Awaited,
    /// The connection ends with these words.
    Dismissal(#[serde(with = "portable")] Text),
    /// The connection ends if it came with this token.
    Revoked(String),
    /// Someone at another table waits for the same quick match as they do at this one.
    PartnerFound(Arc<str>),
    /// The connection that follows this event leaves its table, where it keeps its seat.
    Gather(Arc<str>),
    /// The connection that follows this event goes to this table.
    Seat {
        event: Arc<str>,
        table: Arc<str>,
    },
}

#[derive(Default)]
pub(crate) struct NotificationQueue {
    waiting: Mutex<(VecDeque<Notification>, Option<Waker>)>,
    /// The end of their mute, which is 0 if they have none, and their blocks.
    voice: Mutex<(Date, Blocks)>,
    is_operator: AtomicBool,
    /// What a page has said of its reader. Other connections do not say.
    is_looking: Mutex<Option<bool>>,
}

impl NotificationQueue {
    pub fn send(&self, notification: Notification) {
        let (waiting, reader) = &mut *self.waiting.lock();
        // One stands for any number, which must not push the others out.
        let is_reminder = matches!(notification, Notification::Awaited | Notification::Recheck);
        if is_reminder && waiting.iter().any(|it| discriminant(it) == discriminant(&notification)) {
            return;
        }
        // Nothing may push a dismissal out.
        if matches!(waiting.back(), Some(Notification::Dismissal(_))) {
            return;
        }
        if waiting.len() == MAX_WAITING {
            waiting.pop_front();
        }
        waiting.push_back(notification);
        reader.iter().for_each(Waker::wake_by_ref);
    }

    pub fn poll_next(&self, cx: &Context) -> Poll<Notification> {
        let (waiting, reader) = &mut *self.waiting.lock();
        reader.get_or_insert_with(|| cx.waker().clone()).clone_from(cx.waker());
        if waiting.is_empty() {
            waiting.shrink_to_fit();
        }
        waiting.pop_front().map_or(Poll::Pending, Poll::Ready)
    }

    pub fn set_looking(&self, is_looking: bool) {
        *self.is_looking.lock() = Some(is_looking);
    }

    /// Whether its reader would notice a turn, given whether they are at that table. A page tells of every table.
    pub fn sees(&self, is_at_table: bool) -> bool {
        self.is_looking.lock().unwrap_or(is_at_table)
    }

    pub fn apply(&self, status: &Status) {
        let muted_until = status.mute.as_ref().map_or(0, |mute| mute.ends_at.unwrap_or(Date::MAX));
        *self.voice.lock() = (muted_until, status.blocks.clone());
    }

    pub fn mute_until(&self, date: Date) {
        self.voice.lock().0 = date;
    }

    pub fn set_blocks(&self, blocks: Blocks) {
        self.voice.lock().1 = blocks;
    }

    pub fn voice(&self) -> Voice {
        let (muted_until, blocks) = self.voice.lock().clone();
        Voice { silence: (muted_until > 0 && muted_until > today()).then_some(Silence::Muted), blocks }
    }

    pub fn set_operator(&self, is_operator: bool) {
        self.is_operator.store(is_operator, Relaxed);
    }

    pub fn is_operator(&self) -> bool {
        self.is_operator.load(Relaxed)
    }
}
