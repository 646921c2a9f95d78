//! What programs are sent besides words. `docs/schema/labyrinth.json` is made from these types.

use liget_engine::{Format, Lang, Message, Render, Style};
use schemars::JsonSchema;
use serde::Serialize;

use super::RoomId;
use super::direction::Direction;
use super::world::{Exit, Place};

/// What the labyrinth sends to a program, besides the messages of the common protocol.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum LabyrinthMessage {
    /// Where a player is. It is sent whenever any of it changes.
    Room {
        id: RoomId,
        description: String,
        exits: Vec<Signpost>,
        /// The other players here, in order of arrival; the first hundred of them.
        players: Vec<String>,
        creatures: Vec<String>,
        /// The pieces that lie here.
        gold: u32,
        /// Whether the player has a piece in hand.
        carrying: bool,
        chest: OwnChest,
    },
    /// The rooms that a player has explored, or for an admin those of the world; later, what has changed of them.
    Map {
        /// Whether to forget all earlier rooms, and their contents.
        reset: bool,
        /// Each replaces the room with its id. An exit may lead to a room that has not been sent.
        rooms: Vec<MapRoom>,
        removed: Vec<RoomId>,
        /// How many rooms the world has.
        total: usize,
    },
    /// For admins: what is in a room now. A room is empty until this says otherwise.
    Contents {
        id: RoomId,
        /// The first hundred, in order of arrival.
        players: Vec<String>,
        creatures: Vec<String>,
        gold: u32,
    },
    /// An admin's command has been carried out and stored. It follows the same in words.
    Done { text: String },
    /// The top list that a player has asked for. It follows the same in words.
    Richest { chests: Vec<RankedChest> },
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct RankedChest {
    pub rank: usize,
    pub name: String,
    pub gold: u32,
}

#[derive(Serialize, JsonSchema)]
pub struct MapRoom {
    pub id: RoomId,
    /// The start of the description's first line.
    pub title: String,
    pub exits: Vec<Signpost>,
    /// For admins: the description as a map file holds it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Signpost {
    direction: Direction,
    to: RoomId,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct OwnChest {
    pub room: RoomId,
    pub gold: u32,
}

pub fn exit_list(place: &Place) -> Vec<Signpost> {
    place.exits().map(|Exit { direction, to, .. }| Signpost { direction, to }).collect()
}

/// A message that is built only if it is a program that gets it.
pub fn for_programs(build: impl Fn(Lang) -> LabyrinthMessage + Send + 'static) -> Message {
    Message::custom(ForPrograms(build))
}

struct ForPrograms<F>(F);

impl<F: Fn(Lang) -> LabyrinthMessage + Send> Render for ForPrograms<F> {
    fn render(&self, style: Style, out: &mut String) {
        if style.format != Format::Text {
            Message::write_json(&self.0(style.lang), out);
        }
    }
}
