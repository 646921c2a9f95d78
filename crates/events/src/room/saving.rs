//! What is stored of an event, and how it comes back.
//!
//! The base is its setup and state, rewritten when the phase changes, a name must go, or the journal has outgrown it.
//! The journal has a line for each input that changed anything.

use std::sync::Arc;

use liget_engine::Result;
use liget_engine::protocol::{EventListing, EventPhase};
use liget_engine::room::{Effect, Effects, Write};
use liget_engine::table::{from_json, to_json};
use serde::{Deserialize, Serialize};

use super::Event;
use crate::Setup;
use crate::state::{Change, State};

/// So that a small event is not rewritten all the time.
const FREE_JOURNAL_BYTES: usize = 64 << 10;

#[derive(Serialize, Deserialize)]
struct Base<Setup, State> {
    setup: Setup,
    state: State,
}

pub(super) struct Saving {
    /// The state as the store has it.
    settled: State,
    /// The changes since.
    changes: Vec<Change>,
    /// How many of them have been given to the store.
    written: usize,
    /// The sizes of the base and the journal. `None` if the next write must be a base.
    bytes: Option<[usize; 2]>,
}

impl Saving {
    pub fn new(settled: State, bytes: Option<[usize; 2]>) -> Self {
        Self { settled, changes: Vec::new(), written: 0, bytes }
    }

    pub fn add(&mut self, change: Change) {
        self.changes.push(change);
    }

    pub fn settle(&mut self) {
        std::mem::take(&mut self.changes).into_iter().for_each(|change| self.settled.apply(change));
        self.written = 0;
    }

    pub fn revert(&mut self) -> State {
        (self.changes, self.written, self.bytes) = (Vec::new(), 0, None);
        self.settled.clone()
    }
}

impl Event {
    /// Brings an event back from the [`Write`]s that it made. Everyone is away until they enter.
    pub fn restore(code: &str, base: &str, journal: &[String]) -> Result<Self> {
        let Base::<Setup, State> { setup, mut state } = from_json(base)?;
        for line in journal {
            from_json::<Vec<Change>>(line)?.into_iter().for_each(|change| state.apply(change));
        }
        Ok(Self::with_state(code.into(), setup, state, Some([base.len(), journal.iter().map(String::len).sum()])))
    }

    /// From a stored base alone.
    pub fn listing_of(code: Arc<str>, base: &str) -> Result<EventListing> {
        #[derive(Deserialize)]
        struct OnlyPhase {
            phase: EventPhase,
        }
        let Base::<Setup, OnlyPhase> { setup, state } = from_json(base)?;
        Ok(setup.listing(code, state.phase))
    }

    pub(super) fn save(&mut self, out: &mut Effects) {
        let has_news = self.saving.changes.len() > self.saving.written;
        if has_news && self.setup.hard_end.is_some() && self.state.elapsed != self.clock {
            self.change(Change::Elapsed(self.clock));
        }
        let Saving { changes, written, bytes, .. } = &mut self.saving;
        let fresh = &changes[std::mem::replace(written, changes.len())..];
        let needs_base =
            fresh.iter().any(|it| matches!(it, Change::Started { .. } | Change::Ended | Change::NameReplaced(_)));
        match bytes {
            // Nobody has entered yet, or a write has just failed.
            None if fresh.is_empty() && self.arriving.is_empty() => {}
            Some(_) if fresh.is_empty() => {}
            Some([base, journal]) if !needs_base && *journal < *base + FREE_JOURNAL_BYTES => {
                let line = to_json(&fresh);
                *journal += line.len();
                out.push(Effect::Store(Write::Append(line)));
            }
            _ => {
                let base = to_json(&Base { setup: &self.setup, state: &self.state });
                *bytes = Some([base.len(), 0]);
                out.push(Effect::Store(Write::Replace(base)));
            }
        }
    }

    pub(super) fn is_stored(&self) -> bool {
        self.saving.bytes.is_some()
    }
}
