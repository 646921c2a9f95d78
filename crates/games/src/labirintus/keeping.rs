//! What a labyrinth stores, and how the hall's is restored.

use std::mem;

use liget_engine::room::{Effect, Effects, PersonId, Write};
use liget_engine::table::to_json;
use liget_engine::{Document, ErrorCode, Name, Refusal, Result, Seed, Text, text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::chests::{Chest, Owner};
use super::creature::CreatureSpec;
use super::places::{Moves, Places};
use super::world::Edit;
use super::{Labyrinth, Settings, World};
use crate::journal::Journal;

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    places: Option<Places>,
}

/// A line of the hall's journal.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Edit(Edit),
    Chest(Chest),
    Moves(Moves),
}

impl Labyrinth {
    /// The hall's labyrinth, from its base and journal if it has stored any.
    pub fn in_hall(stored: Option<(&str, &[String])>, seed: Seed) -> Result<Self> {
        let Base { map, mut chests, creatures, mut places } =
            stored.map_or_else(|| Ok(Base::default()), |(base, _)| from_json(base))?;
        let mut world = match map {
            Some(map) => World::read(&Document::decode("map", map.as_bytes())?)?,
            None => World::park().clone(),
        };
        for line in stored.iter().flat_map(|(_, journal)| *journal) {
            match from_json(line)? {
                Entry::Edit(edit) => {
                    if let (Edit::Remove { id }, Some(places)) = (&edit, &mut places) {
                        places.remove_room(*id);
                    }
                    world.apply(edit)?;
                }
                Entry::Moves(moves) => places.get_or_insert_default().replay(moves),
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
        labyrinth.has_own_creatures = creatures.is_some();
        for character in creatures.into_iter().flatten() {
            labyrinth.spawn_creature(character, &mut Effects::default())?;
        }
        if !labyrinth.has_own_creatures {
            labyrinth = labyrinth.with_park_creatures()?;
        }
        if let Some(places) = places {
            labyrinth.restore_places(places);
            labyrinth.journal = Journal::with_places_left_over();
        }
        Ok(labyrinth)
    }

    /// Makes the [hall's](Self::in_hall) also store each player's place, hand and map, and what is in the rooms.
    /// Otherwise it removes any such data that it finds.
    #[must_use]
    pub fn storing_places(self) -> Self {
        if self.settings.keeping == Keeping::Hall { Self { journal: Journal::storing_places(), ..self } } else { self }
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
            self.renamed.push(owner.clone());
        }
    }

    pub(super) fn store_names(&mut self, out: &mut Effects) {
        for owner in mem::take(&mut self.renamed) {
            self.store_chest(&owner, out);
        }
    }

    fn stored_chest(&self, owner: &Owner) -> Option<&Chest> {
        self.chests.get(owner).filter(|chest| self.settings.keeping == Keeping::Hall && chest.gold > 0)
    }

    /// The entry has already taken effect, so a new base can stand for it.
    pub(super) fn store(&mut self, entry: &Entry, out: &mut Effects) {
        if !self.journal.append(entry, out) {
            self.store_base(out);
        }
    }

    pub(super) fn store_base(&mut self, out: &mut Effects) {
        let map = (!self.world.is_park()).then(|| self.world.to_string());
        let creatures = self.has_own_creatures.then(|| self.creatures.iter().map(|it| it.character.clone()).collect());
        let chests = self.chests.richest_first().into_iter().cloned().collect();
        let places = self.journal.stores_places().then(|| self.take_places());
        self.journal.replace(&Base { map, chests, creatures, places }, out);
    }
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| Refusal::syntax(text!("damaged", cause = error.to_string())))
}
