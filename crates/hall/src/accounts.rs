//! Passwords, which make a name someone's own, and the codes that recover them.

use std::sync::Arc;

use liget_engine::room::{Person, PersonId};
use liget_engine::{ErrorCode, Name, Refusal, Result, text};
use liget_session::fresh_code;
use liget_store::{Account, Credential, NewPassword, Occasion};

use crate::notifications::Notification;
use crate::people::Proof;
use crate::{Hall, Member, Password, not_read, not_stored};

/// About 100 bits.
const RECOVERY_GROUPS: usize = 4;

/// What a new password is for. It is fixed when the questions start, so that no registration can turn into a change.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Register,
    /// It ends every other login.
    Change,
    /// For the account that has this code. It ends every login.
    Recover(PersonId, Credential),
}

/// In groups, to be written on paper.
pub(crate) fn fresh_recovery_code() -> String {
    [(); RECOVERY_GROUPS].map(|()| fresh_code(5)).join("-")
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
    pub(crate) async fn log_in(self: &Arc<Self>, account: &Account, key: Option<Credential>) -> Result<Member> {
        let member = self.recognise(Proof::Password(account)).await?;
        let mut member = member.ok_or_else(|| ErrorCode::Forbidden.because(text!("wrong-password")))?;
        member.adopt_key(key).await;
        Ok(member)
    }

    /// People paste a whole reset link too.
    pub(crate) async fn check_recovery_code(&self, typed: &str) -> Result<Purpose> {
        let code = Credential::recovery_code(typed.trim().rsplit('=').next().unwrap_or(typed));
        let owner = self.store.owner_of_code(code).await.map_err(not_read)?.ok_or_else(unknown_code)?;
        self.status_of(owner.id).await.map(|_| Purpose::Recover(owner.id, code))
    }

    /// Returns the account and its next recovery code. `asker` is spared, if it is a connection of the same account.
    pub(crate) async fn recover(
        &self,
        (who, code): (PersonId, Credential),
        password: Password,
        asker: Option<&Member>,
    ) -> Result<(Account, String)> {
        let hash = self.passwords.hash(password).await?;
        let _changing = self.statuses.write().await;
        let identity = self.store.person(who).await.map_err(not_read)?.ok_or_else(unknown_code)?;
        let next = self.store_password(who, hash.clone(), Occasion::Recovery(code)).await?.ok_or_else(unknown_code)?;
        self.end_logins(who, asker);
        Ok((Account { identity, password_hash: hash }, next))
    }

    /// Returns the recovery code, if the occasion holds.
    async fn store_password(&self, who: PersonId, hash: String, occasion: Occasion) -> Result<Option<String>> {
        let code = fresh_recovery_code();
        let password = NewPassword { hash, recovery_code: Credential::recovery_code(&code), occasion };
        Ok(self.store.set_password(who, password).await.map_err(not_stored)?.then_some(code))
    }

    fn end_logins(&self, who: PersonId, but: Option<&Member>) {
        let people = self.people.lock();
        let others =
            people.queues_of(who).iter().filter(|it| but.is_none_or(|but| !Arc::ptr_eq(it, &but.notifications)));
        let dismissal = Notification::Dismissal(text!("password-changed-elsewhere"));
        others.for_each(|queue| queue.send(dismissal.clone()));
        people.notify_elsewhere(who, &dismissal);
        self.peers.tell_changed(who);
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
        let merged = self.store.merge(guest, account.id).await.map_err(not_stored);
        let blocks = self.store.status(guest).await.map_err(not_read)?.blocks;
        answer.and(merged).and(self.reload_blocks(&Vec::from_iter(blocks.people().chain([account.id]))).await)
    }
}

impl Member {
    /// Returns the account's name, which another connection may have changed while the password was hashed, and its
    /// recovery code.
    pub(crate) async fn register(&self, password: Password) -> Result<(Name, String)> {
        let (hall, hash) = (&self.hall, self.hall.passwords.hash(password).await?);
        let _naming = hall.naming.lock().await;
        let name = self.person().name.expect("a member is present");
        let code = hall.store_password(self.id, hash, Occasion::Registration(name.clone())).await?;
        let code = code.ok_or_else(|| ErrorCode::Forbidden.because(text!("registered-already")))?;
        hall.people.lock().rename(self.id, name.clone(), true).map(|()| (name, code))
    }

    /// Returns the next recovery code.
    pub(crate) async fn change_password(&self, password: Password) -> Result<String> {
        let (hall, hash) = (&self.hall, self.hall.passwords.hash(password).await?);
        let _changing = hall.statuses.write().await;
        let code = hall.store_password(self.id, hash, Occasion::Change(self.credentials())).await?;
        let code = code.ok_or_else(|| ErrorCode::Forbidden.because(text!("password-changed-elsewhere")))?;
        hall.end_logins(self.id, Some(self));
        Ok(code)
    }

    pub(crate) async fn log_out(&self) -> Result<()> {
        self.hall.store.revoke(self.credentials()).await.map_err(not_stored)?;
        self.hall.people.lock().notify(self.id, &Notification::Revoked(self.token.clone()));
        self.hall.peers.tell_changed(self.id);
        Ok(())
    }

    fn credentials(&self) -> Vec<Credential> {
        self.key.into_iter().chain([Credential::token(&self.token)]).collect()
    }
}

fn unknown_code() -> Refusal {
    ErrorCode::NotFound.because(text!("unknown-recovery-code"))
}
