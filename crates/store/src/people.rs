//! Identities, the credentials that bring them back, and accounts.

use std::io;

use async_trait::async_trait;
use liget_engine::Name;
use liget_engine::room::PersonId;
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

    /// With `only` it is a change, which revokes all other credentials. Without, it does nothing to someone who has a
    /// password already, and returns false.
    async fn set_password(
        &self,
        who: PersonId,
        name: Name,
        hash: String,
        only: Option<Vec<Credential>>,
    ) -> io::Result<bool>;
}
