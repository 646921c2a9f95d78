//! Who stands where, and which crossings are safe.

use std::fmt;

use liget_engine::{Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The people on a bank or in the boat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Party {
    pub missionaries: u8,
    pub cannibals: u8,
}

impl Party {
    pub fn size(self) -> usize {
        usize::from(self.missionaries) + usize::from(self.cannibals)
    }

    fn is_outnumbered(self) -> bool {
        (1..self.cannibals).contains(&self.missionaries)
    }

    fn includes(self, other: Self) -> bool {
        self.missionaries >= other.missionaries && self.cannibals >= other.cannibals
    }

    fn with(self, other: Self) -> Self {
        Self {
            missionaries: self.missionaries.saturating_add(other.missionaries),
            cannibals: self.cannibals.saturating_add(other.cannibals),
        }
    }

    fn without(self, other: Self) -> Self {
        Self { missionaries: self.missionaries - other.missionaries, cannibals: self.cannibals - other.cannibals }
    }

    pub fn described(self) -> Text {
        text!("party", missionaries = self.missionaries, cannibals = self.cannibals)
    }

    /// How the history shows them as the crossing with this number. The odd ones go to the right.
    pub fn logged(self, number: usize) -> String {
        let arrow = if number.is_multiple_of(2) { "<--" } else { "-->" };
        format!("{} M & {} K {arrow}", self.missionaries, self.cannibals)
    }
}

impl fmt::Display for Party {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.missionaries, self.cannibals)
    }
}

/// Why a crossing is refused, with the people concerned.
pub enum Fault {
    NoRower,
    Overloaded,
    NotThere(Party),
    InTheBoat(Party),
    LeftBehind(Party),
    OnArrival(Party),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Banks {
    /// Where everyone starts.
    pub left: Party,
    pub right: Party,
    pub boat_on_right: bool,
}

impl Banks {
    pub fn new(people: u8) -> Self {
        Self { left: Party { missionaries: people, cannibals: people }, right: Party::default(), boat_on_right: false }
    }

    pub fn is_solved(self) -> bool {
        self.left.size() == 0
    }

    /// The boat's bank, and the other one.
    fn near_and_far(self) -> (Party, Party) {
        if self.boat_on_right { (self.right, self.left) } else { (self.left, self.right) }
    }

    pub fn fault(self, party: Party, boat: u8) -> Option<Fault> {
        let (near, far) = self.near_and_far();
        match party.size() {
            0 => Some(Fault::NoRower),
            size if size > boat.into() => Some(Fault::Overloaded),
            _ if !near.includes(party) => Some(Fault::NotThere(near)),
            _ if party.is_outnumbered() => Some(Fault::InTheBoat(party)),
            _ if near.without(party).is_outnumbered() => Some(Fault::LeftBehind(near.without(party))),
            _ if far.with(party).is_outnumbered() => Some(Fault::OnArrival(far.with(party))),
            _ => None,
        }
    }

    pub fn crossings(self, boat: u8) -> impl Iterator<Item = Party> {
        let with =
            move |missionaries| (0..=boat - missionaries).map(move |cannibals| Party { missionaries, cannibals });
        (0..=boat).flat_map(with).filter(move |&party| self.fault(party, boat).is_none())
    }

    pub fn after(self, party: Party) -> Self {
        match self.boat_on_right {
            true => Self { left: self.left.with(party), right: self.right.without(party), boat_on_right: false },
            false => Self { left: self.left.without(party), right: self.right.with(party), boat_on_right: true },
        }
    }
}
