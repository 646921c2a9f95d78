//! How a connection comes by an identity.

use std::sync::Arc;

use liget_engine::room::{Person, PersonId};
use liget_engine::{Chance, ErrorCode, Lang, Name, Result, text};

use crate::notifications::NotificationQueue;
use crate::{Hall, not_read, not_stored};
use liget_session::{fresh_code, fresh_id, fresh_seed};
use liget_store::{Credential, Identity};

/// About 128 bits.
const TOKEN_LENGTH: usize = 26;

impl Hall {
    /// A new identity with exactly this name.
    pub(crate) async fn admit(self: &Arc<Self>, name: Name) -> Result<Member> {
        Ok(self.connect(Identity { id: fresh_id(), name, has_account: false }).await?.stored_if_possible().await)
    }

    /// A new identity with a name like this one, or else a nickname.
    pub async fn admit_as(self: &Arc<Self>, name: Option<Name>, lang: Lang) -> Member {
        let name = name.unwrap_or_else(|| Name::made_up(lang, &mut Chance::new(fresh_seed())));
        self.connect_under_free_name(Identity { id: fresh_id(), name, has_account: false })
            .await
            .stored_if_possible()
            .await
    }

    pub(crate) async fn recognise(self: &Arc<Self>, token: &str) -> Result<Option<Member>> {
        let Some(identity) = self.store.identify(Credential::token(token)).await.map_err(not_read)? else {
            return Ok(None);
        };
        let mut member = self.reconnect(identity).await?;
        member.token = token.to_uppercase();
        Ok(Some(member))
    }

    /// Whoever has come with this public key before, or else a new identity that it will bring back.
    pub async fn admit_by_key(self: &Arc<Self>, key: &[u8], name: Option<Name>, lang: Lang) -> Result<Member> {
        let key = Credential::public_key(key);
        let mut member = match self.store.identify(key).await.map_err(not_read)? {
            Some(identity) => self.readmit(identity).await?,
            None => self.admit_as(name, lang).await,
        };
        member.adopt_key(key).await;
        Ok(member)
    }

    /// For someone who has proved who they are, and needs a new token.
    pub(crate) async fn readmit(self: &Arc<Self>, identity: Identity) -> Result<Member> {
        Ok(self.reconnect(identity).await?.stored_if_possible().await)
    }

    async fn reconnect(self: &Arc<Self>, identity: Identity) -> Result<Member> {
        self.people.lock().require_unbarred(identity.id)?;
        let member = self.connect_under_free_name(identity).await;
        self.list_shelved_tables(member.id).await.map(|()| member)
    }

    async fn connect(self: &Arc<Self>, Identity { id, name, has_account }: Identity) -> Result<Member> {
        if !has_account {
            self.require_unregistered(&name).await?;
        }
        let notifications = self.people.lock().connect(id, name, has_account)?;
        Ok(Member {
            hall: Arc::clone(self),
            token: fresh_code(TOKEN_LENGTH),
            key: None,
            is_stored: true,
            id,
            notifications,
        })
    }

    /// Adds a number to the name if it is someone else's.
    async fn connect_under_free_name(self: &Arc<Self>, mut identity: Identity) -> Member {
        let stem: String = identity.name.as_str().chars().take(Name::MAX_CHARS - 8).collect();
        let mut numbers = (2..10).chain(identity.id.0 % 1_000_000..);
        loop {
            if let Ok(member) = self.connect(identity.clone()).await {
                return member;
            }
            identity.name = numbers.find_map(|n| Name::new(&format!("{stem} {n}")).ok()).expect("numbers never end");
        }
    }

    /// A store that cannot be read keeps nobody out.
    async fn require_unregistered(&self, name: &Name) -> Result<()> {
        match self.store.account(name).await {
            Ok(Some(_)) => Err(ErrorCode::NameTaken.because(text!("name-is-registered", name))),
            _ => Ok(()),
        }
    }
}

/// One connection's use of an identity.
pub struct Member {
    pub(crate) hall: Arc<Hall>,
    pub(crate) token: String,
    /// The public key that the connection came with.
    pub(crate) key: Option<Credential>,
    is_stored: bool,
    pub id: PersonId,
    pub(crate) notifications: Arc<NotificationQueue>,
}

impl Member {
    pub fn person(&self) -> Person {
        Person { id: self.id, name: self.hall.people.lock().get(self.id).map(|present| present.name.clone()) }
    }

    pub(crate) fn has_account(&self) -> bool {
        self.hall.people.lock().get(self.id).is_some_and(|present| present.has_account)
    }

    pub(crate) fn token(&self) -> &str {
        &self.token
    }

    pub(crate) async fn rename(&self, name: Name) -> Result<()> {
        let _naming = self.hall.naming.lock().await;
        if self.has_account() {
            return Err(ErrorCode::Forbidden.because(text!("account-name-is-fixed")));
        }
        if self.notifications.is_muted() {
            return Err(ErrorCode::Forbidden.because(text!("you-are-muted")));
        }
        self.hall.people.lock().require_free(&name, self.id)?;
        self.hall.require_unregistered(&name).await?;
        self.hall.store.rename(self.id, name.clone()).await.map_err(not_stored)?;
        self.hall.people.lock().rename(self.id, name, false)
    }

    pub(crate) async fn adopt_key(&mut self, key: Credential) {
        self.key = Some(key);
        // If this fails, the next visit tries again.
        let _ = self.remember(key).await;
    }

    async fn remember(&self, credential: Credential) -> Result<()> {
        let Some(name) = self.person().name else { return Ok(()) };
        self.hall.store.add_credential(self.id, name, credential).await.map_err(not_stored)
    }

    /// People can still watch and talk while the disk is full.
    async fn stored_if_possible(mut self) -> Self {
        self.is_stored = false;
        let _ = self.require_stored().await;
        self
    }

    /// A seat is of no use without a token that brings it back.
    pub(crate) async fn require_stored(&mut self) -> Result<()> {
        if !self.is_stored {
            self.remember(Credential::token(&self.token)).await?;
            self.is_stored = true;
        }
        Ok(())
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.hall.people.lock().disconnect(self.id, &self.notifications);
        self.hall.forget_shelved_tables(self.id);
    }
}
