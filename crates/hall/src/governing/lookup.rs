//! Whom a typed name means.

use liget_engine::protocol::SanctionKind;
use liget_engine::room::PersonId;
use liget_engine::{ErrorCode, Name, Refusal, Result, Text, text};
use liget_store::{Identity, person_ref};

use crate::{Hall, not_read};

const MAX_NAMESAKES_SHOWN: usize = 5;

impl Hall {
    /// For a player who is in this room, and knows people by the names that it shows.
    pub(super) async fn find_player(&self, typed: &str, room: Option<&str>) -> Result<PersonId> {
        let name = Name::new(typed)?;
        let seated = room.and_then(|code| self.tables.lock().listing(code)?.person_called(&name));
        let known = seated.or_else(|| self.people.lock().find_recent(&name));
        let found = if known.is_some() { known } else { self.account_called(&name).await?.map(|it| it.id) };
        found.ok_or_else(|| nobody_called(&name))
    }

    /// For a moderator: also by id, and among the guests who are not on.
    pub(super) async fn find_anyone(&self, typed: &str) -> Result<Identity> {
        if let Some(who) = id_in(typed) {
            let stored = self.store.person(who).await.map_err(not_read)?;
            return stored.ok_or_else(|| ErrorCode::NotFound.because(text!("nobody-has-id", id = typed)));
        }
        // Quotes may also be part of a name.
        let (name, as_typed) = (Name::new(unquoted(typed))?, Name::new(typed).ok());
        let present = as_typed.and_then(|name| self.people.lock().find(&name));
        let found = if let Some(present) = present { vec![present] } else { self.people_called(&name).await? };
        match &found[..] {
            [] => Err(nobody_called(&name)),
            [only] => Ok(only.clone()),
            _ => Err(namesakes(found.iter().map(|it| it.id))),
        }
    }

    async fn people_called(&self, name: &Name) -> Result<Vec<Identity>> {
        let present = self.people.lock().find(name);
        let known = if present.is_some() { present } else { self.account_called(name).await? };
        if let Some(known) = known {
            return Ok(vec![known]);
        }
        let found = self.store.search(name.as_str()).await.map_err(not_read)?;
        Ok(found.into_iter().filter(|it| it.name.key() == name.key()).collect())
    }

    async fn account_called(&self, name: &Name) -> Result<Option<Identity>> {
        Ok(self.store.account(name).await.map_err(not_read)?.map(|account| account.identity))
    }

    /// Someone else may be on under a banned guest's name, so those with such a sanction come first.
    pub(super) async fn find_sanctioned(&self, kind: SanctionKind, typed: &str) -> Result<Identity> {
        let key = |typed| Name::new(typed).ok().map(|name| name.key());
        let all = self.store.sanctions().await.map_err(not_read)?;
        let is_meant = |name| id_in(typed).is_none() && [typed, unquoted(typed)].map(key).contains(&key(name));
        match &Vec::from_iter(all.iter().filter(|it| it.sanction.kind == kind && is_meant(&it.sanction.person.name)))[..]
        {
            [] => self.find_anyone(typed).await,
            [only] => self.find_anyone(&only.sanction.person.id).await,
            several => Err(namesakes(several.iter().map(|it| it.who))),
        }
    }

    /// Both names may have spaces, so without quotes the old one is whichever start of the words is somebody's.
    pub(super) async fn find_renaming(&self, names: &str) -> Result<(Identity, Name)> {
        let splits = names.match_indices(' ').map(|(index, _)| (&names[..index], names[index..].trim_start()));
        let splits = Vec::from_iter(
            splits.filter(|(old, _)| old.len() < 4 * Name::MAX_CHARS && Name::new(unquoted(old)).is_ok()),
        );
        let is_plain =
            |(old, new): &&(&str, &str)| id_in(old).is_some() || unquoted(old) != *old || unquoted(new) != *new;
        let plain = splits.iter().find(is_plain).copied();
        let (mut readings, mut failure) = (Vec::new(), None);
        for (old, new) in plain.map_or(splits, |plain| vec![plain]) {
            match self.find_anyone(old).await {
                Ok(person) => readings.push((person, new)),
                Err(refusal) if refusal.code == ErrorCode::NotFound => failure = failure.or(Some(refusal)),
                Err(refusal) => return Err(refusal),
            }
        }
        match &readings[..] {
            [] => Err(failure.unwrap_or_else(|| Refusal::syntax(text!("rename-how")))),
            [(person, new)] => Ok((person.clone(), Name::new(unquoted(new))?)),
            _ => Err(Refusal::syntax(text!("rename-is-ambiguous"))),
        }
    }
}

fn id_in(typed: &str) -> Option<PersonId> {
    let digits = typed.strip_prefix('#').filter(|digits| digits.len() == 16)?;
    u64::from_str_radix(digits, 16).ok().map(PersonId)
}

fn unquoted(typed: &str) -> &str {
    typed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(typed)
}

fn nobody_called(name: &Name) -> Refusal {
    ErrorCode::NotFound.because(text!("nobody-called", name))
}

fn namesakes(people: impl Iterator<Item = PersonId>) -> Refusal {
    let ids = people.take(MAX_NAMESAKES_SHOWN).map(|who| person_ref(who, "").id);
    Refusal::syntax(text!("namesakes", ids = Text::join(ids, ", ")))
}
