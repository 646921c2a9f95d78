//! Finding the record of a game that someone has seen.

use std::net::SocketAddr;

use anyhow::Result;
use liget_engine::Seed;
use serde_json::Value;

use crate::link::get;

/// Tells a game from the others at its table.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameKey {
    pub table: String,
    pub seed_hash: String,
}

impl GameKey {
    /// None until the game has begun.
    pub fn of(state: &Value) -> Option<Self> {
        let text = |field: &str| state[field].as_str().map(str::to_owned);
        Some(Self { table: text("table")?, seed_hash: text("seed_hash")? })
    }

    pub async fn record(&self, http: SocketAddr) -> Result<Option<Value>> {
        for number in 1.. {
            let reply = get(http, &format!("/api/matches/{}?number={number}", self.table)).await?;
            let record: Value = serde_json::from_str(&reply)?;
            if !record["moves"].is_array() {
                break;
            }
            if serde_json::from_value::<Seed>(record["seed"].clone())?.fingerprint() == self.seed_hash {
                return Ok(Some(record));
            }
        }
        Ok(None)
    }
}
