//! Passwords, which make a name someone's own.

use std::sync::Arc;

use liget_engine::{ErrorCode, Name, Ruling, text};

use super::pager::Page;
use super::{Hall, Membership, Password, unreadable, unwritable};
use crate::lock;
use crate::store::{Account, Credential};

/// What a new password is for. It is fixed when the questions start, so that no registration can turn into a change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Register,
    /// It ends every other login.
    Change,
}

impl Hall {
    /// The error does not repeat the name, as people type their password after it.
    pub(crate) async fn account(&self, name: &Name) -> Ruling<Account> {
        let account = self.store.account(name).await.map_err(unreadable)?;
        account.ok_or_else(|| ErrorCode::NotFound.because(text!("no-such-account")))
    }

    pub(crate) async fn check_password(&self, name: &Name, password: Password) -> Ruling<Account> {
        let account = self.account(name).await?;
        self.passwords.verify(&account, password).await.map(|()| account)
    }

    /// If the connection came with a public key, that leads to the account from now on.
    pub(crate) async fn log_in(self: &Arc<Self>, account: Account, before: Option<&Membership>) -> Ruling<Membership> {
        let mut membership = self.readmit(account.identity).await?;
        if let Some(key) = before.and_then(|before| before.key) {
            membership.adopt_key(key).await;
        }
        Ok(membership)
    }
}

impl Membership {
    /// Returns the account's name, which another connection may have changed while the password was hashed.
    pub(crate) async fn set_password(&self, purpose: Purpose, password: Password) -> Ruling<Name> {
        let (hall, is_change) = (&self.hall, purpose == Purpose::Change);
        let hash = hall.passwords.hash(password).await?;
        let _naming = hall.naming.lock().await;
        let name = self.person().name.expect("a member is present");
        let only = is_change.then(|| self.credentials());
        if !hall.store.set_password(self.id, name.clone(), hash, only).await.map_err(unwritable)? {
            return Err(ErrorCode::Forbidden.because(text!("registered-already")));
        }
        let mut people = lock(&hall.people);
        let others = people.pagers_of(self.id).iter().filter(|pager| is_change && !Arc::ptr_eq(pager, &self.pager));
        others.for_each(|pager| pager.send(Page::Dismissal(text!("password-changed-elsewhere"))));
        people.rename(self.id, name.clone(), true).map(|()| name)
    }

    pub(crate) async fn log_out(&self) -> Ruling<()> {
        self.hall.store.revoke(self.credentials()).await.map_err(unwritable)?;
        lock(&self.hall.people).page(self.id, &Page::Revoked(self.token.clone()));
        Ok(())
    }

    fn credentials(&self) -> Vec<Credential> {
        self.key.into_iter().chain([Credential::token(&self.token)]).collect()
    }
}
