//! The three network tools: a forwarder, file sharing, and remote commands.

pub mod forward;
pub mod netadmin;
pub mod share;
