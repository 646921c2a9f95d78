//! Connects people to rooms.
//!
//! A line travels once through: a `wire` turns bytes into lines, a `session` answers what concerns the connection or
//! the lobby and passes on the rest, and a `room` task runs the pure room and renders its effects for each viewer.

#[cfg(fuzzing)]
pub mod fuzzing;
mod hall;
mod host;
mod http;
mod limits;
mod listener;
mod observe;
mod rating;
mod reachable;
mod room;
mod secret;
mod session;
mod ssh;
mod store;
mod telnet;
mod wire;

pub use hall::{HallListeners, serve_hall};
pub use host::{Entrance, Host, RoomFailure, Storage};
pub use limits::Limits;
pub use listener::Listener;
pub use observe::ACTIVITY;
pub use reachable::reachable_addresses;
pub use secret::{Secret, fresh_seed};
pub use store::{Store, StoreError};
pub use telnet::is_http_request;
pub use tokio_util::sync::CancellationToken;

use std::sync::{Mutex, MutexGuard, PoisonError};

use liget_engine::Lang;

liget_engine::messages!();

/// What every kind of server is told.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The language of those who do not ask for one.
    pub lang: Lang,
    /// Lines a second for one connection; 0 is unlimited.
    pub rate: u32,
    /// Stops the server, which tells everyone.
    pub stop: CancellationToken,
}

/// A panic elsewhere must not close the lobby, and no update here can be left half done.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
