//! All that the players have sent, and all that anyone has been shown.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use crate::records::GameKey;

#[derive(Default)]
pub struct Ledger {
    pub games: HashMap<GameKey, Seen>,
}

#[derive(Default)]
pub struct Seen {
    /// Each with its number of moves.
    pub positions: BTreeSet<(usize, String)>,
    pub attempts: Vec<Attempt>,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    /// How many moves came before it.
    pub place: usize,
    pub column: String,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Accepted,
    /// With the error's code.
    Refused(String),
    /// The answer was `busy`, or the connection ended before it.
    InDoubt,
}

/// What a state says of the game itself.
pub fn position(view: &Value, to_move: &Value, winners: &Value) -> String {
    json!([view, to_move, winners]).to_string()
}

pub fn moves_made(state: &Value) -> usize {
    state["seq"].as_u64().unwrap_or_default() as usize
}

impl Ledger {
    pub fn note_state(&mut self, state: &Value) {
        if let Some(game) = GameKey::of(state) {
            let shown = position(&state["view"], &state["to_move"], &state["result"]["winners"]);
            self.of(&game).positions.insert((moves_made(state), shown));
        }
    }

    pub fn of(&mut self, game: &GameKey) -> &mut Seen {
        self.games.entry(game.clone()).or_default()
    }

    pub fn count(&self, is_counted: impl Fn(&Answer) -> bool) -> f64 {
        self.games.values().flat_map(|seen| &seen.attempts).filter(|attempt| is_counted(&attempt.answer)).count() as f64
    }
}
