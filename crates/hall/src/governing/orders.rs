//! Carries out a moderator's orders.

use std::sync::Arc;
use std::time::Duration;

use liget_engine::protocol::{CodeKind, Invitation, SanctionKind};
use liget_engine::room::{PersonId, Role};
use liget_engine::{ErrorCode, Lang, Name, Refusal, Result, text};
use liget_events::News;
use liget_runtime::today;
use liget_session::fresh_code;
use liget_store::{Credential, Identity, MAX_LISTED};

use super::admission::invitation_in;
use super::order::{Measure, Particulars};
use super::{Code, Order};
use crate::accounts::fresh_recovery_code;
use crate::execute::{Reply, Report};
use crate::notifications::Notification;
use crate::{Hall, Member, Place, not_read, not_stored};

/// Without it, a browser would be back at once.
const KICKED_FOR: Duration = Duration::from_mins(10);
const RESET_LASTS: Duration = Duration::from_hours(24);
const INVITATION_LASTS: Duration = Duration::from_hours(7 * 24);
/// About 60 bits, as anyone may guess at it.
const INVITATION_LENGTH: usize = 12;

/// Who gives an order.
pub(crate) struct Moderator<'a> {
    pub member: &'a Member,
    pub is_operator: bool,
}

impl Hall {
    /// `order` is as it was read, as someone who may give none should not be taught how to.
    pub(crate) async fn carry_out(
        self: &Arc<Self>,
        order: &Result<Order>,
        (member, is_operator): (Option<&Member>, bool),
        lang: Lang,
    ) -> Result<Reply> {
        let member = member.filter(|member| is_operator || member.is_moderator());
        let by = Moderator { member: member.ok_or_else(|| forbidden(text!("only-moderator")))?, is_operator };
        let order = order.as_ref().map_err(Refusal::clone)?;
        if order.is_for_operator_alone() && !is_operator {
            return Err(forbidden(text!("only-operator")));
        }
        let (report, subject) = match order {
            Order::Console(words) => {
                return Ok(Reply::Report(Report::Console(Box::new(self.console(words, is_operator, lang).await?))));
            }
            Order::Build => return self.visit(Place::Labyrinth, Role::Admin).await,
            Order::Announce(words) => {
                self.require_membership()?;
                self.announce(words);
                (Report::Done, None)
            }
            Order::Close(code) => (self.close(code).await?, None),
            Order::Invite(time) => (Report::Code(self.invite(time.unwrap_or(INVITATION_LASTS)).await?), None),
            Order::Uninvite(code) => {
                match self.store.withdraw_invitation(invitation_in(code)).await.map_err(not_stored)? {
                    true => (Report::Done, None),
                    false => return Err(ErrorCode::NotFound.because(text!("no-such-invitation"))),
                }
            }
            Order::Rename(names) => {
                let (person, name) = self.find_renaming(names).await?;
                self.require_authority(&by, person.id).await?;
                self.impose_name(person.id, name).await?;
                (Report::Done, Some(person.name))
            }
            Order::Lift(kind, typed) => {
                let person = self.find_sanctioned(*kind, typed).await?;
                self.require_authority(&by, person.id).await?;
                self.lift_sanction(person.id, *kind).await?;
                (Report::Done, Some(person.name))
            }
            // Someone may have named themselves so that their ban would hit another.
            Order::About(_, Measure::Sanction(_, Particulars { as_name: Some(name), .. }))
                if self.people.lock().find_recent(name).is_some() =>
            {
                return Err(Refusal::syntax(text!("name-has-options", name)));
            }
            Order::About(typed, measure) => {
                let person = self.find_anyone(typed).await?;
                self.require_authority(&by, person.id).await?;
                let report = self.act_on(&person, measure, &by).await?;
                (report, Some(person.name).filter(|_| !matches!(measure, Measure::Erase)))
            }
        };
        // A table's code may be a secret, and what people say is never logged.
        let giver = by.member.person().name;
        let [name, by] = [&subject, &giver].map(|name| name.as_ref().map(Name::as_str));
        tracing::info!(command = order.name(), name, by, "the operator has given an order");
        Ok(Reply::Report(report))
    }

    async fn act_on(self: &Arc<Self>, person: &Identity, measure: &Measure, by: &Moderator<'_>) -> Result<Report> {
        let is_self = person.id == by.member.id;
        match measure {
            Measure::Sanction(SanctionKind::Ban, _) | Measure::Kick | Measure::Erase if is_self => {
                return Err(forbidden(text!("that-is-you")));
            }
            Measure::Reset | Measure::SetModerator(_) if !person.has_account => {
                return Err(forbidden(text!("has-no-account", name = &person.name)));
            }
            Measure::Sanction(kind, particulars) => {
                self.sanction(person.id, *kind, particulars, by).await?;
                if *kind == SanctionKind::Ban {
                    self.expel(person.id).await?;
                }
            }
            // It must not shorten a ban.
            Measure::Kick if self.store.status(person.id).await.map_err(not_read)?.ban.is_some() => {}
            Measure::Kick => {
                let particulars = Particulars { time: Some(KICKED_FOR), ..Particulars::default() };
                self.sanction(person.id, SanctionKind::Ban, &particulars, by).await?;
            }
            Measure::Dismiss => self.store.dismiss_reports(person.id).await.map_err(not_stored)?,
            Measure::Reset => return self.reset_code(person.id, by.member.id).await.map(Report::Code),
            Measure::SetModerator(is_moderator) => self.set_moderator(person.id, *is_moderator).await?,
            Measure::Erase => self.erase_person(person.id).await?,
        }
        Ok(Report::Done)
    }

    async fn require_authority(&self, by: &Moderator<'_>, over: PersonId) -> Result<()> {
        if by.is_operator {
            return Ok(());
        }
        if over == by.member.id {
            return Err(forbidden(text!("not-in-own-case")));
        }
        let is_moderator = self.store.status(over).await.map_err(not_read)?.is_moderator;
        if is_moderator || self.people.lock().is_staff(over) { Err(forbidden(text!("is-staff"))) } else { Ok(()) }
    }

    async fn close(self: &Arc<Self>, code: &str) -> Result<Report> {
        match self.event(code).await? {
            Some(_) => self.tell_event(code, &News::Stopped),
            None => self.table_named(code).await?.shut().await?,
        }
        Ok(Report::Done)
    }

    async fn invite(&self, time: Duration) -> Result<Code> {
        let (code, ends_at) = (fresh_code(INVITATION_LENGTH), today() + time.as_secs());
        if !self.store.add_invitation(Invitation { code: code.clone(), ends_at }).await.map_err(not_stored)? {
            return Err(ErrorCode::Busy.because(text!("too-many-invitations", max = MAX_LISTED)));
        }
        let link = self.addresses.link_to(&format!("#invitation={code}"));
        Ok(Code { kind: CodeKind::Invitation, code, ends_at: Some(ends_at), link })
    }

    async fn reset_code(&self, who: PersonId, by: PersonId) -> Result<Code> {
        let (code, ends_at) = (fresh_recovery_code(), today() + RESET_LASTS.as_secs());
        self.store.add_reset_code(who, Credential::recovery_code(&code), ends_at, by).await.map_err(not_stored)?;
        let link = self.addresses.link_to(&format!("#reset={code}"));
        Ok(Code { kind: CodeKind::Reset, code, ends_at: Some(ends_at), link })
    }

    async fn set_moderator(&self, who: PersonId, is_moderator: bool) -> Result<()> {
        let _changing = self.statuses.write().await;
        self.store.set_moderator(who, is_moderator).await.map_err(not_stored)?;
        let notice = if is_moderator { text!("you-are-moderator") } else { text!("you-are-no-moderator") };
        let mut people = self.people.lock();
        people.update(who, |present| present.is_moderator = is_moderator);
        people.notify(who, &Notification::Notice(notice));
        if is_moderator {
            people.notify(who, &Notification::Reports);
        }
        self.peers.tell_changed(who);
        Ok(())
    }
}

pub(super) fn forbidden(why: liget_engine::Text) -> Refusal {
    ErrorCode::Forbidden.because(why)
}
