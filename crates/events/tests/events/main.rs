//! Events, in a stand-in for a hall that has a clock, a store and no tables.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

mod hall;
mod hosting;
mod pairing;
mod quiz;
mod results;
mod tournaments;
