//! What a player sees of a room: words for people, and data for programs.

use std::sync::Arc;

use liget_engine::room::{Effects, PersonId};
use liget_engine::{Format, Lang, Message, Name, Render, Result, Style, Text, text};

use super::protocol::{LabyrinthMessage, OwnChest, exit_list, for_programs};
use super::world::{Exit, Place};
use super::{Labyrinth, RoomId};

/// The list of players is sent to everyone in the room whenever it changes, so its length is capped.
const MAX_LISTED_PLAYERS: usize = 100;

/// What is the same for everyone in a room.
pub struct Surroundings {
    place: Place,
    players: Arc<Vec<(PersonId, Name)>>,
    creatures: Vec<Text>,
    gold: u32,
}

impl Surroundings {
    pub fn is_empty(&self) -> bool {
        self.players.is_empty() && self.creatures.is_empty() && self.gold == 0
    }

    pub fn contents(self: Arc<Self>) -> Message {
        for_programs(move |lang| LabyrinthMessage::Contents {
            id: self.place.id,
            players: self.player_names(None),
            creatures: self.creature_names(lang),
            gold: self.gold,
        })
    }

    fn room_message(self: Arc<Self>, who: PersonId, carrying: bool, chest: OwnChest) -> Message {
        for_programs(move |lang| LabyrinthMessage::Room {
            id: self.place.id,
            description: self.place.description.text().in_lang(lang),
            exits: exit_list(&self.place),
            players: self.player_names(Some(who)),
            creatures: self.creature_names(lang),
            gold: self.gold,
            carrying,
            chest,
        })
    }

    fn player_names(&self, except: Option<PersonId>) -> Vec<String> {
        let listed = self.players.iter().filter(|(id, _)| Some(*id) != except).take(MAX_LISTED_PLAYERS);
        listed.map(|(_, name)| name.as_str().to_owned()).collect()
    }

    fn creature_names(&self, lang: Lang) -> Vec<String> {
        self.creatures.iter().map(|name| name.in_lang(lang)).collect()
    }
}

/// A room in words: the description, the others, the gold, then the chest.
struct Look {
    room: Arc<Surroundings>,
    viewer: PersonId,
    has_chest: bool,
}

impl Render for Look {
    fn render(&self, style: Style, out: &mut String) {
        let Surroundings { place, players, gold, .. } = &*self.room;
        let creatures = self.room.creature_names(style.lang);
        let players = players.iter().filter(|(id, _)| *id != self.viewer).map(|(_, name)| name.as_str());
        let names = spaced(players.chain(creatures.iter().map(String::as_str)), style.lang);
        let others = (!names.is_empty()).then(|| text!("others-here", names));
        let treasure = (*gold > 0).then(|| text!("gold-here", gold = *gold));
        let treasure = treasure.into_iter().chain(self.has_chest.then(|| text!("chest-here")));
        let lines = [place.description.text()].into_iter().chain(others).chain(treasure.map(|it| in_yellow(it, style)));
        Message::Notice(Text::join(lines, "\n")).render(style, out);
    }
}

/// Only spaces part the names, so one that has a space in it is quoted.
fn spaced<'a>(names: impl Iterator<Item = &'a str>, lang: Lang) -> String {
    let mut list = String::with_capacity(8 * names.size_hint().1.unwrap_or_default());
    for name in names {
        list.extend((!list.is_empty()).then_some(' '));
        match name.bytes().any(|byte| byte == b' ') {
            true => list.push_str(&text!("quoted", name).in_lang(lang)),
            false => list.push_str(name),
        }
    }
    list
}

/// A notice about gold.
struct GoldNotice(Text);

impl Render for GoldNotice {
    fn render(&self, style: Style, out: &mut String) {
        Message::Notice(in_yellow(self.0.clone(), style)).render(style, out);
    }
}

pub fn gold_notice(news: Text) -> Message {
    Message::custom(GoldNotice(news))
}

/// Colours the text yellow, on a terminal with colours.
fn in_yellow(text: Text, style: Style) -> Text {
    const BOLD_YELLOW: &str = "\x1b[1;33m";
    const RESET: &str = "\x1b[0m";
    let has_color = style.color && style.format == Format::Text;
    if has_color { Text::join([BOLD_YELLOW.into(), text, RESET.into()], "") } else { text }
}

impl Labyrinth {
    pub(super) fn look(&self, who: PersonId, out: &mut Effects) -> Result<()> {
        let surroundings = self.surroundings(self.player(who)?.at)?;
        out.send(who, self.describe(who, Arc::clone(&surroundings)));
        self.send_room_message(who, surroundings, out);
        Ok(())
    }

    pub(super) fn describe(&self, viewer: PersonId, room: Arc<Surroundings>) -> Message {
        let chest = self.players.get(&viewer).and_then(|player| self.chests.get(&player.owner));
        Message::custom(Look { has_chest: chest.is_some_and(|chest| chest.at == room.place.id), room, viewer })
    }

    /// Sends the room's data to everyone in it, and to the admins.
    pub(super) fn publish(&self, room: RoomId, out: &mut Effects) {
        if (self.players_in(room).next().is_some() || !self.admins.is_empty())
            && let Ok(surroundings) = self.surroundings(room)
        {
            self.players_in(room).for_each(|who| self.send_room_message(who, Arc::clone(&surroundings), out));
            out.send(self.all_admins(), surroundings.contents());
        }
    }

    pub(super) fn publish_to(&self, who: PersonId, out: &mut Effects) -> Result<()> {
        self.send_room_message(who, self.surroundings(self.player(who)?.at)?, out);
        Ok(())
    }

    fn send_room_message(&self, who: PersonId, surroundings: Arc<Surroundings>, out: &mut Effects) {
        if let Some(player) = self.players.get(&who)
            && let Some(chest) = self.chests.get(&player.owner)
        {
            out.send(
                who,
                surroundings.room_message(who, player.is_carrying, OwnChest { room: chest.at, gold: chest.gold }),
            );
        }
    }

    pub(super) fn surroundings(&self, room: RoomId) -> Result<Arc<Surroundings>> {
        let site = self.sites.get(&room);
        let creatures = self.creatures.iter().filter(|creature| creature.at == room);
        Ok(Arc::new(Surroundings {
            place: self.world.place(room)?.clone(),
            players: site.map(|site| Arc::clone(&site.players)).unwrap_or_default(),
            creatures: creatures.map(|creature| creature.character.name()).collect(),
            gold: site.map_or(0, |site| site.gold),
        }))
    }
}

/// A room in a listing: its id and its first line.
pub fn heading(place: &Place) -> Text {
    Text::join([place.id.into(), place.description.first_line()], " ")
}

pub fn exits(place: &Place, exit_label: impl Fn(Exit) -> Text) -> Text {
    let labels = Vec::from_iter(place.exits().map(exit_label));
    if labels.is_empty() { text!("no-exits") } else { text!("exits", exits = Text::join(labels, ", ")) }
}
