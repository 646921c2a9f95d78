//! File sharing: a tracker that holds the index, and clients that fetch files straight from each other.
//!
//! A client is four parts. The `library` hashes the listed files, the `link` keeps the tracker up to date with it,
//! `upload` serves it, and the `client` turns what the user types into a `download`.

mod choice;
mod client;
mod download;
#[cfg(fuzzing)]
pub mod fuzzing;
mod index;
mod library;
mod link;
mod list;
mod name;
mod part;
mod screen;
mod tracker;
mod upload;
mod wire;

pub use client::{Client, ClientError};
pub use tracker::serve_tracker;

liget_engine::messages!();

/// For one client.
const MAX_OFFERS: usize = 10_000;
/// For all clients together.
const MAX_ENTRIES: usize = 100_000;
/// All that a transfer holds in memory.
const CHUNK_BYTES: usize = 256 << 10;
