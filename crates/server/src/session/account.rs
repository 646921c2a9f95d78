//! Registering, logging in and out, and changing one's password.

use std::sync::Arc;

use liget_engine::{ErrorCode, Name, Refusal, Text, text};

use super::gate::Question;
use super::{Session, Step, Stop};
use crate::hall::{Hall, Password, Purpose};
use crate::wire::Wire;

/// Which password the next line is.
#[derive(Clone)]
pub(super) enum Asked {
    ToLogIn(Name),
    Old(Name),
    New(Purpose),
    Again(Purpose, Password),
}

impl Asked {
    pub(super) fn prompt(&self) -> Text {
        match self {
            Self::ToLogIn(_) => text!("ask-password"),
            Self::Old(_) => text!("ask-old-password"),
            Self::New(_) => text!("ask-new-password"),
            Self::Again(..) => text!("ask-password-again"),
        }
    }
}

impl<W: Wire> Session<W> {
    /// Returns whether it was one of these commands.
    pub(super) async fn obey_about_account(&mut self, hall: &Arc<Hall>, command: &str, rest: &str) -> Step<bool> {
        let person = self.venue.member().map(|member| (member.has_account(), member.person().name));
        let refuse = |why| Err(ErrorCode::Forbidden.because(why).into());
        let asked = match (command, person) {
            ("login" | "belepes" | "belepek", _) if rest.is_empty() => {
                return Err(Refusal::syntax(text!("which-account")).into());
            }
            ("login" | "belepes" | "belepek", _) => {
                Asked::ToLogIn(hall.account(&Name::new(rest)?).await?.identity.name)
            }
            ("register" | "regisztracio" | "password" | "jelszo", _) if !rest.is_empty() => {
                return Err(Refusal::syntax(text!("password-is-asked-for")).into());
            }
            ("register" | "regisztracio", None) => return refuse(text!("name-first")),
            ("register" | "regisztracio", Some((false, _))) => Asked::New(Purpose::Register),
            ("register" | "regisztracio", Some((true, _))) => return refuse(text!("registered-already")),
            ("password" | "jelszo", Some((true, Some(name)))) => Asked::Old(name),
            ("logout" | "kijelentkezes", Some((true, _))) => return self.log_out(hall).await.map(|()| true),
            ("password" | "jelszo" | "logout" | "kijelentkezes", _) => return refuse(text!("not-logged-in")),
            _ => return Ok(false),
        };
        self.question = Some(Question::Password(asked));
        Ok(true)
    }

    /// A wrong answer ends the questions, so that nobody is caught in them.
    pub(super) async fn take_password(&mut self, asked: Asked, typed: &str) -> Step {
        let hall = self.hall().ok_or(Stop::Broken)?;
        self.question = self.venue.first_question();
        let next = match asked {
            Asked::ToLogIn(name) => {
                let account = hall.check_password(&name, Password::typed(typed)).await?;
                self.become_member(hall.log_in(account, self.venue.member()).await?).await?;
                return self.return_to_last_place().await;
            }
            Asked::Old(name) => {
                hall.check_password(&name, Password::typed(typed)).await.map(|_| Asked::New(Purpose::Change))?
            }
            Asked::New(purpose) => Asked::Again(purpose, Password::chosen(typed)?),
            Asked::Again(purpose, first) if first == Password::typed(typed) => {
                return self.set_password(purpose, first).await;
            }
            Asked::Again(..) => return Err(Refusal::syntax(text!("passwords-differ")).into()),
        };
        self.question = Some(Question::Password(next));
        self.ask().await
    }

    async fn set_password(&mut self, purpose: Purpose, password: Password) -> Step {
        let member = self.venue.member().ok_or(Stop::Broken)?;
        let name = member.set_password(purpose, password).await?;
        self.notice(if purpose == Purpose::Change {
            text!("password-changed")
        } else {
            text!("registered", name = &name)
        })
        .await?;
        if self.is_json() { self.welcome().await } else { Ok(()) }
    }

    async fn log_out(&mut self, hall: &Arc<Hall>) -> Step {
        self.venue.member().ok_or(Stop::Broken)?.log_out().await?;
        self.is_operator = false;
        self.notice(text!("logged-out")).await?;
        self.become_member(hall.admit_as(None, self.style.lang).await).await?;
        self.return_to_lobby().await
    }
}
