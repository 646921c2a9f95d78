//! The JSON protocol and the HTTP API, as types. The published schema and the browser's types come from these.

mod changes;
mod events;
mod governing;
mod listings;
mod lists;
mod results;
mod review;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use changes::{Changes, NewWidget};
pub use events::{
    EventFormat, EventGame, EventListing, EventPhase, EventPlace, EventStanding, EventState, EventStatus, QuestionKind,
    QuizQuestion, QuizResult, Tally,
};
pub use governing::{
    CodeKind, Console, Health, Invitation, PersonListing, PersonRef, Privacy, Report, Sanction, SanctionKind,
};
pub use listings::{GameListing, OptionChoice, OptionListing, OptionValues, TableListing};
pub use lists::{ListEntry, ListItems, ListKind, ListProblem, ListQuestion, OwnList};
pub use results::{MatchRecord, PlayedGame, Rating, RecordedMove, ScoreEntry, ScoreTable, Standing, Verdict};
pub use review::{Mistake, Review, ReviewPoint, ReviewProgress, Squandered};

use crate::scene::Scene;
use crate::{ErrorCode, Lang, Seat, SeatSet};

pub const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    Hello(Hello),
    /// Anything that a person could type.
    Line {
        text: String,
        /// If given, the line is refused as `stale` unless it answers this prompt.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ask: Option<u64>,
    },
    /// Answered by `pong` once all earlier lines have been answered.
    Ping,
    /// A type from a later version.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Hello {
    pub protocol: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// `hu` or `en`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lang: Option<String>,
    /// Brings back an identity, and the table that it was last at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
    /// `false` brings back the token's identity but stays in the lobby.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resume: Option<bool>,
    /// Which of `legal`, `view`, `scene` and `text` a state should have. The default is the first two.
    /// With `changes` and `scene`, most states come as `changes`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub want: Option<Vec<String>>,
    /// Whether a state's `text` has ANSI colours.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<bool>,
    /// `true` says that a program plays. Its seats are marked, and it is rated apart from people.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<bool>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage<'a> {
    /// The answer to `hello`. It is sent again when the name or the identity changes.
    Welcome {
        protocol: u32,
        name: &'a str,
        token: &'a str,
        /// Whether the name has a password.
        account: bool,
    },
    State(Box<State<'a>>),
    /// In place of a `state`, for a client that wants `changes`.
    Changes(Changes<'a>),
    Error {
        code: ErrorCode,
        text: &'a str,
    },
    /// Something to show to a person, whole in `text`.
    Message {
        kind: MessageKind,
        text: &'a str,
        /// Who spoke, in a chat message; `text` is then `from: words`.
        #[serde(skip_serializing_if = "Option::is_none")]
        from: Option<&'a str>,
        /// The operator's own words, if it is an announcement.
        #[serde(skip_serializing_if = "Option::is_none")]
        announcement: Option<&'a str>,
    },
    Hint {
        #[serde(rename = "move")]
        line: &'a str,
        /// The same move as a person would type it, in their language.
        text: &'a str,
    },
    /// The answer to `/tables`.
    Tables {
        tables: &'a [TableListing],
        /// The same list for a person.
        text: &'a str,
    },
    /// All the tables that wait for the reader while they are elsewhere. It comes whenever that changes.
    Awaited {
        tables: &'a [TableListing],
    },
    /// The answer to `/log`. It stands for all earlier events and chat of the table.
    Log {
        table: &'a str,
        /// Oldest first.
        entries: Vec<LogEntry>,
    },
    /// The answer to `/top`.
    Top {
        game: &'a str,
        standings: &'a [Standing],
        /// The same list for a person.
        text: &'a str,
    },
    /// The answer to `/history`.
    History {
        ratings: &'a [Rating],
        games: &'a [PlayedGame],
        /// The same lists for a person.
        text: &'a str,
    },
    /// The event that the connection follows: on joining, and when it changes.
    Event(EventState<'a>),
    /// A quiz's question, which is answered by a `line`: a choice's number from 1, or the answer itself.
    Question {
        number: u32,
        text: &'a str,
        /// Null if the answer is typed.
        choices: Option<&'a [String]>,
        kind: QuestionKind,
        /// The time that is left.
        seconds: u64,
        /// Null for someone who only watches.
        ask: Option<u64>,
    },
    /// The answer to the question with this number has been stored.
    Answered {
        number: u32,
    },
    /// The connection no longer follows this event.
    EventLeft {
        code: &'a str,
    },
    /// The answer to `/events`.
    Events {
        events: &'a [EventListing],
        /// The same list for a person.
        text: &'a str,
    },
    /// The admin secret was right.
    Operator,
    /// To a moderator or an operator: after `welcome`, on being promoted, and when a report comes.
    Moderator {
        /// How many are open.
        reports: usize,
    },
    Console(&'a Console),
    /// A code to keep, or to pass on.
    Code {
        kind: CodeKind,
        code: &'a str,
        /// In seconds since 1970.
        ends_at: Option<u64>,
        /// What it is for, with the code, for a person.
        text: &'a str,
    },
    /// The answer to `/block` and `/unblock`: all whom the reader blocks.
    Blocks {
        names: &'a [String],
        /// The same list for a person.
        text: &'a str,
    },
    /// In place of `welcome`, where no new guest is let in. `/login`, `/recover`, `/invitation` and `/admin` still work.
    NotAdmitted {
        /// False if it is the address that is banned.
        needs_invitation: bool,
        text: &'a str,
    },
    /// The chat's rooms, on entering it and whenever someone changes room.
    Chat {
        rooms: &'a [ChatRoom],
        /// One's own room, once chosen.
        room: Option<&'a str>,
        /// Up to 50 of those in it.
        present: Vec<String>,
    },
    /// The next line is a password, so a client should not show it.
    Secret {
        text: &'a str,
    },
    /// The connection has left its table, and is in the lobby.
    Lobby,
    /// The connection's room cannot be reached, and its clocks stand still. Once that is over, `text` is null.
    Outage {
        text: Option<&'a str>,
    },
    Pong,
    /// The server is about to close the connection.
    Bye,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MessageKind {
    /// What happened in the game. It comes before the state that shows it.
    Event,
    /// Anything else from the server: arrivals, help, rules.
    Notice,
    Chat,
}

/// Its fields are as in a `message`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct LogEntry {
    pub kind: MessageKind,
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Waiting,
    Playing,
    Over,
}

/// A table, as one seat or a spectator sees it.
#[derive(Debug, Serialize, JsonSchema)]
pub struct State<'a> {
    pub table: &'a str,
    pub game: &'a str,
    /// Null for a spectator. Everyone moves on by one seat in a rematch.
    pub seat: Option<Seat>,
    pub phase: Phase,
    /// How many moves this game has accepted.
    pub seq: u64,
    /// Names the prompt that this seat should answer. Null when it is not to move.
    pub ask: Option<u64>,
    pub to_move: SeatSet,
    /// One for each seat; null where it is free.
    pub players: Vec<Option<Player>>,
    /// This seat's moves; null where they cannot be listed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub legal: Option<Option<Vec<String>>>,
    /// The game's own record of what this seat knows; null before the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<Option<Box<RawValue>>>,
    /// Null before the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scene: Option<Option<Scene>>,
    /// The board as a terminal shows it, with the prompt last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// With `scene` or `text`: whose turn it is, and what is asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prompt: Option<String>,
    pub scores: Option<&'a [i64]>,
    pub result: Option<GameResult>,
    /// Each seat's milliseconds, if there is a clock. It runs for the seats that are to move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clocks: Option<Vec<u64>>,
    /// True while the clocks wait for everyone's first move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clocks_stopped: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<Offer>,
    /// Set at a table with `--days`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slow: Option<SlowGame>,
    /// True while the table waits for `/start`, and not for a number of players.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub awaits_start: Option<bool>,
    /// After the result: what those with `rematch` want next, if it is not a rematch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next_game: Option<NextGame>,
    /// The absent players' seats for which `/bot` would bring a stand-in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replaceable: Option<SeatSet>,
    /// What may be proposed at this table. It comes with the `scene`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proposals: Option<Vec<Proposal>>,
    pub rated: bool,
    /// The code of the event that the game is part of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<&'a str>,
    /// True if that event's host has turned chat off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chat_off: Option<bool>,
    /// From the start: the SHA-256 of the 32 bytes that decide the game's chance, in hexadecimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed_hash: Option<&'a str>,
    /// Those bytes, once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
    /// With `changes`: the `base` of the next ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
}

/// A proposed game. `/next` with its `game` and `options` agrees to just this one.
#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct NextGame {
    pub game: &'static str,
    pub options: Vec<String>,
    /// In words: the options that are not as usual, the clock and the rating.
    pub terms: Vec<String>,
}

/// A game of a move a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct SlowGame {
    /// For each move; 0 is no limit.
    pub days: u8,
    /// When the first of those to move runs out of time, in seconds since 1970.
    pub deadline: Option<u64>,
}

/// A proposal that waits for the others. The same command agrees to it, and `/decline` or a move declines it.
#[derive(Clone, Copy, Debug, Hash, Serialize, JsonSchema)]
pub struct Offer {
    pub kind: Proposal,
    pub agreed: SeatSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Draw,
    Undo,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Player {
    pub name: String,
    /// A built-in bot, or a program that has said that it is one.
    pub bot: bool,
    /// Set for the second kind, which has a connection as a person does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub program: Option<bool>,
    /// False while their connection is lost, and after they have left.
    pub present: bool,
    /// Games won at this table.
    pub wins: u32,
    /// Whether they have asked for another game.
    pub rematch: bool,
}

#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct GameResult {
    /// Empty for a draw or a lost solo game.
    pub winners: SeatSet,
    /// Why it ended so.
    pub reason: String,
    /// Who won, as a sentence.
    pub verdict: String,
    /// True if it ended before everyone had moved, and so does not count and has no record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub called_off: Option<bool>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ChatRoom {
    pub name: String,
    pub people: usize,
}

/// `/api/hall`: what a page needs to know about its server.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct HallInfo {
    /// The address that others can reach, ending in a slash, where the server knows one.
    pub url: Option<String>,
    /// The same address if the operator has set it. Otherwise it is a guess, and one that already works is better.
    pub public_url: Option<String>,
    /// Whether only this machine can reach the hall.
    pub loopback: bool,
    /// Null if those who are invited cannot reach it.
    pub telnet_port: Option<u16>,
    pub lang: Lang,
    /// The pages beside the lobby, each at `/NAME`. A game whose id is among them is played on its own page.
    pub pages: Vec<String>,
    /// It changes whenever the browser client does.
    pub client: String,
    /// The `applicationServerKey` of a push subscription, in base64url.
    pub push_key: String,
    /// False if the operator has turned all chat off.
    pub chat: bool,
    pub invitation_only: bool,
}

/// Gathers every published type under one schema.
#[derive(JsonSchema)]
#[allow(dead_code, reason = "only its schema is used")]
pub struct Protocol<'a> {
    client_message: ClientMessage,
    server_message: ServerMessage<'a>,
    game: GameListing,
    record: MatchRecord,
    review: ReviewProgress,
    scores: ScoreTable,
    hall: HallInfo,
    privacy: Privacy,
    list: OwnList,
    lists: ListEntry,
}
