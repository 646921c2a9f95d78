//! What only PostgreSQL does.

mod leases;
mod lost_answers;
mod membership;
mod names;
mod node;
mod outages;
mod proxy;
mod schema;
#[path = "../../../../../tests/services/postgres.rs"]
mod server;
mod sizes;
mod tls;
mod transfer;

use std::sync::LazyLock;

use server::Postgres;

/// For the tests that leave the server as it is. Each takes a database or a schema of its own.
pub static SERVER: LazyLock<Postgres> = LazyLock::new(Postgres::start);
