//! One suite for both stores, and the tests of what only PostgreSQL does.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

#[cfg(unix)]
mod postgres;
mod samples;
mod subject;
mod suite;
