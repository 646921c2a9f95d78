//! The six ways out of a room.

use liget_engine::{Line, Refusal, Result, Text, fold, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub enum Direction {
    #[serde(rename = "eszak")]
    North,
    #[serde(rename = "del")]
    South,
    #[serde(rename = "kelet")]
    East,
    #[serde(rename = "nyugat")]
    West,
    #[serde(rename = "fel")]
    Up,
    #[serde(rename = "le")]
    Down,
}

impl Direction {
    pub const ALL: [Self; 6] = [Self::North, Self::South, Self::East, Self::West, Self::Up, Self::Down];

    /// In either language, however it is accented or cased.
    pub fn named(word: &str) -> Result<Self> {
        let folded = fold(word);
        let found = Self::ALL.into_iter().find(|direction| direction.words().contains(&folded.as_str()));
        found.ok_or_else(|| {
            let all = Text::join(Self::ALL, ", ");
            Refusal::syntax(text!("not-a-direction", word = Line::new(word).excerpt(), all))
        })
    }

    /// By its English initial. Only players may use these: in a Hungarian map, `e` or `d` would mean another way.
    pub fn with_initial(letter: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.words()[1][..1].eq_ignore_ascii_case(letter))
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::East => Self::West,
            Self::West => Self::East,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// How a map file spells it.
    pub fn keyword(self) -> &'static str {
        self.words()[0]
    }

    fn words(self) -> [&'static str; 2] {
        match self {
            Self::North => ["eszak", "north"],
            Self::South => ["del", "south"],
            Self::East => ["kelet", "east"],
            Self::West => ["nyugat", "west"],
            Self::Up => ["fel", "up"],
            Self::Down => ["le", "down"],
        }
    }
}

/// The command that leads that way.
impl From<Direction> for Text {
    fn from(direction: Direction) -> Self {
        let [hungarian, english] = direction.words();
        Self::translated(hungarian, english)
    }
}
