//! What a player sees of a room: words for people, and data for programs.

use std::sync::Arc;

use liget_engine::room::{Effects, PersonId};
use liget_engine::{Format, Message, Name, Render, Ruling, Style, Text, text};
use schemars::JsonSchema;
use serde::Serialize;

use super::direction::Direction;
use super::world::{Exit, Place};
use super::{Labyrinth, RoomId};

/// Everyone in a room is sent its crowd whenever that changes, so the list has to end somewhere.
const MAX_LISTED_PLAYERS: usize = 100;

/// Where a player is. It is sent whenever any of it changes.
#[derive(Serialize, JsonSchema)]
pub struct RoomMessage<'a> {
    #[serde(rename = "type")]
    kind: Kind,
    id: RoomId,
    description: String,
    exits: Vec<Signpost>,
    /// The other players here, in order of arrival; the first hundred of them.
    players: Vec<&'a str>,
    creatures: Vec<String>,
    /// The pieces that lie here.
    gold: u32,
    /// Whether the player has a piece in hand.
    carrying: bool,
    chest: OwnChest,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
enum Kind {
    Room,
}

#[derive(Serialize, JsonSchema)]
struct Signpost {
    direction: Direction,
    to: RoomId,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
struct OwnChest {
    room: RoomId,
    gold: u32,
}

/// What is the same for everyone in a room.
struct Surroundings {
    place: Place,
    players: Vec<(PersonId, Name)>,
    creatures: Vec<Text>,
    gold: u32,
}

/// Becomes a [`RoomMessage`] only if it is a program that gets it.
struct Sight {
    surroundings: Arc<Surroundings>,
    who: PersonId,
    carrying: bool,
    chest: OwnChest,
}

impl Render for Sight {
    fn render(&self, style: Style, out: &mut String) {
        if style.format == Format::Text {
            return;
        }
        let Surroundings { place, players, creatures, gold } = &*self.surroundings;
        let others = players.iter().filter(|(id, _)| *id != self.who).take(MAX_LISTED_PLAYERS);
        let message = RoomMessage {
            kind: Kind::Room,
            id: place.id,
            description: place.description.text().in_lang(style.lang),
            exits: place.exits().map(|Exit { direction, to, .. }| Signpost { direction, to }).collect(),
            players: others.map(|(_, name)| name.as_str()).collect(),
            creatures: creatures.iter().map(|name| name.in_lang(style.lang)).collect(),
            gold: *gold,
            carrying: self.carrying,
            chest: self.chest,
        };
        Message::write_json(&message, out);
    }
}

impl Labyrinth {
    pub(super) fn look(&self, who: PersonId, out: &mut Effects) -> Ruling<()> {
        out.notice(who, self.describe(who)?);
        self.publish_to(who, out)
    }

    /// The description, the others, the gold, then the chest.
    pub(super) fn describe(&self, who: PersonId) -> Ruling<Text> {
        let player = self.player(who)?;
        let Surroundings { place, players, creatures, gold } = self.surroundings(player.at)?;
        // Only spaces part the names, so one that has a space in it is quoted.
        let quoted = |name: &Name| if name.as_str().contains(' ') { text!("quoted", name) } else { name.into() };
        let players = players.iter().filter(|(id, _)| *id != who).map(|(_, name)| quoted(name));
        let others = Vec::from_iter(players.chain(creatures));
        let lines = [
            Some(place.description.text()),
            (!others.is_empty()).then(|| text!("others-here", names = Text::join(others, " "))),
            (gold > 0).then(|| text!("gold-here", gold)),
            self.chests.get(&player.key).filter(|chest| chest.at == player.at).map(|_| text!("chest-here")),
        ];
        Ok(Text::join(lines.into_iter().flatten(), "\n"))
    }

    /// Sends the room's data to everyone in it.
    pub(super) fn publish(&self, room: RoomId, out: &mut Effects) {
        let players = self.players_in(room);
        if !players.is_empty()
            && let Ok(surroundings) = self.surroundings(room).map(Arc::new)
        {
            players.iter().for_each(|&who| self.send_sight(who, Arc::clone(&surroundings), out));
        }
    }

    pub(super) fn publish_to(&self, who: PersonId, out: &mut Effects) -> Ruling<()> {
        self.send_sight(who, Arc::new(self.surroundings(self.player(who)?.at)?), out);
        Ok(())
    }

    fn send_sight(&self, who: PersonId, surroundings: Arc<Surroundings>, out: &mut Effects) {
        if let Some(player) = self.players.get(&who)
            && let Some(chest) = self.chests.get(&player.key)
        {
            let chest = OwnChest { room: chest.at, gold: chest.gold };
            out.send(who, Message::custom(Sight { surroundings, who, carrying: player.is_carrying, chest }));
        }
    }

    fn surroundings(&self, room: RoomId) -> Ruling<Surroundings> {
        let named = |&who: &PersonId| Some((who, self.players.get(&who)?.name.clone()));
        let creatures = self.creatures.iter().filter(|creature| creature.at == room);
        Ok(Surroundings {
            place: self.world.place(room)?.clone(),
            players: self.players_in(room).iter().filter_map(named).collect(),
            creatures: creatures.map(|creature| creature.character.name()).collect(),
            gold: self.sites.get(&room).map_or(0, |site| site.gold),
        })
    }
}

/// A room in a listing: its id and its first line.
pub fn heading(place: &Place) -> Text {
    Text::join([place.id.into(), place.description.first_line()], " ")
}

pub fn exits(place: &Place, signpost: impl Fn(Exit) -> Text) -> Text {
    let signposts = Vec::from_iter(place.exits().map(signpost));
    if signposts.is_empty() { text!("no-exits") } else { text!("exits", exits = Text::join(signposts, ", ")) }
}
