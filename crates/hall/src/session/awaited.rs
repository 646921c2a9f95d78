//! Calls someone back to the tables that wait for them.

use std::hash::{DefaultHasher, Hash, Hasher};

use liget_engine::protocol::{ServerMessage, TableListing};
use liget_engine::{Text, text};
use liget_session::{Client, Step};

use super::HallVenue;

impl HallVenue {
    /// Says nothing unless the list has changed.
    pub(super) async fn tell_awaited(&mut self, client: &mut Client) -> Step {
        let Some(member) = &self.caller.member else { return Ok(()) };
        let tables = &self.hall.tables_awaiting(member.id, client.lang());
        if std::mem::replace(&mut self.awaited, digest(tables)) == self.awaited {
            return Ok(());
        }
        let on_turn = || tables.iter().filter(|table| table.your_turn);
        let mut calls = Vec::from_iter(on_turn().filter(|table| table.clock.is_some()).map(call));
        let count = on_turn().filter(|table| table.slow.is_some()).count();
        calls.extend((count > 0).then(|| text!("turn-in-slow-games", count)));
        client.report(&ServerMessage::Awaited { tables }, (!calls.is_empty()).then(|| Text::join(calls, "\n"))).await
    }
}

/// 0 for none.
fn digest(tables: &[TableListing]) -> u64 {
    let mut hasher = DefaultHasher::new();
    tables.iter().for_each(|table| (&table.table, table.your_turn).hash(&mut hasher));
    if tables.is_empty() { 0 } else { hasher.finish() }
}

fn call(table: &TableListing) -> Text {
    let game = liget_games::find(table.game).map_or_else(|| table.game.into(), |game| game.info().name());
    text!("turn-elsewhere", game, code = &table.table)
}
