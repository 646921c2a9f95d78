//! Who is connected, and under what name.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use liget_engine::room::{Person, PersonId};
use liget_engine::{Chance, ErrorCode, Lang, Name, Ruling, Text, text};

use super::{Hall, unreadable, unwritable};
use crate::lock;
use crate::secret::{fresh_code, fresh_id, fresh_seed};
use crate::store::{Credential, Identity};

/// About 128 bits.
const TOKEN_LENGTH: usize = 26;
const MAX_LISTED: usize = 100;

#[derive(Default)]
pub(super) struct People {
    by_id: HashMap<PersonId, Present>,
    /// By [`Name::key`]. Nobody else may take one of these.
    by_name: BTreeMap<String, PersonId>,
}

struct Present {
    name: Name,
    connections: usize,
}

impl People {
    fn is_free(&self, name: &Name, for_whom: PersonId) -> bool {
        self.by_name.get(&name.key()).is_none_or(|holder| *holder == for_whom)
    }

    fn require_free(&self, name: &Name, for_whom: PersonId) -> Ruling<()> {
        if self.is_free(name, for_whom) { Ok(()) } else { Err(ErrorCode::NameTaken.because(text!("name-taken", name))) }
    }

    /// `wanted`, or if that is in use, `wanted` with a number.
    fn free_name(&self, wanted: Name, for_whom: PersonId) -> Name {
        let stem: String = wanted.as_str().chars().take(Name::MAX_CHARS - 8).collect();
        let numbered = (2..10).chain(for_whom.0 % 1_000_000..).filter_map(|n| Name::new(&format!("{stem} {n}")).ok());
        [wanted.clone()].into_iter().chain(numbered).find(|name| self.is_free(name, for_whom)).unwrap_or(wanted)
    }

    /// Returns the name that they go by.
    fn connect(&mut self, Identity { id, name }: Identity) -> Name {
        let name = self.free_name(name, id);
        let present = self.by_id.entry(id).or_insert(Present { name, connections: 0 });
        present.connections += 1;
        self.by_name.insert(present.name.key(), id);
        present.name.clone()
    }

    fn disconnect(&mut self, who: PersonId) {
        let Some(present) = self.by_id.get_mut(&who) else { return };
        present.connections -= 1;
        if present.connections == 0 {
            self.by_name.remove(&present.name.key());
            self.by_id.remove(&who);
        }
    }
}

impl Hall {
    /// A new identity with exactly this name.
    pub(crate) async fn admit(self: &Arc<Self>, name: Name) -> Ruling<Membership> {
        let id = fresh_id();
        let name = {
            let mut people = lock(&self.people);
            people.require_free(&name, id)?;
            people.connect(Identity { id, name })
        };
        Ok(self.enrol(id, name).await)
    }

    /// A new identity with a name like this one, or else a nickname.
    pub(crate) async fn admit_as(self: &Arc<Self>, name: Option<Name>, lang: Lang) -> Membership {
        let id = fresh_id();
        let name = lock(&self.people).connect(Identity { id, name: name.unwrap_or_else(|| nickname(lang)) });
        self.enrol(id, name).await
    }

    async fn enrol(self: &Arc<Self>, id: PersonId, name: Name) -> Membership {
        let membership = Membership { hall: Arc::clone(self), token: fresh_code(TOKEN_LENGTH), id };
        // They can still watch and talk while the disk is full; only their token will not bring them back.
        if let Err(error) = self.store.add_person(id, name, Credential::token(&membership.token)).await {
            tracing::error!(%error, "cannot store a new identity");
        }
        membership
    }

    pub(crate) async fn recognise(self: &Arc<Self>, token: &str) -> Ruling<Option<Membership>> {
        let Some(identity) = self.store.identify(Credential::token(token)).await.map_err(unreadable)? else {
            return Ok(None);
        };
        let (id, own_name) = (identity.id, identity.name.clone());
        lock(&self.people).connect(identity);
        let membership = Membership { hall: Arc::clone(self), token: token.to_uppercase(), id };
        // Only the date is new, which is no reason to keep anyone out.
        let _ = self.store.note_visit(id, own_name).await;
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
        let Some(identity) = self.store.identify(key).await.map_err(unreadable)? else {
            let membership = self.admit_as(name, lang).await;
            self.store.add_credential(membership.id, key).await.map_err(unwritable)?;
            return Ok(membership);
        };
        let membership = Membership { hall: Arc::clone(self), token: fresh_code(TOKEN_LENGTH), id: identity.id };
        lock(&self.people).connect(identity);
        self.store.add_credential(membership.id, Credential::token(&membership.token)).await.map_err(unwritable)?;
        Ok(membership)
    }

    /// How many are connected, and the first of their names.
    pub(crate) fn present(&self) -> (usize, Vec<Name>) {
        let people = lock(&self.people);
        let names = people.by_name.values().filter_map(|who| people.by_id.get(who)).map(|it| it.name.clone());
        (people.by_id.len(), names.take(MAX_LISTED).collect())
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
    hall: Arc<Hall>,
    token: String,
    id: PersonId,
}

impl Membership {
    pub(crate) fn person(&self) -> Person {
        Person { id: self.id, name: lock(&self.hall.people).by_id.get(&self.id).map(|present| present.name.clone()) }
    }

    pub(crate) fn token(&self) -> &str {
        &self.token
    }

    pub(crate) async fn rename(&self, name: Name) -> Ruling<()> {
        lock(&self.hall.people).require_free(&name, self.id)?;
        self.hall.store.note_visit(self.id, name.clone()).await.map_err(unwritable)?;
        let people = &mut *lock(&self.hall.people);
        // Someone may have taken it during the write.
        people.require_free(&name, self.id)?;
        if let Some(present) = people.by_id.get_mut(&self.id) {
            people.by_name.remove(&present.name.key());
            people.by_name.insert(name.key(), self.id);
            present.name = name;
        }
        Ok(())
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        lock(&self.hall.people).disconnect(self.id);
    }
}
