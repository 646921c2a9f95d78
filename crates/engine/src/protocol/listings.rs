//! The lobby's lists of tables and games.

use schemars::JsonSchema;
use serde::Serialize;

use super::{ListKind, Phase, SlowGame};
use crate::{SeatSet, Shelf};

/// An entry of `/api/tables`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct TableListing {
    pub table: String,
    pub game: &'static str,
    pub phase: Phase,
    /// A name for each seat; null where it is free.
    pub players: Vec<Option<String>>,
    pub spectators: usize,
    /// Such as `5+3`.
    pub clock: Option<String>,
    /// Set for a slow game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slow: Option<SlowGame>,
    pub rated: bool,
    /// Whether any of its players is connected.
    pub attended: bool,
    /// Whether the asker has a seat there. Always false over HTTP.
    pub yours: bool,
    /// It changes with the position, if the asker has a seat there and is not at it.
    pub version: u64,
    /// Empty while all its players are at the table.
    pub to_move: SeatSet,
    /// Whether it waits for the asker's move while they are not at it.
    pub your_turn: bool,
    /// Whether only one person has a seat, and so may `/drop` it.
    pub alone: bool,
}

/// An entry of `/api/games` and of `liget games --json`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct GameListing {
    pub id: &'static str,
    pub aliases: &'static [&'static str],
    pub name: String,
    /// The numbers of players that it can have.
    pub seats: &'static [u8],
    pub shelf: Shelf,
    /// Whether its players win or fail together.
    pub cooperative: bool,
    /// Whether, of four players, seats 1 and 3 play against 2 and 4.
    pub partners: bool,
    /// The kind of list that it takes as `--list ID`.
    pub list: Option<ListKind>,
    /// The least and the greatest rating that `--level` takes, besides 1 to 3.
    pub bot_ratings: Option<[u16; 2]>,
    pub summary: String,
    /// Paragraphs, one a line.
    pub rules: String,
    /// The same without what only those who type need: moves, flags, and departures from the assignment.
    pub page_rules: String,
    /// Those that `/new` accepts, as `--name value`.
    pub options: Vec<OptionListing>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct OptionListing {
    pub name: &'static str,
    pub label: String,
    #[serde(flatten)]
    pub values: OptionValues,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum OptionValues {
    Number {
        default: u32,
        min: u32,
        max: u32,
    },
    Choice {
        default: String,
        /// The choice that gives the game as people know it, if the default gives the assignment's.
        #[serde(skip_serializing_if = "Option::is_none")]
        familiar: Option<&'static str>,
        choices: Vec<OptionChoice>,
    },
    /// Given without a value, and off by default.
    Flag,
    /// Free text; quote it if it has spaces.
    Text {
        default: &'static str,
    },
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct OptionChoice {
    pub value: String,
    pub label: String,
}
