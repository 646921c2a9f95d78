//! What a connection must say before it gets anywhere: a name, or a secret.

use liget_engine::protocol::ServerMessage;
use liget_engine::room::Role;
use liget_engine::{ErrorCode, Message, Name, Text, text};

use super::account::Asked;
use super::{Session, Step, Stop, Venue};
use crate::wire::Wire;
use crate::{Entrance, Secret};

/// What the next line answers.
#[derive(Clone)]
pub(super) enum Question {
    Name,
    AdminSecret(Secret),
    Password(Asked),
}

impl Question {
    pub(super) fn is_secret(&self) -> bool {
        !matches!(self, Self::Name)
    }
}

impl Venue {
    pub(super) fn first_question(&self) -> Option<Question> {
        match self {
            Self::Hall { member: Some(_), .. } => None,
            Self::Hall { .. } | Self::Single { entrance: Entrance::Named, .. } => Some(Question::Name),
            Self::Single { entrance: Entrance::Admin(secret), .. } => secret.clone().map(Question::AdminSecret),
            Self::Single { entrance: Entrance::Direct, .. } => None,
        }
    }
}

impl<W: Wire> Session<W> {
    /// Asks the open question, if there is one.
    pub(super) async fn ask(&mut self) -> Step {
        match &self.question {
            None => Ok(()),
            Some(Question::Name) => self.tell(&Message::Prompt(text!("ask-name"))).await,
            Some(Question::Password(asked)) => self.ask_in_secret(asked.prompt()).await,
            Some(Question::AdminSecret(_)) => self.ask_in_secret(text!("ask-admin-secret")).await,
        }
    }

    async fn ask_in_secret(&mut self, prompt: Text) -> Step {
        self.wire.hide_input(!self.is_json());
        self.report(&ServerMessage::Secret { text: &prompt.in_lang(self.style.lang) }, Some(prompt)).await
    }

    pub(super) async fn answer(&mut self, question: Question, typed: &str) -> Step {
        // Between two passwords the input stays hidden, as the second may be typed ahead.
        if !matches!(question, Question::Password(Asked::Old(_) | Asked::New(_))) {
            self.wire.hide_input(false);
        }
        match question {
            Question::Name => self.give_name(typed).await,
            Question::Password(asked) => {
                self.take_password(asked, typed).await.inspect_err(|_| self.wire.hide_input(false))
            }
            Question::AdminSecret(secret) => match (secret.matches(typed).await, &self.venue) {
                (true, Venue::Hall { .. }) => self.become_operator().await,
                (true, Venue::Single { .. }) => self.enter_single(Role::Admin).await,
                (false, _) => self.dismiss(ErrorCode::Forbidden.because(text!("wrong-secret"))).await,
            },
        }
    }

    pub(super) async fn give_name(&mut self, typed: &str) -> Step {
        let name = Name::new(typed)?;
        if let Venue::Single { person, .. } = &mut self.venue {
            person.name = Some(name);
            return self.enter_single(Role::Player).await;
        }
        self.become_member(self.hall().ok_or(Stop::Broken)?.admit(name).await?).await?;
        self.tell(&Message::Prompt(text!("lobby-prompt"))).await
    }

    /// Enters the one room that the server has.
    pub(super) async fn enter_single(&mut self, role: Role) -> Step {
        let Venue::Single { door, .. } = &self.venue else { return Err(Stop::Broken) };
        self.enter(&door.clone(), role).await?;
        self.question = None;
        Ok(())
    }
}
