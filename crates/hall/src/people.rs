//! How a connection comes by an identity.

use std::sync::Arc;
use std::time::Duration;

use liget_engine::room::{Person, PersonId};
use liget_engine::{Chance, ErrorCode, Lang, Name, Result, text};
use liget_runtime::today;
use liget_session::{fresh_code, fresh_id, fresh_seed};
use liget_store::{Account, Credential, Identity, Status};

use crate::notifications::{Notification, NotificationQueue};
use crate::{Hall, not_read, not_stored};

/// About 128 bits.
const TOKEN_LENGTH: usize = 26;
/// How exact the time is at which someone was last seen. More would cost each reconnection a write.
pub(crate) const SEEN_WITHIN: Duration = Duration::from_hours(1);

/// How someone has shown who they are.
pub(crate) enum Proof<'a> {
    Token(&'a str),
    Key(Credential),
    /// As it was when its password was checked.
    Password(&'a Account),
}

impl Hall {
    /// A new identity with exactly this name.
    pub(crate) async fn admit(self: &Arc<Self>, name: Name) -> Result<Member> {
        let identity = Identity { id: fresh_id(), name, has_account: false };
        Ok(self.connect(identity, &Status::default()).await?.stored_if_possible().await)
    }

    /// A new identity with a name like this one, or else a nickname.
    pub(crate) async fn admit_as(self: &Arc<Self>, name: Option<Name>, lang: Lang) -> Member {
        let name = name.unwrap_or_else(|| Name::made_up(lang, &mut Chance::new(fresh_seed())));
        let identity = Identity { id: fresh_id(), name, has_account: false };
        self.connect_under_free_name(identity, &Status::default()).await.stored_if_possible().await
    }

    /// `None` if the proof is nobody's. Someone who has come without a token gets a new one.
    pub(crate) async fn recognise(self: &Arc<Self>, proof: Proof<'_>) -> Result<Option<Member>> {
        let unchanging = self.statuses.read().await;
        let identity = match proof {
            Proof::Token(token) => self.store.identify(Credential::token(token)).await,
            Proof::Key(key) => self.store.identify(key).await,
            Proof::Password(checked) => {
                let now = self.store.account(&checked.identity.name).await;
                now.map(|now| now.filter(|now| now.password_hash == checked.password_hash).map(|now| now.identity))
            }
        };
        let Some(identity) = identity.map_err(not_read)? else { return Ok(None) };
        let status = self.status_of(identity.id).await?;
        let mut member = self.connect_under_free_name(identity, &status).await;
        match proof {
            Proof::Token(token) => member.token = token.to_uppercase(),
            Proof::Key(_) | Proof::Password(_) => member = member.stored_if_possible().await,
        }
        if let Proof::Key(key) = proof {
            member.key = Some(key);
        }
        if status.seen_at + SEEN_WITHIN.as_secs() < today() {
            // If this fails, the next visit tries again.
            let _ = self.store.note_seen(vec![member.id]).await;
        }
        drop(unchanging);
        self.list_shelved_tables(member.id).await.map(|()| Some(member))
    }

    /// Whose token this is, without counting them as connected. Someone who is banned is refused.
    pub async fn bearer(&self, token: &str) -> Result<Option<PersonId>> {
        let Some(known) = self.store.identify(Credential::token(token)).await.map_err(not_read)? else {
            return Ok(None);
        };
        self.status_of(known.id).await.map(|_| Some(known.id))
    }

    async fn connect(self: &Arc<Self>, identity: Identity, status: &Status) -> Result<Member> {
        if !identity.has_account {
            self.require_unregistered(&identity.name).await?;
        }
        let id = identity.id;
        let is_new = self.people.lock().get(id).is_none();
        let hold = if is_new { self.hold_name(&identity.name, id).await? } else { None };
        let notifications = self.people.lock().connect(identity, status, hold)?;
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
    async fn connect_under_free_name(self: &Arc<Self>, mut identity: Identity, status: &Status) -> Member {
        let wanted = identity.name.clone();
        let mut numbered = wanted.numbered((2..10).chain(identity.id.0 % 1_000_000..));
        loop {
            if let Ok(member) = self.connect(identity.clone(), status).await {
                return member;
            }
            identity.name = numbered.next().expect("numbers never end");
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
        Person::new(self.id, self.hall.people.lock().get(self.id).map(|present| present.name.clone()))
    }

    pub(crate) fn has_account(&self) -> bool {
        self.hall.people.lock().get(self.id).is_some_and(|present| present.has_account)
    }

    pub(crate) fn is_moderator(&self) -> bool {
        self.hall.people.lock().get(self.id).is_some_and(|present| present.is_moderator)
    }

    /// A mute would be of little use if a name or a title could say the same.
    pub(crate) fn require_unmuted(&self) -> Result<()> {
        self.notifications.voice().silence.map_or(Ok(()), |silence| Err(silence.refusal()))
    }

    pub(crate) fn require_may_be_called(&self, name: &Name) -> Result<()> {
        self.require_unmuted()?;
        if self.hall.people.lock().get(self.id).is_some_and(|present| present.is_name_fixed) {
            return Err(ErrorCode::Forbidden.because(text!("name-was-given")));
        }
        self.hall.terms.refused_names.require_allowed(name)
    }

    pub(crate) fn token(&self) -> &str {
        &self.token
    }

    pub(crate) async fn rename(&self, name: Name) -> Result<()> {
        let _naming = self.hall.naming.lock().await;
        self.hall.people.lock().require_guest(self.id)?;
        self.require_may_be_called(&name)?;
        let hold = self.hall.hold_name(&name, self.id).await?;
        self.hall.require_unregistered(&name).await?;
        self.hall.store.rename(self.id, name.clone()).await.map_err(not_stored)?;
        let mut people = self.hall.people.lock();
        // They may have registered on another node meanwhile.
        people.require_guest(self.id)?;
        people.rename(self.id, name, false).map(|()| people.keep_hold(self.id, hold))
    }

    /// Takes on what is stored of them now. The error ends the connection.
    pub(crate) async fn recheck(&self) -> Result<()> {
        let hall = &self.hall;
        let _unchanging = hall.statuses.read().await;
        // A store that cannot be read sends nobody away.
        let postpone = || {
            hall.recheck_everyone();
            Ok(())
        };
        let Ok(identity) = hall.store.identify(Credential::token(&self.token)).await else { return postpone() };
        let Some(Identity { name, has_account, .. }) = identity else {
            return if self.is_stored { Err(ErrorCode::Forbidden.because(text!("logged-out"))) } else { Ok(()) };
        };
        let status = match hall.status_of(self.id).await {
            Err(refusal) if refusal.code == ErrorCode::Busy => return postpone(),
            status => status?,
        };
        self.notifications.apply(&status);
        let mut people = hall.people.lock();
        if people.get(self.id).is_some_and(|known| known.is_moderator != status.is_moderator) {
            people.update(self.id, |known| known.is_moderator = status.is_moderator);
        }
        let was_imposed = (has_account || status.is_name_fixed) && people.require_free(&name, self.id).is_ok();
        if was_imposed && people.get(self.id).is_some_and(|known| known.name != name) {
            people.impose_name(self.id, &name);
            people.notify(self.id, &Notification::Renamed);
        }
        Ok(())
    }

    pub(crate) async fn adopt_key(&mut self, key: Option<Credential>) {
        let Some(key) = key else { return };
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
