//! Creatures, which wander, speak, and give or take gold.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use liget_engine::room::Effects;
use liget_engine::{ErrorCode, Lang, Line, Name, Refusal, Result, Text, text};
use serde::{Deserialize, Serialize};

use super::view::gold_notice;
use super::{Labyrinth, RoomId, about, speech};

const MAX_CREATURES: usize = 200;
const SECONDS_PER_STEP: RangeInclusive<f64> = 0.1..=86_400.0;
/// A creature speaks about once a step, and a slow one about this often.
const LONGEST_PAUSE: Duration = Duration::from_secs(8);
/// How often a creature that speaks also gives or takes gold.
const TRADING_PERCENT: usize = 40;

/// A creature's definition, as an admin gives it.
#[derive(Clone, Serialize, Deserialize)]
pub struct CreatureSpec {
    /// In each of `Lang::ALL`, like the sayings.
    pub names: [Name; 2],
    pub interval: Duration,
    pub sayings: [Arc<str>; 2],
}

impl CreatureSpec {
    /// From `NAME SECONDS MESSAGE`, as typed. The name ends before the first number, so it may have spaces.
    pub fn parse(arguments: &str) -> Result<Self> {
        let usage = || Refusal::syntax(text!("usage", example = text!("example-new-creature")));
        let starts_number =
            |rest: &str| rest.trim_start_matches(['-', '.', ',']).starts_with(|c: char| c.is_ascii_digit());
        let mut gaps = arguments.match_indices(' ').map(|(gap, _)| gap);
        let end = gaps.clone().find(|gap| starts_number(&arguments[gap + 1..])).or_else(|| gaps.next());
        let (name, rest) = arguments.split_at(end.ok_or_else(usage)?);
        let (seconds, saying) = rest.trim_start().split_once(' ').ok_or_else(usage)?;
        let interval = seconds.replace(',', ".").parse().ok().filter(|seconds| SECONDS_PER_STEP.contains(seconds));
        let interval =
            interval.ok_or_else(|| Refusal::syntax(text!("bad-interval", word = Line::new(seconds).excerpt())))?;
        let (name, saying): (_, Arc<str>) = (Name::new(name)?, speech(saying.trim_start())?.into());
        Ok(Self {
            names: [name.clone(), name],
            interval: Duration::from_secs_f64(interval),
            sayings: [saying.clone(), saying],
        })
    }

    pub fn name(&self) -> Text {
        Text::translated(self.names[Lang::Hu as usize].as_str(), self.names[Lang::En as usize].as_str())
    }

    fn saying(&self) -> Text {
        let [hungarian, english] = self.sayings.clone();
        Text::translated(hungarian, english)
    }

    fn pause(&self) -> Duration {
        self.interval.min(LONGEST_PAUSE)
    }
}

#[derive(Clone)]
pub struct Creature {
    pub character: CreatureSpec,
    pub at: RoomId,
    next_step: Duration,
    next_word: Duration,
}

impl Creature {
    pub fn next_action_at(&self) -> Duration {
        self.next_step.min(self.next_word)
    }
}

impl Labyrinth {
    pub(super) fn find_creature(&self, key: &str) -> Option<usize> {
        self.creatures.iter().position(|creature| creature.character.names.iter().any(|name| name.key() == key))
    }

    /// Puts a new creature in a random room.
    pub(super) fn spawn_creature(&mut self, character: CreatureSpec, out: &mut Effects) -> Result<Text> {
        character.names.iter().try_for_each(|name| self.check_name_is_free(name))?;
        if self.creatures.len() >= MAX_CREATURES {
            return Err(ErrorCode::Busy.because(text!("too-many-creatures", max = MAX_CREATURES)));
        }
        let (name, at) = (character.name(), self.world.random_room(&mut self.chance));
        let next_word = self.now + about(character.pause(), &mut self.chance);
        self.creatures.push(Creature { at, next_step: self.now + character.interval, next_word, character });
        self.tell_room(at, text!("arrived", name = name.clone()), out);
        Ok(text!("creature-added", name, id = at))
    }

    pub(super) fn despawn_creature(&mut self, name: &Name, out: &mut Effects) -> Result<CreatureSpec> {
        let missing = || ErrorCode::NotFound.because(text!("no-such-creature", name));
        let Creature { character, at, .. } =
            self.creatures.remove(self.find_creature(&name.key()).ok_or_else(missing)?);
        self.tell_room(at, text!("departed", name = character.name()), out);
        Ok(character)
    }

    pub(super) fn list_creatures(&self) -> Text {
        let rows = self.creatures.iter().map(|Creature { character, at, .. }| {
            let seconds = character.interval.as_secs_f64().to_string();
            let (seconds, saying) = (Text::translated(seconds.replace('.', ","), seconds), character.saying());
            text!("creature-row", name = character.name(), id = *at, seconds, saying)
        });
        if self.creatures.is_empty() { text!("no-creatures") } else { Text::join(rows, "\n") }
    }

    pub(super) fn tick_creatures(&mut self, out: &mut Effects) {
        for index in 0..self.creatures.len() {
            if self.creatures[index].next_step <= self.now {
                self.wander(index, out);
            }
            if self.creatures[index].next_word <= self.now {
                self.speak(index, out);
            }
        }
    }

    /// Finds another room for the creatures of one that is gone.
    pub(super) fn relocate_creatures(&mut self, gone: RoomId, out: &mut Effects) {
        for index in 0..self.creatures.len() {
            if self.creatures[index].at == gone {
                let to = self.world.random_room(&mut self.chance);
                self.move_creature(index, to, out);
            }
        }
    }

    fn wander(&mut self, index: usize, out: &mut Effects) {
        let Creature { character, at, next_step, .. } = &mut self.creatures[index];
        // Keep to the schedule, but skip missed steps rather than catch up.
        let scheduled = *next_step + character.interval;
        *next_step = if scheduled > self.now { scheduled } else { self.now + character.interval };
        let exits = Vec::from_iter(self.world.place(*at).into_iter().flat_map(|place| place.exits()));
        if let Some(exit) = self.chance.pick(&exits).filter(|exit| exit.to != exit.from) {
            self.move_creature(index, exit.to, out);
        }
    }

    fn move_creature(&mut self, index: usize, to: RoomId, out: &mut Effects) {
        let creature = &mut self.creatures[index];
        let (name, from) = (creature.character.name(), std::mem::replace(&mut creature.at, to));
        self.tell_room(from, text!("departed", name = name.clone()), out);
        self.tell_room(to, text!("arrived", name), out);
    }

    fn speak(&mut self, index: usize, out: &mut Effects) {
        let Creature { character, at, next_word, .. } = &mut self.creatures[index];
        *next_word = self.now + about(character.pause(), &mut self.chance);
        let (name, saying, at) = (character.name(), character.saying(), *at);
        let Some(&(who, _)) = self.sites.get(&at).and_then(|site| self.chance.pick(&site.players)) else { return };
        out.notice(self.all_in(at), text!("creature-says", name = name.clone(), saying));
        self.remember(who);
        if let Some(player) = self.players.get_mut(&who).filter(|_| self.chance.percent(TRADING_PERCENT)) {
            player.is_carrying = !player.is_carrying;
            let news = if player.is_carrying { text!("creature-gives", name) } else { text!("creature-takes", name) };
            out.send(who, gold_notice(news));
            self.publish(at, out);
        }
    }

    fn tell_room(&self, room: RoomId, news: Text, out: &mut Effects) {
        out.notice(self.all_in(room), news);
        self.publish(room, out);
    }
}
