//! What the clients have been shown, which the hall must not lose in a crash.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::Value;
use tokio::time::timeout;

use crate::link::Link;
use crate::records::GameKey;
use crate::server::Server;
use crate::table::hall;

const BOT_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Ledger(Mutex<Entries>);

#[derive(Default)]
struct Entries {
    /// The most moves that anyone has seen since the last audit.
    moves: HashMap<GameKey, u64>,
    /// Tables that someone has left. One that all leave in mid-game closes without a record.
    left: HashSet<String>,
    kinds: HashSet<String>,
}

impl Ledger {
    fn entries(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().expect("no holder panics")
    }

    pub fn note_state(&self, state: &Value) {
        if let (Some(game), Some(seq)) = (GameKey::of(state), state["seq"].as_u64()) {
            let mut entries = self.entries();
            entries.kinds.extend(state["game"].as_str().map(str::to_owned));
            let most = entries.moves.entry(game).or_default();
            *most = seq.max(*most);
        }
    }

    pub fn note_leaving(&self, table: &str) {
        self.entries().left.insert(table.to_owned());
    }

    pub fn kinds(&self) -> usize {
        self.entries().kinds.len()
    }

    /// Looks at each game that has been seen since the last time, and returns how many there were.
    pub async fn audit(&self, hall: &Server) -> Result<usize> {
        let seen = mem::take(&mut self.entries().moves);
        let audits = stream::iter(&seen).map(async |(game, &moves)| {
            let kept = match moves_at_table(hall, game).await? {
                None => moves_in_record(hall, game).await?,
                kept => kept,
            };
            let is_whole = kept.map_or_else(|| self.entries().left.contains(&game.table), |kept| kept >= moves);
            ensure!(is_whole, "{game:?} was seen with {moves} moves, and the hall has {kept:?}");
            Ok(())
        });
        audits.buffer_unordered(20).try_collect::<()>().await?;
        Ok(seen.len())
    }
}

/// Also fails if a bot is to move there, and does not.
async fn moves_at_table(hall: &Server, game: &GameKey) -> Result<Option<u64>> {
    let mut link = Link::tcp(hall.address("telnet")).await?;
    hall::greet(&mut link).await?;
    hall::say(&mut link, &format!("/watch {}", game.table)).await?;
    let state = hall::await_state(&mut link).await.ok();
    let Some(state) = state.filter(|state| state["seed_hash"] == game.seed_hash) else { return Ok(None) };
    let mut to_move = state["to_move"].as_array().into_iter().flatten().filter_map(Value::as_u64);
    if to_move.any(|seat| state["players"][seat as usize - 1]["bot"] == true) {
        timeout(BOT_TIMEOUT, hall::await_state(&mut link)).await.with_context(|| format!("stuck: {state}"))??;
    }
    Ok(state["seq"].as_u64())
}

async fn moves_in_record(hall: &Server, game: &GameKey) -> Result<Option<u64>> {
    let record = game.record(hall.address("http")).await?;
    Ok(record.and_then(|record| Some(record["moves"].as_array()?.len() as u64)))
}
