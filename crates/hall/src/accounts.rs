//! Passwords, which make a name someone's own.

use std::sync::Arc;

use liget_engine::room::{Person, PersonId};
use liget_engine::{ErrorCode, Name, Result, text};

use crate::notifications::Notification;
use crate::{Hall, Member, Password, not_read, not_stored};
use liget_store::{Account, Credential};

/// What a new password is for. It is fixed when the questions start, so that no registration can turn into a change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Register,
    /// It ends every other login.
    Change,
}

impl Hall {
    /// The error does not repeat the name, as people type their password after it.
    pub(crate) async fn account(&self, name: &Name) -> Result<Account> {
        let account = self.store.account(name).await.map_err(not_read)?;
        account.ok_or_else(|| ErrorCode::NotFound.because(text!("no-such-account")))
    }

    pub(crate) async fn check_password(&self, name: &Name, password: Password) -> Result<Account> {
        let account = self.account(name).await?;
        self.passwords.verify(&account, password).await.map(|()| account)
    }

    /// If the connection came with a public key, that leads to the account from now on.
    pub(crate) async fn log_in(self: &Arc<Self>, account: Account, before: Option<&Member>) -> Result<Member> {
        let mut member = self.readmit(account.identity).await?;
        if let Some(key) = before.and_then(|before| before.key) {
            member.adopt_key(key).await;
        }
        Ok(member)
    }

    /// Gives the account what the guest has, the table that they are `at` last. What fails keeps back nothing else.
    pub(crate) async fn merge(self: &Arc<Self>, guest: PersonId, account: Person, at: Option<&str>) -> Result<()> {
        let mut codes = self.tables_of(guest).await?;
        codes.extend(self.tables.lock().listings_of(guest).filter(|it| it.is_slow()).map(|it| it.code.to_string()));
        codes.extend(self.store.shelved_tables(guest).await.map_err(not_read)?);
        let events = self.store.rooms_of(guest).await.map_err(not_read)?;
        codes.retain(|code| Some(code.as_str()) != at);
        codes.extend(at.map(str::to_owned));
        let mut answer = Ok(());
        for code in codes {
            if let Some(room) = self.table(&code).await.ok().flatten() {
                answer = answer.and(room.hand_over(guest, account.clone()).await);
            }
        }
        for code in events {
            answer = answer.and(match self.event(&code).await {
                Ok(Some(event)) => event.hand_over(guest, account.clone()).await,
                missing => missing.map(drop),
            });
        }
        // After the seats, so that a game that ends meanwhile is not left behind.
        answer.and(self.store.merge(guest, account.id).await.map_err(not_stored))
    }
}

impl Member {
    /// Returns the account's name, which another connection may have changed while the password was hashed.
    pub(crate) async fn set_password(&self, purpose: Purpose, password: Password) -> Result<Name> {
        let (hall, is_change) = (&self.hall, purpose == Purpose::Change);
        let hash = hall.passwords.hash(password).await?;
        let _naming = hall.naming.lock().await;
        let name = self.person().name.expect("a member is present");
        let only = is_change.then(|| self.credentials());
        if !hall.store.set_password(self.id, name.clone(), hash, only).await.map_err(not_stored)? {
            return Err(ErrorCode::Forbidden.because(text!("registered-already")));
        }
        let mut people = hall.people.lock();
        let others =
            people.queues_of(self.id).iter().filter(|queue| is_change && !Arc::ptr_eq(queue, &self.notifications));
        others.for_each(|queue| queue.send(Notification::Dismissal(text!("password-changed-elsewhere"))));
        people.rename(self.id, name.clone(), true).map(|()| name)
    }

    pub(crate) async fn log_out(&self) -> Result<()> {
        self.hall.store.revoke(self.credentials()).await.map_err(not_stored)?;
        self.hall.people.lock().notify(self.id, &Notification::Revoked(self.token.clone()));
        Ok(())
    }

    fn credentials(&self) -> Vec<Credential> {
        self.key.into_iter().chain([Credential::token(&self.token)]).collect()
    }
}
