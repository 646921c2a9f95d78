//! Makes a process one node of a hall. PostgreSQL says who the members are, and NATS carries their mail.
//!
//! A [`Mesh`] is one membership, with a [`Link`] to each other member. Any failure ends it for good. The process then
//! lets go of all that it had, and joins anew under another id, so there is only one way to recover.

mod bus;
mod link;
mod mesh;
mod stream;

pub use bus::NatsUrl;
pub use link::{Link, read_frame};
pub use mesh::{Listener, Mesh};
