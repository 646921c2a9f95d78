//! The kinds of player.

mod built_in;
mod entrant;
mod gomocup;
mod lineup;
mod process;
mod program;
mod uci;

use liget_engine::{Seat, Table};
use serde_json::Value;

pub use entrant::Entrant;
pub(crate) use entrant::split_name;
pub(crate) use lineup::{Lineup, Seated};

/// Why a player forfeits, as the end of a sentence: "it took too long".
pub(crate) struct Fault(pub String);

/// The table, from one seat.
#[derive(Clone, Copy)]
pub(crate) struct Turn<'a> {
    pub table: &'a Table,
    pub seat: Seat,
}

impl Turn<'_> {
    fn view(self) -> Value {
        let json = self.table.view_of(self.seat).map(|view| view.json());
        json.and_then(|json| serde_json::from_str(json.get()).ok()).unwrap_or_default()
    }
}

/// One seat's player. Dropping it says goodbye.
trait Player {
    /// Its move, as a line.
    fn choose(&mut self, turn: Turn) -> Result<String, Fault>;

    /// It is someone else's turn.
    fn watch(&mut self, _turn: Turn) {}

    /// The game is over. Returns whether it could play another.
    fn finish(&mut self, _turn: Turn) -> bool {
        false
    }

    /// Stops the player, and returns the tail of its stderr.
    fn stop_and_read_stderr(&mut self) -> String {
        String::new()
    }
}
