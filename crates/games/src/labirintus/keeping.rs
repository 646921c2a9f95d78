//! What a labyrinth stores, and how the hall's is restored.

use std::mem;

use liget_engine::room::{Effect, Effects, PersonId, Write};
use liget_engine::{Document, ErrorCode, Name, Refusal, Result, Seed, Text, text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::chests::{Chest, Owner};
use super::creature::CreatureSpec;
use super::world::Edit;
use super::{Labyrinth, Settings, World};

/// A journal may grow as long as its base, so that compacting costs no more than appending has; and at least this long.
const MIN_JOURNAL_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keeping {
    /// Nothing is stored.
    #[default]
    Nowhere,
    /// The base is a map file, which only an admin replaces, and the journal holds the edits since.
    File,
    /// The map, the creatures and the chests are stored as they change, and a chest belongs to a person rather than to a name.
    Hall,
}

#[derive(Default, Serialize, Deserialize)]
struct Base {
    /// `None` while it is the built-in one, which a later version may have improved.
    map: Option<String>,
    chests: Vec<Chest>,
    /// `None` while they are the built-in ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    creatures: Option<Vec<CreatureSpec>>,
}

/// A line of the hall's journal.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    Edit(Edit),
    Chest(Chest),
}

#[derive(Default)]
pub struct Journal {
    /// Zero also when it is not known what is stored, so that the next write is a whole base.
    bytes_left: usize,
    /// Chests whose new names are yet to be stored. That waits for a tick, so that a full disk does not block entering.
    renamed: Vec<Owner>,
}

impl Journal {
    pub fn is_behind(&self) -> bool {
        !self.renamed.is_empty()
    }

    pub fn start_afresh(&mut self) {
        self.bytes_left = 0;
    }
}

impl Labyrinth {
    /// The hall's labyrinth, from its base and journal if it has stored any.
    pub fn in_hall(stored: Option<(&str, &[String])>, seed: Seed) -> Result<Self> {
        let Base { map, mut chests, creatures } =
            stored.map_or_else(|| Ok(Base::default()), |(base, _)| from_json(base))?;
        let mut world = match map {
            Some(map) => World::read(&Document::decode("map", map.as_bytes())?)?,
            None => World::park().clone(),
        };
        for line in stored.iter().flat_map(|(_, journal)| *journal) {
            match from_json(line)? {
                Entry::Edit(edit) => drop(world.apply(edit)?),
                Entry::Chest(chest) => chests.push(chest),
            }
        }
        let mut labyrinth = Self::new(world, Settings { keeping: Keeping::Hall, ..Settings::default() }, seed)?;
        for mut chest in chests {
            // The built-in map may have lost the room.
            if labyrinth.world.place(chest.at).is_err() {
                chest.at = labyrinth.world.places()[0].id;
            }
            labyrinth.chests.put_away(chest);
        }
        let Some(creatures) = creatures else { return labyrinth.with_park_creatures() };
        for character in creatures {
            labyrinth.spawn_creature(character, &mut Effects::default())?;
        }
        Ok(Self { has_own_creatures: true, ..labyrinth })
    }

    pub(super) fn save(&self, out: &mut Effects) -> Result<Text> {
        match self.settings.keeping {
            Keeping::Nowhere => Err(ErrorCode::Forbidden.because(text!("no-file"))),
            Keeping::Hall => Ok(text!("always-saved")),
            Keeping::File => {
                out.push(Effect::Store(Write::Replace(self.world.to_string())));
                Ok(text!("saved", rooms = self.world.places().len()))
            }
        }
    }

    pub(super) fn owner(&self, who: PersonId, name: &Name) -> Owner {
        if self.settings.keeping == Keeping::Hall { Owner::Person(who) } else { Owner::Name(name.key()) }
    }

    /// Applies the edit, and returns its inverse.
    pub(super) fn apply_and_store(&mut self, edit: &Edit, out: &mut Effects) -> Result<Edit> {
        let was_park = self.settings.keeping == Keeping::Hall && self.world.is_park();
        let inverse = self.world.apply(edit.clone())?;
        match self.settings.keeping {
            Keeping::Nowhere => {}
            Keeping::File => out.push(Effect::Store(Write::Append(to_json(edit)))),
            // Edits make sense only after a base that holds the very map that they were made on.
            Keeping::Hall if was_park || self.world.is_park() => self.store_base(out),
            Keeping::Hall => self.store(&Entry::Edit(edit.clone()), out),
        }
        Ok(inverse)
    }

    pub(super) fn store_creatures(&mut self, out: &mut Effects) {
        if self.settings.keeping == Keeping::Hall {
            self.has_own_creatures = true;
            self.store_base(out);
        }
    }

    pub(super) fn store_chest(&mut self, owner: &Owner, out: &mut Effects) {
        if let Some(chest) = self.stored_chest(owner) {
            self.store(&Entry::Chest(chest.clone()), out);
        }
    }

    /// To be called before the chest takes the name.
    pub(super) fn note_name(&mut self, owner: &Owner, name: &Name) {
        if self.stored_chest(owner).is_some_and(|chest| chest.name != *name) {
            self.journal.renamed.push(owner.clone());
        }
    }

    pub(super) fn store_names(&mut self, out: &mut Effects) {
        for owner in mem::take(&mut self.journal.renamed) {
            self.store_chest(&owner, out);
        }
    }

    fn stored_chest(&self, owner: &Owner) -> Option<&Chest> {
        self.chests.get(owner).filter(|chest| self.settings.keeping == Keeping::Hall && chest.gold > 0)
    }

    /// The entry has already taken effect, so a new base can stand for it.
    fn store(&mut self, entry: &Entry, out: &mut Effects) {
        let line = to_json(entry);
        let Some(bytes_left) = self.journal.bytes_left.checked_sub(line.len()) else { return self.store_base(out) };
        self.journal.bytes_left = bytes_left;
        out.push(Effect::Store(Write::Append(line)));
    }

    pub(super) fn store_base(&mut self, out: &mut Effects) {
        let map = (!self.world.is_park()).then(|| self.world.to_string());
        let creatures = self.has_own_creatures.then(|| self.creatures.iter().map(|it| it.character.clone()).collect());
        let base =
            to_json(&Base { map, chests: self.chests.richest_first().into_iter().cloned().collect(), creatures });
        self.journal.bytes_left = base.len().max(MIN_JOURNAL_BYTES);
        out.push(Effect::Store(Write::Replace(base)));
    }
}

fn to_json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("what is stored is plain data")
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| Refusal::syntax(text!("damaged", cause = error.to_string())))
}
