//! The map as data: what a player has explored, and for admins the world. It is sent once, and then only as it changes.

use liget_engine::room::{Effects, PersonId, To};
use liget_engine::{Message, Result};

use super::protocol::{LabyrinthMessage, MapRoom, exit_list, for_programs};
use super::world::Place;
use super::{Labyrinth, RoomId};

/// An admin is first sent this many rooms at most, and fewer if their descriptions are long.
pub const MAX_SURVEYED_ROOMS: usize = 500;
const MAX_SURVEYED_BYTES: usize = 128 << 10;
const MAX_TITLE_CHARS: usize = 80;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    Whole,
    Changes,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reader {
    Player,
    Admin,
}

impl Labyrinth {
    pub(super) fn send_explored(&self, who: PersonId, out: &mut Effects) -> Result<()> {
        let rooms = self.player(who)?.explored.rooms().filter(|id| self.world.place(*id).is_ok());
        out.send(who, self.chart(rooms, Extent::Whole, Reader::Player));
        Ok(())
    }

    pub(super) fn send_discovery(&self, who: PersonId, room: RoomId, out: &mut Effects) {
        out.send(who, self.chart([room], Extent::Changes, Reader::Player));
    }

    pub(super) fn send_survey(&self, admin: PersonId, out: &mut Effects) {
        let mut bytes = 0;
        let fits = |place: &&Place| {
            bytes += place.description.source().len();
            bytes <= MAX_SURVEYED_BYTES
        };
        let places = self.world.places().iter().take(MAX_SURVEYED_ROOMS).take_while(fits);
        let rooms = Vec::from_iter(places.map(|place| place.id));
        out.send(admin, self.chart(rooms.iter().copied(), Extent::Whole, Reader::Admin));
        rooms.into_iter().for_each(|room| self.send_contents_if_any(admin, room, out));
    }

    /// Lets an admin reach the rooms that the initial map left out.
    pub(super) fn send_surveyed_room(&self, admin: PersonId, room: RoomId, out: &mut Effects) {
        out.send(admin, self.chart([room], Extent::Changes, Reader::Admin));
        self.send_contents_if_any(admin, room, out);
    }

    pub(super) fn send_changes(&self, rooms: &[RoomId], out: &mut Effects) {
        out.send(self.all_admins(), self.chart(rooms.iter().copied(), Extent::Changes, Reader::Admin));
        for (&who, player) in &self.players {
            let mut known = rooms.iter().copied().filter(|room| player.explored.contains(*room)).peekable();
            if known.peek().is_some() {
                out.send(who, self.chart(known, Extent::Changes, Reader::Player));
            }
        }
    }

    pub(super) fn all_admins(&self) -> To {
        To::Many(self.admins.keys().copied().collect())
    }

    fn send_contents_if_any(&self, admin: PersonId, room: RoomId, out: &mut Effects) {
        if let Some(surroundings) = self.surroundings(room).ok().filter(|it| !it.is_empty()) {
            out.send(admin, surroundings.contents());
        }
    }

    /// The rooms that no longer exist are sent as removed.
    fn chart(&self, rooms: impl IntoIterator<Item = RoomId>, extent: Extent, reader: Reader) -> Message {
        let (mut places, mut removed, total) = (Vec::new(), Vec::new(), self.world.places().len());
        for id in rooms {
            self.world.place(id).map_or_else(|_| removed.push(id), |place| places.push(place.clone()));
        }
        for_programs(move |lang| {
            let rooms = places.iter().map(|place| MapRoom {
                id: place.id,
                title: place.description.first_line().in_lang(lang).chars().take(MAX_TITLE_CHARS).collect(),
                exits: exit_list(place),
                source: (reader == Reader::Admin).then(|| place.description.source().to_owned()),
            });
            let reset = extent == Extent::Whole;
            LabyrinthMessage::Map { reset, rooms: rooms.collect(), removed: removed.clone(), total }
        })
    }
}
