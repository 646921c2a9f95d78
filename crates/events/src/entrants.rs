//! Those who take part, by their place in the order of joining.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};

use liget_engine::Name;
use liget_engine::room::PersonId;
use serde::{Deserialize, Serialize};

/// An entrant's place in [`Entrants`]. From the start on, it never changes.
pub type EntrantId = usize;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entrant {
    pub person: PersonId,
    name: Name,
    status: Status,
    /// Half points in a tournament.
    pub score: u32,
    /// Places in the tournament's list of games.
    pub games: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    In,
    /// They stay in the standings.
    Left,
    Removed,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Entrant>", into = "Vec<Entrant>")]
pub struct Entrants {
    all: Vec<Entrant>,
    by_person: HashMap<PersonId, EntrantId>,
    /// By [`Name::key`].
    by_name: HashMap<String, EntrantId>,
    removed: usize,
}

impl Entrant {
    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn status(&self) -> Status {
        self.status
    }
}

impl Entrants {
    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn removed(&self) -> usize {
        self.removed
    }

    pub fn iter(&self) -> impl Iterator<Item = (EntrantId, &Entrant)> {
        self.all.iter().enumerate()
    }

    /// Those who have not left or been removed.
    pub fn active(&self) -> impl Iterator<Item = EntrantId> {
        self.iter().filter(|(_, entrant)| entrant.status == Status::In).map(|(id, _)| id)
    }

    pub fn of_person(&self, who: PersonId) -> Option<EntrantId> {
        self.by_person.get(&who).copied()
    }

    pub fn active_of_person(&self, who: PersonId) -> Option<EntrantId> {
        self.of_person(who).filter(|&id| self[id].status == Status::In)
    }

    pub fn named(&self, name: &Name) -> Option<EntrantId> {
        self.by_name.get(&name.key()).copied()
    }

    pub fn add(&mut self, person: PersonId, name: Name) {
        self.by_person.insert(person, self.len());
        self.by_name.insert(name.key(), self.len());
        let (status, games) = (Status::In, Vec::new());
        self.all.push(Entrant { person, name, status, score: 0, games });
    }

    pub fn rename(&mut self, id: EntrantId, name: Name) {
        self.by_name.remove(&self.all[id].name.key());
        self.by_name.insert(name.key(), id);
        self.all[id].name = name;
    }

    pub fn set_status(&mut self, id: EntrantId, status: Status) {
        let before = std::mem::replace(&mut self.all[id].status, status);
        self.removed = self.removed + usize::from(status == Status::Removed) - usize::from(before == Status::Removed);
    }

    pub fn hand_over(&mut self, guest: PersonId, heir: PersonId) {
        if let Some(id) = self.by_person.remove(&guest) {
            self.by_person.insert(heir, id);
            self.all[id].person = heir;
        }
    }

    /// Only before the start, as all later entrants move up.
    pub fn forget(&mut self, id: EntrantId) {
        let Entrant { person, name, .. } = self.all.remove(id);
        self.by_person.remove(&person);
        self.by_name.remove(&name.key());
        self.by_person
            .values_mut()
            .chain(self.by_name.values_mut())
            .for_each(|other| *other -= usize::from(*other > id));
    }
}

impl Index<EntrantId> for Entrants {
    type Output = Entrant;

    fn index(&self, id: EntrantId) -> &Entrant {
        &self.all[id]
    }
}

impl IndexMut<EntrantId> for Entrants {
    fn index_mut(&mut self, id: EntrantId) -> &mut Entrant {
        &mut self.all[id]
    }
}

impl From<Vec<Entrant>> for Entrants {
    fn from(all: Vec<Entrant>) -> Self {
        let by_person = all.iter().zip(0..).map(|(entrant, id)| (entrant.person, id)).collect();
        let by_name = all.iter().zip(0..).map(|(entrant, id)| (entrant.name.key(), id)).collect();
        Self { by_person, by_name, removed: all.iter().filter(|it| it.status == Status::Removed).count(), all }
    }
}

impl From<Entrants> for Vec<Entrant> {
    fn from(entrants: Entrants) -> Self {
        entrants.all
    }
}
