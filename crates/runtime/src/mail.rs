//! What a room can be sent. It is plain data, so that it can also travel between processes.
//!
//! The way back is not part of it: whoever hands an `Enter` to the room attaches that.

use std::sync::atomic::{AtomicU64, Ordering};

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
    serial: u64,
}

impl Ticket {
    pub(crate) fn new(who: PersonId) -> Self {
        static SERIAL: AtomicU64 = AtomicU64::new(0);
        Self { who, serial: SERIAL.fetch_add(1, Ordering::Relaxed) }
    }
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
        self.style.format != Format::Text
    }
}
