//! One connection, from its greeting to its goodbye.
//!
//! A session knows the protocol and the commands that work everywhere. What else there is, a lobby or a single room,
//! is its [`Venue`]. It has one request under way at a time, so answers keep their order and no queue can grow.

mod client;
mod commands;
mod host;
mod opening;
mod secret;
mod session;
mod stopping;
mod venue;

pub use client::Client;
pub use host::{Entrance, Host, RoomFailure, Storage};
pub use opening::Turn;
pub use secret::{Secret, fresh_code, fresh_id, fresh_seed};
pub use session::serve;
pub use venue::{Question, Step, Stop, Venue};

liget_engine::messages!();
