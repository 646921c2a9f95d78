//! Yes, no, or neither.

use std::fmt;

use liget_engine::{Line, Seat, Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Vote {
    #[serde(rename = "igen")]
    Yes,
    #[serde(rename = "nem")]
    No,
    #[serde(rename = "tartozkodom")]
    Abstain,
}

impl Vote {
    pub const ALL: [Self; 3] = [Self::Yes, Self::No, Self::Abstain];

    /// An invalid vote is an abstention.
    pub fn read(line: &Line) -> Self {
        Self::ALL.into_iter().find(|vote| line.is(&vote.keywords())).unwrap_or(Self::Abstain)
    }

    fn keywords(self) -> [&'static str; 2] {
        match self {
            Self::Yes => ["igen", "yes"],
            Self::No => ["nem", "no"],
            Self::Abstain => ["tartozkodom", "abstain"],
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Yes => text!("yes"),
            Self::No => text!("no"),
            Self::Abstain => text!("abstain"),
        }
    }

    pub fn summary(votes: [Self; 2]) -> Text {
        let votes = Seat::BOTH.map(|player| text!("voted", player, vote = votes[player].name()));
        text!("votes", votes = Text::join(votes, ", "))
    }
}

impl fmt::Display for Vote {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.keywords()[0])
    }
}
