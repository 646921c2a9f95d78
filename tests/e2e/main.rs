//! The built binary, tried from outside.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

mod command_line;
mod forward;
mod hall;
mod host;
mod labirintus;
#[cfg(target_os = "linux")]
mod netadmin;
mod share;
mod storage;
mod support;
mod tolmacs;
mod web;
