//! The labyrinth: players wander a map for gold while admins rebuild it round them.

mod admin;
mod atlas;
mod chests;
mod creature;
mod description;
mod direction;
mod editing;
mod explored;
mod gold;
mod keeping;
mod map_file;
mod park;
mod places;
mod player;
mod presence;
mod protocol;
mod reverting;
#[cfg(test)]
mod tests;
mod view;
mod world;

use std::collections::HashMap;
use std::mem;
use std::time::Duration;

use liget_engine::room::{Effect, Effects, Input, Person, PersonId, Renaming, Role};
use liget_engine::{Chance, ErrorCode, Line, Refusal, Result, Room, Seed, messages, text};

pub use keeping::Keeping;
pub use protocol::LabyrinthMessage;
pub use world::{RoomId, World};

use admin::Admin;
use chests::{Chests, Owner};
use creature::Creature;
use editing::History;
use places::Scenery;
use presence::{Absentee, Player, Site};
use reverting::Before;

use crate::absences::Absences;
use crate::journal::Journal;

messages!();

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Where new players start; anywhere, if `None`.
    pub start: Option<RoomId>,
    /// The average time between two new gold pieces; zero means never.
    pub gold_every: Duration,
    pub keeping: Keeping,
}

impl Default for Settings {
    fn default() -> Self {
        Self { start: None, gold_every: Duration::from_secs(20), keeping: Keeping::Nowhere }
    }
}

pub struct Labyrinth {
    world: World,
    settings: Settings,
    chance: Chance,
    now: Duration,
    /// What is in the rooms, for those that have ever held a player or gold.
    sites: HashMap<RoomId, Site>,
    players: HashMap<PersonId, Player>,
    /// The players by the keys of their names.
    names: HashMap<String, PersonId>,
    absent: Absences<Absentee>,
    admins: HashMap<PersonId, Admin>,
    chests: Chests,
    creatures: Vec<Creature>,
    /// Whether an admin has changed the creatures, so that they are stored.
    has_own_creatures: bool,
    next_gold: Option<Duration>,
    history: History,
    journal: Journal,
    /// Chests whose new names are yet to be stored. That waits for a tick, so that a full disk does not block entering.
    renamed: Vec<Owner>,
    scenery: Scenery,
    /// Those whose stored places the last input may have changed.
    before: Vec<Before>,
    /// Whoever has put gold in their chest with the last input, whose storing may yet fail.
    depositor: Option<PersonId>,
    /// Whether the last input's effects were dropped, and with them maybe the end of an admin's verbatim lines.
    has_reverted: bool,
}

impl Labyrinth {
    /// Refuses a start that is not a room of the world.
    pub fn new(world: World, settings: Settings, seed: Seed) -> Result<Self> {
        settings.start.map(|start| world.place(start)).transpose()?;
        let mut chance = Chance::new(seed);
        let next_gold = (!settings.gold_every.is_zero()).then(|| about(settings.gold_every, &mut chance));
        Ok(Self {
            world,
            settings,
            chance,
            now: Duration::ZERO,
            sites: HashMap::new(),
            players: HashMap::new(),
            names: HashMap::new(),
            absent: Absences::default(),
            admins: HashMap::new(),
            chests: Chests::default(),
            creatures: Vec::new(),
            has_own_creatures: false,
            next_gold,
            history: History::default(),
            journal: Journal::default(),
            renamed: Vec::new(),
            scenery: Scenery::default(),
            before: Vec::new(),
            depositor: None,
            has_reverted: false,
        })
    }

    fn enter(&mut self, Person { id: who, name, .. }: Person, role: Role, out: &mut Effects) -> Result<()> {
        self.remember(who);
        if role == Role::Admin || role == Role::Returning && self.admins.contains_key(&who) {
            self.step_out(who, out);
            self.absent.get_mut(who).into_iter().for_each(|absentee| absentee.spot.is_building = true);
            self.admins.insert(who, Admin::default());
            self.greet_admin(who, out);
            return Ok(());
        }
        if self.players.contains_key(&who) {
            return self.show_location(who, out);
        }
        let expects_place = role == Role::Returning && self.journal.stores_places();
        // Being an admin is not stored: only the server can grant it again.
        if expects_place && self.spot(who).is_none_or(|spot| spot.is_building) {
            return Err(ErrorCode::NotFound.because(text!("not-inside")));
        }
        let name = name.ok_or_else(|| Refusal::syntax(text!("name-needed")))?;
        let is_unmoved = self.spot(who).is_some_and(|spot| self.world.place(spot.at).is_ok());
        if expects_place && self.absent.is_restored(who) && is_unmoved {
            self.resume(who, name, out)?;
        } else {
            self.admit(who, name, out)?;
        }
        self.admins.remove(&who);
        Ok(())
    }

    fn refresh(&mut self, person: Person, out: &mut Effects) -> Result<()> {
        if self.admins.contains_key(&person.id) {
            self.greet_admin(person.id, out);
            return Ok(());
        }
        let renamed = person.name.map_or(Ok(()), |name| self.rename(person.id, name, out));
        self.show_location(person.id, out).and(renamed)
    }

    fn show_location(&self, who: PersonId, out: &mut Effects) -> Result<()> {
        self.send_explored(who, out)?;
        self.look(who, out)
    }

    fn on_line(&mut self, who: PersonId, typed: &str, out: &mut Effects) -> Result<()> {
        let (line, admin) = (Line::new(typed), self.admins.get(&who));
        match line.folded() {
            _ if admin.is_some_and(Admin::is_writing) => self.on_admin_line(who, typed, line, out)?,
            "" => {}
            "/leave" | "/felallok" => self.dismiss(who, out),
            "/help" => out.notice(who, if admin.is_some() { text!("admin-help") } else { text!("player-help") }),
            _ if admin.is_some() => self.on_admin_line(who, typed, line, out)?,
            _ => self.on_player_line(who, line, out)?,
        }
        Ok(())
    }

    fn dismiss(&mut self, who: PersonId, out: &mut Effects) {
        self.remember(who);
        self.leave(who, out);
        out.push(Effect::Dismiss(who));
    }

    /// The last input's writes can no longer fail.
    fn begin(&mut self, now: Duration, out: &mut Effects) {
        (self.now, self.depositor) = (now, None);
        self.before.clear();
        self.confirm_edit(out);
    }

    fn on_input(&mut self, input: Input, out: &mut Effects) -> Result<()> {
        match input {
            Input::Enter { person, role } => self.enter(person, role, out)?,
            Input::Line { ask: Some(_), .. } => return Err(ErrorCode::Stale.because(text!("nothing-asked"))),
            Input::Line { who, text, ask: None } => self.on_line(who, &text, out)?,
            Input::Refresh { person } => self.refresh(person, out)?,
            Input::Away { who } => self.step_out(who, out),
            Input::Interrupt { who } => self.admins.get_mut(&who).ok_or_else(not_inside)?.interrupt(who, out),
            // Written on a tick of its own, so that a failed write has nothing to revert.
            Input::Tick if !self.renamed.is_empty() => self.store_names(out),
            Input::Tick => {
                self.scatter_gold(out);
                self.tick_creatures(out);
                self.call_roll(out);
            }
            Input::Thought(_) | Input::Shut => {}
        }
        Ok(())
    }
}

impl Room for Labyrinth {
    fn handle(&mut self, now: Duration, input: Input, out: &mut Effects) -> Result<()> {
        self.begin(now, out);
        while let Some(expired) = self.absent.take_expired(now) {
            self.give_up_on(expired, out);
        }
        if mem::take(&mut self.has_reverted) {
            self.admins.iter().for_each(|(who, admin)| out.push(admin.verbatim(*who)));
        }
        let is_tick = matches!(input, Input::Tick);
        let answer = self.on_input(input, out);
        self.store_moves(is_tick, out);
        answer
    }

    fn replace_name(&mut self, now: Duration, renaming: &Renaming, out: &mut Effects) -> Result<()> {
        self.begin(now, out);
        let owner = Owner::Person(renaming.who);
        if renaming.is_erasure {
            self.dismiss(renaming.who, out);
            self.absent.take(renaming.who);
            self.chests.remove(&owner);
        }
        self.chests.get_mut(&owner).into_iter().for_each(|chest| chest.name = renaming.name.clone());
        self.store_base(out);
        Ok(())
    }

    fn data_of(&self, who: PersonId) -> serde_json::Value {
        let chest = self.chests.get(&Owner::Person(who));
        let mut data =
            serde_json::json!(chest.map(|it| serde_json::json!({"name": it.name, "room": it.at, "gold": it.gold})));
        if let Some(place) = self.place_data(who) {
            data["place"] = place;
        }
        data
    }

    fn next_tick(&self) -> Option<Duration> {
        let has_chores = self.history.has_unconfirmed_edit() || !self.renamed.is_empty() || self.has_reverted;
        self.creatures
            .iter()
            .map(Creature::next_action_at)
            .chain(self.next_gold)
            .chain(self.absent.next_tick())
            .chain(self.journal.next_tick(self.now))
            .chain(has_chores.then_some(self.now))
            .min()
    }

    fn revert(&mut self) {
        self.revert_edit();
        self.revert_deposit();
        self.revert_moves();
        self.journal.note_failure(self.now);
        self.has_reverted = true;
    }
}

/// A random time that is `mean` on average.
fn about(mean: Duration, chance: &mut Chance) -> Duration {
    (mean / 100).saturating_mul(10 + chance.below(181) as u32)
}

/// A command's folded name, with or without a slash, and its folded arguments.
fn parse(line: &Line) -> (&str, Vec<&str>) {
    let mut words = line.folded().split(' ').filter(|word| !word.is_empty());
    (words.next().unwrap_or_default().trim_start_matches('/'), words.collect())
}

/// What follows the command, as typed, but without the parentheses round the whole line.
fn after_command(line: &Line) -> &str {
    let content = line.content();
    let bare = content.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(content);
    bare.trim().split_once(' ').map_or("", |(_, rest)| rest.trim_start())
}

fn is_repeat(line: &Line) -> bool {
    line.is(&["i", "again"])
}

fn nothing_to_repeat() -> Refusal {
    Refusal::illegal(text!("nothing-to-repeat"))
}

fn unknown_command(line: &Line) -> Refusal {
    Refusal::syntax(text!("unknown-command", line = line.excerpt()))
}

fn not_inside() -> Refusal {
    ErrorCode::Forbidden.because(text!("not-inside"))
}

/// What a player or a creature says.
fn speech(words: &str) -> Result<&str> {
    const MAX_CHARS: usize = 500;
    match words.chars().count() {
        0 => Err(Refusal::syntax(text!("say-what"))),
        1..=MAX_CHARS => Ok(words),
        _ => Err(ErrorCode::TooLong.because(text!("speech-too-long", max = MAX_CHARS))),
    }
}
