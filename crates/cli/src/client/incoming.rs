//! The part of the server's messages that this client uses. Other types and fields are ignored.

use liget_engine::protocol::Phase;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Incoming {
    Welcome,
    State(State),
    Error {
        text: String,
    },
    Message {
        text: String,
        from: Option<String>,
    },
    Hint {
        #[serde(rename = "move")]
        line: String,
        /// An older server sends none.
        text: Option<String>,
    },
    #[serde(alias = "top", alias = "history")]
    Tables {
        text: String,
    },
    Secret {
        text: String,
    },
    Lobby,
    Pong,
    Bye,
    #[serde(other)]
    Unknown,
}

#[derive(Deserialize)]
pub struct State {
    pub game: String,
    pub seat: Option<usize>,
    pub phase: Phase,
    pub ask: Option<u64>,
    #[serde(default)]
    pub players: Vec<Option<Player>>,
    pub view: Option<Value>,
    pub text: Option<String>,
    pub prompt: Option<String>,
}

#[derive(Deserialize)]
pub struct Player {
    pub rematch: bool,
}

impl State {
    pub fn is_our_turn(&self) -> bool {
        self.phase == Phase::Playing && self.ask.is_some()
    }

    /// Whether our turn is not now, but may yet come.
    pub fn is_waiting_for_others(&self) -> bool {
        match self.phase {
            Phase::Waiting | Phase::Playing => self.seat.is_some() && !self.is_our_turn(),
            Phase::Over => self.our_player().is_some_and(|player| player.rematch),
        }
    }

    fn our_player(&self) -> Option<&Player> {
        self.players.get(self.seat?.checked_sub(1)?)?.as_ref()
    }
}
