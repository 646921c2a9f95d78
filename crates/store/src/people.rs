//! Identities, the credentials that bring them back, and accounts.

use std::io;

use async_trait::async_trait;
use liget_engine::Name;
use liget_engine::room::{Date, PersonId};
use sha2::{Digest, Sha256};

/// Proof of an identity. Only its hash is kept, so a stolen database lets nobody in.
#[derive(Clone, Copy)]
pub struct Credential(pub(crate) [u8; 32]);

impl Credential {
    pub fn token(token: &str) -> Self {
        Self::of_kind("token", token.to_uppercase().as_bytes())
    }

    pub fn public_key(key: &[u8]) -> Self {
        Self::of_kind("key", key)
    }

    /// As people type it: in any case, and with or without its dashes.
    pub fn recovery_code(code: &str) -> Self {
        Self::of_kind("recovery", code.to_uppercase().replace(['-', ' '], "").as_bytes())
    }

    /// The kind keeps one sort of proof from being offered as another.
    fn of_kind(kind: &str, proof: &[u8]) -> Self {
        Self(Sha256::new().chain_update(kind).chain_update(":").chain_update(proof).finalize().into())
    }
}

#[derive(Clone)]
pub struct Identity {
    pub id: PersonId,
    pub name: Name,
    pub has_account: bool,
}

pub struct Account {
    pub identity: Identity,
    /// In the PHC format, which names its algorithm and costs.
    pub password_hash: String,
}

/// It ends the account's earlier recovery codes.
pub struct NewPassword {
    pub hash: String,
    pub recovery_code: Credential,
    pub occasion: Occasion,
}

pub enum Occasion {
    /// Under this name, for someone who has no password yet.
    Registration(Name),
    /// It takes one of these credentials, which a recovery may just have revoked, and revokes all others.
    Change(Vec<Credential>),
    /// It takes this code, and revokes all credentials.
    Recovery(Credential),
}

#[async_trait]
pub trait People {
    /// Adds the person too, if they are new.
    async fn add_credential(&self, who: PersonId, name: Name, credential: Credential) -> io::Result<()>;

    async fn revoke(&self, credentials: Vec<Credential>) -> io::Result<()>;

    async fn identify(&self, credential: Credential) -> io::Result<Option<Identity>>;

    /// The first after a solved puzzle also says whose that solution is. It does nothing to an account.
    async fn rename(&self, who: PersonId, name: Name) -> io::Result<()>;

    /// The room where they last took a place.
    async fn last_table(&self, who: PersonId) -> io::Result<Option<String>>;

    async fn account(&self, name: &Name) -> io::Result<Option<Account>>;

    async fn person(&self, who: PersonId) -> io::Result<Option<Identity>>;

    /// Those with these words in their name, or in one on a score table: exact matches first, then the latest seen.
    /// It reads through everyone.
    async fn search(&self, words: &str) -> io::Result<Vec<Identity>>;

    /// Does nothing and returns false if the occasion does not hold.
    async fn set_password(&self, who: PersonId, password: NewPassword) -> io::Result<bool>;

    /// It replaces the last of its kind, and leaves the account's own code. It ends when its giver is demoted or banned.
    async fn add_reset_code(&self, who: PersonId, code: Credential, ends_at: Date, by: PersonId) -> io::Result<()>;

    async fn owner_of_code(&self, code: Credential) -> io::Result<Option<Identity>>;

    async fn note_seen(&self, people: Vec<PersonId>) -> io::Result<()>;
}
