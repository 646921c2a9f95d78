//! What passes between an event and its hall.

use std::sync::Arc;

use liget_engine::SeatSet;
use liget_engine::room::PersonId;
use liget_engine::table::Fixture;
use serde::{Deserialize, Serialize};

use crate::SwissRound;
use crate::tournament::Pairing;

/// From the event, once all that led to it is stored.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// Open this table unless it exists, and post its result if it has one already.
    Play {
        fixture: Fixture,
        /// Whether it is asked for the first time, and so cannot be in the store.
        is_new: bool,
        /// Those who should be taken there.
        call: Vec<PersonId>,
    },
    /// Close this table, as its game has been decided without it.
    Stop(Arc<str>),
    /// [Pair](SwissRound::pair) this round where it holds nobody up, and post the outcome.
    Pair(SwissRound),
    /// Delete the event and the games of these tables from the store, and then shut the event.
    Erase(Vec<Arc<str>>),
}

/// To the event.
#[derive(Debug, Serialize, Deserialize)]
pub enum News {
    /// A game that ends without a result has no winners.
    GameOver {
        table: Arc<str>,
        winners: SeatSet,
    },
    Paired {
        serial: u64,
        pairings: Option<Vec<Pairing>>,
    },
    /// A request could not be carried out, so the event should make all of them again.
    Failed,
}
