//! Whether a stranger may become a guest.

use std::sync::Arc;

use liget_engine::room::Date;
use liget_engine::{ErrorCode, Lang, Name, Refusal, Result, text};
use liget_net::origin_of;
use liget_store::Credential;

use super::orders::forbidden;
use super::wording::time_until;
use crate::execute::Caller;
use crate::notifications::Notification;
use crate::{Hall, Member, not_read};

/// What a stranger has brought, kept until they are let in.
#[derive(Default)]
pub(crate) struct Newcomer {
    pub name: Option<Name>,
    pub key: Option<Credential>,
    pub is_invited: bool,
}

pub(crate) enum Barrier {
    NoInvitation,
    BannedAddress { until: Date },
}

impl Barrier {
    pub fn needs_invitation(&self) -> bool {
        matches!(self, Self::NoInvitation)
    }

    pub fn refusal(&self) -> Refusal {
        forbidden(match self {
            Self::NoInvitation => text!("needs-invitation"),
            Self::BannedAddress { until } => text!("address-is-banned", time = time_until(*until)),
        })
    }
}

impl Hall {
    /// What keeps the caller from becoming a new guest.
    pub(crate) async fn barrier(&self, caller: &Caller) -> Option<Barrier> {
        if caller.is_operator {
            return None;
        }
        if let Some(address) = caller.address.map(origin_of).filter(|address| !address.is_loopback())
            // A store that cannot be read keeps nobody out.
            && let Ok(Some(until)) = self.store.address_ban(address).await
        {
            return Some(Barrier::BannedAddress { until });
        }
        let is_invited = caller.newcomer.as_ref().is_some_and(|newcomer| newcomer.is_invited);
        (self.terms.is_invitation_only && !is_invited).then_some(Barrier::NoInvitation)
    }

    /// A new guest, under the name that the caller has brought or else a nickname.
    pub(crate) async fn admit_newcomer(self: &Arc<Self>, caller: &mut Caller, lang: Lang) -> Result<Member, Barrier> {
        if let Some(barrier) = self.barrier(caller).await {
            return Err(barrier);
        }
        let Newcomer { name, key, .. } = *caller.newcomer.take().unwrap_or_default();
        let refusal = name.as_ref().and_then(|name| self.terms.refused_names.require_allowed(name).err());
        let mut member = self.admit_as(name.filter(|_| refusal.is_none()), lang).await;
        member.adopt_key(key).await;
        refusal.into_iter().for_each(|refusal| member.notifications.send(Notification::Refusal(refusal)));
        Ok(member)
    }

    /// The same with exactly this name.
    pub(crate) async fn admit_newcomer_as(self: &Arc<Self>, caller: &mut Caller, name: Name) -> Result<Member> {
        self.terms.refused_names.require_allowed(&name)?;
        if let Some(barrier) = self.barrier(caller).await {
            caller.newcomer.get_or_insert_default().name = Some(name);
            return Err(barrier.refusal());
        }
        let mut member = self.admit(name).await?;
        member.adopt_key(caller.newcomer.take().and_then(|newcomer| newcomer.key)).await;
        Ok(member)
    }

    pub(crate) async fn accept_invitation(&self, caller: &mut Caller, typed: &str) -> Result<()> {
        let code = invitation_in(typed);
        if !self.store.invitations().await.map_err(not_read)?.iter().any(|invitation| invitation.code == code) {
            return Err(ErrorCode::NotFound.because(text!("no-such-invitation")));
        }
        caller.newcomer.get_or_insert_default().is_invited = true;
        Ok(())
    }

    /// The refusal for a stranger who asks who is here, if the hall is not for them to see.
    pub(crate) fn require_public(&self) -> Result<()> {
        if self.terms.is_invitation_only { Err(Barrier::NoInvitation.refusal()) } else { Ok(()) }
    }
}

/// People paste whole links too.
pub(super) fn invitation_in(typed: &str) -> String {
    typed.rsplit('=').next().unwrap_or(typed).replace([' ', '-'], "").to_uppercase()
}
