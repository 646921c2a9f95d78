//! What only PostgreSQL does.

#[path = "../../../../../tests/services/postgres.rs"]
mod server;

use std::sync::LazyLock;

use server::Postgres;

/// For the tests that leave the server as it is. Each takes a database of its own.
pub static SERVER: LazyLock<Postgres> = LazyLock::new(Postgres::start);
