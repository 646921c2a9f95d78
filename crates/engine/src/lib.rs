//! What all of liget's games share. Nothing here does I/O.
//!
//! A [`Game`] is rules alone. A [`Match`] runs one, a [`Table`] seats people around a match, and a [`Room`] is
//! anything that a connection can talk to. What players read is a [`Text`], made by [`text!`] from the Fluent files
//! that [`messages!`] loads; what they see is a [`scene::Scene`].

extern crate self as liget_engine;

mod any_game;
#[doc(hidden)]
pub mod cache;
pub mod cards;
mod chance;
mod changes;
mod coord;
mod document;
pub mod encoding;
pub mod escapes;
mod export;
mod game;
pub mod high_scores;
mod line;
mod matches;
mod message;
pub mod monte_carlo;
mod options;
pub mod protocol;
pub mod rating;
mod refusal;
pub mod review;
pub mod room;
mod rounds;
pub mod scene;
pub mod search;
mod seat;
mod secrets;
mod strength;
pub mod table;
mod terminal;
mod terse;
mod text;

pub use any_game::{AnyGame, AnyMatch, AnyView, Catalogued, Vetting};
pub use chance::{Chance, Seed};
pub use changes::Baseline;
pub use coord::Coord;
pub use document::{Document, Import};
pub use export::{FileType, Particulars};
pub use game::{Cx, Departure, Event, Game, Info, Outcome, Shelf, Status, Then};
pub use liget_macros::{messages, text};
pub use line::{Line, Name, fold, harmless, within};
pub use matches::{Forfeit, Match, Submitted};
pub use message::{Format, Message, Render, Style, Want};
pub use options::{Opt, OptKind, Options};
pub use refusal::{ErrorCode, Refusal, Result, Ruling};
pub use room::Room;
pub use rounds::Rounds;
pub use seat::{Seat, SeatSet, are_two_players, two_players};
pub use secrets::{Secrets, SecretsView};
pub use strength::{Effort, Level, Strength};
pub use table::Table;
pub use terminal::wrap_hanging;
pub use terse::TerseLine;
pub use text::{Catalog, Lang, Text, portable};

messages!();
