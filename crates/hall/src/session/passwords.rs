//! The questions for a password, or for the admin secret.

use std::sync::Arc;

use liget_engine::protocol::{CodeKind, ServerMessage};
use liget_engine::{Refusal, text};
use liget_session::{Client, Question, Secret, Step, Stop, Venue};
use liget_store::Account;

use super::{HallVenue, reports, return_to_lobby};
use crate::Password;
use crate::accounts::Purpose;
use crate::command::Arrival;
use crate::execute::{Prompt, Report};
use crate::governing::{Code, orders_help};

impl Prompt {
    pub(super) fn question(&self) -> Question {
        Question::Secret(match self {
            Self::Admin(_) => return Secret::question(),
            Self::ToLogIn(..) => text!("ask-password"),
            Self::OldPassword(_) => text!("ask-old-password"),
            Self::RecoveryCode => text!("ask-recovery-code"),
            Self::NewPassword(_) => text!("ask-new-password"),
            Self::Again(..) => text!("ask-password-again"),
        })
    }
}

impl HallVenue {
    /// A wrong answer ends the questions, so that nobody is caught in them.
    pub(super) async fn on_secret(&mut self, client: &mut Client, prompt: Prompt, typed: &str) -> Step {
        // Between two passwords the input stays hidden, as the second may be typed ahead.
        if !matches!(prompt, Prompt::OldPassword(_) | Prompt::RecoveryCode | Prompt::NewPassword(_)) {
            client.hide_input(false);
        }
        let next = match prompt {
            Prompt::Admin(secret) => {
                secret.require(client, typed).await?;
                self.caller.is_operator = true;
                if self.is_stranger() {
                    self.become_guest(client).await?;
                }
                self.note_connection();
                return client.report(&ServerMessage::Operator, Some(orders_help(true))).await;
            }
            Prompt::ToLogIn(name, arrival) => {
                let account = self.hall.check_password(&name, Password::typed(typed)).await?;
                return self.log_in(client, &account, arrival).await;
            }
            Prompt::RecoveryCode => Prompt::NewPassword(self.hall.check_recovery_code(typed).await?),
            Prompt::OldPassword(name) => {
                self.hall.check_password(&name, Password::typed(typed)).await?;
                Prompt::NewPassword(Purpose::Change)
            }
            Prompt::NewPassword(purpose) => Prompt::Again(purpose, Password::chosen(typed)?),
            Prompt::Again(purpose, first) if first == Password::typed(typed) => {
                return self.set_password(client, purpose, first).await;
            }
            Prompt::Again(..) => return Err(Refusal::syntax(text!("passwords-differ")).into()),
        };
        self.prompt = Some(Box::new(next));
        Ok(())
    }

    async fn log_in(&mut self, client: &mut Client, account: &Account, arrival: Arrival) -> Step {
        let member = self.hall.log_in(account, self.caller.key()).await?;
        let (who, at) = (member.id, client.room().map(|room| Arc::clone(room.code())));
        let before = self.caller.member.as_ref();
        let guest = before.filter(|guest| arrival == Arrival::Merging && !guest.has_account()).map(|guest| guest.id);
        // The table may not have heard yet that this very connection has left it.
        let own_table = at.clone().filter(|_| before.is_some_and(|before| before.id == who));
        client.leave_all();
        let merged = match guest {
            Some(guest) => self.hall.merge(guest, member.person(), at.as_deref()).await,
            None => Ok(()),
        };
        self.become_member(client, member).await?;
        if let Err(refusal) = merged {
            client.notice(refusal.why).await?;
        }
        if guest.is_some() && self.return_to_event(client).await? {
            return Ok(());
        }
        let is_free = |code: &str| own_table.as_deref() == Some(code) || !self.hall.is_at_table(who, code);
        self.return_to_last_table(client, is_free).await?;
        if client.room().is_none() { return_to_lobby(client).await } else { Ok(()) }
    }

    async fn set_password(&mut self, client: &mut Client, purpose: Purpose, password: Password) -> Step {
        let (member, mut recovered) = (self.caller.member.as_ref(), None);
        let (done, code) = match purpose {
            Purpose::Register => {
                let (name, code) = member.ok_or(Stop::Broken)?.register(password).await?;
                (text!("registered", name = &name), code)
            }
            Purpose::Change => {
                (text!("password-changed"), member.ok_or(Stop::Broken)?.change_password(password).await?)
            }
            Purpose::Recover(who, code) => {
                let (account, next) = self.hall.recover((who, code), password, member).await?;
                recovered = Some(account);
                (text!("password-changed"), next)
            }
        };
        client.notice(done).await?;
        reports::show(client, Report::Code(Code { kind: CodeKind::Recovery, code, ends_at: None, link: None })).await?;
        match recovered {
            Some(account) => self.log_in(client, &account, Arrival::Alone).await,
            None if client.is_json() => self.welcome(client).await,
            None => Ok(()),
        }
    }
}
