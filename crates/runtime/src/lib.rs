//! Runs pure rooms: mail in, batches to the journal, output to connections.
//!
//! A room has no task. It rests in its mailbox, and whoever brings it a line runs it there and then. If it asks for a
//! write, the room itself joins the next batch, and further mail waits until that is committed. Its effects are then
//! carried out, and written straight to the connections. So a move wakes one task, and shares the others with its batch.
//!
//! A room on another node is reached through that node's [`Peer`]. When a room moves, its visits enter it again.

mod actor;
mod audience;
mod bots;
mod buffers;
mod directory;
mod handle;
mod journal;
mod mail;
mod mailbox;
mod outbox;
mod peer;
#[cfg(test)]
mod tests;
mod visit;
mod workers;

pub use bots::at_lowest_priority;
pub use directory::{Directory, Observer};
pub use handle::{Locator, RoomHandle};
pub use journal::{CommitError, Epoch, Journal, Pause, RoomWrites, Writes, not_stored};
pub use mail::{Interruption, Mail, Silence, Ticket, Viewer, Voice};
pub use peer::{Frame, Link, Peer};
pub use visit::{Visit, VisitEvent};
pub use workers::workers;

liget_engine::messages!();

/// The date that rooms are given.
pub fn today() -> liget_engine::room::Date {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}
