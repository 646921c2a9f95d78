//! Remote `ifconfig`, `route` and `arp`.
//!
//! A line comes over a plain or a secured `link` to a `console`, is parsed into a `command`, and is carried out by the
//! `kernel` through netlink. There is no shell and no child process.

#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux carries commands out"))]
mod command;
mod console;
#[cfg_attr(not(target_os = "linux"), path = "unsupported.rs")]
mod kernel;
mod link;
mod server;

pub use kernel::Kernel;
pub use link::{LinkError, LinkKey, SecureLink, ShortSecret};
pub use server::{Access, serve};

liget_engine::messages!();

/// For `fuzz/`. The command is never carried out.
#[cfg(fuzzing)]
pub fn parse_only(line: &liget_engine::Line) -> liget_engine::Result<()> {
    command::Command::parse(line).map(drop)
}
