//! Places at a table.

use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Text, text};

/// A place at a table. It indexes slices and vectors from 0, and is shown and serialised from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(into = "u8", try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
    pub const BOTH: [Self; 2] = [Self::FIRST, Self::SECOND];
    const MOST: u8 = 16;

    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::MOST as usize);
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The opponent at a table for two.
    pub const fn other(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The next one round a table for `players`.
    pub const fn next(self, players: usize) -> Self {
        Self::from_index((self.index() + 1) % players)
    }

    /// Every seat of a table for `players`, starting with this one.
    pub fn round(self, players: usize) -> impl Iterator<Item = Self> + Clone {
        (0..players).map(move |step| Self::from_index((self.index() + step) % players))
    }

    /// Every seat of a table for `players`.
    pub fn all(players: usize) -> impl Iterator<Item = Self> + Clone {
        Self::FIRST.round(players)
    }

    pub(crate) fn default_name(self) -> Text {
        text!("player-number", number = self.number())
    }
}

/// The `#[serde(default)]` for the players of a setup that was stored while its game had two seats only.
pub const fn two_players() -> usize {
    2
}

/// Leaves them out of a setup again, as the arena knows its records by the setup's hash.
pub const fn are_two_players(players: &usize) -> bool {
    *players == two_players()
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.number()
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (1..=Self::MOST).contains(&number).then(|| Self(number - 1)).ok_or("seats count from 1 to 16")
    }
}

macro_rules! indexed_by_seat {
    ($($list:ty),*) => {$(
        impl<T> Index<Seat> for $list {
            type Output = T;

            fn index(&self, seat: Seat) -> &T {
                &self[seat.index()]
            }
        }

        impl<T> IndexMut<Seat> for $list {
            fn index_mut(&mut self, seat: Seat) -> &mut T {
                &mut self[seat.index()]
            }
        }
    )*};
}
indexed_by_seat!([T], Vec<T>);

/// Some seats. It iterates and serialises in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(into = "Vec<Seat>", from = "Vec<Seat>")]
pub struct SeatSet(u16);

impl Serialize for SeatSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl SeatSet {
    pub const NONE: Self = Self(0);

    pub fn all(players: usize) -> Self {
        Seat::all(players).collect()
    }

    /// The seats that share the highest of `values`; none if all are equal, as that is a draw.
    pub fn highest<T: Ord>(values: &[T]) -> Self {
        let best = values.iter().max();
        let seats: Self = Seat::all(values.len()).filter(|&seat| Some(&values[seat]) == best).collect();
        if seats.len() == values.len() { Self::NONE } else { seats }
    }

    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    pub const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
    }

    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & 1 << seat.0 != 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn first(self) -> Option<Seat> {
        (!self.is_empty()).then(|| Seat(self.0.trailing_zeros() as u8))
    }
}

impl IntoIterator for SeatSet {
    type Item = Seat;
    type IntoIter = Seats;

    fn into_iter(self) -> Seats {
        Seats(self)
    }
}

#[derive(Clone)]
pub struct Seats(SeatSet);

impl Iterator for Seats {
    type Item = Seat;

    fn next(&mut self) -> Option<Seat> {
        self.0.first().inspect(|&seat| self.0 = self.0.without(seat))
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Seat> for SeatSet {
    fn from(seat: Seat) -> Self {
        Self::NONE.with(seat)
    }
}

impl From<Vec<Seat>> for SeatSet {
    fn from(seats: Vec<Seat>) -> Self {
        Self::from_iter(seats)
    }
}

impl From<SeatSet> for Vec<Seat> {
    fn from(seats: SeatSet) -> Self {
        Self::from_iter(seats)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seats_are_serialised_from_one() {
        assert_eq!(serde_json::to_string(&SeatSet::all(16).without(Seat::SECOND)).unwrap()[..6], *"[1,3,4");
        assert!(serde_json::from_str::<Seat>("0").is_err() && serde_json::from_str::<Seat>("17").is_err());
    }

    #[test]
    fn the_highest_win_unless_all_are_level() {
        assert_eq!(SeatSet::highest(&[3, 3, 1]), SeatSet::all(2));
        assert_eq!(SeatSet::highest(&[3, 3]), SeatSet::NONE);
    }
}
