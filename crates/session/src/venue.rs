//! What a server has to offer a session.

use std::task::{Context, Poll};

use liget_engine::protocol::Hello;
use liget_engine::room::Person;
use liget_engine::{Name, Refusal, Result, Text};
use liget_runtime::{RoomHandle, Voice};

use crate::{Client, Turn};

/// Why a request did not succeed.
pub enum Stop {
    /// The person is told, and the session goes on.
    Refused(Refusal),
    /// The session ends with a goodbye.
    Finished,
    /// The session ends without a word.
    Broken,
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub type Step<T = ()> = Result<T, Stop>;

/// What the next line answers.
pub enum Question {
    Name,
    /// It is not shown as it is typed.
    Secret(Text),
}

/// One connection's side of a hall, or of a lone room. The session asks any open [`Question`] after each call.
pub trait Venue: Send + 'static {
    type Command: Send;
    /// What the venue has to say unasked.
    type Notification: Send;

    /// `None` until it is known.
    fn person(&self) -> Option<Person>;

    /// A connection that stays a stranger is sent away after a while.
    fn is_stranger(&self) -> bool;

    fn is_admin(&self) -> bool;

    /// Whether it speaks [`TerseLine`](liget_engine::TerseLine)s, and nothing else.
    fn is_terse(&self) -> bool {
        false
    }

    fn voice(&self) -> Voice {
        Voice::default()
    }

    fn question(&self) -> Option<Question>;

    /// Its place in the queue, if connecting alone takes it into a room.
    fn take_turn(&mut self) -> Option<Turn> {
        None
    }

    /// The connection has been greeted, and has no question to answer.
    fn on_arrival(&mut self, client: &mut Client) -> impl Future<Output = Step> + Send;

    /// Finds out who a program is. `name` is the one in its `hello`, if that will do.
    fn identify(&mut self, client: &mut Client, hello: &Hello, name: Option<Name>)
    -> impl Future<Output = Step> + Send;

    /// Tells the client who it is.
    fn welcome(&mut self, client: &mut Client) -> impl Future<Output = Step> + Send;

    /// Takes a program that has been welcomed where it belongs.
    fn on_hello(&mut self, client: &mut Client, hello: &Hello) -> impl Future<Output = Step> + Send;

    fn on_answer(&mut self, client: &mut Client, typed: &str) -> impl Future<Output = Step> + Send;

    /// For Ctrl-C. Returns whether there was a question that could be dropped.
    fn cancel_question(&mut self) -> bool {
        false
    }

    fn rename(&mut self, typed: &str) -> impl Future<Output = Result<()>> + Send;

    /// About its own commands.
    fn help(&self) -> Vec<Text> {
        Vec::new()
    }

    /// What is said in place of the usual words, when the server stops.
    fn farewell(&self) -> Option<Text> {
        None
    }

    /// `None` if the folded `word` is not one of its commands.
    fn parse(client: &Client, word: &str, rest: &str) -> Result<Option<Self::Command>>;

    fn run_command(&mut self, client: &mut Client, command: Self::Command) -> impl Future<Output = Step> + Send;

    /// The room has sent the connection away.
    fn on_dismissal(&mut self, client: &mut Client) -> impl Future<Output = Step> + Send;

    /// The same for the room that the connection has followed.
    fn on_unfollowed(&mut self, _client: &mut Client, _room: &RoomHandle) -> impl Future<Output = Step> + Send {
        async { Ok(()) }
    }

    /// Starts to fetch what it reads for each line.
    fn prefetch(&self) {}

    fn poll_notification(&mut self, _cx: &mut Context) -> Poll<Self::Notification> {
        Poll::Pending
    }

    fn on_notification(&mut self, client: &mut Client, news: Self::Notification) -> impl Future<Output = Step> + Send;
}
