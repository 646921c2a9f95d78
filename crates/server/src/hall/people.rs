//! Identities: a name, and a token that brings it back.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use liget_engine::room::{Person, PersonId};
use liget_engine::{Chance, ErrorCode, Lang, Name, Ruling, Text, text};

use super::{Hall, lock};
use crate::room::Door;
use crate::secret::{fresh_code, fresh_seed};

/// About 128 bits.
const TOKEN_LENGTH: usize = 26;
/// Beyond this many, those who have been away longest are forgotten.
const MAX_ABSENT: usize = 50_000;
const MAX_LISTED: usize = 100;

#[derive(Default)]
pub(super) struct People {
    by_token: HashMap<Arc<str>, Identity>,
    /// The names of those who are connected, by their keys. Nobody else may take one.
    present: BTreeMap<String, Name>,
    /// The tokens of the others, by when they left.
    absent: BTreeMap<u64, Arc<str>>,
    /// Numbers both identities and departures.
    counter: u64,
}

struct Identity {
    id: PersonId,
    name: Name,
    connections: usize,
    left_at: u64,
    last_table: Option<String>,
}

impl People {
    /// `wanted`, or if that is in use, `wanted` with a number.
    fn free_name(&self, wanted: Name) -> Name {
        let stem: String = wanted.as_str().chars().take(Name::MAX_CHARS - 8).collect();
        let numbered = (2..10).chain(self.counter % 1_000_000..).filter_map(|n| Name::new(&format!("{stem} {n}")).ok());
        let mut names = [wanted.clone()].into_iter().chain(numbered);
        names.find(|name| !self.present.contains_key(&name.key())).unwrap_or(wanted)
    }

    fn require_free(&self, name: &Name) -> Ruling<()> {
        if self.present.contains_key(&name.key()) {
            return Err(ErrorCode::NameTaken.because(text!("name-taken", name)));
        }
        Ok(())
    }

    fn register(&mut self, name: Name, hall: &Arc<Hall>) -> Membership {
        self.counter += 1;
        let token: Arc<str> = fresh_code(TOKEN_LENGTH).into();
        let identity = Identity { id: PersonId(self.counter), name, connections: 0, left_at: 0, last_table: None };
        self.by_token.insert(Arc::clone(&token), identity);
        self.connect(&token, hall).expect("it has just been registered")
    }

    fn connect(&mut self, token: &str, hall: &Arc<Hall>) -> Option<Membership> {
        let (token, mut identity) = self.by_token.remove_entry(token)?;
        if identity.connections == 0 {
            self.absent.remove(&identity.left_at);
            identity.name = self.free_name(identity.name);
            self.present.insert(identity.name.key(), identity.name.clone());
        }
        identity.connections += 1;
        let id = identity.id;
        self.by_token.insert(Arc::clone(&token), identity);
        Some(Membership { hall: Arc::clone(hall), token, id })
    }

    fn disconnect(&mut self, token: &Arc<str>) {
        let Some(identity) = self.by_token.get_mut(token) else { return };
        identity.connections -= 1;
        if identity.connections == 0 {
            self.counter += 1;
            identity.left_at = self.counter;
            self.present.remove(&identity.name.key());
            self.absent.insert(self.counter, Arc::clone(token));
        }
        if self.absent.len() > MAX_ABSENT
            && let Some((_, oldest)) = self.absent.pop_first()
        {
            self.by_token.remove(&oldest);
        }
    }
}

impl Hall {
    /// A new identity with exactly this name.
    pub(crate) fn admit(self: &Arc<Self>, name: Name) -> Ruling<Membership> {
        let mut people = lock(&self.people);
        people.require_free(&name)?;
        Ok(people.register(name, self))
    }

    /// A new identity with a name like this one, or else a nickname.
    pub(crate) fn admit_as(self: &Arc<Self>, name: Option<Name>, lang: Lang) -> Membership {
        let name = name.unwrap_or_else(|| nickname(lang));
        lock(&self.people).register(name, self)
    }

    pub(crate) fn recognise(self: &Arc<Self>, token: &str) -> Option<Membership> {
        lock(&self.people).connect(&token.to_uppercase(), self)
    }

    /// How many are connected, and the first of their names.
    pub(crate) fn present(&self) -> (usize, Vec<Name>) {
        let people = lock(&self.people);
        (people.present.len(), people.present.values().take(MAX_LISTED).cloned().collect())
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
    token: Arc<str>,
    id: PersonId,
}

impl Membership {
    pub(crate) fn person(&self) -> Person {
        let name = lock(&self.hall.people).by_token.get(&self.token).map(|identity| identity.name.clone());
        Person { id: self.id, name }
    }

    pub(crate) fn token(&self) -> &str {
        &self.token
    }

    pub(crate) fn rename(&self, name: Name) -> Ruling<()> {
        let mut people = lock(&self.hall.people);
        let old_key = people.by_token.get(&self.token).map(|identity| identity.name.key()).unwrap_or_default();
        if name.key() != old_key {
            people.require_free(&name)?;
        }
        people.present.remove(&old_key);
        people.present.insert(name.key(), name.clone());
        people.by_token.entry(Arc::clone(&self.token)).and_modify(|identity| identity.name = name.clone());
        Ok(())
    }

    pub(crate) fn remember_table(&self, code: &str) {
        let mut people = lock(&self.hall.people);
        people.by_token.entry(Arc::clone(&self.token)).and_modify(|identity| identity.last_table = Some(code.into()));
    }

    pub(crate) fn last_table(&self) -> Option<Door> {
        let code = lock(&self.hall.people).by_token.get(&self.token)?.last_table.clone()?;
        self.hall.door_of(&code)
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        lock(&self.hall.people).disconnect(&self.token);
    }
}
