//! Tournaments and quizzes for a whole group. Nothing here does I/O.
//!
//! An [`Event`] is a room. All that lasts of it is its `State`, which only a `Change` alters, and each change is a line
//! of its journal. It plays no games itself: it posts a [`Request`] for each table, and is posted the [`News`] of its
//! result. Both may come twice, so after a crash it simply asks again for every game that has no result.

mod commands;
mod entrants;
mod export;
mod posts;
mod quiz;
mod room;
mod setup;
mod state;
mod summary;
mod terminal;
mod tournament;

pub use export::{Sheet, list_template};
pub use posts::{News, Request};
pub use room::Event;
pub use setup::{Order, Setup};
pub use terminal::heading;
pub use tournament::swiss::SwissRound;

liget_engine::messages!();
