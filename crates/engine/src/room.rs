//! What a connection talks to: a table, a chat, a labyrinth.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::cache::recycle;
use crate::table::{Call, Job, Listing, Record, Thought, from_json, to_json};
use crate::{Message, Name, Result, Text};

/// A place with people in it. It is pure: it gets the time and an input, and answers with effects.
///
/// ```
/// # use std::time::Duration;
/// use liget_engine::room::{Effect, Effects, Input, PersonId, To};
/// use liget_engine::{Message, Result, Room, harmless};
///
/// /// Tells everyone what anyone types.
/// struct Echo;
///
/// impl Room for Echo {
///     fn handle(&mut self, _now: Duration, input: Input, out: &mut Effects) -> Result<()> {
///         if let Input::Line { text, .. } = input {
///             out.notice(To::All, harmless(&text).into());
///         }
///         Ok(())
///     }
/// }
///
/// let mut out = Effects::default();
/// Echo.handle(Duration::ZERO, Input::Line { who: PersonId(1), text: "hello".into(), ask: None }, &mut out)?;
/// let Some(Effect::Send { to, message: Message::Notice(text) }) = out.drain().next() else { panic!() };
/// assert_eq!((to, text.to_string()), (To::All, "hello".into()));
/// # Ok::<(), liget_engine::Refusal>(())
/// ```
pub trait Room: Send + 'static {
    /// `now` is the time since the room opened, less the time that its writes have taken.
    /// A refusal goes to whoever sent the input, ahead of the effects.
    fn handle(&mut self, now: Duration, input: Input, out: &mut Effects) -> Result<()>;

    /// A guest has turned out to be someone else, who gets their place. Otherwise it is like [`handle`](Self::handle).
    fn hand_over(&mut self, _now: Duration, _guest: PersonId, _heir: Person, _out: &mut Effects) -> Result<()> {
        Ok(())
    }

    /// Replaces someone's name in all that it keeps, and then stores itself whole, so that no old line holds the name.
    /// Otherwise it is like [`handle`](Self::handle).
    fn replace_name(&mut self, _now: Duration, _renaming: &Renaming, _out: &mut Effects) -> Result<()> {
        Ok(())
    }

    /// Someone may no longer come, so nobody should wait for them. Otherwise it is like [`handle`](Self::handle).
    fn expel(&mut self, _now: Duration, _who: PersonId, _out: &mut Effects) -> Result<()> {
        Ok(())
    }

    /// What it keeps of someone, for them to read.
    fn data_of(&self, _who: PersonId) -> serde_json::Value {
        serde_json::Value::Null
    }

    /// It comes before each line. The server keeps their chat from the line's sender, and so must any log.
    fn set_blocks(&mut self, _blocks: &Blocks) {}

    /// The server has news for it. Otherwise it is like [`handle`](Self::handle).
    fn on_post(&mut self, _now: Duration, _post: &Post, _out: &mut Effects) -> Result<()> {
        Ok(())
    }

    /// All that it has done so far is stored. Returns what it now wants of the server.
    fn settle(&mut self) -> Vec<Post> {
        Vec::new()
    }

    /// A crowd cannot wait for the disk one by one. So such a room's time runs on during writes, it gets all waiting
    /// input before its writes are committed, and [`revert`](Self::revert) must go back to the last `settle`.
    fn serves_crowd(&self) -> bool {
        false
    }

    /// The line of a [`Message::Hint`] that it has just sent to someone, as they would type it.
    fn hint_in_words(&self, _to: &To, line: &str) -> Text {
        line.into()
    }

    /// When it next wants an [`Input::Tick`].
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    /// It comes before each input. Unlike `now`, the date runs on while the room is shelved or the server is down.
    fn set_date(&mut self, _date: Date) {}

    /// When it must be brought back, if it [is shelved](Write::Shelve) now.
    fn wake_date(&self) -> Option<Date> {
        None
    }

    /// The last input's [`Effect::Store`] has failed, and all its effects are dropped: roll back its changes.
    fn revert(&mut self) {}

    /// The last input's chat was [dropped](Effects::drop_chat), as its speaker is muted: roll back any record of it.
    fn unsay(&mut self, _out: &mut Effects) {}
}

/// Seconds since 1970.
pub type Date = u64;

/// A message between a room and its server, of a type that the two agree on. It is opaque to whatever carries it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Post(String);

impl Post {
    pub fn new(message: &impl Serialize) -> Self {
        Self(to_json(message))
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        from_json(&self.0)
    }
}

/// Who someone is to a server. It outlasts their connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub u64);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    /// `None` where the server asks for no name.
    pub name: Option<Name>,
    /// Whether their `hello` has said so.
    #[serde(default)]
    pub is_program: bool,
}

impl Person {
    pub const fn new(id: PersonId, name: Option<Name>) -> Self {
        Self { id, name, is_program: false }
    }
}

/// A name that someone has been given.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Renaming {
    pub who: PersonId,
    pub name: Name,
    /// Whether they are being erased: they also give up their place, and all that is theirs alone.
    pub is_erasure: bool,
}

/// Those whom one person blocks, or is blocked by.
// Most people have none, and then it takes no allocation and no counting of references.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Blocks(Option<Arc<BTreeSet<PersonId>>>);

impl Blocks {
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn people(&self) -> impl Iterator<Item = PersonId> {
        self.0.iter().flat_map(|people| people.iter().copied())
    }

    pub fn contains(&self, who: PersonId) -> bool {
        self.0.as_ref().is_some_and(|people| people.contains(&who))
    }
}

impl FromIterator<PersonId> for Blocks {
    fn from_iter<I: IntoIterator<Item = PersonId>>(people: I) -> Self {
        Self(Some(BTreeSet::from_iter(people)).filter(|people| !people.is_empty()).map(Arc::new))
    }
}

/// What someone comes to a room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Player,
    Spectator,
    /// Someone whom the server has allowed to change the room.
    Admin,
    /// Whatever they were here before; refused if the room no longer keeps a place for them.
    Returning,
}

#[derive(Debug)]
pub enum Input {
    /// Also comes for someone who is already here, when a new connection of theirs takes over.
    Enter {
        person: Person,
        role: Role,
    },
    /// Any line that is not a command of the connection or the hall, and also `/help` and `/leave`.
    Line {
        who: PersonId,
        text: String,
        ask: Option<u64>,
    },
    /// Their name, language or format has changed, or they have missed output: show them where they are.
    Refresh {
        person: Person,
    },
    /// Their connection has gone, and they receive nothing until they enter again.
    Away {
        who: PersonId,
    },
    /// While their lines are verbatim, one was lost: it was too long, or they cancelled it.
    Interrupt {
        who: PersonId,
    },
    Thought(Thought),
    Tick,
    /// The server closes it. Only tables and events get this.
    Shut,
}

pub enum Effect {
    /// Made durable before any other effect of the same input is carried out.
    Store(Write),
    /// Rendered once for each style among those who get it.
    Send { to: To, message: Message },
    /// Sends someone back to the lobby, or ends their connection where there is none.
    Dismiss(PersonId),
    /// While it is on, all their lines but `/quit` come as typed, even those that start with a slash.
    Verbatim { who: PersonId, is_on: bool },
    /// Runs a bot off the I/O threads, and brings back an [`Input::Thought`].
    Think(Job),
    /// How the lobby should list the room from now on.
    Publish(Listing),
    /// Dismisses everyone, and ends the room.
    Close,
}

/// A change to what is stored of a room: a base, and a journal of what has happened since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Write {
    /// Adds one line to the journal.
    Append(String),
    /// Replaces the base, and empties the journal.
    Replace(String),
    /// Notes that someone has taken a place here, for their token to bring them back to.
    Seat(PersonId),
    /// Keeps a finished game for good.
    Archive(Box<Record>),
    /// The room leaves memory, until someone asks for it or one of these people comes back.
    Shelve(Vec<PersonId>),
    /// The room has ended.
    Forget,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum To {
    One(PersonId),
    Many(Arc<[PersonId]>),
    AllBut(PersonId),
    All,
}

impl To {
    pub fn includes(&self, who: PersonId) -> bool {
        match self {
            Self::One(only) => *only == who,
            Self::Many(people) => people.contains(&who),
            Self::AllBut(excepted) => *excepted != who,
            Self::All => true,
        }
    }
}

impl From<PersonId> for To {
    fn from(who: PersonId) -> Self {
        Self::One(who)
    }
}

thread_local!(static SPARE_EFFECTS: Cell<Vec<Effect>> = const { Cell::new(Vec::new()) });

/// What a room wants done, in order.
#[derive(Default)]
pub struct Effects {
    effects: Vec<Effect>,
    /// Inline, as nearly every move has one, which waits for its commit.
    calls: SmallVec<[Call; 1]>,
}

impl Effects {
    pub fn push(&mut self, effect: Effect) {
        if self.effects.capacity() == 0 {
            self.effects = SPARE_EFFECTS.take();
        }
        self.effects.push(effect);
    }

    pub fn send(&mut self, to: impl Into<To>, message: Message) {
        self.push(Effect::Send { to: to.into(), message });
    }

    pub fn notice(&mut self, to: impl Into<To>, text: Text) {
        self.send(to, Message::Notice(text));
    }

    /// It is for the server to tell whether they are looking, and how else to reach them.
    pub fn call(&mut self, call: Call) {
        self.calls.push(call);
    }

    pub fn take_calls(&mut self) -> impl Iterator<Item = Call> + use<> {
        std::mem::take(&mut self.calls).into_iter()
    }

    /// Takes out the [`Effect::Store`]s.
    pub fn take_writes(&mut self) -> Vec<Write> {
        self.drain_writes().collect()
    }

    /// The same, as far as the iterator is run.
    pub fn drain_writes(&mut self) -> impl Iterator<Item = Write> {
        let stores = self.effects.extract_if(.., |effect| matches!(effect, Effect::Store(_)));
        stores.filter_map(|effect| if let Effect::Store(write) = effect { Some(write) } else { None })
    }

    /// Takes out the [`Effect::Send`]s that come before anyone is sent away.
    pub fn take_sends(&mut self) -> impl Iterator<Item = (To, Message)> {
        let end = self.effects.iter().position(|effect| matches!(effect, Effect::Dismiss(_) | Effect::Close));
        let sends = self
            .effects
            .extract_if(..end.unwrap_or(self.effects.len()), |effect| matches!(effect, Effect::Send { .. }));
        sends.filter_map(|effect| if let Effect::Send { to, message } = effect { Some((to, message)) } else { None })
    }

    /// For those that have to wait, so that the next input can use their buffer.
    pub fn shrink_to_fit(&mut self) {
        let left = self.effects.drain(..).collect();
        recycle(&SPARE_EFFECTS, std::mem::replace(&mut self.effects, left));
    }

    /// Takes out what people say, and returns whether there was any.
    pub fn drop_chat(&mut self) -> bool {
        self.effects
            .extract_if(.., |effect| matches!(effect, Effect::Send { message: Message::Chat { .. }, .. }))
            .count()
            > 0
    }

    /// What people say, and to whom.
    pub fn chat(&mut self) -> impl Iterator<Item = (&mut To, &str)> {
        self.effects.iter_mut().filter_map(|effect| match effect {
            Effect::Send { to, message: Message::Chat { words, .. } } => Some((to, &**words)),
            _ => None,
        })
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Effect> {
        self.effects.drain(..)
    }
}
