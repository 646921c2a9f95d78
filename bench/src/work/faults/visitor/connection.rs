//! How a visitor talks to a node, and notes what it is shown.

use std::fmt::Display;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

use super::Visitor;
use crate::records::GameKey;
use crate::table::hall;
use crate::work::faults::journal::Problem;
use crate::work::faults::ledger::moves_made;

impl Visitor {
    pub(super) async fn say(&mut self, text: &str) -> Result<Option<String>> {
        self.exchange(&json!({"type": "line", "text": text}).to_string()).await
    }

    /// Sends a message, reads all that answers it, and returns the code of the error among that.
    pub(super) async fn exchange(&mut self, message: &str) -> Result<Option<String>> {
        let link = self.link.as_mut().context("not connected")?;
        link.send(message).await?;
        hall::ping(link).await?;
        let mut refusal = None;
        loop {
            let answer = self.read().await?;
            if answer["type"] == "pong" {
                return Ok(refusal);
            } else if answer["type"] == "error" {
                self.write(format_args!("sent {message} and got {answer}"));
                refusal = refusal.or_else(|| answer["code"].as_str().map(str::to_owned));
            }
        }
    }

    pub(super) async fn read(&mut self) -> Result<Value> {
        let message = hall::next_message(self.link.as_mut().context("not connected")?).await?;
        match message["type"].as_str() {
            // A token that was given out while PostgreSQL was away is unknown later, and is replaced.
            Some("welcome") => self.token = message["token"].as_str().map(str::to_owned),
            Some("state") => self.see(message.clone()),
            Some("lobby") if self.state["phase"] == "playing" => {
                self.write("is sent to the lobby");
                self.state = Value::Null;
            }
            Some("lobby") => self.state = Value::Null,
            Some("bye") => bail!("the node has said bye"),
            _ => {}
        }
        Ok(message)
    }

    fn see(&mut self, state: Value) {
        self.world.ledger.borrow_mut().note_state(&state);
        let is_same_game = GameKey::of(&state) == GameKey::of(&self.state);
        let (before, now) = (moves_made(&self.state), moves_made(&state));
        if is_same_game && now < before {
            let details = format_args!("{} went from {before} moves to {now}", state["table"]);
            self.world.journal.complain(Problem::WentBack, details);
        }
        if !is_same_game || now > before {
            let time_left = state["clocks"].as_array().map(|clocks| clocks.iter().filter_map(Value::as_u64).sum());
            if let (true, Some(had), Some(has), Some((_, pulse))) =
                (is_same_game, self.time_left, time_left, &self.player)
            {
                let mut pulse = pulse.borrow_mut();
                pulse.most_charged = pulse.most_charged.max(Duration::from_millis(had.saturating_sub(has)));
            }
            self.time_left = time_left;
        }
        self.state = state;
    }

    pub(super) fn write(&self, what: impl Display) {
        let role = self.player.as_ref().map_or("spectator", |(index, _)| ["host", "guest"][*index]);
        let (table, moves, node) = (self.table(), moves_made(&self.state), self.node.unwrap_or_default());
        self.world.journal.write(format_args!("{role} of [{table}] after {moves} moves, on node {node}, {what}"));
    }
}
