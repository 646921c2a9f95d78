//! A count for each seat, kept inline so that [`Rounds`](super::Rounds) can be `Copy`.

use serde::{Deserialize, Serialize};

use crate::Seat;

const MOST_SEATS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<u32>", try_from = "Vec<u32>")]
pub struct Tally {
    counts: [u32; MOST_SEATS],
    players: usize,
}

impl Tally {
    pub const fn new(players: usize) -> Self {
        Self { counts: [0; MOST_SEATS], players }
    }

    pub const fn players(self) -> usize {
        self.players
    }

    pub const fn of(self, seat: Seat) -> u32 {
        self.counts[seat.index()]
    }

    pub fn add_one(&mut self, seat: Seat) {
        self.counts[seat] += 1;
    }
}

impl From<Tally> for Vec<u32> {
    fn from(tally: Tally) -> Self {
        tally.counts.into_iter().take(tally.players).collect()
    }
}

impl TryFrom<Vec<u32>> for Tally {
    type Error = &'static str;

    fn try_from(counts: Vec<u32>) -> Result<Self, Self::Error> {
        let mut tally = Self::new(counts.len());
        tally.counts.get_mut(..counts.len()).ok_or("a table has at most 16 seats")?.copy_from_slice(&counts);
        Ok(tally)
    }
}
