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
    /// A quiz begins, so take these people from any table that they are at.
    Gather(Vec<PersonId>),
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
    /// One that has been closed without a result counts as a draw.
    GameOver {
        table: Arc<str>,
        winners: SeatSet,
    },
    /// Neither player has made a first move in time.
    Forfeited(Arc<str>),
    Paired {
        serial: u64,
        pairings: Option<Vec<Pairing>>,
    },
    /// By a moderator.
    Stopped,
    /// A request could not be carried out, so the event should make all of them again.
    Failed,
    /// One of the hall's nodes has gone, and its entrants need a moment to come back through another.
    NodeLost,
}
