//! How a connection comes by an identity.

use std::sync::Arc;

use liget_engine::room::{Person, PersonId};
use liget_engine::{Chance, ErrorCode, Lang, Name, Ruling, Text, text};

use super::pager::Pager;
use super::{Hall, unreadable, unwritable};
use crate::lock;
use crate::secret::{fresh_code, fresh_id, fresh_seed};
use crate::store::{Credential, Identity};

/// About 128 bits.
const TOKEN_LENGTH: usize = 26;

impl Hall {
    /// A new identity with exactly this name.
    pub(crate) async fn admit(self: &Arc<Self>, name: Name) -> Ruling<Membership> {
        Ok(self.connect(Identity { id: fresh_id(), name, has_account: false }).await?.enrolled().await)
    }

    /// A new identity with a name like this one, or else a nickname.
    pub(crate) async fn admit_as(self: &Arc<Self>, name: Option<Name>, lang: Lang) -> Membership {
        let name = name.unwrap_or_else(|| nickname(lang));
        self.connect_somehow(Identity { id: fresh_id(), name, has_account: false }).await.enrolled().await
    }

    pub(crate) async fn recognise(self: &Arc<Self>, token: &str) -> Ruling<Option<Membership>> {
        let Some(identity) = self.store.identify(Credential::token(token)).await.map_err(unreadable)? else {
            return Ok(None);
        };
        let mut membership = self.reconnect(identity).await?;
        membership.token = token.to_uppercase();
        Ok(Some(membership))
    }

    /// Whoever has come with this public key before, or else a new identity that it will bring back.
    pub(crate) async fn admit_by_key(
        self: &Arc<Self>,
        key: &[u8],
        name: Option<Name>,
        lang: Lang,
    ) -> Ruling<Membership> {
        let key = Credential::public_key(key);
        let mut membership = match self.store.identify(key).await.map_err(unreadable)? {
            Some(identity) => self.readmit(identity).await?,
            None => self.admit_as(name, lang).await,
        };
        membership.adopt_key(key).await;
        Ok(membership)
    }

    /// For someone who has proved who they are, and needs a new token.
    pub(super) async fn readmit(self: &Arc<Self>, identity: Identity) -> Ruling<Membership> {
        Ok(self.reconnect(identity).await?.enrolled().await)
    }

    async fn reconnect(self: &Arc<Self>, identity: Identity) -> Ruling<Membership> {
        lock(&self.people).require_welcome(identity.id)?;
        let membership = self.connect_somehow(identity).await;
        for code in self.store.shelved_tables(membership.id).await.map_err(unreadable)? {
            // One that cannot be restored must not keep its player out.
            let _ = self.door_of(&code).await;
        }
        Ok(membership)
    }

    async fn connect(self: &Arc<Self>, Identity { id, name, has_account }: Identity) -> Ruling<Membership> {
        if !has_account {
            self.require_unregistered(&name).await?;
        }
        let pager = lock(&self.people).connect(id, name, has_account)?;
        Ok(Membership {
            hall: Arc::clone(self),
            token: fresh_code(TOKEN_LENGTH),
            key: None,
            is_stored: true,
            id,
            pager,
        })
    }

    /// Adds a number to the name if it is someone else's.
    async fn connect_somehow(self: &Arc<Self>, mut identity: Identity) -> Membership {
        let stem: String = identity.name.as_str().chars().take(Name::MAX_CHARS - 8).collect();
        let mut numbers = (2..10).chain(identity.id.0 % 1_000_000..);
        loop {
            if let Ok(membership) = self.connect(identity.clone()).await {
                return membership;
            }
            identity.name = numbers.find_map(|n| Name::new(&format!("{stem} {n}")).ok()).expect("numbers never end");
        }
    }

    /// A store that cannot be read keeps nobody out.
    async fn require_unregistered(&self, name: &Name) -> Ruling<()> {
        match self.store.account(name).await {
            Ok(Some(_)) => Err(ErrorCode::NameTaken.because(text!("name-is-registered", name))),
            _ => Ok(()),
        }
    }
}

fn nickname(lang: Lang) -> Name {
    let mut chance = Chance::new(fresh_seed());
    let mut one_of = |list: Text| {
        let list = list.in_lang(lang);
        chance.pick(&list.split_whitespace().collect::<Vec<_>>()).map(ToString::to_string).unwrap_or_default()
    };
    let nickname = format!("{} {}", one_of(text!("nickname-adjectives")), one_of(text!("nickname-animals")));
    Name::new(&nickname).expect("the listed words are short")
}

/// One connection's use of an identity.
pub(crate) struct Membership {
    pub(super) hall: Arc<Hall>,
    pub(super) token: String,
    /// The public key that the connection came with.
    pub(super) key: Option<Credential>,
    is_stored: bool,
    pub id: PersonId,
    pub pager: Arc<Pager>,
}

impl Membership {
    pub(crate) fn person(&self) -> Person {
        Person { id: self.id, name: lock(&self.hall.people).get(self.id).map(|present| present.name.clone()) }
    }

    pub(crate) fn has_account(&self) -> bool {
        lock(&self.hall.people).get(self.id).is_some_and(|present| present.has_account)
    }

    pub(crate) fn token(&self) -> &str {
        &self.token
    }

    pub(crate) async fn rename(&self, name: Name) -> Ruling<()> {
        let _naming = self.hall.naming.lock().await;
        if self.has_account() {
            return Err(ErrorCode::Forbidden.because(text!("account-name-is-fixed")));
        }
        if self.pager.is_muted() {
            return Err(ErrorCode::Forbidden.because(text!("you-are-muted")));
        }
        lock(&self.hall.people).require_free(&name, self.id)?;
        self.hall.require_unregistered(&name).await?;
        self.hall.store.rename(self.id, name.clone()).await.map_err(unwritable)?;
        lock(&self.hall.people).rename(self.id, name, false)
    }

    pub(super) async fn adopt_key(&mut self, key: Credential) {
        self.key = Some(key);
        // If this fails, the next visit tries again.
        let _ = self.remember(key).await;
    }

    async fn remember(&self, credential: Credential) -> Ruling<()> {
        let Some(name) = self.person().name else { return Ok(()) };
        self.hall.store.add_credential(self.id, name, credential).await.map_err(unwritable)
    }

    /// People can still watch and talk while the disk is full.
    async fn enrolled(mut self) -> Self {
        self.is_stored = false;
        let _ = self.require_stored().await;
        self
    }

    /// A seat is of no use without a token that brings it back.
    pub(crate) async fn require_stored(&mut self) -> Ruling<()> {
        if !self.is_stored {
            self.remember(Credential::token(&self.token)).await?;
            self.is_stored = true;
        }
        Ok(())
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        lock(&self.hall.people).disconnect(self.id, &self.pager);
        self.hall.forget_shelved_tables(self.id);
    }
}
