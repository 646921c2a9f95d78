//! The map: rooms, their exits, and the edits that change them.

use std::collections::{BTreeSet, HashMap};
use std::mem;

use liget_engine::{Chance, Document, ErrorCode, Line, Refusal, Result, text};
use serde::{Deserialize, Serialize};

use super::description::Description;
use super::direction::Direction;
use super::map_file;

pub type RoomId = i64;

pub fn room_id(word: &str) -> Result<RoomId> {
    word.parse().map_err(|_| Refusal::syntax(text!("not-an-id", word = Line::new(word).excerpt())))
}

/// A room of the map. The engine's `Room` is the whole labyrinth.
#[derive(Clone, Debug)]
pub struct Place {
    pub id: RoomId,
    pub description: Description,
    exits: [Option<RoomId>; 6],
}

impl Place {
    pub fn exit(&self, direction: Direction) -> Option<RoomId> {
        self.exits[direction as usize]
    }

    pub fn exits(&self) -> impl Iterator<Item = Exit> {
        Direction::ALL
            .into_iter()
            .filter_map(|direction| Some(Exit { to: self.exit(direction)?, from: self.id, direction }))
    }
}

/// Ordered by where it leads, so that a room's entrances lie side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Exit {
    pub to: RoomId,
    pub from: RoomId,
    pub direction: Direction,
}

/// One change of the map. As JSON, it is a line of the journal.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    /// The exits, which lead to or from the room, are there to undo a removal.
    Add {
        id: RoomId,
        description: Description,
        exits: Vec<Exit>,
    },
    /// Takes the exits that lead to the room with it.
    Remove {
        id: RoomId,
    },
    Describe {
        id: RoomId,
        description: Description,
    },
    Link(Exit),
    Unlink {
        from: RoomId,
        direction: Direction,
    },
}

/// Once it is read it has at least one room, every exit leads to a room, and a file can hold it.
#[derive(Clone, Debug)]
pub struct World {
    places: Vec<Place>,
    index: HashMap<RoomId, usize>,
    exits: BTreeSet<Exit>,
    file_bytes: usize,
}

impl World {
    /// Leaves space for the line that counts the rooms.
    const MAX_FILE_BYTES: usize = Document::MAX_BYTES - 16;

    pub(super) fn empty() -> Self {
        Self { places: Vec::new(), index: HashMap::new(), exits: BTreeSet::new(), file_bytes: 0 }
    }

    pub(super) fn places(&self) -> &[Place] {
        &self.places
    }

    pub(super) fn file_bytes(&self) -> usize {
        self.file_bytes
    }

    pub(super) fn places_by_id(&self) -> Vec<&Place> {
        let mut places = Vec::from_iter(&self.places);
        places.sort_unstable_by_key(|place| place.id);
        places
    }

    pub(super) fn place(&self, id: RoomId) -> Result<&Place> {
        Ok(&self.places[self.position(id)?])
    }

    pub(super) fn random_room(&self, chance: &mut Chance) -> RoomId {
        self.places[chance.below(self.places.len())].id
    }

    /// A random room that can be left, unless there is none.
    pub(super) fn random_start(&self, chance: &mut Chance) -> RoomId {
        let (before, after) = self.places.split_at(chance.below(self.places.len()));
        let can_be_left = |place: &&Place| place.exits().any(|exit| exit.to != place.id);
        after.iter().chain(before).find(can_be_left).unwrap_or(&after[0]).id
    }

    /// Applies one line of the journal.
    pub fn replay(&mut self, line: &str) -> Result<()> {
        let edit = serde_json::from_str(line);
        self.apply(edit.map_err(|error| Refusal::syntax(text!("not-an-edit", cause = error.to_string())))?).map(drop)
    }

    /// Returns the edit that undoes this one. A refused edit changes nothing.
    pub(super) fn apply(&mut self, edit: Edit) -> Result<Edit> {
        let inverse = self.change(edit)?;
        if let Err(refusal) = self.check_size() {
            self.change(inverse)?;
            return Err(refusal);
        }
        Ok(inverse)
    }

    pub(super) fn check_size(&self) -> Result<()> {
        if self.file_bytes > Self::MAX_FILE_BYTES {
            return Err(ErrorCode::Busy.because(text!("map-too-large", mebibytes = Document::MAX_BYTES >> 20)));
        }
        Ok(())
    }

    fn change(&mut self, edit: Edit) -> Result<Edit> {
        match edit {
            Edit::Add { id, description, exits } => {
                for end in exits.iter().flat_map(|exit| [exit.from, exit.to]).filter(|end| *end != id) {
                    self.position(end)?;
                }
                self.add(id, description)?;
                exits.into_iter().try_for_each(|exit| self.link(exit).map(drop))?;
                Ok(Edit::Remove { id })
            }
            Edit::Remove { id } => self.remove(id),
            Edit::Describe { id, description } => {
                let position = self.position(id)?;
                self.file_bytes += description.source().len();
                let description = mem::replace(&mut self.places[position].description, description);
                self.file_bytes -= description.source().len();
                Ok(Edit::Describe { id, description })
            }
            Edit::Link(exit @ Exit { from, direction, .. }) => {
                Ok(self.link(exit)?.map_or(Edit::Unlink { from, direction }, Edit::Link))
            }
            Edit::Unlink { from, direction } => {
                let missing = || ErrorCode::NotFound.because(text!("no-such-exit", from, direction));
                self.unlink(from, direction)?.map(Edit::Link).ok_or_else(missing)
            }
        }
    }

    pub(super) fn add(&mut self, id: RoomId, description: Description) -> Result<()> {
        if self.index.contains_key(&id) {
            return Err(Refusal::illegal(text!("room-exists", id)));
        }
        self.file_bytes += map_file::room_bytes(id, &description);
        self.index.insert(id, self.places.len());
        self.places.push(Place { id, description, exits: [None; 6] });
        Ok(())
    }

    /// Returns the exit that it has replaced.
    pub(super) fn link(&mut self, exit: Exit) -> Result<Option<Exit>> {
        let position = self.position(exit.from)?;
        self.position(exit.to)?;
        let replaced = self.unlink(exit.from, exit.direction)?;
        self.places[position].exits[exit.direction as usize] = Some(exit.to);
        self.exits.insert(exit);
        self.file_bytes += map_file::exit_bytes(exit);
        Ok(replaced)
    }

    fn unlink(&mut self, from: RoomId, direction: Direction) -> Result<Option<Exit>> {
        let position = self.position(from)?;
        let exit = self.places[position].exits[direction as usize].take().map(|to| Exit { to, from, direction });
        if let Some(exit) = exit {
            self.exits.remove(&exit);
            self.file_bytes -= map_file::exit_bytes(exit);
        }
        Ok(exit)
    }

    fn remove(&mut self, id: RoomId) -> Result<Edit> {
        let position = self.position(id)?;
        if self.places.len() == 1 {
            return Err(Refusal::illegal(text!("last-room")));
        }
        let first = Exit { to: id, from: RoomId::MIN, direction: Direction::North };
        let entrances = self.exits.range(first..).take_while(|exit| exit.to == id).filter(|exit| exit.from != id);
        let exits: Vec<Exit> = entrances.copied().chain(self.places[position].exits()).collect();
        for exit in &exits {
            self.unlink(exit.from, exit.direction)?;
        }
        let description = self.places.swap_remove(position).description;
        self.index.remove(&id);
        if let Some(moved) = self.places.get(position) {
            self.index.insert(moved.id, position);
        }
        self.file_bytes -= map_file::room_bytes(id, &description);
        Ok(Edit::Add { id, description, exits })
    }

    fn position(&self, id: RoomId) -> Result<usize> {
        self.index.get(&id).copied().ok_or_else(|| ErrorCode::NotFound.because(text!("no-such-room", id)))
    }
}
