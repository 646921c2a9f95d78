//! Passwords, which make a name someone's own.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use liget_engine::room::PersonId;
use liget_engine::{ErrorCode, Name, Refusal, Ruling, harmless, text};
use tokio::sync::Semaphore;
use tokio::time::Instant;

use super::pager::Page;
use super::{Hall, Membership, unreadable, unwritable};
use crate::lock;
use crate::store::{Account, Credential};

const MIN_CHARS: usize = 8;
/// How many guesses an account allows at once, and how soon it allows another.
const FREE_GUESSES: u32 = 5;
const GUESS_INTERVAL: Duration = Duration::from_secs(30);

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Password(String);

impl Password {
    /// The same on every transport and keyboard.
    pub(crate) fn typed(line: &str) -> Self {
        Self(harmless(line).trim().to_owned())
    }

    pub(crate) fn chosen(line: &str) -> Ruling<Self> {
        let password = Self::typed(line);
        let is_long_enough = password.0.chars().count() >= MIN_CHARS;
        is_long_enough.then_some(password).ok_or_else(|| Refusal::syntax(text!("password-too-short", min = MIN_CHARS)))
    }
}

/// What a new password is for. It is fixed when the questions start, so that no registration can turn into a change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Register,
    /// It ends every other login.
    Change,
}

pub(super) struct Doorkeeper {
    /// A hash takes 19 MiB and a core, so they are made one at a time.
    hashing: Arc<Semaphore>,
    /// When each account's recent guesses would be done, had they come at the allowed rate.
    paid_until: Mutex<HashMap<PersonId, Instant>>,
}

impl Default for Doorkeeper {
    fn default() -> Self {
        Self { hashing: Arc::new(Semaphore::new(1)), paid_until: Mutex::default() }
    }
}

impl Doorkeeper {
    async fn work<T: Send + 'static>(&self, work: impl FnOnce(Argon2) -> T + Send + 'static) -> T {
        let turn = Arc::clone(&self.hashing).acquire_owned().await;
        let hashing = tokio::task::spawn_blocking(move || (work(Argon2::default()), turn));
        hashing.await.expect("hashing does not panic").0
    }

    async fn hash(&self, Password(password): Password) -> String {
        let hash = self.work(move |argon2| argon2.hash_password(password.as_bytes())).await;
        hash.expect("a line is short enough to hash").to_string()
    }

    /// A guess is paid for in advance, so that many connections get no more than one does.
    fn allow_guess(&self, who: PersonId) -> Ruling<()> {
        let (mut paid_until, now) = (lock(&self.paid_until), Instant::now());
        paid_until.retain(|_, until| *until > now);
        let until = paid_until.entry(who).or_insert(now);
        match (*until - now).checked_sub(GUESS_INTERVAL * (FREE_GUESSES - 1)).filter(|wait| !wait.is_zero()) {
            Some(wait) => Err(ErrorCode::Busy.because(text!("too-many-guesses", seconds = wait.as_secs() + 1))),
            None => {
                *until += GUESS_INTERVAL;
                Ok(())
            }
        }
    }

    async fn verify(&self, account: &Account, Password(password): Password) -> Ruling<()> {
        self.allow_guess(account.identity.id)?;
        let hash = account.password_hash.clone();
        if self.work(move |argon2| argon2.verify_password(password.as_bytes(), hash.as_str())).await.is_err() {
            tracing::warn!(account = account.identity.name.as_str(), "a wrong password was given");
            return Err(ErrorCode::Forbidden.because(text!("wrong-password")));
        }
        lock(&self.paid_until).remove(&account.identity.id);
        Ok(())
    }
}

impl Hall {
    /// The error does not repeat the name, as people type their password after it.
    pub(crate) async fn account(&self, name: &Name) -> Ruling<Account> {
        let account = self.store.account(name).await.map_err(unreadable)?;
        account.ok_or_else(|| ErrorCode::NotFound.because(text!("no-such-account")))
    }

    pub(crate) async fn check_password(&self, name: &Name, password: Password) -> Ruling<Account> {
        let account = self.account(name).await?;
        self.doorkeeper.verify(&account, password).await.map(|()| account)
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
    pub(crate) async fn set_password(&self, purpose: Purpose, password: Password) -> Ruling<()> {
        let (hall, is_change) = (&self.hall, purpose == Purpose::Change);
        let hash = hall.doorkeeper.hash(password).await;
        let Some(name) = self.person().name else { return Ok(()) };
        let only = is_change.then(|| self.credentials());
        if !hall.store.set_password(self.id, name.clone(), hash, only).await.map_err(unwritable)? {
            return Err(ErrorCode::Forbidden.because(text!("registered-already")));
        }
        let mut people = lock(&hall.people);
        let others = people.pagers_of(self.id).iter().filter(|pager| is_change && !Arc::ptr_eq(pager, &self.pager));
        others.for_each(|pager| pager.send(Page::Dismissal(text!("password-changed-elsewhere"))));
        people.rename(self.id, name, true)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn guesses_are_free_at_first_and_then_slow() {
        let (doorkeeper, anna) = (Doorkeeper::default(), PersonId(1));
        let allowed = |who| (0..20).filter(|_| doorkeeper.allow_guess(who).is_ok()).count();
        assert_eq!((allowed(anna), allowed(PersonId(2))), (5, 5));
        tokio::time::advance(GUESS_INTERVAL * 2).await;
        assert_eq!(allowed(anna), 2);
    }
}
