//! The three network tools: a forwarder, file sharing, and remote commands.

pub mod share;
