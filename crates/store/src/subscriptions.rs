//! The browsers that people want pushes in.

use std::io;

use async_trait::async_trait;
use liget_engine::room::PersonId;

use crate::Credential;

/// Beyond it, a person's oldest is forgotten.
pub const MAX_SUBSCRIPTIONS_A_PERSON: u32 = 10;

#[async_trait]
pub trait Subscriptions {
    /// It replaces any with the same endpoint, and lasts until the token is revoked.
    async fn subscribe(&self, token: Credential, endpoint: String, saved: String) -> io::Result<()>;

    /// Deletes this person's subscription at the endpoint, or without one, those made with this token. Returns
    /// their endpoints.
    async fn unsubscribe(&self, token: Credential, endpoint: Option<String>) -> io::Result<Vec<String>>;

    /// Whoever's it is.
    async fn forget_endpoint(&self, endpoint: String) -> io::Result<()>;

    /// As they were saved. Someone who is banned has none.
    async fn subscriptions(&self, who: PersonId) -> io::Result<Vec<String>>;
}
