//! What a player sees of a room: words for people, and data for programs.

use std::sync::Arc;

use liget_engine::room::{Effects, PersonId};
use liget_engine::{Format, Lang, Message, Name, Render, Ruling, Style, Text, text};

use super::protocol::{LabyrinthMessage, OwnChest, for_programs, signposts};
use super::world::{Exit, Place};
use super::{Labyrinth, RoomId};

/// Everyone in a room is sent its crowd whenever that changes, so the list has to end somewhere.
const MAX_LISTED_PLAYERS: usize = 100;

/// What is the same for everyone in a room.
pub struct Surroundings {
    place: Place,
    players: Vec<(PersonId, Name)>,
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

    fn sight(self: Arc<Self>, who: PersonId, carrying: bool, chest: OwnChest) -> Message {
        for_programs(move |lang| LabyrinthMessage::Room {
            id: self.place.id,
            description: self.place.description.text().in_lang(lang),
            exits: signposts(&self.place),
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

/// A notice whose last lines are about gold, and glitter on a terminal with colours.
struct Gilded {
    plain: Vec<Text>,
    golden: Vec<Text>,
}

impl Render for Gilded {
    fn render(&self, style: Style, out: &mut String) {
        const BOLD_YELLOW: &str = "\x1b[1;33m";
        const RESET: &str = "\x1b[0m";
        let has_color = style.color && style.format == Format::Text;
        let (on, off) = if has_color { (BOLD_YELLOW, RESET) } else { ("", "") };
        let golden = self.golden.iter().map(|line| Text::from(format!("{on}{}{off}", line.in_lang(style.lang))));
        Message::Notice(Text::join(self.plain.iter().cloned().chain(golden), "\n")).render(style, out);
    }
}

pub fn golden(news: Text) -> Message {
    Message::custom(Gilded { plain: Vec::new(), golden: vec![news] })
}

impl Labyrinth {
    pub(super) fn look(&self, who: PersonId, out: &mut Effects) -> Ruling<()> {
        out.send(who, self.describe(who)?);
        self.publish_to(who, out)
    }

    /// The description, the others, the gold, then the chest.
    pub(super) fn describe(&self, who: PersonId) -> Ruling<Message> {
        let player = self.player(who)?;
        let Surroundings { place, players, creatures, gold } = &*self.surroundings(player.at)?;
        // Only spaces part the names, so one that has a space in it is quoted.
        let quoted = |name: Text| if name.in_lang(Lang::Hu).contains(' ') { text!("quoted", name) } else { name };
        let players = players.iter().filter(|(id, _)| *id != who).map(|(_, name)| name.into());
        let others = Vec::from_iter(players.chain(creatures.iter().cloned()).map(quoted));
        let others = (!others.is_empty()).then(|| text!("others-here", names = Text::join(others, " ")));
        let gold = (*gold > 0).then(|| text!("gold-here", gold = *gold));
        let chest = self.chests.get(&player.owner).filter(|chest| chest.at == player.at).map(|_| text!("chest-here"));
        let plain = [place.description.text()].into_iter().chain(others).collect();
        Ok(Message::custom(Gilded { plain, golden: gold.into_iter().chain(chest).collect() }))
    }

    /// Sends the room's data to everyone in it, and to the admins.
    pub(super) fn publish(&self, room: RoomId, out: &mut Effects) {
        let players = self.players_in(room);
        if !(players.is_empty() && self.admins.is_empty())
            && let Ok(surroundings) = self.surroundings(room)
        {
            players.iter().for_each(|&who| self.send_sight(who, Arc::clone(&surroundings), out));
            out.send(self.all_admins(), surroundings.contents());
        }
    }

    pub(super) fn publish_to(&self, who: PersonId, out: &mut Effects) -> Ruling<()> {
        self.send_sight(who, self.surroundings(self.player(who)?.at)?, out);
        Ok(())
    }

    fn send_sight(&self, who: PersonId, surroundings: Arc<Surroundings>, out: &mut Effects) {
        if let Some(player) = self.players.get(&who)
            && let Some(chest) = self.chests.get(&player.owner)
        {
            out.send(who, surroundings.sight(who, player.is_carrying, OwnChest { room: chest.at, gold: chest.gold }));
        }
    }

    pub(super) fn surroundings(&self, room: RoomId) -> Ruling<Arc<Surroundings>> {
        let named = |&who: &PersonId| Some((who, self.players.get(&who)?.name.clone()));
        let creatures = self.creatures.iter().filter(|creature| creature.at == room);
        Ok(Arc::new(Surroundings {
            place: self.world.place(room)?.clone(),
            players: self.players_in(room).iter().filter_map(named).collect(),
            creatures: creatures.map(|creature| creature.character.name()).collect(),
            gold: self.sites.get(&room).map_or(0, |site| site.gold),
        }))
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
