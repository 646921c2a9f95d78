//! The person or program at the other end: how it is spoken to, and which room it is in.

use liget_engine::protocol::{self, ServerMessage};
use liget_engine::room::{Person, Role};
use liget_engine::{Format, Lang, Message, Name, Refusal, Render, Result, Style, Text, Want, text};
use liget_net::Connection;
use liget_runtime::{RoomHandle, Viewer, Visit, Voice};

use crate::{Step, Stop};

pub struct Client {
    /// Ahead of the connection, so that a room's output stops before it closes.
    pub(crate) visit: Option<Visit>,
    /// A room that it stays in wherever else it goes. That room gets its lines while it is in no other.
    pub(crate) followed: Option<Visit>,
    pub(crate) connection: Connection,
    pub(crate) viewer: Viewer,
}

impl Client {
    pub(crate) fn new(connection: Connection, lang: Lang) -> Self {
        let format = if connection.is_json_only() { Format::Json(Want::DEFAULT) } else { Format::Text };
        let viewer = Viewer { style: Style { lang, format, color: false }, wants_changes: false };
        Self { visit: None, followed: None, connection, viewer }
    }

    pub fn lang(&self) -> Lang {
        self.viewer.style.lang
    }

    pub fn is_json(&self) -> bool {
        self.viewer.is_json()
    }

    pub(crate) fn is_terse(&self) -> bool {
        self.viewer.style.format == Format::Terse
    }

    pub fn room(&self) -> Option<&RoomHandle> {
        self.visit.as_ref().map(Visit::room)
    }

    pub fn followed(&self) -> Option<&RoomHandle> {
        self.followed.as_ref().map(Visit::room)
    }

    pub(crate) fn visits(&self) -> impl Iterator<Item = &Visit> {
        self.visit.iter().chain(&self.followed)
    }

    /// Leaves the present room only if the new one lets the person in.
    pub async fn enter(&mut self, room: &RoomHandle, person: Person, role: Role) -> Step {
        let begun = Visit::begin(room, person, role, self.viewer, self.connection.sender());
        replace_visit(&mut self.visit, begun).await
    }

    /// The same for the room that it follows.
    pub async fn follow(&mut self, room: &RoomHandle, person: Person, role: Role) -> Step {
        let begun = Visit::begin(room, person, role, self.viewer, self.connection.sender());
        replace_visit(&mut self.followed, begun).await
    }

    /// Returns false if it follows no room.
    pub fn send_to_followed(&self, line: String) -> bool {
        self.followed.as_ref().inspect(|visit| visit.send_line(line, None, Voice::default())).is_some()
    }

    /// Tells its rooms its name and style, and has them show where it is.
    pub async fn refresh(&mut self, person: Option<Person>) -> Step {
        if let Some(person) = person {
            self.visits().for_each(|visit| visit.refresh(person.clone(), self.viewer));
        }
        self.answered().await
    }

    /// A seat there is kept, if the room keeps seats.
    pub fn leave(&mut self) {
        self.visit = None;
    }

    /// Also leaves the room that it follows.
    pub fn leave_all(&mut self) {
        (self.visit, self.followed) = (None, None);
    }

    /// Takes effect with the next thing that is sent.
    pub fn hide_input(&mut self, is_hidden: bool) {
        self.connection.hide_input(is_hidden);
    }

    pub fn tell(&mut self, message: &Message) -> impl Future<Output = Step> + Send + use<'_> {
        let mut lines = String::new();
        message.render(self.viewer.style, &mut lines);
        self.write(&lines)
    }

    pub fn notice(&mut self, text: Text) -> impl Future<Output = Step> + Send + use<'_> {
        self.tell(&Message::Notice(text))
    }

    /// Sends data to a program, or words, if there are any, to a person.
    pub fn report(&mut self, data: &ServerMessage, words: Option<Text>) -> impl Future<Output = Step> + Send + use<'_> {
        let mut lines = String::new();
        match words {
            _ if self.is_json() => Message::write_json(data, &mut lines),
            Some(words) => Message::Notice(words).render(self.viewer.style, &mut lines),
            None => {}
        }
        self.write(&lines)
    }

    /// `token` is empty where there are none.
    pub async fn welcome(&mut self, name: Option<Name>, token: &str, account: bool) -> Step {
        let name = name.as_ref().map_or("", Name::as_str);
        self.report(&ServerMessage::Welcome { protocol: protocol::VERSION, name, token, account }, None).await?;
        let words = match token {
            // At a lone table, a client that gave no name has nothing to be told.
            _ if name.is_empty() => return Ok(()),
            _ if token.is_empty() || account => text!("welcome", name),
            _ => text!("welcome-with-token", name, token),
        };
        self.tell(&Message::Prompt(words)).await
    }

    /// Ends the session with this error.
    pub async fn dismiss<T>(&mut self, refusal: Refusal) -> Step<T> {
        self.tell(&Message::Error(refusal)).await?;
        Err(Stop::Finished)
    }

    pub(crate) fn write(&mut self, lines: &str) -> impl Future<Output = Step> + Send + use<'_> {
        let sent = self.connection.send(lines);
        async { sent.await.map_err(|_| Stop::Broken) }
    }

    /// Waits for the room's answer to the last request, and for the connection to take it.
    pub(crate) async fn answered(&mut self) -> Step {
        for visit in [&self.visit, &self.followed].into_iter().flatten() {
            visit.answered().await;
        }
        self.connection.flush().await.map_err(|_| Stop::Broken)
    }
}

async fn replace_visit(present: &mut Option<Visit>, begun: impl Future<Output = Result<Visit>>) -> Step {
    // Or the old room's output could come after the new one's, and be taken for it.
    present.iter().for_each(Visit::pause);
    let entered = begun.await.map(|visit| *present = Some(visit));
    present.iter().for_each(Visit::unpause);
    Ok(entered?)
}
