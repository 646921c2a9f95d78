//! The labyrinth: players wander a map for gold while admins rebuild it round them.

mod admin;
mod chests;
mod creature;
mod description;
mod direction;
mod editing;
mod gold;
mod map_file;
mod park;
mod player;
mod presence;
#[cfg(test)]
mod tests;
mod view;
mod world;

use std::collections::HashMap;
use std::time::Duration;

use liget_engine::room::{Effect, Effects, Input, Person, PersonId, Role};
use liget_engine::{Chance, ErrorCode, Line, Refusal, Room, Ruling, Seed, messages, text};

pub use view::RoomMessage;
pub use world::{RoomId, World};

use admin::Admin;
use chests::Chests;
use creature::Creature;
use editing::History;
use presence::{Player, Site};

messages!();

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Where new players start; anywhere, if `None`.
    pub start: Option<RoomId>,
    /// The average time between two new gold pieces; zero means never.
    pub gold_every: Duration,
    /// Whether the map has somewhere to be saved.
    pub is_stored: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { start: None, gold_every: Duration::from_secs(20), is_stored: false }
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
    admins: HashMap<PersonId, Admin>,
    chests: Chests,
    creatures: Vec<Creature>,
    next_gold: Option<Duration>,
    history: History,
}

impl Labyrinth {
    /// Refuses a start that is not a room of the world.
    pub fn new(world: World, settings: Settings, seed: Seed) -> Ruling<Self> {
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
            admins: HashMap::new(),
            chests: Chests::default(),
            creatures: Vec::new(),
            next_gold,
            history: History::default(),
        })
    }

    fn enter(&mut self, person: Person, role: Role, out: &mut Effects) -> Ruling<()> {
        if self.players.contains_key(&person.id) {
            return self.look(person.id, out);
        }
        if role == Role::Admin || self.admins.contains_key(&person.id) {
            self.admins.entry(person.id).or_default().greet(person.id, out);
            return Ok(());
        }
        self.admit(person.id, person.name.ok_or_else(|| Refusal::syntax(text!("name-needed")))?, out)
    }

    fn refresh(&mut self, person: Person, out: &mut Effects) -> Ruling<()> {
        if let Some(admin) = self.admins.get(&person.id) {
            admin.greet(person.id, out);
            return Ok(());
        }
        let renamed = person.name.map_or(Ok(()), |name| self.rename(person.id, name, out));
        self.look(person.id, out).and(renamed)
    }

    fn hear(&mut self, who: PersonId, typed: &str, out: &mut Effects) -> Ruling<()> {
        let (line, is_admin) = (Line::new(typed), self.admins.contains_key(&who));
        match line.folded() {
            "/leave" | "/felallok" => self.dismiss(who, out),
            "/help" if is_admin => out.notice(who, text!("admin-help")),
            "/help" => out.notice(who, text!("player-help")),
            _ if is_admin => self.hear_admin(who, typed, line, out)?,
            _ => self.hear_player(who, line, out)?,
        }
        Ok(())
    }

    fn dismiss(&mut self, who: PersonId, out: &mut Effects) {
        self.leave(who, out);
        out.push(Effect::Dismiss(who));
    }
}

impl Room for Labyrinth {
    fn handle(&mut self, now: Duration, input: Input, out: &mut Effects) -> Ruling<()> {
        self.now = now;
        self.confirm_edit(out);
        match input {
            Input::Enter { person, role } => self.enter(person, role, out)?,
            Input::Line { ask: Some(_), .. } => return Err(ErrorCode::Stale.because(text!("nothing-asked"))),
            Input::Line { who, text, ask: None } => self.hear(who, &text, out)?,
            Input::Refresh { person } => self.refresh(person, out)?,
            Input::Away { who } => self.leave(who, out),
            Input::Tick => {
                self.scatter_gold(out);
                self.wake_creatures(out);
            }
            Input::Thought(_) | Input::Shut | Input::Interrupt { .. } => {}
        }
        Ok(())
    }

    fn next_tick(&self) -> Option<Duration> {
        let confirmation = self.history.has_unconfirmed_edit().then_some(self.now);
        self.creatures.iter().map(Creature::next_deed).chain(self.next_gold).chain(confirmation).min()
    }

    fn revert(&mut self) {
        self.take_edit_back();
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
fn speech(words: &str) -> Ruling<&str> {
    const MAX_CHARS: usize = 500;
    match words.chars().count() {
        0 => Err(Refusal::syntax(text!("say-what"))),
        1..=MAX_CHARS => Ok(words),
        _ => Err(ErrorCode::TooLong.because(text!("speech-too-long", max = MAX_CHARS))),
    }
}
