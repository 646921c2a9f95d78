//! What a room can be sent. It is plain data, so that it can also travel between processes.
//!
//! The way back is not part of it: whoever hands an `Enter` to the room attaches that.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::UNIX_EPOCH;

use liget_engine::room::{Blocks, Person, PersonId, Post, Renaming, Role};
use liget_engine::{ErrorCode, Format, Refusal, Style, text};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mail {
    Enter {
        from: Ticket,
        person: Person,
        role: Role,
        viewer: Viewer,
    },
    Line {
        from: Ticket,
        text: String,
        ask: Option<u64>,
        voice: Voice,
    },
    Refresh {
        from: Ticket,
        person: Person,
        viewer: Viewer,
    },
    Interrupt {
        from: Ticket,
    },
    Away {
        from: Ticket,
    },
    /// The guest's place goes to the heir.
    HandOver {
        guest: PersonId,
        heir: Person,
    },
    ReplaceName(Renaming),
    Expel(PersonId),
    Post(Post),
    Shut,
    /// Like `Shut`, but only if nobody is in the room.
    Evict,
}

/// One connection's visit to a room. A person's later visit replaces an earlier one, whose mail is then ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub(crate) who: PersonId,
    /// In microseconds since 1970, and never the same twice in one process.
    began: u64,
    /// How often the visit has had to enter again, as its room had moved.
    renewals: u32,
}

impl Ticket {
    pub(crate) fn new(who: PersonId) -> Self {
        static LATEST: AtomicU64 = AtomicU64::new(0);
        LATEST.fetch_max(UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64), Ordering::Relaxed);
        Self { who, began: LATEST.fetch_add(1, Ordering::Relaxed), renewals: 0 }
    }

    /// What is still under way with the old one is then ignored.
    pub(crate) fn renewed(self) -> Self {
        Self { renewals: self.renewals.saturating_add(1), ..self }
    }

    /// A connection that was cut off from its room must not take the place of one that its person has opened since.
    pub(crate) fn may_replace(self, present: Self) -> bool {
        self.renewals == 0 || self.began >= present.began
    }
}

/// What has become of the request under way, when a room has left its node without ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Interruption {
    /// It was not read, and may be made again at once.
    Moved,
    /// It was not carried out, and is not made again, as the game may have gone on meanwhile.
    Failed,
    InDoubt,
}

/// Whom someone's chat reaches.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Voice {
    /// Why it reaches nobody.
    pub silence: Option<Silence>,
    pub blocks: Blocks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Silence {
    Muted,
    ChatIsOff,
}

impl Silence {
    pub fn refusal(self) -> Refusal {
        ErrorCode::Forbidden.because(match self {
            Self::Muted => text!("you-are-muted"),
            Self::ChatIsOff => text!("chat-is-off"),
        })
    }
}

/// How a connection wants its output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Viewer {
    pub style: Style,
    /// Whether it takes a state as its differences from the one before.
    pub wants_changes: bool,
}

impl Viewer {
    pub fn is_json(&self) -> bool {
        matches!(self.style.format, Format::Json(_))
    }
}
