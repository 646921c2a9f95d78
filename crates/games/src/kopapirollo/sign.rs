//! The three signs, and which beats which.

use std::fmt;

use liget_engine::{Chance, Seat, Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Serialised as it is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Sign {
    #[serde(rename = "ko")]
    Rock,
    #[serde(rename = "papir")]
    Paper,
    #[serde(rename = "ollo")]
    Scissors,
}

impl Sign {
    pub const ALL: [Self; 3] = [Self::Rock, Self::Paper, Self::Scissors];

    pub fn random(chance: &mut Chance) -> Self {
        Self::ALL[chance.below(Self::ALL.len())]
    }

    /// The sign that beats this one.
    pub fn counter(self) -> Self {
        match self {
            Self::Rock => Self::Paper,
            Self::Paper => Self::Scissors,
            Self::Scissors => Self::Rock,
        }
    }

    pub fn winner(signs: [Self; 2]) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| signs[seat] == signs[seat.other()].counter())
    }

    pub fn keywords(self) -> [&'static str; 2] {
        match self {
            Self::Rock => ["ko", "rock"],
            Self::Paper => ["papir", "paper"],
            Self::Scissors => ["ollo", "scissors"],
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Rock => text!("rock"),
            Self::Paper => text!("paper"),
            Self::Scissors => text!("scissors"),
        }
    }

    pub fn shown_by(self, player: Seat) -> Text {
        text!("shown", player, sign = self.name())
    }

    /// Why it wins, when it does.
    pub fn win_reason(self) -> Text {
        match self {
            Self::Rock => text!("rock-wins"),
            Self::Paper => text!("paper-wins"),
            Self::Scissors => text!("scissors-win"),
        }
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.keywords()[0])
    }
}
