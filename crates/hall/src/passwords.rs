//! Hashing and checking passwords, in bounded memory and with a limit on wrong guesses.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use argon2::password_hash::phc::{Output, PasswordHash, Salt};
use argon2::{Algorithm, Argon2, Block, Params, Version};
use liget_engine::room::PersonId;
use liget_engine::{ErrorCode, Refusal, Result, harmless, text};
use liget_net::RateLimiter;
use tokio::sync::Mutex;
use tokio::time::Instant;

use liget_store::Account;

const MIN_CHARS: usize = 8;
/// How many wrong guesses an account allows at once, and how soon it allows another.
const FREE_GUESSES: u32 = 5;
const GUESS_INTERVAL: Duration = Duration::from_secs(30);

type Failure = Box<dyn std::error::Error + Send + Sync>;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Password(String);

impl Password {
    /// The same on every transport and keyboard.
    pub(crate) fn typed(line: &str) -> Self {
        Self(harmless(line).trim().to_owned())
    }

    pub(crate) fn chosen(line: &str) -> Result<Self> {
        let password = Self::typed(line);
        let is_long_enough = password.0.chars().count() >= MIN_CHARS;
        is_long_enough.then_some(password).ok_or_else(|| Refusal::syntax(text!("password-too-short", min = MIN_CHARS)))
    }
}

/// Handles one password at a time, as each takes 19 MiB and a core.
#[derive(Default)]
pub(crate) struct PasswordChecker(Arc<Mutex<Hasher>>);

impl PasswordChecker {
    /// In the PHC format.
    pub async fn hash(&self, password: Password) -> Result<String> {
        self.run(move |hasher| hasher.hash(&password).map_err(cannot_hash)).await
    }

    pub async fn verify(&self, account: &Account, password: Password) -> Result<()> {
        let (account, hash) = (account.identity.clone(), account.password_hash.clone());
        // Counted in the same turn as the hash, so that many connections get no more guesses than one does.
        self.run(move |hasher| {
            hasher.guesses.count(account.id)?;
            if !hasher.matches(&password, &hash).map_err(cannot_hash)? {
                tracing::warn!(account = account.name.as_str(), "a wrong password was given");
                return Err(ErrorCode::Forbidden.because(text!("wrong-password")));
            }
            hasher.guesses.forgive(account.id);
            Ok(())
        })
        .await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce(&mut Hasher) -> Result<T> + Send + 'static) -> Result<T> {
        let mut hasher = Arc::clone(&self.0).lock_owned().await;
        tokio::task::spawn_blocking(move || work(&mut hasher)).await.map_err(|error| cannot_hash(error.into()))?
    }
}

fn cannot_hash(error: Failure) -> Refusal {
    tracing::error!(%error, "cannot hash a password");
    ErrorCode::Busy.because(text!("password-not-checked"))
}

#[derive(Default)]
struct Hasher {
    /// Reused, so that a crowd of logins does not fetch it from the system for each.
    memory: Vec<Block>,
    guesses: Guesses,
}

impl Hasher {
    fn hash(&mut self, password: &Password) -> Result<String, Failure> {
        let mut hash = PasswordHash {
            algorithm: Algorithm::default().ident(),
            version: Some(Version::default().into()),
            params: Params::default().try_into()?,
            salt: Some(Salt::generate()),
            hash: None,
        };
        hash.hash = Some(self.digest(password, &hash)?);
        Ok(hash.to_string())
    }

    fn matches(&mut self, password: &Password, stored: &str) -> Result<bool, Failure> {
        let stored = PasswordHash::new(stored)?;
        // `Output` compares in constant time.
        Ok(Some(self.digest(password, &stored)?) == stored.hash)
    }

    /// With the algorithm, costs and salt of `like`.
    fn digest(&mut self, password: &Password, like: &PasswordHash) -> Result<Output, Failure> {
        let (params, salt) = (Params::try_from(like)?, like.salt.ok_or("the hash has no salt")?);
        let version = like.version.map(Version::try_from).transpose()?.unwrap_or_default();
        self.memory.try_reserve_exact(params.block_count().saturating_sub(self.memory.len()))?;
        self.memory.resize(params.block_count(), Block::default());
        let mut digest = vec![0; params.output_len().unwrap_or(Params::DEFAULT_OUTPUT_LEN)];
        let argon2 = Argon2::new(Algorithm::try_from(like.algorithm.as_str())?, version, params);
        argon2.hash_password_into_with_memory(password.0.as_bytes(), &salt, &mut digest, &mut self.memory)?;
        Ok(Output::new(&digest)?)
    }
}

/// Each account's guesses since the last right one, with the time of the latest.
#[derive(Default)]
struct Guesses(HashMap<PersonId, (RateLimiter, Instant)>);

impl Guesses {
    fn count(&mut self, who: PersonId) -> Result<()> {
        let now = Instant::now();
        self.0.retain(|_, (_, latest)| now - *latest < GUESS_INTERVAL * FREE_GUESSES);
        let (limiter, latest) =
            self.0.entry(who).or_insert_with(|| (RateLimiter::new(GUESS_INTERVAL, FREE_GUESSES), now));
        *latest = now;
        limiter.check().map_err(|wait| ErrorCode::Busy.because(text!("too-many-guesses", seconds = wait.as_secs() + 1)))
    }

    fn forgive(&mut self, who: PersonId) {
        self.0.remove(&who);
    }
}

#[cfg(test)]
mod tests {
    use argon2::password_hash::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn guesses_are_free_at_first_and_then_slow() {
        let (mut guesses, anna) = (Guesses::default(), PersonId(1));
        let mut allowed = |who| (0..20).filter(|_| guesses.count(who).is_ok()).count();
        assert_eq!((allowed(anna), allowed(PersonId(2))), (5, 5));
        tokio::time::advance(GUESS_INTERVAL * 2).await;
        assert_eq!(allowed(anna), 2);
    }

    #[test]
    fn hashes_are_the_librarys_own_both_ways() {
        let (mut hasher, password) = (Hasher::default(), Password::typed("árvíztűrő"));
        let theirs = Argon2::default().hash_password(password.0.as_bytes()).unwrap().to_string();
        assert!(hasher.matches(&password, &theirs).unwrap());
        assert!(!hasher.matches(&Password::typed("arvizturo"), &theirs).unwrap());
        Argon2::default().verify_password(password.0.as_bytes(), hasher.hash(&password).unwrap().as_str()).unwrap();
    }
}
