//! Changing a labyrinth that has people in it: the journal, undo and saving.

use std::collections::VecDeque;

use liget_engine::room::{Effect, Effects, Write};
use liget_engine::{ErrorCode, Name, Refusal, Ruling, Text, text};

use super::creature::Character;
use super::world::{Edit, Exit};
use super::{Labyrinth, RoomId};

/// The admins share one history, so each step finds the map as the change that it undoes has left it.
#[derive(Default)]
pub struct History {
    steps: VecDeque<Undo>,
    unconfirmed: Option<Unconfirmed>,
}

#[derive(Clone)]
enum Undo {
    Edit(Edit),
    Summon(Character),
    Banish(Name),
}

/// An edit whose storing may yet fail. Until the next input it has touched only the map, so it is easy to take back.
struct Unconfirmed {
    inverse: Edit,
    is_undo: bool,
}

impl History {
    pub const MAX_STEPS: usize = 100;

    pub fn has_unconfirmed_edit(&self) -> bool {
        self.unconfirmed.is_some()
    }

    fn remember(&mut self, step: Undo) {
        if self.steps.len() == Self::MAX_STEPS {
            self.steps.pop_front();
        }
        self.steps.push_back(step);
    }
}

impl Labyrinth {
    pub(super) fn edit(&mut self, edit: Edit, out: &mut Effects) -> Ruling<Text> {
        self.change_map(edit, false, out)
    }

    pub(super) fn add_creature(&mut self, character: Character, out: &mut Effects) -> Ruling<Text> {
        let [name, _] = character.names.clone();
        let report = self.summon(character, out)?;
        self.history.remember(Undo::Banish(name));
        Ok(report)
    }

    pub(super) fn remove_creature(&mut self, name: &Name, out: &mut Effects) -> Ruling<Text> {
        let character = self.banish(name, out)?;
        self.history.remember(Undo::Summon(character));
        Ok(text!("creature-removed", name))
    }

    /// A step that is refused stays, to be tried again.
    pub(super) fn undo(&mut self, out: &mut Effects) -> Ruling<Text> {
        let report = match self.history.steps.back().cloned() {
            None => return Err(Refusal::illegal(text!("nothing-to-undo"))),
            Some(Undo::Edit(edit)) => return Ok(text!("undone", report = self.change_map(edit, true, out)?)),
            Some(Undo::Summon(character)) => self.summon(character, out)?,
            Some(Undo::Banish(name)) => text!("creature-removed", name = self.banish(&name, out)?.name()),
        };
        self.history.steps.pop_back();
        Ok(text!("undone", report))
    }

    pub(super) fn save(&self, out: &mut Effects) -> Ruling<Text> {
        if !self.settings.is_stored {
            return Err(ErrorCode::Forbidden.because(text!("no-file")));
        }
        out.push(Effect::Store(Write::Replace(self.world.to_string())));
        Ok(text!("saved", rooms = self.world.places().len()))
    }

    /// Does the rest of an edit, now that it is known to be stored.
    pub(super) fn confirm_edit(&mut self, out: &mut Effects) {
        let Some(Unconfirmed { inverse, is_undo }) = self.history.unconfirmed.take() else { return };
        if let Edit::Add { id: removed, .. } = inverse {
            self.sites.remove(&removed);
            self.rehouse_creatures(removed, out);
        }
        if is_undo {
            self.history.steps.pop_back();
        } else {
            self.history.remember(Undo::Edit(inverse));
        }
    }

    pub(super) fn take_edit_back(&mut self) {
        if let Some(Unconfirmed { inverse, .. }) = self.history.unconfirmed.take() {
            self.world.apply(inverse).expect("nothing has changed the map since the edit");
        }
    }

    fn change_map(&mut self, edit: Edit, is_undo: bool, out: &mut Effects) -> Ruling<Text> {
        if let Edit::Remove { id } = edit {
            self.check_is_vacant(id)?;
        }
        let inverse = self.world.apply(edit.clone())?;
        if self.settings.is_stored {
            out.push(Effect::Store(Write::Append(serde_json::to_string(&edit).expect("an edit is plain data"))));
        }
        // Only one of the two knows the exits that come or go with a room.
        let mut rooms = Vec::from_iter([&edit, &inverse].into_iter().flat_map(changed_rooms));
        rooms.sort_unstable();
        rooms.dedup();
        rooms.into_iter().for_each(|room| self.publish(room, out));
        self.history.unconfirmed = Some(Unconfirmed { inverse, is_undo });
        Ok(report(&edit))
    }

    fn check_is_vacant(&self, id: RoomId) -> Ruling<()> {
        let obstacle = if !self.players_in(id).is_empty() {
            text!("room-has-player", id)
        } else if self.chests.any_in(id) {
            text!("room-has-chest", id)
        } else if self.settings.start == Some(id) {
            text!("room-is-start", id)
        } else {
            return Ok(());
        };
        Err(Refusal::illegal(obstacle))
    }
}

fn changed_rooms(edit: &Edit) -> Vec<RoomId> {
    match edit {
        Edit::Add { exits, .. } => exits.iter().map(|exit| exit.from).collect(),
        Edit::Remove { .. } => Vec::new(),
        Edit::Describe { id, .. } | Edit::Link(Exit { from: id, .. }) | Edit::Unlink { from: id, .. } => vec![*id],
    }
}

fn report(edit: &Edit) -> Text {
    match *edit {
        Edit::Add { id, .. } => text!("room-added", id),
        Edit::Remove { id } => text!("room-removed", id),
        Edit::Describe { id, .. } => text!("room-described", id),
        Edit::Link(Exit { from, direction, to }) => text!("exit-added", from, direction, to),
        Edit::Unlink { from, direction } => text!("exit-removed", from, direction),
    }
}
