//! The three network tools: a forwarder, file sharing, and remote commands.

mod address;
pub mod forward;
pub mod netadmin;
pub mod share;

pub use address::reachable_addresses;
