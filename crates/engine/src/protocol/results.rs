//! Finished games, ratings, top lists and histories.

use schemars::JsonSchema;
use serde::Serialize;

use super::GameResult;
use crate::Seat;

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

/// `/api/matches/CODE`: a finished game.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct MatchRecord {
    pub table: String,
    /// Which of the table's games this was, from 1.
    pub number: u32,
    /// How many games the table has finished.
    pub games: u32,
    pub game: String,
    /// The extension of the file at `/api/matches/CODE/export`, such as `pgn`; null if there is none.
    pub export: Option<String>,
    /// Whether `/api/matches/CODE/review` and `/playon` take it.
    pub reviewable: bool,
    pub rules_version: u32,
    /// As they would be given to `/new`.
    pub options: Vec<String>,
    pub rated: bool,
    pub players: Vec<String>,
    /// All of the game's chance follows from this, in hexadecimal.
    pub seed: String,
    /// What the players were shown at the start.
    pub seed_hash: String,
    /// What happened before the first move.
    pub opening: Vec<String>,
    pub moves: Vec<RecordedMove>,
    pub scores: Option<Vec<i64>>,
    pub result: GameResult,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RecordedMove {
    pub seat: Seat,
    /// As listed under `legal`, or `/resign`, `/timeout`, `/absent`, `/draw`, `/undo`, `/decline` or `/move TEXT`.
    #[serde(rename = "move")]
    pub line: String,
    /// Milliseconds since the move before.
    pub ms: u64,
    /// What everyone was told of it.
    pub events: Vec<String>,
}

/// An entry of `/api/scores/GAME`: one category's best solutions.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ScoreTable {
    pub category: &'static str,
    pub title: String,
    /// What to give `/new` for a puzzle of this category.
    pub options: String,
    /// Best first.
    pub entries: Vec<ScoreEntry>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ScoreEntry {
    pub name: String,
    /// Whether it came with the game, for players to beat.
    pub house: bool,
    /// Which puzzle it was, such as `n=3, k=2`.
    pub setting: String,
    pub moves: u32,
    /// What the shortest solution takes.
    pub fewest: u32,
    /// How long it took; null for the house.
    pub ms: Option<u64>,
}
