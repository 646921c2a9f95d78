//! A connection to a server's only room, which it ends with.

use std::convert::Infallible;

use liget_engine::protocol::Hello;
use liget_engine::room::{Person, Role};
use liget_engine::{ErrorCode, Name, Result, text};
use liget_runtime::RoomHandle;

use crate::{Client, Entrance, Question, Secret, Step, Stop, Turn, Venue};

pub(super) struct LoneRoom {
    room: RoomHandle,
    person: Person,
    entrance: Entrance,
    turn: Option<Turn>,
    has_entered: bool,
}

impl LoneRoom {
    pub fn new(room: RoomHandle, person: Person, entrance: Entrance, turn: Turn) -> Self {
        Self { room, person, entrance, turn: Some(turn), has_entered: false }
    }

    async fn enter(&mut self, client: &mut Client) -> Step {
        let role = if self.is_admin() { Role::Admin } else { Role::Player };
        client.enter(&self.room, self.person.clone(), role).await.map(|()| self.has_entered = true)
    }
}

impl Venue for LoneRoom {
    type Command = Infallible;
    type Notification = Infallible;

    fn person(&self) -> Option<Person> {
        Some(self.person.clone())
    }

    fn is_stranger(&self) -> bool {
        self.question().is_some()
    }

    fn is_admin(&self) -> bool {
        matches!(self.entrance, Entrance::Admin(_))
    }

    fn is_terse(&self) -> bool {
        matches!(self.entrance, Entrance::Terse)
    }

    fn question(&self) -> Option<Question> {
        match self.entrance {
            _ if self.has_entered => None,
            Entrance::Direct | Entrance::Terse | Entrance::Admin(None) => None,
            Entrance::Named => Some(Question::Name),
            Entrance::Admin(Some(_)) => Some(Secret::question()),
        }
    }

    fn take_turn(&mut self) -> Option<Turn> {
        self.turn.take().filter(|_| self.question().is_none())
    }

    async fn on_arrival(&mut self, client: &mut Client) -> Step {
        self.enter(client).await
    }

    async fn identify(&mut self, _: &mut Client, hello: &Hello, name: Option<Name>) -> Step {
        (self.person.name, self.person.is_program) = (name, hello.bot == Some(true));
        Ok(())
    }

    async fn welcome(&mut self, client: &mut Client) -> Step {
        client.welcome(self.person.name.clone(), "", false).await
    }

    async fn on_hello(&mut self, client: &mut Client, _: &Hello) -> Step {
        let is_answered = matches!(self.question(), Some(Question::Name)) && self.person.name.is_some();
        if is_answered { self.enter(client).await } else { Ok(()) }
    }

    async fn on_answer(&mut self, client: &mut Client, typed: &str) -> Step {
        match &self.entrance {
            Entrance::Admin(Some(secret)) => secret.require(client, typed).await?,
            _ => self.person.name = Some(Name::new(typed)?),
        }
        self.enter(client).await
    }

    async fn rename(&mut self, typed: &str) -> Result<()> {
        if matches!(self.entrance, Entrance::Named) {
            return Err(ErrorCode::Forbidden.because(text!("name-is-fixed")));
        }
        Name::new(typed).map(|name| self.person.name = Some(name))
    }

    fn parse(_: &Client, _: &str, _: &str) -> Result<Option<Infallible>> {
        Ok(None)
    }

    async fn run_command(&mut self, _: &mut Client, command: Infallible) -> Step {
        match command {}
    }

    async fn on_dismissal(&mut self, _: &mut Client) -> Step {
        Err(Stop::Finished)
    }

    async fn on_notification(&mut self, _: &mut Client, news: Infallible) -> Step {
        match news {}
    }
}
