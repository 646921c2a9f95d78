//! Ratings, top lists and histories.

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Rating {
    pub game: String,
    /// Glicko-2, from 1500.
    pub value: i32,
    /// Whether it rests on too few recent games to be sure.
    pub provisional: bool,
    pub games: u32,
    /// Set if it is among programs, and so not to be compared with people's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub program: Option<bool>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Standing {
    pub name: String,
    /// Set for a built-in bot, whose rating is fixed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub anchor: Option<bool>,
    pub rating: Rating,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PlayedGame {
    /// `/history ID` lists the games before this one.
    pub id: i64,
    pub table: String,
    /// Which of the table's games it was, from 1.
    pub number: u32,
    pub game: String,
    /// In seconds since 1970.
    pub finished_at: i64,
    /// The same as a day in UTC, such as `2026-03-15`.
    #[serde(skip)]
    pub date: String,
    pub verdict: Verdict,
    /// The other players; a bot is null.
    pub others: Vec<Option<String>>,
    /// Null for an unrated game.
    pub rating_change: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won,
    Drew,
    Lost,
}
