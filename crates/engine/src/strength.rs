//! How well a bot plays, and for how long it thinks.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::{AnyGame, Result, Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy = 1,
    Medium = 2,
    Hard = 3,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

/// What `--level` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Strength {
    Level(Level),
    /// One of the game's [`BOT_RATINGS`](crate::Game::BOT_RATINGS).
    Rating(u16),
}

impl Strength {
    /// Any number but a level's is taken for a rating, unchecked: see [`of_game`](Self::of_game).
    pub fn numbered(number: i64) -> Option<Self> {
        let level = Level::ALL.into_iter().find(|level| *level as i64 == number);
        level.map(Self::Level).or_else(|| number.try_into().ok().map(Self::Rating))
    }

    /// Fails with what the game takes.
    pub fn of_game(game: &dyn AnyGame, number: Option<i64>) -> Result<Self, Text> {
        match (number.and_then(Self::numbered), game.bot_ratings()) {
            (Some(level @ Self::Level(_)), _) => Ok(level),
            (Some(Self::Rating(rating)), Some(ratings)) if ratings.contains(&rating) => Ok(Self::Rating(rating)),
            (_, Some(ratings)) => {
                Err(text!("level-or-rating", least = ratings.start().to_string(), most = ratings.end().to_string()))
            }
            (_, None) => Err(text!("option-needs-number", min = 1_u32, max = 3_u32)),
        }
    }

    /// A rating counts as the level nearest to it, for its queue and if the table goes on to a game without ratings.
    pub fn level(self) -> Level {
        match self {
            Self::Level(level) => level,
            Self::Rating(..1000) => Level::Easy,
            Self::Rating(1000..2000) => Level::Medium,
            Self::Rating(_) => Level::Hard,
        }
    }

    pub fn rating(self) -> Option<u16> {
        match self {
            Self::Level(_) => None,
            Self::Rating(rating) => Some(rating),
        }
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

/// How well a bot should play, and when it must answer.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub level: Level,
    /// In a game that has ratings, it goes before the level.
    pub rating: Option<u16>,
    deadline: Instant,
}

impl Effort {
    /// The time starts now.
    pub fn new(strength: impl Into<Strength>, time: Duration) -> Self {
        let strength = strength.into();
        Self { level: strength.level(), rating: strength.rating(), deadline: Instant::now() + time }
    }

    /// For a search that counts its positions.
    pub fn unhurried() -> Self {
        Self::new(Level::Hard, Duration::from_hours(24))
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    pub fn is_spent(&self) -> bool {
        Instant::now() >= self.deadline
    }
}
