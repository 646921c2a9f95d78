//! Changing a labyrinth that has people in it: edits, and undoing them.

use std::collections::VecDeque;

use liget_engine::room::Effects;
use liget_engine::{ErrorCode, Line, Name, Refusal, Result, Text, text};

use super::creature::{Creature, CreatureSpec};
use super::direction::Direction;
use super::world::{Edit, Exit};
use super::{Labyrinth, RoomId};

/// The admins share one history.
#[derive(Default)]
pub struct History {
    steps: VecDeque<Step>,
    unconfirmed: Option<Unconfirmed>,
    /// The creatures and the steps before the last input, if it changed the creatures, as storing that may yet fail.
    before_creatures: Option<(Vec<Creature>, VecDeque<Step>)>,
}

#[derive(Clone)]
struct Step {
    /// What an admin typed to make the change.
    command: Line,
    undo: Undo,
}

#[derive(Clone)]
enum Undo {
    Edit(Edit),
    Spawn(CreatureSpec),
    Despawn(Name),
}

/// An edit whose storing may yet fail. Until the next input it has touched only the map, so it is easy to take back.
struct Unconfirmed {
    inverse: Edit,
    /// `None` if the edit undoes another.
    command: Option<Line>,
}

impl History {
    pub const MAX_STEPS: usize = 100;

    pub fn has_unconfirmed_edit(&self) -> bool {
        self.unconfirmed.is_some()
    }

    fn remember(&mut self, command: &Line, undo: Undo) {
        if self.steps.len() == Self::MAX_STEPS {
            self.steps.pop_front();
        }
        self.steps.push_back(Step { command: command.clone(), undo });
    }
}

impl Labyrinth {
    pub(super) fn edit(&mut self, command: &Line, edit: Edit, out: &mut Effects) -> Result<Text> {
        self.change_map(edit, Some(command.clone()), out)
    }

    pub(super) fn add_creature(&mut self, command: &Line, character: CreatureSpec, out: &mut Effects) -> Result<Text> {
        let [name, _] = character.names.clone();
        let report = self.change_creatures(out, |it, out| it.spawn_creature(character, out))?;
        self.history.remember(command, Undo::Despawn(name));
        Ok(report)
    }

    pub(super) fn remove_creature(&mut self, command: &Line, name: &Name, out: &mut Effects) -> Result<Text> {
        let character = self.change_creatures(out, |it, out| it.despawn_creature(name, out))?;
        let report = text!("creature-removed", name = character.name());
        self.history.remember(command, Undo::Spawn(character));
        Ok(report)
    }

    fn change_creatures<T>(
        &mut self,
        out: &mut Effects,
        change: impl FnOnce(&mut Self, &mut Effects) -> Result<T>,
    ) -> Result<T> {
        self.history.before_creatures = Some((self.creatures.clone(), self.history.steps.clone()));
        change(self, out).inspect(|_| self.store_creatures(out))
    }

    /// Gives an exit its way back, unless that leads elsewhere.
    pub(super) fn add_way_back(
        &mut self,
        command: &Line,
        from: RoomId,
        direction: Direction,
        out: &mut Effects,
    ) -> Result<Text> {
        let missing = || ErrorCode::NotFound.because(text!("no-such-exit", from, direction));
        let (there, back) = (self.world.place(from)?.exit(direction).ok_or_else(missing)?, direction.opposite());
        match self.world.place(there)?.exit(back) {
            Some(to) if to != from => {
                Err(Refusal::illegal(text!("way-back-is-taken", from = there, direction = back, to)))
            }
            Some(_) => Ok(text!("way-back-exists")),
            None => self.edit(command, Edit::Link(Exit { from: there, direction: back, to: from }), out),
        }
    }

    /// A step that is refused is dropped, so that it does not block undoing the earlier ones.
    pub(super) fn undo(&mut self, out: &mut Effects) -> Result<Text> {
        let last = self.history.steps.back().cloned();
        let Step { command, undo } = last.ok_or_else(|| Refusal::illegal(text!("nothing-to-undo")))?;
        let answer = match undo {
            Undo::Edit(edit) => self.change_map(edit, None, out).map(drop),
            Undo::Spawn(character) => self.change_creatures(out, |it, out| it.spawn_creature(character, out)).map(drop),
            Undo::Despawn(name) => self.change_creatures(out, |it, out| it.despawn_creature(&name, out)).map(drop),
        };
        if !self.history.has_unconfirmed_edit() {
            self.history.steps.pop_back();
        }
        let command = command.content();
        answer.map_err(|Refusal { code, why }| code.because(text!("not-undone", command, why)))?;
        Ok(text!("undone", command))
    }

    /// Does the rest of an edit, now that it is known to be stored.
    pub(super) fn confirm_edit(&mut self, out: &mut Effects) {
        self.history.before_creatures = None;
        let Some(Unconfirmed { inverse, command }) = self.history.unconfirmed.take() else { return };
        if let Edit::Add { id: removed, .. } = inverse {
            self.sites.remove(&removed);
            self.relocate_creatures(removed, out);
        }
        match command {
            Some(command) => self.history.remember(&command, Undo::Edit(inverse)),
            None => drop(self.history.steps.pop_back()),
        }
    }

    pub(super) fn revert_edit(&mut self) {
        if let Some(before) = self.history.before_creatures.take() {
            (self.creatures, self.history.steps) = before;
        }
        if let Some(Unconfirmed { inverse, .. }) = self.history.unconfirmed.take() {
            self.world.apply(inverse).expect("nothing has changed the map since the edit");
        }
    }

    fn change_map(&mut self, edit: Edit, command: Option<Line>, out: &mut Effects) -> Result<Text> {
        if let Edit::Remove { id } = edit {
            self.check_is_vacant(id)?;
        }
        let inverse = self.apply_and_store(&edit, out)?;
        // Only one of the two knows the exits that come or go with a room.
        let mut rooms = Vec::from_iter([&edit, &inverse].into_iter().flat_map(changed_rooms));
        rooms.sort_unstable();
        rooms.dedup();
        self.send_changes(&rooms, out);
        rooms.into_iter().for_each(|room| self.publish(room, out));
        let report = report(&edit, &inverse);
        self.history.unconfirmed = Some(Unconfirmed { inverse, command });
        Ok(report)
    }

    fn check_is_vacant(&self, id: RoomId) -> Result<()> {
        let obstacle = if self.players_in(id).next().is_some() {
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
        Edit::Remove { id } => vec![*id],
        Edit::Describe { id, .. } | Edit::Link(Exit { from: id, .. }) | Edit::Unlink { from: id, .. } => vec![*id],
    }
}

fn report(edit: &Edit, inverse: &Edit) -> Text {
    match *edit {
        Edit::Add { id, .. } => text!("room-added", id),
        Edit::Remove { id } => text!("room-removed", id),
        Edit::Describe { id, .. } => text!("room-described", id),
        Edit::Link(Exit { from, direction, to }) => match *inverse {
            Edit::Link(Exit { to: old, .. }) if old != to => text!("exit-replaced", from, direction, to, old),
            _ => text!("exit-added", from, direction, to),
        },
        Edit::Unlink { from, direction } => text!("exit-removed", from, direction),
    }
}
