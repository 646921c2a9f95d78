//! Tournaments and quizzes.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::SeatSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum EventFormat {
    Swiss,
    Arena,
    Knockout,
    RoundRobin,
    Quiz,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EventPhase {
    #[default]
    Waiting,
    Running,
    Over,
}

/// The `event` message, and `/api/events/CODE`.
#[derive(Debug, Serialize, JsonSchema)]
pub struct EventState<'a> {
    #[serde(flatten)]
    pub status: &'a EventStatus,
    /// Best first. With over 64 entrants, only a host's message and the route have more than the first 20.
    pub standings: &'a [EventStanding],
    /// The route has all. A message has the first 32 of this round, or in an arena of those that are running.
    pub games: &'a [EventGame],
    /// A knockout's places, round by round from where at most 32 are left. Null is an empty place.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub bracket: &'a [Vec<Option<Arc<str>>>],
    /// The quiz's latest question.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<&'a QuizQuestion>,
    /// For an entrant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub you: Option<&'a EventPlace>,
    /// For a host. Whoever gives it to `/event host` is a host too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub host_key: Option<&'a str>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct EventStatus {
    #[serde(flatten)]
    pub listing: EventListing,
    /// In a quiz, the number of the latest question. In an arena, one more than either player's last.
    pub round: u32,
    /// How many there will be at most, once that is known.
    pub rounds: Option<u32>,
    pub entrants: usize,
    /// Whether a newcomer could join now.
    pub joinable: bool,
    pub paused: bool,
    pub locked: bool,
    pub chat: bool,
    /// Whether the entrants' names are made up for them.
    pub nicknames: bool,
    /// Milliseconds to the hard end, if there is one. They run down while the event runs and is not paused.
    pub ends_in: Option<u64>,
    /// Milliseconds until the next round begins or the open question closes.
    pub next_in: Option<u64>,
    /// How many have answered the latest question.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answered: Option<usize>,
}

/// An entry of `events`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct EventListing {
    pub code: Arc<str>,
    pub title: Option<String>,
    pub format: EventFormat,
    /// Null in a quiz.
    pub game: Option<String>,
    pub phase: EventPhase,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct EventStanding {
    /// Those who are level in everything share one.
    pub rank: u32,
    pub name: Arc<str>,
    pub points: f64,
    /// Finished games, with byes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub buchholz: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sonneborn_berger: Option<f64>,
    /// In a knockout, the round reached. The winner's is one past the final.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reached: Option<u32>,
    /// In a message: true if they are not connected, or have left.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub away: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct EventGame {
    pub round: u32,
    /// Null for a bye.
    pub table: Option<Arc<str>>,
    /// By seat. A bye has one.
    pub players: Vec<Arc<str>>,
    /// Places in `players`, from 1. Empty for a draw, and null while the game runs.
    pub winners: Option<SeatSet>,
    /// True if neither player made a first move. It then has no winners, and scores nothing.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub forfeited: bool,
}

/// An entrant's own part.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct EventPlace {
    pub name: Arc<str>,
    pub rank: u32,
    pub points: f64,
    /// That of their running game.
    pub table: Option<Arc<str>>,
    /// In that game, or else in the next round, if nobody comes or goes before it.
    pub opponent: Option<Arc<str>>,
    /// Whether they sit this round out, or between two rounds the next.
    pub bye: bool,
    /// Whether they have been knocked out.
    pub out: bool,
    /// Whether they have answered the latest question.
    pub answered: bool,
    /// What they answered, once it has closed.
    pub answer: Option<String>,
    /// What that scored.
    pub gained: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum QuestionKind {
    Choice,
    Text,
    Number,
    /// A number, of which the nearest wins.
    Nearest,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct QuizQuestion {
    pub number: u32,
    pub text: String,
    pub choices: Option<Vec<String>>,
    pub kind: QuestionKind,
    /// All the time that it gives.
    pub seconds: u64,
    /// Null while it is open.
    pub result: Option<QuizResult>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct QuizResult {
    /// The right ones.
    pub answers: Vec<String>,
    /// Every choice in its order, or else up to six of the typed answers: the commonest, or the nearest.
    pub spread: Vec<Tally>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Tally {
    pub answer: String,
    pub count: usize,
    pub right: bool,
}
